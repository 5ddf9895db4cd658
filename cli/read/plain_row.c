#include "plain_row.h"

#include "plain_number.h"

#include <math.h>

bool plain_rows_fit(const table_header *header, read_decimal decimal) {
    for (field one = FIELD_X; one < FIELD_COUNT; one++) {
        for (field other = FIELD_X; other < one; other++) {
            if (header->columns[one] == header->columns[other] &&
                header->columns[one] != NO_COLUMN) {
                return false;
            }
        }
    }
    return is_separator(header->separator) &&
           (header->separator != ',' || decimal != READ_DECIMAL_COMMA);
}

static bool is_valid(unit_row unit) {
    return fabsf(unit.x) <= HITZONE_MAX_COORDINATE && fabsf(unit.y) <= HITZONE_MAX_COORDINATE &&
           unit.radius >= 0 && unit.radius <= HITZONE_MAX_SIZE;
}

const char *plain_row_take(span text, const table_header *header, read_decimal decimal,
                           unsigned known_marks, plain_row *row) {
    const char separator = header->separator, mark = decimal == READ_DECIMAL_COMMA ? ',' : '.';
    const char other_mark = (char)(decimal == READ_DECIMAL_AUTO && separator != ',' ? ',' : mark);
    const size_t *columns = header->columns;
    unit_row unit = {0, 0, 0};
    size_t column = 0;
    for (bool has_ended = false; !has_ended; column++) {
        if (column != columns[FIELD_X] && column != columns[FIELD_Y] &&
            column != columns[FIELD_RADIUS]) {
            csv_cell cell = csv_take(&text, separator);
            if (cell.fault) {
                return NULL;
            }
            if (column == columns[FIELD_ID]) {
                row->id = cell.text;
                row->id_is_quoted = cell.is_quoted;
            }
            has_ended = cell.ends_row;
            continue;
        }
        plain_number number = plain_number_take(text, mark, other_mark);
        if (!number.end || number.end == text.end || number.marks & ~known_marks ||
            (*number.end != separator && !is_line_end(*number.end))) {
            return NULL;
        }
        unit.x = column == columns[FIELD_X] ? number.value : unit.x;
        unit.y = column == columns[FIELD_Y] ? number.value : unit.y;
        unit.radius = column == columns[FIELD_RADIUS] ? number.value : unit.radius;
        has_ended = csv_step_past(&text, number.end, separator);
    }
    row->unit = unit;
    bool fits = column >= header->named_width && column <= header->width;
    return fits && is_valid(unit) ? text.start : NULL;
}
