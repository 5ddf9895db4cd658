/* The grammar of a number. */
#include "number.h"

#include "utf8.h"

/* The halfway point of two floats has 113 digits at most, so later ones only break a tie. */
enum { MOST_DIGITS = 120, MOST_EXPONENT = 999 };

typedef struct speller {
    span rest;
    char *digits;
    size_t count;
    int64_t exponent;
    bool dropped_more; /* a digit past MOST_DIGITS was not 0 */
} speller;

static size_t take_digits(speller *state, bool in_fraction) {
    const char *start = state->rest.start;
    for (; !span_is_empty(state->rest) && is_digit(*state->rest.start); state->rest.start++) {
        char digit = *state->rest.start;
        if (state->count == MOST_DIGITS) {
            state->dropped_more |= digit != '0';
            state->exponent++;
        } else if (state->count > 0 || digit != '0') {
            state->digits[state->count++] = digit;
        }
        state->exponent -= in_fraction;
    }
    return (size_t)(state->rest.start - start);
}

/* Returns whether it is a minus. */
static bool take_sign(span *text) {
    const char *after = text->start;
    uint32_t code = span_is_empty(*text) ? 0 : utf8_take(&after, text->end);
    if (code == '+' || is_minus(code)) {
        text->start = after;
    }
    return is_minus(code);
}

/* The last mark is the decimal one, unless it is repeated. */
static char find_decimal_mark(span text, read_decimal decimal) {
    if (decimal != READ_DECIMAL_AUTO) {
        return decimal == READ_DECIMAL_COMMA ? ',' : '.';
    }
    char last = '.';
    size_t points = 0, commas = 0;
    for (const char *at = text.start; at < text.end; at++) {
        if (*at == '.' || *at == ',') {
            last = *at;
            *(last == '.' ? &points : &commas) += 1;
        }
    }
    return (last == '.' ? points < 2 : commas > 1) ? '.' : ',';
}

/* Takes a mark that may stand between thousands, and returns it with all spaces as one. */
static char take_grouping_mark(span *text, char decimal_mark) {
    const char *after = text->start;
    uint32_t code = span_is_empty(*text) ? 0 : utf8_take(&after, text->end);
    char mark = 0;
    if (code == ' ' || code == 0xa0 || code == 0x2009 || code == 0x202f) {
        mark = ' ';
    } else if (code == '\'' || code == 0x2019) {
        mark = '\'';
    } else if ((code == '.' || code == ',') && (char)code != decimal_mark) {
        mark = (char)code;
    }
    text->start = mark ? after : text->start;
    return mark;
}

static unsigned bit_for(char mark, unsigned bit) {
    return mark == '.' ? bit : mark == ',' ? bit << NUMBER_COMMA : mark ? NUMBER_SPACED : 0;
}

/* `lead` is the digits before the first group. `used` gets the mark, or stays 0. */
static bool take_groups(speller *state, span lead, char decimal_mark, char *used) {
    for (char mark = 0; (mark = take_grouping_mark(&state->rest, decimal_mark)) != 0;
         *used = mark) {
        if (span_length(lead) - 1 >= 3 || *lead.start == '0' || (*used && mark != *used) ||
            take_digits(state, false) != 3) {
            return false;
        }
    }
    return true;
}

static bool take_exponent(speller *state) {
    span *rest = &state->rest;
    if (*rest->start != 'e' && *rest->start != 'E') {
        return false;
    }
    rest->start++;
    bool negative = take_sign(rest);
    const char *start = rest->start;
    int64_t exponent = 0;
    for (; !span_is_empty(*rest) && is_digit(*rest->start); rest->start++) {
        exponent = exponent < INT64_MAX / 100 ? exponent * 10 + (*rest->start - '0') : exponent;
    }
    state->exponent += negative ? -exponent : exponent;
    return rest->start > start && span_is_empty(*rest);
}

/* Returns the place after the spelling. */
static char *finish(const speller *state) {
    char *out = state->digits + state->count, spare[READ_COUNT_SIZE];
    int64_t exponent = state->exponent - state->dropped_more;
    if (state->dropped_more || state->count == 0) {
        *out++ = state->count ? '1' : '0';
    }
    *out++ = 'e';
    if (exponent < 0) {
        *out++ = '-';
        exponent = -exponent;
    }
    span digits = span_of_count(exponent < MOST_EXPONENT ? (size_t)exponent : MOST_EXPONENT, spare);
    memcpy(out, digits.start, span_length(digits));
    return out + span_length(digits);
}

size_t number_spell(span text, read_decimal decimal, char spelling[NUMBER_SPELLING_SIZE],
                    unsigned *marks) {
    char decimal_mark = find_decimal_mark(text, decimal), grouping_mark = 0;
    spelling[0] = '-';
    bool negative = take_sign(&text);
    speller state = {.rest = text, .digits = spelling + negative};
    span lead = {text.start, text.start + take_digits(&state, false)};
    if (!take_groups(&state, lead, decimal_mark, &grouping_mark)) {
        return 0;
    }
    bool has_mark = !span_is_empty(state.rest) && *state.rest.start == decimal_mark;
    state.rest.start += has_mark;
    size_t fraction_digits = take_digits(&state, true);
    bool has_exponent = !span_is_empty(state.rest);
    if ((span_is_empty(lead) && !fraction_digits) || (has_exponent && !take_exponent(&state))) {
        return 0;
    }
    *marks |= bit_for(grouping_mark, NUMBER_GROUPING);
    if (has_mark) {
        *marks |= grouping_mark || has_exponent
                      ? bit_for(decimal_mark, NUMBER_DECIMAL)
                      : number_lone_mark(decimal_mark, lead, fraction_digits);
    }
    return (size_t)(finish(&state) - spelling);
}
