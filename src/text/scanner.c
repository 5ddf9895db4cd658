#include "scanner.h"

#include "decimal.h"

/* A character of up to three bytes. Any other byte stands alone, as one that means nothing. */
typedef struct scanned_letter {
    uint32_t code;
    size_t size;
} scanned_letter;

static scanned_letter letter_at(const hz_scanner *scanner, size_t at) {
    const unsigned char *bytes = (const unsigned char *)scanner->text + at;
    size_t left = scanner->length - at;
    if (bytes[0] < 0x80) {
        return (scanned_letter){bytes[0], 1};
    }
    if (left >= 2 && bytes[0] == 0xc2 && bytes[1] >> 6 == 2) {
        return (scanned_letter){bytes[1], 2};
    }
    if (left >= 3 && bytes[0] > 0xe0 && bytes[0] <= 0xef && bytes[1] >> 6 == 2 &&
        bytes[2] >> 6 == 2) {
        return (scanned_letter){(bytes[0] & 15U) << 12 | (bytes[1] & 63U) << 6 | (bytes[2] & 63U),
                                3};
    }
    return (scanned_letter){0xfffd, 1};
}

/* Unicode's White_Space, and the byte order mark. */
static bool is_white_space(uint32_t code) {
    if (code < 0x80) {
        return code == ' ' || (code >= '\t' && code <= '\r');
    }
    return code == 0x85 || code == 0xa0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200a) ||
           code == 0x2028 || code == 0x2029 || code == 0x202f || code == 0x205f || code == 0x3000 ||
           code == 0xfeff;
}

static bool is_punctuation(uint32_t code) {
    return code == '(' || code == ')' || code == ',' || code == ';' || code == '=';
}

static bool digit_at(const hz_scanner *scanner, size_t at) {
    return at < scanner->length && scanner->text[at] >= '0' && scanner->text[at] <= '9';
}

/* A narrow or no-break space in "12 500" may join one number or part two. Left in the word, it
   makes that word an error and not a guess. */
static bool is_thousands_mark(const hz_scanner *scanner, size_t at, scanned_letter space) {
    size_t after = at + space.size;
    return (space.code == 0xa0 || space.code == 0x202f || space.code == 0x2009) &&
           scanner->plain_spaces && digit_at(scanner, at - 1) && digit_at(scanner, after) &&
           digit_at(scanner, after + 1) && digit_at(scanner, after + 2) &&
           !digit_at(scanner, after + 3);
}

hz_scanner hz_scanner_of(const char *text, size_t length) {
    hz_scanner scanner = {text, length, 0, 0, false};
    for (size_t at = 0; at < length && !scanner.plain_spaces; at++) {
        scanner.plain_spaces = text[at] == ' ';
    }
    hz_scan_next(&scanner);
    return scanner;
}

void hz_scan_next(hz_scanner *scanner) {
    size_t at = scanner->end;
    scanner->start = at;
    while (at < scanner->length) {
        scanned_letter letter = letter_at(scanner, at);
        bool first = at == scanner->start;
        if (is_punctuation(letter.code)) {
            at += first;
            break;
        }
        if (is_white_space(letter.code)) {
            if (first) {
                scanner->start += letter.size;
            } else if (!is_thousands_mark(scanner, at, letter)) {
                break;
            }
        }
        at += letter.size;
    }
    scanner->end = at;
}

static bool spelled_as(const char *text, size_t length, const char *word) {
    size_t at = 0;
    for (; at < length && word[at]; at++) {
        bool capital = text[at] >= 'A' && text[at] <= 'Z';
        if ((capital ? text[at] - 'A' + 'a' : text[at]) != word[at]) {
            return false;
        }
    }
    return at == length && !word[at];
}

bool hz_scan_is(const hz_scanner *scanner, const char *token) {
    return spelled_as(scanner->text + scanner->start, scanner->end - scanner->start, token);
}

bool hz_scan_take(hz_scanner *scanner, const char *token) {
    bool found = hz_scan_is(scanner, token);
    if (found) {
        hz_scan_next(scanner);
    }
    return found;
}

bool hz_scan_at_decimal_comma(const hz_scanner *scanner) {
    return hz_scan_is(scanner, ",") && digit_at(scanner, scanner->start - 1) &&
           digit_at(scanner, scanner->end);
}

hitzone_status hz_scan_number(const hz_scanner *scanner, bool angle, float *value) {
    if (hz_scan_done(scanner)) {
        return HITZONE_ERROR_TOO_FEW_NUMBERS;
    }
    scanned_letter sign = letter_at(scanner, scanner->start);
    bool negative = sign.code == '-' || sign.code == 0x2212;
    size_t start = scanner->start + (negative || sign.code == '+' ? sign.size : 0);
    const char *text = scanner->text + start;
    size_t length = scanner->end - start;
    bool degrees = angle && length > 3 && spelled_as(text + length - 3, 3, "deg");
    if (!hz_decimal_read(text, degrees ? length - 3 : length, value)) {
        bool named = spelled_as(text, length, "nan") || spelled_as(text, length, "inf") ||
                     spelled_as(text, length, "infinity");
        return named ? HITZONE_ERROR_NOT_FINITE : HITZONE_ERROR_NOT_A_NUMBER;
    }
    if (!hz_is_finite(*value)) {
        return HITZONE_ERROR_NOT_FINITE;
    }
    *value = negative ? -*value : *value;
    *value = degrees ? hitzone_radians(*value) : *value;
    return HITZONE_OK;
}
