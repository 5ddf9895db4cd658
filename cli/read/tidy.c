#include "tidy.h"

#include "csv.h"
#include "number.h"
#include "utf8.h"

/* How the words of one shape are parted. */
typedef struct word_cursor {
    span rest;
    char separator;        /* of the cells, or 0 where blanks part the words */
    bool wide_blanks_part; /* else a no-break space stands between thousands */
} word_cursor;

bool tidy_could_help(span shape) {
    for (const char *at = shape.start; at < shape.end; at++) {
        if (is_separator(*at) || *at == '"' || (signed char)*at < 0) {
            return true;
        }
    }
    return false;
}

/* tidy_shape has made the room. */
static void put(shape_tidier *tidier, uint32_t code) {
    char *text = tidier->text.items;
    tidier->text.count = (size_t)(utf8_put(text + tidier->text.count, code) - text);
}

/* In WKT commas part the points and blanks the numbers, so only their look can be mended. */
static void put_wkt(shape_tidier *tidier, span shape) {
    while (!span_is_empty(shape)) {
        uint32_t code = utf8_take(&shape.start, shape.end);
        put(tidier, is_minus(code) ? '-' : is_blank(code) || code == '"' ? ' ' : code);
    }
}

static word_cursor start_words(span shape) {
    const char *at = shape.start;
    while (at < shape.end && (is_letter(*at) || *at == '"')) {
        at++;
    }
    word_cursor words = {shape, 0, at < shape.end && (signed char)*at < 0};
    while (at < shape.end && *at == ' ') {
        at++;
    }
    if (at < shape.end && is_separator(*at)) {
        words.separator = *at;
    }
    return words;
}

static bool take_word_end(word_cursor *words) {
    uint32_t code = utf8_take(&words->rest.start, words->rest.end);
    bool comma_parts = span_is_empty(words->rest) || *words->rest.start == ' ';
    return code == ';' || code == '"' || (code == ',' && comma_parts) ||
           (is_blank(code) && (code < 0x80 || words->wide_blanks_part));
}

static span take_word(word_cursor *words) {
    if (words->separator) {
        return csv_take(&words->rest, words->separator).text;
    }
    span word = {words->rest.start, words->rest.start};
    while (!span_is_empty(words->rest) && !take_word_end(words)) {
        word.end = words->rest.start;
    }
    return span_trim(word);
}

/* Takes "deg" or a degree sign off the end. */
static bool take_degrees(span *word) {
    static const char *const endings[] = {"deg", "\xc2\xb0"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        size_t length = strlen(endings[i]);
        if (span_length(*word) > length && memcmp(word->end - length, endings[i], length) == 0) {
            *word = span_trim((span){word->start, word->end - length});
            return true;
        }
    }
    return false;
}

/* Neither mark may group thousands here, since a point must mean what it does to the library. */
static bool put_number(shape_tidier *tidier, span word) {
    const unsigned grouping = NUMBER_GROUPING | NUMBER_GROUPING << NUMBER_COMMA;
    span number = word;
    bool in_degrees = take_degrees(&number);
    char spelling[NUMBER_SPELLING_SIZE];
    unsigned marks = 0;
    if (!number_spell(number, READ_DECIMAL_AUTO, spelling, &marks) || marks & grouping ||
        (memchr(number.start, ',', span_length(number)) && tidier->decimal == READ_DECIMAL_POINT)) {
        return SOURCE_FAIL(tidier->file, READ_FAULT_INPUT, word.start, "not a number: \"$\"", word);
    }
    if (marks == NUMBER_IN_DOUBT << NUMBER_COMMA && !tidier->doubt.start) {
        tidier->doubt = word;
    }
    tidier->marks |= marks;
    while (!span_is_empty(number)) {
        uint32_t code = utf8_take(&number.start, number.end);
        if (!is_blank(code) && code != '\'' && code != 0x2019) {
            put(tidier, is_minus(code) ? '-' : code == ',' ? '.' : code);
        }
    }
    for (const char *letter = in_degrees ? "deg" : ""; *letter; letter++) {
        put(tidier, (uint32_t)*letter);
    }
    return true;
}

/* A polygon takes any count of numbers, so the count cannot show that two were taken for one. */
static bool check_pairs(const shape_tidier *tidier, span shape, word_cursor words) {
    if (!span_same_name(take_word(&words), span_of("polygon"))) {
        return true;
    }
    size_t numbers = 0, with_commas = 0;
    while (!span_is_empty(words.rest)) {
        span word = take_word(&words);
        if (memchr(word.start, ' ', span_length(word))) {
            return SOURCE_FAIL(tidier->file, READ_FAULT_INPUT, word.start,
                               "\"$\" is ambiguous: it could be one number or two", word);
        }
        numbers += !span_is_empty(word) && !is_letter(*word.start);
        with_commas += memchr(word.start, ',', span_length(word)) != NULL;
    }
    return words.separator || tidier->decimal != READ_DECIMAL_AUTO || with_commas + 2 < numbers ||
           !with_commas ||
           SOURCE_FAIL(tidier->file, READ_FAULT_DECIMAL, shape.start,
                       "\"$\" is ambiguous: its commas could mark decimals or part the numbers, "
                       "which needs spaces",
                       shape);
}

bool tidy_shape(shape_tidier *tidier, span shape) {
    tidier->text.count = 0;
    /* Only a degree sign grows, from two bytes to three. */
    if (!list_reserve(&tidier->text, span_length(shape) / 2 * 3 + 8, 1)) {
        return source_out_of_memory(tidier->file);
    }
    if (memchr(shape.start, '(', span_length(shape))) {
        put_wkt(tidier, shape);
        return true;
    }
    word_cursor words = start_words(shape);
    if (!check_pairs(tidier, shape, words)) {
        return false;
    }
    while (!span_is_empty(words.rest)) {
        span word = take_word(&words);
        if (span_is_empty(word) && !words.separator) {
            continue;
        }
        if (tidier->text.count == 0 || (!span_is_empty(word) && is_letter(*word.start))) {
            put_wkt(tidier, word);
        } else if (!put_number(tidier, word)) {
            return false;
        }
        put(tidier, ' ');
    }
    return true;
}

bool tidy_settle_doubt(const shape_tidier *tidier) {
    return !tidier->doubt.start || tidier->decimal == READ_DECIMAL_COMMA ||
           tidier->marks & NUMBER_DECIMAL << NUMBER_COMMA ||
           SOURCE_FAIL(tidier->file, READ_FAULT_DECIMAL, tidier->doubt.start,
                       "\"$\" is ambiguous: the comma could mark decimals or thousands",
                       tidier->doubt);
}
