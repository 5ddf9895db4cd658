#include "plain_row.h"

#include "plain_number.h"

#include <math.h>

bool plain_rows_fit(const table_header *header) {
    for (field one = FIELD_X; one < FIELD_COUNT; one++) {
        for (field other = FIELD_X; other < one; other++) {
            if (header->columns[one] == header->columns[other] &&
                header->columns[one] != NO_COLUMN) {
                return false;
            }
        }
    }
    return is_separator(header->separator);
}

static bool is_valid(unit_row unit) {
    return fabsf(unit.x) <= HITZONE_MAX_COORDINATE && fabsf(unit.y) <= HITZONE_MAX_COORDINATE &&
           unit.radius >= 0 && unit.radius <= HITZONE_MAX_SIZE;
}

/* It may follow a space, and stand in quotes. */
static plain_number take_number(span text, char separator, read_decimal decimal) {
    text.start += !span_is_empty(text) && *text.start == ' ';
    const bool is_quoted = !span_is_empty(text) && *text.start == '"';
    const bool allows_comma = decimal != READ_DECIMAL_POINT && (is_quoted || separator != ',');
    text.start += is_quoted;
    plain_number number = plain_number_take(text, decimal != READ_DECIMAL_COMMA, allows_comma);
    if (is_quoted && number.end) {
        number.end = number.end < text.end && *number.end == '"' ? number.end + 1 : NULL;
    }
    return number;
}

const char *plain_row_take(span text, const table_header *header, read_decimal decimal,
                           unsigned known_marks, plain_row *row) {
    const char separator = header->separator;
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
        plain_number number = take_number(text, separator, decimal);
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
