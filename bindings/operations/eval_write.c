/* From the answer of a call to the words of a reply. */

#include "eval_line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct writer {
    eval_reply *reply;
    bool failed;
} writer;

static writer start(eval_reply *reply) {
    reply->length = 0;
    return (writer){.reply = reply};
}

static bool finish(const writer *out) {
    static const char no_memory[] = "error: out of memory";
    out->reply->text = out->failed ? no_memory : out->reply->buffer;
    out->reply->length = out->failed ? sizeof no_memory - 1 : out->reply->length;
    return !out->failed;
}

/* Makes the reply longer, and returns the new part. It and a NUL after it are to be filled. */
static char *extend(writer *out, size_t length) {
    eval_reply *reply = out->reply;
    if (!out->failed && reply->length + length >= reply->capacity) {
        size_t capacity = 2 * (reply->length + length) + 64;
        char *grown = realloc(reply->buffer, capacity);
        out->failed = !grown;
        if (grown) {
            reply->buffer = grown;
            reply->capacity = capacity;
        }
    }
    if (out->failed) {
        return NULL;
    }
    reply->length += length;
    return reply->buffer + reply->length - length;
}

static void write_text(writer *out, const char *text) {
    size_t length = strlen(text);
    char *room = extend(out, length);
    if (room) {
        memcpy(room, text, length + 1);
    }
}

static void write_word(writer *out, const char *word) {
    write_text(out, out->reply->length ? " " : "");
    write_text(out, word);
}

static void write_number(writer *out, float number) {
    char text[NUMBER_TEXT_SIZE];
    number_text_write(number, text);
    write_word(out, text);
}

static void write_whole(writer *out, double number) {
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%.0f", number);
    write_word(out, text);
}

static void write_items(writer *out, const call_item *items, size_t count) {
    for (const call_item *item = items; item < items + count; item++) {
        if (item->kind == ITEM_NUMBER) {
            write_number(out, (float)item->number);
        } else if (item->kind == ITEM_WORD) {
            write_word(out, item->word);
        } else if (item->kind == ITEM_BOOLEAN) {
            write_word(out, item->number != 0 ? "true" : "false");
        } else if (item->kind == ITEM_WHOLE || item->number != HITZONE_NO_INDEX) {
            write_whole(out, item->number);
        }
    }
}

static void write_contact(writer *out, const call_item *items) {
    enum { KIND = 0, INDEX = 1, T = 2, NORMAL = 7 };
    write_items(out, &items[KIND], 1);
    if (strcmp(items[KIND].word, "hit") == 0) {
        write_items(out, &items[T], 1);
        write_items(out, &items[NORMAL], 2);
    }
    write_items(out, &items[INDEX], 1);
}

static void write_shape(writer *out, const hitzone_shape *shape) {
    size_t length = hitzone_shape_write(shape, NULL, 0);
    char *room = extend(out, length);
    if (room) {
        hitzone_shape_write(shape, room, length + 1);
    }
}

static void write_list(writer *out, result_kind kind, const operation_call *call) {
    const hitzone_cell *cells = call->list;
    const uint8_t *locations = call->list;
    const hitzone_vec2 *points = call->list;
    write_whole(out, (double)call->count);
    for (size_t i = 0; i < call->count; i++) {
        if (kind == RESULT_CELLS) {
            write_whole(out, cells[i].x);
            write_whole(out, cells[i].y);
        } else if (kind == RESULT_LOCATIONS) {
            write_word(out, location_word((hitzone_location)locations[i]));
        } else {
            write_number(out, points[i].x);
            write_number(out, points[i].y);
        }
    }
}

bool eval_write_answer(line_state *line, eval_reply *reply) {
    writer out = start(reply);
    const operation_call *call = &line->call;
    switch (line->chosen->result) {
    case RESULT_STATUS:
        write_word(&out, "ok");
        break;
    case RESULT_CONTACT:
        write_contact(&out, call->items);
        break;
    case RESULT_MEETING:
        write_word(&out, call->items[0].number != 0 ? "hit" : "none");
        write_items(&out, call->items + 1, call->items[0].number != 0 ? call->count - 1 : 0);
        break;
    case RESULT_RANDOM:
        write_whole(&out, (uint32_t)(call->random.state >> 32));
        write_whole(&out, (uint32_t)call->random.state);
        break;
    case RESULT_SHAPE:
    case RESULT_READING:
        write_shape(&out, &call->shape);
        break;
    case RESULT_TEXT:
        write_word(&out, call->list);
        break;
    case RESULT_VERTICES:
    case RESULT_HULL:
    case RESULT_CURVE:
    case RESULT_CELLS:
    case RESULT_LOCATIONS:
        write_list(&out, line->chosen->result, call);
        break;
    default:
        write_items(&out, call->items, call->count);
    }
    return finish(&out);
}

/* Only printable ASCII is repeated, so that a reply is one short line whatever came in. */
static void write_quote(writer *out, const char *word, size_t length) {
    enum { LONGEST = 32 };
    write_text(out, ": \"");
    for (size_t i = 0; i < length && i < LONGEST; i++) {
        char letter[] = {word[i], '\0'};
        write_text(out, word[i] >= ' ' && word[i] <= '~' ? letter : "?");
    }
    write_text(out, length > LONGEST ? "...\"" : "\"");
}

bool eval_write_error(const line_state *line, eval_reply *reply) {
    writer out = start(reply);
    write_text(&out, "error: ");
    if (line->chosen) {
        write_text(&out, line->chosen->name);
        write_text(&out, ": ");
    }
    if (line->chosen && line->call.culprit >= 0) {
        write_text(&out, line->chosen->parameters[line->call.culprit].name);
        write_text(&out, ": ");
    }
    write_text(&out, line->call.fault);
    if (line->word_length) {
        write_quote(&out, line->word, line->word_length);
    }
    return finish(&out);
}

static void write_parameter(writer *out, const operation_parameter *parameter) {
    const char *const *words = parameter_words(parameter->kind);
    parameter_kind kind = parameter->kind;
    if (words) {
        for (size_t i = 0; words[i]; i++) {
            write_text(out, i ? "|" : " [");
            write_text(out, words[i]);
        }
        write_text(out, "]");
    } else if (kind == PARAMETER_POINT || kind == PARAMETER_VECTOR) {
        write_word(out, parameter->name);
        write_text(out, ".x");
        write_word(out, parameter->name);
        write_text(out, ".y");
    } else if (kind == PARAMETER_RANDOM) {
        write_word(out, "seed");
    } else if (kind > PARAMETER_VECTOR) {
        write_text(out, parameter[1].kind == PARAMETER_NOTHING ? "" : " count");
        write_word(out, parameter->name);
        write_text(out, "...");
    } else {
        write_word(out, parameter->name);
    }
}

bool eval_usage(size_t index, eval_reply *reply) {
    if (index >= operation_count) {
        return false;
    }
    writer out = start(reply);
    write_word(&out, operations[index].name);
    const operation_parameter *parameter = operations[index].parameters;
    for (; parameter->kind != PARAMETER_NOTHING; parameter++) {
        write_parameter(&out, parameter);
    }
    return finish(&out);
}
