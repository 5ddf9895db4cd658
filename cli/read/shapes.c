/* The lines of a shapes file: comments, a title, names, and the shapes that the library reads. */
#include "csv.h"
#include "tidy.h"

typedef struct shape_line {
    span name, shape;
    bool name_is_quoted;
} shape_line;

/* A spreadsheet pads a short row with separators. */
static span trim_padding(span text) {
    text = span_trim(text);
    while (!span_is_empty(text) && is_separator(*text.start)) {
        text = span_trim((span){text.start + 1, text.end});
    }
    while (!span_is_empty(text) && is_separator(text.end[-1])) {
        text = span_trim((span){text.start, text.end - 1});
    }
    return text;
}

/* Returns whether the text was one quoted cell. */
static bool take_quotes(span *text) {
    span rest = *text;
    csv_cell cell = csv_take(&rest, '\n');
    bool is_whole = cell.is_quoted && span_is_empty(rest);
    *text = is_whole ? cell.text : *text;
    return is_whole;
}

/* "#2" is rather part of a name. */
static span cut_comment(span line) {
    for (const char *at = line.start; at < line.end; at++) {
        if (*at == '#' && (at == line.start || at[-1] == ' ' || at[-1] == '\t') &&
            (at + 1 == line.end || !is_digit(at[1]))) {
            return span_trim((span){line.start, at});
        }
    }
    return line;
}

static hitzone_status probe(span text) {
    hitzone_shape shape;
    return hitzone_shape_read(text.start, span_length(text), NULL, &shape);
}

static bool starts_as_shape(span text) {
    text = span_trim(text);
    text.start += !span_is_empty(text) && *text.start == '"';
    span word = {text.start, text.start};
    while (word.end < text.end && is_letter(*word.end)) {
        word.end++;
    }
    if (span_is_empty(word)) {
        return false;
    }
    span after = span_trim((span){word.end, text.end});
    return (!span_is_empty(after) && *after.start == '(') ||
           probe(word) != HITZONE_ERROR_UNKNOWN_SHAPE;
}

/* Of two shapes on a line, the first must not pass for a name; nor must WKT's "SRID=4326;". */
static bool could_be_name(span text) {
    hitzone_status status = probe(text);
    return status != HITZONE_OK && status != HITZONE_ERROR_BUFFER_TOO_SMALL &&
           !(span_length(text) > 5 && memcmp(text.start, "SRID=", 5) == 0);
}

/* The name ends at the last colon, or is a spreadsheet's first cell. */
static shape_line split_name(span line, bool was_quoted) {
    const char *after_colon = line.end;
    while (after_colon > line.start && after_colon[-1] != ':') {
        after_colon--;
    }
    for (const char *separator = ";\t,"; *separator; separator++) {
        span rest = line;
        csv_cell cell = csv_take(&rest, *separator);
        if (!cell.ends_row && after_colon <= (cell.is_quoted ? cell.text.end : line.start) &&
            starts_as_shape(rest) && could_be_name(cell.text)) {
            return (shape_line){cell.text, span_trim(rest), cell.is_quoted};
        }
    }
    if (after_colon == line.start || !could_be_name((span){line.start, after_colon - 1})) {
        return (shape_line){{line.start, line.start}, line, false};
    }
    shape_line parts = {span_trim((span){line.start, after_colon - 1}),
                        trim_padding((span){after_colon, line.end}), was_quoted};
    parts.name_is_quoted |= take_quotes(&parts.name);
    return parts;
}

/* The first reading tells how much room a polygon needs. */
static hitzone_status parse(span text, named_shape *row, span *blamed) {
    hitzone_reader room = {0};
    hitzone_status status = hitzone_shape_read(text.start, span_length(text), &room, &row->shape);
    if (status == HITZONE_ERROR_BUFFER_TOO_SMALL) {
        row->arrays = malloc(room.vertex_count * sizeof *room.vertices +
                             room.hole_count * sizeof *room.holes);
        if (!row->arrays) {
            return HITZONE_ERROR_OUT_OF_MEMORY;
        }
        room = (hitzone_reader){.vertices = row->arrays,
                                .vertex_capacity = room.vertex_count,
                                .holes = (void *)((hitzone_vec2 *)row->arrays + room.vertex_count),
                                .hole_capacity = room.hole_count};
        status = hitzone_shape_read(text.start, span_length(text), &room, &row->shape);
    }
    blamed->start = text.start + room.error_offset;
    blamed->end = blamed->start + room.error_length;
    return status;
}

static bool read_geometry(shape_tidier *tidier, span text, named_shape *row) {
    span blamed = text;
    hitzone_status status = parse(text, row, &blamed);
    if (status != HITZONE_OK && status != HITZONE_ERROR_OUT_OF_MEMORY && !row->arrays &&
        status != HITZONE_ERROR_TOO_MANY && starts_as_shape(text) && tidy_could_help(text)) {
        if (!tidy_shape(tidier, text)) {
            return false;
        }
        const char *tidied = tidier->text.items;
        status = parse((span){tidied, tidied + tidier->text.count}, row, &blamed);
    }
    if (status == HITZONE_ERROR_OUT_OF_MEMORY) {
        return source_out_of_memory(tidier->file);
    }
    if (status == HITZONE_OK) {
        return true;
    }
    span cause = span_of(hitzone_status_message(status));
    if (status == HITZONE_ERROR_UNKNOWN_SHAPE) {
        return SOURCE_FAIL(tidier->file, READ_FAULT_INPUT, text.start,
                           "in \"$\": $; in a file, a comment starts with #", text, cause);
    }
    return span_is_empty(blamed)
               ? SOURCE_FAIL(tidier->file, READ_FAULT_INPUT, text.start, "in \"$\": $", text, cause)
               : SOURCE_FAIL(tidier->file, READ_FAULT_INPUT, text.start, "at \"$\" in \"$\": $",
                             blamed, text, cause);
}

static bool add_shape(shape_tidier *tidier, shape_line line, shape_table *table) {
    if (!source_check_name(tidier->file, line.name)) {
        return false;
    }
    char spare[READ_COUNT_SIZE];
    span name = span_is_empty(line.name) ? span_of_count(table->count + 1, spare) : line.name;
    named_shape added = {.name = malloc(span_length(name) + 1)};
    list rows = {table->rows, table->count, table->capacity};
    if (!added.name || !list_append(&rows, &added, 1, sizeof added)) {
        free(added.name);
        return source_out_of_memory(tidier->file);
    }
    *table = (shape_table){rows.count, rows.capacity, rows.items};
    *csv_unquote(added.name, name, line.name_is_quoted) = '\0';
    return read_geometry(tidier, line.shape, &table->rows[table->count - 1]);
}

/* A mistyped shape must not be dropped as a title, so a title has no digit and no colon. */
static bool is_title(span line) {
    for (const char *at = line.start; at < line.end; at++) {
        if (is_digit(*at) || *at == ':') {
            return false;
        }
    }
    return !starts_as_shape(split_name(line, false).shape);
}

static bool read_lines(shape_tidier *tidier, const read_options *options, shape_table *table) {
    const span text = tidier->file->text;
    const size_t before = table->count;
    for (span rest = text; !span_is_empty(rest);) {
        span line = trim_padding(span_take_line(&rest));
        bool was_quoted = take_quotes(&line);
        line = trim_padding(cut_comment(line));
        if (span_is_empty(line) || (table->count == before && is_title(line))) {
            continue;
        }
        if (!add_shape(tidier, split_name(line, was_quoted), table)) {
            return false;
        }
        if (options->progress && table->count % 1024 == 0) {
            options->progress((size_t)(rest.start - text.start), span_length(text));
        }
    }
    span first = span_trim(text), line = span_take_line(&first);
    return table->count > before ||
           (span_is_empty(line)
                ? source_fail(tidier->file, READ_FAULT_INPUT, NULL, "the file is empty", NULL)
                : SOURCE_FAIL(
                      tidier->file, READ_FAULT_INPUT, line.start,
                      "the file has no shape, such as \"circle 0 0 5\"; it starts with \"$\"",
                      line));
}

bool read_shapes(const void *bytes, size_t size, const read_options *options, shape_table *table,
                 read_fault *fault) {
    source file;
    shape_tidier tidier = {.file = &file, .decimal = options->decimal};
    bool is_read = source_decode(&file, bytes, size, fault) &&
                   read_lines(&tidier, options, table) && tidy_settle_doubt(&tidier);
    free(tidier.text.items);
    free(file.converted);
    return is_read;
}

bool read_shape(const char *text, const read_options *options, shape_table *table,
                read_fault *fault) {
    source file;
    shape_tidier tidier = {.file = &file, .decimal = options->decimal};
    bool is_read = source_decode(&file, text, strlen(text), fault) &&
                   add_shape(&tidier, split_name(span_trim(file.text), false), table) &&
                   tidy_settle_doubt(&tidier);
    free(tidier.text.items);
    free(file.converted);
    return is_read;
}

void shape_table_release(shape_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        free(table->rows[i].name);
        free(table->rows[i].arrays);
    }
    free(table->rows);
    *table = (shape_table){0};
}
