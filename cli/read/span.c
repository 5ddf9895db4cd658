#include "span.h"

#include "utf8.h"

bool is_blank(uint32_t code) {
    enum { END_OF_FILE = 0x1a, ZERO_WIDTH_SPACE = 0x200b, BYTE_ORDER_MARK = 0xfeff };
    return code == ' ' || (code >= '\t' && code <= '\r') || code == 0 || code == END_OF_FILE ||
           code == 0xa0 || (code >= 0x2000 && code <= ZERO_WIDTH_SPACE) || code == 0x202f ||
           code == 0x3000 || code == BYTE_ORDER_MARK;
}

/* Word processors turn a minus into an en dash. */
bool is_minus(uint32_t code) {
    return code == '-' || code == 0x2212 || code == 0x2013;
}

span span_trim_blanks(span text) {
    for (const char *at = text.start; at < text.end && is_blank(utf8_take(&at, text.end));) {
        text.start = at;
    }
    while (!span_is_empty(text)) {
        const char *last = text.end - 1;
        while (last > text.start && (*last & 0xc0) == 0x80) {
            last--;
        }
        const char *at = last;
        if (!is_blank(utf8_take(&at, text.end))) {
            break;
        }
        text.end = last;
    }
    return text;
}

span span_take_line(span *text) {
    span line = {text->start, text->start};
    while (line.end < text->end && !is_line_end(*line.end)) {
        line.end++;
    }
    text->start = after_line_end(line.end, text->end);
    return line;
}

/* Lower case for Latin-1, Greek and Cyrillic. */
static uint32_t fold(uint32_t code) {
    enum { CYRILLIC_HA = 0x445, CYRILLIC_U = 0x443 };
    if ((code >= 'A' && code <= 'Z') || (code >= 0xc0 && code <= 0xde && code != 0xd7) ||
        (code >= 0x391 && code <= 0x3ab) || (code >= 0x410 && code <= 0x42f)) {
        code += 0x20;
    } else if (code >= 0x400 && code <= 0x40f) {
        code += 0x50;
    }
    return code == CYRILLIC_HA ? 'x' : code == CYRILLIC_U ? 'y' : code;
}

/* 0 at the end. */
static uint32_t take_folded(span *text) {
    while (!span_is_empty(*text)) {
        uint32_t code = utf8_take(&text->start, text->end);
        if (!is_blank(code)) {
            return fold(code);
        }
    }
    return 0;
}

bool span_same_name(span a, span b) {
    for (;;) {
        uint32_t code = take_folded(&a);
        if (code != take_folded(&b)) {
            return false;
        }
        if (!code) {
            return true;
        }
    }
}

span span_of_count(size_t count, char spare[READ_COUNT_SIZE]) {
    char *end = spare + READ_COUNT_SIZE - 1, *start = end;
    *end = '\0';
    do {
        *--start = (char)('0' + count % 10);
    } while (count /= 10);
    return (span){start, end};
}
