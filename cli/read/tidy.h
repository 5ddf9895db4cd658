/* Rewrites a shape from a spreadsheet or a word processor in the form that the library reads. */
#ifndef HITZONE_CLI_READ_TIDY_H
#define HITZONE_CLI_READ_TIDY_H

#include "list.h"
#include "source.h"

typedef struct shape_tidier {
    const source *file;
    read_decimal decimal;
    list text;      /* the last shape, rewritten; free its items at the end */
    unsigned marks; /* what all numbers so far have shown */
    span doubt;     /* the first whose comma is in doubt */
} shape_tidier;

/* Whether it has anything that tidy_shape would change. */
bool tidy_could_help(span shape);

bool tidy_shape(shape_tidier *tidier, span shape);

/* Refuses a number such as 1,234 unless another has shown that commas are decimal. */
bool tidy_settle_doubt(const shape_tidier *tidier);

#endif
