/* Reads units and shapes from the bytes of a file, as people save them; docs/files.md has the
   rules. It uses no stdio, locale or system call, so it also builds as WebAssembly. */
#ifndef HITZONE_CLI_READ_H
#define HITZONE_CLI_READ_H

#include <hitzone.h>

typedef enum read_decimal {
    READ_DECIMAL_AUTO = 0, /* as the file shows */
    READ_DECIMAL_POINT = 1,
    READ_DECIMAL_COMMA = 2
} read_decimal;

/* A struct of zeros is the default. */
typedef struct read_options {
    const char *x, *y, *id, *radius; /* the columns' names in UTF-8, where they are not these */
    bool ignore_radius;
    read_decimal decimal;
    size_t most_units; /* 0: HITZONE_MAX_COUNT */
    void (*progress)(size_t done, size_t total);
} read_options;

/* Where an option could mend a fault, its kind tells which. */
typedef enum read_fault_kind {
    READ_FAULT_INPUT = 0,
    READ_FAULT_COLUMNS = 1,
    READ_FAULT_DECIMAL = 2,
    READ_FAULT_MEMORY = 3
} read_fault_kind;

typedef struct read_fault {
    read_fault_kind kind;
    size_t line;       /* from 1; 0 for a fault of the whole file */
    char message[512]; /* UTF-8 without control characters, ending in a NUL */
} read_fault;

typedef struct unit_row {
    float x, y, radius;
} unit_row;

/* Valid units, in the file's order. */
typedef struct unit_table {
    size_t count;
    unit_row *rows;
    size_t *id_starts; /* in id_text; NULL where the file has no ids */
    char *id_text;
} unit_table;

/* On a fault it returns false, and the table is empty. */
bool read_units(const void *bytes, size_t size, const read_options *options, unit_table *table,
                read_fault *fault);

#define READ_COUNT_SIZE 24

/* A unit's id in UTF-8, or where it has none, its number from 1, which is written to `spare`. */
const char *unit_table_id(const unit_table *table, size_t index, char spare[READ_COUNT_SIZE]);

void unit_table_release(unit_table *table);

typedef struct named_shape {
    hitzone_shape shape;
    char *name; /* its number from 1 where it has none */
    void *arrays;
} named_shape;

/* Valid shapes, in the order that they were read. It starts as zeros. */
typedef struct shape_table {
    size_t count, capacity;
    named_shape *rows;
} shape_table;

/* Adds the shapes of a file, of which there must be one at least. Of the options it heeds
   `decimal` and `progress`. After a fault the table still needs its release. */
bool read_shapes(const void *bytes, size_t size, const read_options *options, shape_table *table,
                 read_fault *fault);

/* Adds one shape, with or without a name, from a text that is not a file. */
bool read_shape(const char *text, const read_options *options, shape_table *table,
                read_fault *fault);

void shape_table_release(shape_table *table);

#endif
