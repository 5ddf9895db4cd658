/* Finds a table's header, and with it the separator and the columns. */
#ifndef HITZONE_CLI_READ_HEADER_H
#define HITZONE_CLI_READ_HEADER_H

#include "source.h"

typedef enum field { FIELD_X, FIELD_Y, FIELD_RADIUS, FIELD_ID, FIELD_COUNT } field;

#define NO_COLUMN SIZE_MAX

typedef struct table_header {
    char separator;
    size_t columns[FIELD_COUNT];
    span names[FIELD_COUNT]; /* as the file has them */
    size_t width;
    size_t named_width; /* without the unnamed columns at the end */
    span body;          /* the text below the header */
} table_header;

bool header_find(const source *file, const read_options *options, table_header *header);

#endif
