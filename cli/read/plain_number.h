/* The likes of -12.5 and 1,5e3, which nearly all numbers are. One or two double operations round
   them right, and the rare doubtful one is left to the exact reader. */
#ifndef HITZONE_CLI_READ_PLAIN_NUMBER_H
#define HITZONE_CLI_READ_PLAIN_NUMBER_H

#include "number.h"
#include "word.h"

#include <float.h>

typedef struct plain_digits {
    const char *end;
    uint64_t leading; /* the first 19 digits or so */
    int64_t exponent;
} plain_digits;

typedef struct plain_number {
    const char *end; /* NULL where it gave up */
    float value;
    unsigned marks;
} plain_number;

static inline plain_digits plain_take_digits(plain_digits so_far, const char *end) {
    static const uint32_t powers[] = {1,      10,      100,      1000,     10000,
                                      100000, 1000000, 10000000, 100000000};
    while (end - so_far.end >= 8 && so_far.leading < UINT64_C(100000000000)) {
        uint64_t word = word_load(so_far.end), others = word_find_non_digit(word);
        int count = others ? word_first(others) : 8;
        so_far.leading = so_far.leading * powers[count] + word_digits_value(word, count);
        so_far.end += count;
        if (others) {
            return so_far;
        }
    }
    for (; so_far.end < end && is_digit(*so_far.end); so_far.end++) {
        if (so_far.leading < UINT64_C(1000000000000000000)) {
            so_far.leading = so_far.leading * 10 + (uint64_t)(*so_far.end - '0');
        } else {
            so_far.exponent++;
        }
    }
    return so_far;
}

/* It starts on the letter e, and stays there unless one to three digits follow. */
static inline plain_digits plain_take_exponent(plain_digits so_far, const char *end) {
    const char *at = so_far.end + 1;
    bool negative = at < end && *at == '-';
    at += negative || (at < end && *at == '+');
    for (int power = 0, count = 0; count < 3 && at < end && is_digit(*at); count++) {
        int next = power * 10 + (*at - '0');
        so_far.exponent += negative ? power - next : next - power;
        so_far.end = ++at;
        power = next;
    }
    return so_far;
}

/* The dropped digits and three roundings move the double by under 4 of its last places. So it
   rounds to the right float unless it is about that near the middle between two: then -1. */
static inline float plain_round(uint64_t leading, int64_t exponent) {
    enum { LAST = 22 };
    static const double powers[LAST + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                            1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                            1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    double value = (double)leading;
    if (leading == 0 || (exponent == 0 && value < 0x1p53)) {
        return (float)value;
    }
    if (exponent < -LAST) {
        value /= powers[LAST];
        exponent += LAST;
    }
    if (exponent < -LAST || exponent > LAST) {
        return -1;
    }
    value = exponent < 0 ? value / powers[-exponent] : value * powers[exponent];
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    const uint64_t middle = 1U << 28, margin = 8;
    bool is_doubtful = bits % (2 * middle) - (middle - margin) <= 2 * margin;
    return is_doubtful || value < FLT_MIN || value > FLT_MAX ? -1 : (float)value;
}

/* Reads as much of the text as is such a number. The flags say which marks may be decimal. */
static inline plain_number plain_number_take(span text, bool allows_point, bool allows_comma) {
    bool negative = !span_is_empty(text) && *text.start == '-';
    const char *start = text.start + negative;
    plain_digits digits = plain_take_digits((plain_digits){start, 0, 0}, text.end);
    const span whole = {start, digits.end};
    size_t fraction_digits = 0;
    bool has_mark = whole.end < text.end &&
                    (*whole.end == '.' ? allows_point : *whole.end == ',' && allows_comma);
    if (has_mark) {
        digits.end++;
        digits = plain_take_digits(digits, text.end);
        fraction_digits = (size_t)(digits.end - whole.end - 1);
        digits.exponent -= (int64_t)fraction_digits;
    }
    if (digits.end < text.end && (*digits.end == 'e' || *digits.end == 'E')) {
        digits = plain_take_exponent(digits, text.end);
        fraction_digits = 0;
    }
    float size = plain_round(digits.leading, digits.exponent);
    return (plain_number){span_is_empty(whole) || size < 0 ? NULL : digits.end,
                          size * (float)(1 - 2 * negative),
                          has_mark ? number_lone_mark(*whole.end, whole, fraction_digits) : 0};
}

#endif
