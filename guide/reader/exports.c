/* The command's reader of units, as a WebAssembly module for the arena. An instance reads one
   file and is then dropped, so nothing is freed. */
#include "read.h"

#include <stdlib.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

static unit_table table;
static read_fault fault;

void *EXPORT(reserve)(size_t size) {
    return malloc(size);
}

/* A column's name is NULL where it is the usual one. */
bool EXPORT(read_file)(const void *bytes, size_t size, const char *x, const char *y,
                       const char *radius, const char *id, read_decimal decimal, size_t most) {
    read_options options = {
        .x = x, .y = y, .radius = radius, .id = id, .decimal = decimal, .most_units = most};
    return read_units(bytes, size, &options, &table, &fault);
}

size_t EXPORT(fault_line)(void) {
    return fault.line;
}

read_fault_kind EXPORT(fault_kind)(void) {
    return fault.kind;
}

const char *EXPORT(fault_message)(void) {
    return fault.message;
}

size_t EXPORT(unit_count)(void) {
    return table.count;
}

const unit_row *EXPORT(unit_rows)(void) {
    return table.rows;
}

const char *EXPORT(unit_id)(size_t index) {
    static char spare[READ_COUNT_SIZE];
    return unit_table_id(&table, index, spare);
}
