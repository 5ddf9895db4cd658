/* A stretch of valid UTF-8 that is borrowed, and need not end in a NUL. */
#ifndef HITZONE_CLI_READ_SPAN_H
#define HITZONE_CLI_READ_SPAN_H

#include "read.h"

#include <string.h>

typedef struct span {
    const char *start, *end;
} span;

static inline span span_of(const char *text) {
    return (span){text, text + strlen(text)};
}

static inline size_t span_length(span text) {
    return (size_t)(text.end - text.start);
}

static inline bool span_is_empty(span text) {
    return text.start == text.end;
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static inline bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/* `at` is on a line end of any kind, or at the end. */
static inline const char *after_line_end(const char *at, const char *end) {
    return end - at >= 2 && at[0] == '\r' && at[1] == '\n' ? at + 2 : at + (at < end);
}

static inline bool is_separator(char byte) {
    return byte == ',' || byte == ';' || byte == '\t';
}

/* A space of any width, or what exports leave as padding. */
bool is_blank(uint32_t code);

bool is_minus(uint32_t code);

/* Whether it starts and ends in visible ASCII, as nearly all cells do. */
static inline bool span_is_tight(span text) {
    return !span_is_empty(text) && (signed char)*text.start > ' ' &&
           (signed char)text.end[-1] > ' ';
}

span span_trim_blanks(span text);

static inline span span_trim(span text) {
    return span_is_tight(text) ? text : span_trim_blanks(text);
}

/* Takes a line, and its end of any kind, off the front of a text. */
span span_take_line(span *text);

/* Whether two names are the same but for letter case, blanks, and Cyrillic letters that look like
   x and y. */
bool span_same_name(span a, span b);

/* A count in decimal digits, with a NUL after them. */
span span_of_count(size_t count, char spare[READ_COUNT_SIZE]);

#endif
