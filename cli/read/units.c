/* The rows of a table as units. */
#include "csv.h"
#include "header.h"
#include "list.h"
#include "number.h"
#include "plain_row.h"

#include <math.h>

enum { ROWS_A_REPORT = 1 << 16 };

typedef struct unit_reader {
    const source *file;
    const read_options *options;
    table_header header;
    read_decimal decimal;
    unsigned marks;
    span doubts[2]; /* the first number whose point is in doubt, and the first whose comma is */
    list rows, id_starts, id_text;
    span last_row;
} unit_reader;

typedef struct table_row {
    const char *start;
    span fields[FIELD_COUNT];
    bool id_is_quoted;
    size_t width;
    size_t filled_width; /* without the empty cells at the end */
} table_row;

static bool take_row(const unit_reader *reader, span *rest, table_row *row) {
    const table_header *header = &reader->header;
    const span none = {rest->start, rest->start};
    *row = (table_row){.start = rest->start, .fields = {none, none, none, none}};
    csv_cell cell;
    do {
        cell = csv_take(rest, header->separator);
        for (field which = FIELD_X; which < FIELD_COUNT; which++) {
            if (header->columns[which] == row->width) {
                row->fields[which] = cell.text;
                row->id_is_quoted |= which == FIELD_ID && cell.is_quoted;
            }
        }
        row->width++;
        row->filled_width = span_is_empty(cell.text) ? row->filled_width : row->width;
    } while (!cell.ends_row);
    return !cell.fault ||
           SOURCE_FAIL(reader->file, READ_FAULT_INPUT, cell.text.start, cell.fault, cell.text);
}

/* With a cell too many or too few, the others may stand under the wrong names. */
static bool check_width(const unit_reader *reader, const table_row *row) {
    const table_header *header = &reader->header;
    if (row->width >= header->named_width && row->filled_width <= header->width) {
        return true;
    }
    char spare[2][READ_COUNT_SIZE];
    span rest = {row->start, reader->file->text.end};
    bool blame_commas = header->separator == ',' && row->width > header->width;
    return SOURCE_FAIL(reader->file, READ_FAULT_INPUT, row->start,
                       "the header has $ columns, but the row \"$\" has $$",
                       span_of_count(header->named_width, spare[0]), span_take_line(&rest),
                       span_of_count(row->width, spare[1]),
                       span_of(blame_commas ? ": a cell with a comma in it needs quotes" : ""));
}

static bool fail_on_field(const unit_reader *reader, const table_row *row, field which,
                          const char *template) {
    span text = row->fields[which];
    return SOURCE_FAIL(reader->file, READ_FAULT_INPUT, text.start, template,
                       reader->header.names[which], text);
}

static bool read_field(unit_reader *reader, const table_row *row, field which, float *number) {
    span text = row->fields[which];
    unsigned known = reader->marks;
    if (span_is_empty(text)) {
        return which == FIELD_RADIUS ||
               fail_on_field(reader, row, which, "column $ is empty: the row has no position");
    }
    if (!number_read(text, reader->decimal, number, &reader->marks)) {
        static const char *const templates[] = {
            "column $: \"$\" is not a number",
            "column $: \"$\" is not a number, given that the decimal mark is a point",
            "column $: \"$\" is not a number, given that the decimal mark is a comma"};
        return fail_on_field(reader, row, which, templates[reader->decimal]);
    }
    if ((reader->marks ^ known) & (NUMBER_IN_DOUBT | NUMBER_IN_DOUBT << NUMBER_COMMA)) {
        reader->doubts[(reader->marks ^ known) != NUMBER_IN_DOUBT] = text;
    }
    if (which != FIELD_RADIUS) {
        return fabsf(*number) <= HITZONE_MAX_COORDINATE ||
               fail_on_field(reader, row, which, "column $: the coordinate $ is beyond +-1e9");
    }
    return (*number >= 0 && *number <= HITZONE_MAX_SIZE) ||
           fail_on_field(reader, row, which,
                         *number < 0 ? "column $: the radius $ is negative"
                                     : "column $: the radius $ is beyond 4e9");
}

static bool keep_id(unit_reader *reader, span id, bool is_quoted) {
    if (!source_check_name(reader->file, id)) {
        return false;
    }
    if (!list_append(&reader->id_starts, &reader->id_text.count, 1, sizeof(size_t)) ||
        !list_reserve(&reader->id_text, span_length(id) + 1, 1)) {
        return source_out_of_memory(reader->file);
    }
    char *text = reader->id_text.items;
    char *end = csv_unquote(text + reader->id_text.count, id, is_quoted);
    *end = '\0';
    reader->id_text.count = (size_t)(end + 1 - text);
    return true;
}

static bool keep_unit(unit_reader *reader, span text, const plain_row *row) {
    size_t most = reader->options->most_units ? reader->options->most_units : HITZONE_MAX_COUNT;
    if (reader->rows.count == most) {
        char spare[READ_COUNT_SIZE];
        return SOURCE_FAIL(reader->file, READ_FAULT_INPUT, text.start,
                           "the file has more than $ rows, which is the limit",
                           span_of_count(most, spare));
    }
    reader->last_row = text;
    return (reader->header.columns[FIELD_ID] == NO_COLUMN ||
            keep_id(reader, row->id, row->id_is_quoted)) &&
           (list_append(&reader->rows, &row->unit, 1, sizeof row->unit) ||
            source_out_of_memory(reader->file));
}

/* Returns the place after the row, or NULL on a fault. */
static const char *read_any_row(unit_reader *reader, span rest) {
    table_row row;
    if (!take_row(reader, &rest, &row)) {
        return NULL;
    }
    plain_row read = {.id = row.fields[FIELD_ID], .id_is_quoted = row.id_is_quoted};
    bool is_fine = !row.filled_width ||
                   (check_width(reader, &row) && read_field(reader, &row, FIELD_X, &read.unit.x) &&
                    read_field(reader, &row, FIELD_Y, &read.unit.y) &&
                    read_field(reader, &row, FIELD_RADIUS, &read.unit.radius) &&
                    keep_unit(reader, (span){row.start, rest.start}, &read));
    return is_fine ? rest.start : NULL;
}

static bool read_rows(unit_reader *reader) {
    const span body = reader->header.body;
    const bool may_be_plain = plain_rows_fit(&reader->header);
    reader->rows.count = reader->id_starts.count = reader->id_text.count = 0;
    plain_row row = {.id = {body.start, body.start}};
    size_t taken = 0;
    for (const char *at = body.start, *next = NULL; at < body.end; at = next) {
        span rest = {at, body.end};
        next = may_be_plain
                   ? plain_row_take(rest, &reader->header, reader->decimal, reader->marks, &row)
                   : NULL;
        if (next ? !keep_unit(reader, (span){at, next}, &row)
                 : (next = read_any_row(reader, rest)) == NULL) {
            return false;
        }
        if (++taken % ROWS_A_REPORT == 0 && reader->options->progress) {
            reader->options->progress((size_t)(next - body.start), span_length(body));
        }
    }
    return true;
}

/* 1,234 and 1.234 have been read as fractions. That stands where the file's other numbers bear it
   out; where they show the mark to group thousands, the rows are read again. */
static bool settle_doubts(unit_reader *reader) {
    for (int comma = 0; comma <= 1 && reader->decimal == READ_DECIMAL_AUTO; comma++) {
        const unsigned uses = NUMBER_DECIMAL | NUMBER_GROUPING;
        unsigned own = reader->marks >> (comma ? NUMBER_COMMA : 0) & uses;
        unsigned other = reader->marks >> (comma ? 0 : NUMBER_COMMA) & uses;
        bool groups_otherwise = other == NUMBER_GROUPING || reader->marks & NUMBER_SPACED;
        bool is_usual_point = !comma && reader->header.separator != ';';
        bool looks_decimal = own ? own == NUMBER_DECIMAL : groups_otherwise || is_usual_point;
        span doubt = reader->doubts[comma];
        if (!doubt.start || (looks_decimal && !(other & NUMBER_DECIMAL))) {
            continue;
        }
        if (own != NUMBER_GROUPING || other & NUMBER_GROUPING) {
            return SOURCE_FAIL(reader->file, READ_FAULT_DECIMAL, doubt.start,
                               "\"$\" is ambiguous: the $ could mark decimals or thousands", doubt,
                               span_of(comma ? "comma" : "point"));
        }
        reader->decimal = comma ? READ_DECIMAL_POINT : READ_DECIMAL_COMMA;
        return read_rows(reader);
    }
    return true;
}

static bool is_word_for_total(span text) {
    static const char *const words[] = {"total", "totals", "grand total", "sum",
                                        "итого", "итог",   "всего",       "сумма"};
    text.end -= !span_is_empty(text) && text.end[-1] == ':';
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (span_same_name(text, span_of(words[i]))) {
            return true;
        }
    }
    return false;
}

/* A sheet's row of totals has a position, and would pass for a unit. */
static bool check_last_row(const unit_reader *reader) {
    const unit_row *rows = reader->rows.items;
    span rest = reader->last_row;
    csv_cell cell = {.ends_row = reader->rows.count < 2};
    bool says_total = false;
    while (!cell.ends_row && !says_total) {
        cell = csv_take(&rest, reader->header.separator);
        says_total = is_word_for_total(cell.text);
    }
    if (!says_total) {
        return true;
    }
    const unit_row *last = rows + reader->rows.count - 1;
    double x = last->x, y = last->y, slack = 0.5;
    for (const unit_row *row = rows; row < last; row++) {
        x -= row->x;
        y -= row->y;
        slack += (fabsf(row->x) + fabsf(row->y)) * 1e-6;
    }
    return (fabs(x) > slack && fabs(y) > slack) ||
           SOURCE_FAIL(reader->file, READ_FAULT_INPUT, reader->last_row.start,
                       "the row \"$\" holds the sums of those above: delete it", cell.text);
}

bool read_units(const void *bytes, size_t size, const read_options *options, unit_table *table,
                read_fault *fault) {
    source file;
    unit_reader reader = {.file = &file, .options = options, .decimal = options->decimal};
    bool is_read = source_decode(&file, bytes, size, fault) &&
                   header_find(&file, options, &reader.header) && read_rows(&reader) &&
                   settle_doubts(&reader) && check_last_row(&reader);
    free(file.converted);
    *table = (unit_table){reader.rows.count, reader.rows.items, reader.id_starts.items,
                          reader.id_text.items};
    if (!is_read) {
        unit_table_release(table);
    }
    return is_read;
}

const char *unit_table_id(const unit_table *table, size_t index, char spare[READ_COUNT_SIZE]) {
    const char *id = table->id_starts ? table->id_text + table->id_starts[index] : "";
    return *id ? id : span_of_count(index + 1, spare).start;
}

void unit_table_release(unit_table *table) {
    free(table->rows);
    free(table->id_starts);
    free(table->id_text);
    *table = (unit_table){0};
}
