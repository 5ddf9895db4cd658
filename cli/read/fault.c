#include "source.h"

#include "utf8.h"

enum { MOST_CHARACTERS = 80, ROOM_FOR_AN_ENDING = 8 };

/* Counted only now, to keep it out of the loops that read. */
static size_t line_of(span text, const char *at) {
    size_t line = 1;
    for (const char *byte = text.start; byte < at; byte++) {
        line += *byte == '\n' || (*byte == '\r' && (byte + 1 == text.end || byte[1] != '\n'));
    }
    return line;
}

/* A terminal would obey a control character. */
static char *put_excerpt(char *out, const char *limit, span text) {
    for (int i = 0; i < MOST_CHARACTERS && !span_is_empty(text) && out < limit; i++) {
        uint32_t code = utf8_take(&text.start, text.end);
        bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0) || code == UTF8_INVALID;
        out = utf8_put(out, code == '\t' ? ' ' : is_control ? '?' : code);
    }
    for (int i = 0; i < 3 && !span_is_empty(text); i++) {
        *out++ = '.';
    }
    return out;
}

bool source_fail(const source *file, read_fault_kind kind, const char *at, const char *template,
                 const span *spans) {
    char *out = file->fault->message;
    const char *limit = out + sizeof file->fault->message - ROOM_FOR_AN_ENDING;
    for (; *template && out < limit; template ++) {
        if (*template == '$') {
            out = put_excerpt(out, limit, *spans++);
        } else {
            *out++ = *template;
        }
    }
    *out = '\0';
    file->fault->kind = kind;
    file->fault->line = at ? line_of(file->text, at) : 0;
    return false;
}

bool source_out_of_memory(const source *file) {
    return source_fail(file, READ_FAULT_MEMORY, NULL, "out of memory", NULL);
}
