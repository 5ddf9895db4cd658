/* The quick path for a row with nothing odd about it: one pass, and no message to prepare. */
#ifndef HITZONE_CLI_READ_PLAIN_ROW_H
#define HITZONE_CLI_READ_PLAIN_ROW_H

#include "csv.h"
#include "header.h"

typedef struct plain_row {
    unit_row unit;
    span id;
    bool id_is_quoted;
} plain_row;

/* Whether a table's rows can be plain: each field needs a column of its own, and the separator must
   be no part of a number. */
bool plain_rows_fit(const table_header *header);

/* Returns the place after the row that `text` starts with, or NULL where that row needs the full
   reader: it may be at fault, or its numbers show more than `known_marks`. */
const char *plain_row_take(span text, const table_header *header, read_decimal decimal,
                           unsigned known_marks, plain_row *row);

#endif
