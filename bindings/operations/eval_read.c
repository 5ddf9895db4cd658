/* From the words of a line to the arguments of a call. */

#include "answers.h"
#include "eval_line.h"

#include <stdlib.h>
#include <string.h>

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool next_word(line_state *line) {
    while (line->next < line->end && is_space(*line->next)) {
        line->next++;
    }
    line->word = line->next;
    while (line->next < line->end && !is_space(*line->next)) {
        line->next++;
    }
    line->word_length = (size_t)(line->next - line->word);
    return line->word_length > 0;
}

static bool word_is(const line_state *line, const char *word) {
    return line->word[0] == word[0] && strlen(word) == line->word_length &&
           memcmp(line->word, word, line->word_length) == 0;
}

static size_t words_left(const line_state *line) {
    size_t count = 0;
    for (const char *c = line->next; c < line->end; c++) {
        count += !is_space(*c) && (c == line->next || is_space(c[-1]));
    }
    return count;
}

static bool accept(line_state *line, const char *fault) {
    line->call.fault = fault;
    return !fault;
}

static bool accept_status(line_state *line, hitzone_status status) {
    return accept(line, status == HITZONE_OK ? NULL : hitzone_status_message(status));
}

static bool read_number(line_state *line, parameter_kind kind, double *number) {
    if (!next_word(line)) {
        return accept_status(line, HITZONE_ERROR_TOO_FEW_NUMBERS);
    }
    char short_text[64];
    char *text = line->word_length < sizeof short_text
                     ? short_text
                     : answer_room(&line->call, line->word_length + 1, 1);
    if (!text) {
        return false;
    }
    memcpy(text, line->word, line->word_length);
    text[line->word_length] = '\0';
    if (strlen(text) != line->word_length) {
        return accept_status(line, HITZONE_ERROR_NOT_A_NUMBER);
    }
    float rounded = 0;
    bool is_angle = kind == PARAMETER_ANGLE || kind == PARAMETER_SPREAD;
    if (!accept_status(line, number_text_read(text, is_angle, &rounded))) {
        return false;
    }
    bool is_whole = kind == PARAMETER_SEED || kind == PARAMETER_CORNERS || kind == PARAMETER_TIPS;
    /* A float32 would drop the low bits of a seed. */
    *number = is_whole ? strtod(text, NULL) : rounded;
    return accept(line, parameter_fault(kind, *number));
}

static bool read_choice(line_state *line, const char *const *words, double *place) {
    *place = 0;
    if (!next_word(line)) {
        return true;
    }
    for (int i = 0; words[i]; i++) {
        if (word_is(line, words[i])) {
            *place = i;
            return true;
        }
    }
    return accept_status(line, HITZONE_ERROR_UNKNOWN_OPTION);
}

/* A list that ends the line runs to its end; any other starts with its count. */
static bool read_count(line_state *line, bool is_last, size_t words_each, size_t *count) {
    if (is_last) {
        *count = (words_left(line) + words_each - 1) / words_each;
        return true;
    }
    double stated = 0;
    if (!read_number(line, PARAMETER_SEED, &stated)) {
        return false;
    }
    *count = (size_t)stated;
    return *count <= words_left(line) / words_each ||
           accept_status(line, HITZONE_ERROR_TOO_FEW_NUMBERS);
}

static bool read_points(line_state *line, bool is_last, size_t points_each, call_argument *list) {
    if (!read_count(line, is_last, 2 * points_each, &list->count)) {
        return false;
    }
    hitzone_vec2 *points = answer_room(&line->call, list->count * points_each, sizeof *points);
    for (size_t i = 0; points && i < list->count * points_each; i++) {
        double x = 0, y = 0;
        if (!read_number(line, PARAMETER_POINT, &x) || !read_number(line, PARAMETER_POINT, &y)) {
            return false;
        }
        points[i] = (hitzone_vec2){(float)x, (float)y};
    }
    list->data = points;
    return points != NULL;
}

static bool read_indices(line_state *line, call_argument *list) {
    if (!read_count(line, false, 1, &list->count)) {
        return false;
    }
    uint32_t *indices = answer_room(&line->call, list->count, sizeof *indices);
    for (size_t i = 0; indices && i < list->count; i++) {
        double index = 0;
        if (!read_number(line, PARAMETER_SEED, &index)) {
            return false;
        }
        indices[i] = (uint32_t)index;
    }
    list->data = indices;
    return indices != NULL;
}

static bool read_walls(line_state *line, call_argument *argument) {
    call_argument segments = {0};
    if (!read_points(line, false, 2, &segments)) {
        return false;
    }
    argument->data = line->walls = hitzone_walls_create(NULL);
    if (!line->walls) {
        return accept_status(line, HITZONE_ERROR_OUT_OF_MEMORY);
    }
    return accept_status(line,
                         hitzone_walls_update(line->walls, segments.data, segments.count, NULL, 0));
}

static bool read_text(line_state *line, call_argument *text) {
    text->data = line->word = line->next;
    text->count = (size_t)(line->end - line->next);
    line->next = line->end;
    return true;
}

static bool read_shape(line_state *line, bool lacks_word, call_argument *argument) {
    static const char word[] = "polygon ";
    size_t start = lacks_word ? sizeof word - 1 : 0;
    read_text(line, argument);
    char *text = answer_room(&line->call, start + argument->count, 1);
    if (!text) {
        return false;
    }
    memcpy(text, word, start);
    memcpy(text + start, argument->data, argument->count);
    int culprit = line->call.culprit;
    answer_reading(&line->call, text, start + argument->count);
    line->call.culprit = culprit;
    line->word = text + line->call.fault_offset;
    line->word_length = line->call.fault_length;
    argument->data = &line->call.shape;
    return !line->call.fault;
}

static bool read_random(line_state *line) {
    double seed = 0;
    if (!read_number(line, PARAMETER_SEED, &seed)) {
        return false;
    }
    line->call.random = hitzone_random_seed((uint32_t)seed);
    return true;
}

static bool read_argument(line_state *line, const operation_parameter *parameter,
                          call_argument *argument) {
    parameter_kind kind = parameter->kind;
    switch (kind) {
    case PARAMETER_WAY:
    case PARAMETER_ARC:
    case PARAMETER_FILL:
        return read_choice(line, parameter_words(kind), &argument->x);
    case PARAMETER_POINT:
    case PARAMETER_VECTOR:
        return read_number(line, kind, &argument->x) && read_number(line, kind, &argument->y);
    case PARAMETER_POINTS:
    case PARAMETER_CURVE:
        return read_points(line, parameter[1].kind == PARAMETER_NOTHING, 1, argument);
    case PARAMETER_INDICES:
        return read_indices(line, argument);
    case PARAMETER_TEXT:
        return read_text(line, argument);
    case PARAMETER_SHAPE:
    case PARAMETER_ANY_SHAPE:
    case PARAMETER_POLYGON:
        return read_shape(line, kind == PARAMETER_POLYGON, argument);
    case PARAMETER_WALLS:
        return read_walls(line, argument);
    case PARAMETER_RANDOM:
        return read_random(line);
    default:
        return read_number(line, kind, &argument->x);
    }
}

bool eval_read(line_state *line) {
    line->call.culprit = -1;
    if (!next_word(line)) {
        return accept(line, "an empty line");
    }
    for (size_t i = 0; i < operation_count && !line->chosen; i++) {
        line->chosen = word_is(line, operations[i].name) ? &operations[i] : NULL;
    }
    if (!line->chosen) {
        return accept(line, "unknown operation");
    }
    const operation_parameter *parameters = line->chosen->parameters;
    for (int i = 0; parameters[i].kind != PARAMETER_NOTHING; i++) {
        line->call.culprit = i;
        if (!read_argument(line, &parameters[i], &line->call.arguments[i])) {
            return false;
        }
    }
    line->call.culprit = -1;
    return !next_word(line) || accept_status(line, HITZONE_ERROR_TOO_MANY_NUMBERS);
}
