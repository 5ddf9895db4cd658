/* The cells of a table, quoted as in RFC 4180, with any line ends. The path of a plain cell is
   inline, since a large file spends most of its time there. */
#ifndef HITZONE_CLI_READ_CSV_H
#define HITZONE_CLI_READ_CSV_H

#include "span.h"
#include "word.h"

typedef struct csv_cell {
    span text; /* without the quotes and blanks around it */
    bool is_quoted;
    bool ends_row;
    const char *fault; /* NULL, or a template for source_fail on its quotes; it then ends the row */
} csv_cell;

/* The next separator or line end. It looks at eight bytes at a time. */
static inline const char *csv_find_end(const char *at, const char *end, char separator) {
    for (; end - at >= 8; at += 8) {
        uint64_t word = word_load(at);
        uint64_t found = word_find(word, separator) | word_find(word, '\n') | word_find(word, '\r');
        if (found) {
            return at + word_first(found);
        }
    }
    while (at < end && *at != separator && !is_line_end(*at)) {
        at++;
    }
    return at;
}

/* Moves the text past the end of a cell. Returns whether that was the end of its row. */
static inline bool csv_step_past(span *text, const char *end, char separator) {
    if (end < text->end && *end == separator) {
        text->start = end + 1;
        return false;
    }
    text->start = after_line_end(end, text->end);
    return true;
}

/* For a cell that is empty, padded or quoted. It moves `end` past the closing quote. */
csv_cell csv_unwrap(span text, const char **end, char separator);

/* Takes the next cell, and the separator or line end after it, off the front of a text. */
static inline csv_cell csv_take(span *text, char separator) {
    const char *end = csv_find_end(text->start, text->end, separator);
    csv_cell cell = {.text = {text->start, end}};
    if (!span_is_tight(cell.text) || *text->start == '"') {
        const char *moved = end;
        cell = csv_unwrap(*text, &moved, separator);
        end = moved;
    }
    cell.ends_row = csv_step_past(text, end, separator);
    return cell;
}

/* Copies a cell's text with each doubled quote made single. Returns the place after it. */
char *csv_unquote(char *out, span text, bool is_quoted);

#endif
