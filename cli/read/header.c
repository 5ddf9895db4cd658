#include "header.h"

#include "csv.h"
#include "number.h"

enum { MOST_LINES_ABOVE = 100 };

static const char *const usual_names[FIELD_COUNT] = {"x", "y", "radius", "id"};

/* A row that is tried as the header. */
typedef struct candidate {
    table_header header;
    const char *start;
    size_t matches[FIELD_COUNT];
    bool exact[FIELD_COUNT]; /* spelled just as the option is, which beats another case */
} candidate;

static const char *given_name(const read_options *options, field which) {
    return (const char *[]){options->x, options->y, options->radius, options->id}[which];
}

static span wanted_name(const read_options *options, field which) {
    const char *given = given_name(options, which);
    return span_of(given ? given : usual_names[which]);
}

static void match_column(candidate *row, const read_options *options, span name) {
    for (field which = FIELD_X; which < FIELD_COUNT; which++) {
        span wanted = wanted_name(options, which);
        if ((which == FIELD_RADIUS && options->ignore_radius) || !span_same_name(name, wanted)) {
            continue;
        }
        bool exact = given_name(options, which) && span_length(name) == span_length(wanted) &&
                     memcmp(name.start, wanted.start, span_length(name)) == 0;
        if (exact || !row->exact[which]) {
            row->matches[which] = exact == row->exact[which] ? row->matches[which] + 1 : 1;
            row->exact[which] = exact;
            row->header.columns[which] = row->header.width;
            row->header.names[which] = name;
        }
    }
}

static bool try_row(span rest, char separator, const read_options *options, candidate *row) {
    *row = (candidate){.start = rest.start,
                       .header = {.separator = separator,
                                  .columns = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN}}};
    csv_cell cell;
    do {
        cell = csv_take(&rest, separator);
        if (!span_is_empty(cell.text)) {
            match_column(row, options, cell.text);
            row->header.named_width = row->header.width + 1;
        }
        row->header.width++;
    } while (!cell.ends_row);
    row->header.body = rest;
    return !cell.fault && row->matches[FIELD_X] && row->matches[FIELD_Y];
}

static bool check_columns(const source *file, const read_options *options, const candidate *row) {
    span rest = {row->start, file->text.end}, line = span_take_line(&rest);
    for (field which = FIELD_X; which < FIELD_COUNT; which++) {
        if (row->matches[which] > 1) {
            return SOURCE_FAIL(file, READ_FAULT_INPUT, row->start,
                               "more than one column is named \"$\"", wanted_name(options, which));
        }
        if (!row->matches[which] && given_name(options, which)) {
            return SOURCE_FAIL(file, READ_FAULT_INPUT, row->start,
                               "no column is named \"$\" in the header \"$\"",
                               wanted_name(options, which), line);
        }
    }
    return true;
}

static bool has_position(span line, const table_header *header) {
    int numbers = 0;
    csv_cell cell = {0};
    for (size_t column = 0; !cell.ends_row; column++) {
        char spelling[NUMBER_SPELLING_SIZE];
        unsigned marks = 0;
        cell = csv_take(&line, header->separator);
        numbers += (column == header->columns[FIELD_X] || column == header->columns[FIELD_Y]) &&
                   number_spell(cell.text, READ_DECIMAL_AUTO, spelling, &marks);
    }
    return numbers == 2;
}

/* Sorting a sheet can move its header down. What is above must not be dropped as a title. */
static bool check_title(const source *file, const candidate *row) {
    for (span above = {file->text.start, row->start}; !span_is_empty(above);) {
        span line = span_take_line(&above);
        if (has_position(line, &row->header)) {
            return SOURCE_FAIL(file, READ_FAULT_INPUT, line.start,
                               "\"$\" looks like a row of the table, but is above the header",
                               line);
        }
    }
    return true;
}

/* The separator that a line such as "sep=;" names, or 0 for any other line. */
static char declared_separator(span line) {
    line.start += !span_is_empty(line) && *line.start == '"';
    if (span_length(line) < 5 ||
        !span_same_name((span){line.start, line.start + 4}, span_of("sep="))) {
        return 0;
    }
    char named = line.start[4];
    bool usable = named == '\t' || (named >= ' ' && named <= '~' && named != '"');
    return (char)(usable ? named : 0);
}

/* Shows the likeliest header: the first line with a separator, or else the first with anything. */
static bool fail_without_header(const source *file, const read_options *options, span rest) {
    span shown = span_of("");
    bool has_separator = false;
    for (int i = 0; i <= MOST_LINES_ABOVE && !has_separator; i++) {
        span line = span_trim(span_take_line(&rest));
        for (const char *at = line.start; at < line.end; at++) {
            has_separator |= is_separator(*at);
        }
        shown = has_separator || span_is_empty(shown) ? line : shown;
    }
    if (span_is_empty(shown) && span_is_empty(span_trim(rest))) {
        return source_fail(file, READ_FAULT_INPUT, NULL, "the file is empty", NULL);
    }
    return SOURCE_FAIL(file, READ_FAULT_COLUMNS, shown.start,
                       "expected a header with the columns \"$\" and \"$\", but found \"$\"",
                       wanted_name(options, FIELD_X), wanted_name(options, FIELD_Y), shown);
}

bool header_find(const source *file, const read_options *options, table_header *header) {
    span rest = file->text;
    char declared[2] = {declared_separator(span_take_line(&rest)), 0};
    const span table = *declared ? rest : file->text;
    rest = table;
    for (int line = 0; line <= MOST_LINES_ABOVE && !span_is_empty(rest); line++) {
        candidate row, found = {0};
        for (const char *separator = *declared ? declared : ",;\t"; *separator; separator++) {
            if (!try_row(rest, *separator, options, &row)) {
                continue;
            }
            if (found.start) {
                return source_fail(file, READ_FAULT_INPUT, rest.start,
                                   "the header fits two separators: name one in a first line such "
                                   "as sep=;",
                                   NULL);
            }
            found = row;
        }
        if (found.start) {
            *header = found.header;
            return check_columns(file, options, &found) && check_title(file, &found);
        }
        span_take_line(&rest);
    }
    return fail_without_header(file, options, table);
}
