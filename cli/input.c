#include "input.h"

#include "system.h"

#include <errno.h>

/* A file is held in memory whole, so these stop an endless or a mistaken one early. The spare lines
   are for a title and a header. */
static const uint64_t most_bytes = 4000000000U;
static const size_t most_lines = HITZONE_MAX_COUNT + 1000;

enum { CHUNK_SIZE = 1 << 22 };

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

static const char *shown_name(const char *path) {
    return is_standard(path) ? "standard input" : path;
}

/* A smaller file cannot have too many, so most are never counted. */
static bool has_too_many_lines(const list *bytes, size_t *counted, size_t *lines) {
    const char *text = bytes->items;
    if (bytes->count > most_lines) {
        size_t found = 0;
        for (size_t i = *counted; i < bytes->count; i++) {
            found += text[i] == '\n';
        }
        *lines += found;
        *counted = bytes->count;
    }
    return *lines > most_lines;
}

static outcome load_stream(FILE *file, const char *name, list *bytes) {
    uint64_t size = system_file_size(file);
    size_t counted = 0, lines = 0;
    const bool is_typed = system_is_terminal(file);
    while (size <= most_bytes && bytes->count <= most_bytes) {
        size_t unread = size > bytes->count ? (size_t)size - bytes->count : 0;
        if (bytes->count == bytes->capacity && !list_reserve(bytes, unread + 4096, 1)) {
            return report_out_of_memory();
        }
        size_t room = bytes->capacity - bytes->count;
        long got = system_read(file, (char *)bytes->items + bytes->count,
                               room < CHUNK_SIZE ? room : CHUNK_SIZE);
        if (got <= 0) {
            return got ? report(OUTCOME_BAD_INPUT, "%s: %s", name, strerror(errno)) : OUTCOME_DONE;
        }
        bytes->count += (size_t)got;
        if (has_too_many_lines(bytes, &counted, &lines)) {
            return report(OUTCOME_BAD_INPUT,
                          "%s: the file has more than %u rows, which is the limit", name,
                          HITZONE_MAX_COUNT);
        }
        if (!is_typed) {
            report_progress("loading", bytes->count, (size_t)size);
        }
    }
    return report(OUTCOME_BAD_INPUT, "%s: the file is larger than 4 GB, which is the limit", name);
}

static outcome load(const char *path, list *bytes) {
    FILE *file = is_standard(path) ? stdin : system_open_to_read(path);
    if (!file) {
        return errno == ENOMEM ? report_out_of_memory()
                               : report(OUTCOME_BAD_INPUT, "%s: %s", path, strerror(errno));
    }
    outcome result = load_stream(file, shown_name(path), bytes);
    if (file != stdin) {
        fclose(file);
    }
    return result;
}

static void show_reading(size_t done, size_t total) {
    report_progress("reading", done, total);
}

static read_options options_for_reading(const options *given) {
    return (read_options){.x = given->values[OPTION_X],
                          .y = given->values[OPTION_Y],
                          .id = given->values[OPTION_ID],
                          .radius = given->values[OPTION_RADIUS],
                          .ignore_radius = given->command == COMMAND_HULL,
                          .decimal = given->decimal,
                          .progress = show_reading};
}

static outcome report_fault(const char *name, const read_fault *fault) {
    if (fault->kind == READ_FAULT_MEMORY) {
        return report_out_of_memory();
    }
    const char *advice = fault->kind == READ_FAULT_COLUMNS ? "; --x and --y name other columns"
                         : fault->kind == READ_FAULT_DECIMAL
                             ? "; give --decimal point or --decimal comma"
                             : "";
    return fault->line ? report(OUTCOME_BAD_INPUT, "%s:%lu: %s%s", name, (unsigned long)fault->line,
                                fault->message, advice)
                       : report(OUTCOME_BAD_INPUT, "%s: %s%s", name, fault->message, advice);
}

static const char *table_path(const options *given) {
    return *(const char *const *)given->words.items;
}

outcome input_units(const options *given, unit_table *units) {
    read_options reading = options_for_reading(given);
    read_fault fault;
    list bytes = {0};
    outcome result = load(table_path(given), &bytes);
    if (result == OUTCOME_DONE && !read_units(bytes.items, bytes.count, &reading, units, &fault)) {
        result = report_fault(shown_name(table_path(given)), &fault);
    }
    free(bytes.items);
    return result;
}

static outcome add_shapes(shape_source from, const read_options *reading, shape_table *shapes) {
    read_fault fault;
    if (!from.is_path) {
        if (read_shape(from.text, reading, shapes, &fault)) {
            return OUTCOME_DONE;
        }
        fault.line = 0;
        return report_fault("--shape", &fault);
    }
    list bytes = {0};
    outcome result = load(from.text, &bytes);
    if (result == OUTCOME_DONE && !read_shapes(bytes.items, bytes.count, reading, shapes, &fault)) {
        result = report_fault(shown_name(from.text), &fault);
    }
    free(bytes.items);
    return result;
}

outcome input_shapes(const options *given, shape_table *shapes) {
    const shape_source *sources = given->shape_sources.items;
    read_options reading = options_for_reading(given);
    if (given->shape_sources.count == 0) {
        return report(OUTCOME_BAD_INPUT, "hit needs a shape: give --shape 'circle 0 0 5' or "
                                         "--shapes FILE; see hitzone hit --help");
    }
    outcome result = OUTCOME_DONE;
    for (size_t i = 0; i < given->shape_sources.count && result == OUTCOME_DONE; i++) {
        result = add_shapes(sources[i], &reading, shapes);
    }
    return result;
}

/* `standard_reads` counts the inputs that are standard input. */
static outcome check_input_path(const options *given, const char *path, int *standard_reads) {
    if (is_standard(path) && ++*standard_reads > 1) {
        return report(OUTCOME_BAD_INPUT, "only one file can be standard input");
    }
    for (option which = OPTION_SVG; which <= OPTION_OUTPUT; which++) {
        const char *output = given->values[which];
        if (output && !is_standard(output) &&
            system_same_file(output, is_standard(path) ? NULL : path, stdin)) {
            return report(OUTCOME_BAD_INPUT, "%s is an input, and would be overwritten", output);
        }
    }
    return OUTCOME_DONE;
}

outcome input_check_paths(const options *given) {
    const char *const *words = given->words.items;
    if (given->words.count == 0) {
        return report(OUTCOME_BAD_INPUT,
                      "name a CSV file, or - for standard input; see hitzone --help");
    }
    if (given->words.count > 1) {
        return report(
            OUTCOME_BAD_INPUT,
            "expected one CSV file, but got \"%s\" and \"%s\"; put a shape or a name with "
            "spaces in quotes",
            words[0], words[1]);
    }
    const shape_source *sources = given->shape_sources.items;
    int standard_reads = 0;
    outcome result = check_input_path(given, words[0], &standard_reads);
    for (size_t i = 0; i < given->shape_sources.count && result == OUTCOME_DONE; i++) {
        if (sources[i].is_path) {
            result = check_input_path(given, sources[i].text, &standard_reads);
        }
    }
    return result;
}
