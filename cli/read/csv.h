/* The cells of a table, quoted as in RFC 4180, with any line ends. */
#ifndef HITZONE_CLI_READ_CSV_H
#define HITZONE_CLI_READ_CSV_H

#include "span.h"

typedef struct csv_cell {
    span text; /* without the quotes and blanks around it */
    bool is_quoted;
    bool ends_row;
    const char *fault; /* NULL, or what is wrong with its quotes; it then ends the row too */
} csv_cell;

/* Takes the next cell, and the separator or line end after it, off the front of a text. */
csv_cell csv_take(span *text, char separator);

/* Copies a cell's text with each doubled quote made single. Returns the place after it. */
char *csv_unquote(char *out, span text, bool is_quoted);

#endif
