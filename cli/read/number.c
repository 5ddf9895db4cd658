/* A number's value. Nearly all are plain, and one or two double operations round them right; the
   rest go to the library's exact reader. */
#include "number.h"

#include <float.h>

enum { EXACT_POWERS = 22 };

typedef struct decimal_digits {
    uint64_t leading; /* the first 19 digits or so */
    int64_t exponent;
} decimal_digits;

static const char *take_leading(const char *at, const char *end, decimal_digits *number) {
    for (; at < end && is_digit(*at); at++) {
        if (number->leading < 1000000000000000000U) {
            number->leading = number->leading * 10 + (uint64_t)(*at - '0');
        } else {
            number->exponent++;
        }
    }
    return at;
}

static bool read_exponent(const char *at, const char *end, decimal_digits *number) {
    if (end - at < 2 || (*at != 'e' && *at != 'E')) {
        return false;
    }
    bool negative = at[1] == '-';
    at += 1 + (negative || at[1] == '+');
    decimal_digits power = {0};
    if (at == end || end - at > 3 || take_leading(at, end, &power) != end) {
        return false;
    }
    number->exponent += negative ? -(int64_t)power.leading : (int64_t)power.leading;
    return true;
}

/* The dropped digits and three roundings move the double by under 4 of its last places. So it
   rounds to the right float unless it is about that near the middle between two. */
static bool round_quickly(decimal_digits number, float *rounded) {
    static const double powers[EXACT_POWERS + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    double value = (double)number.leading;
    if (number.leading == 0 || (number.exponent == 0 && value < 0x1p53)) {
        *rounded = (float)value;
        return true;
    }
    if (number.exponent < -EXACT_POWERS) {
        value /= powers[EXACT_POWERS];
        number.exponent += EXACT_POWERS;
    }
    if (number.exponent < -EXACT_POWERS || number.exponent > EXACT_POWERS) {
        return false;
    }
    value =
        number.exponent < 0 ? value / powers[-number.exponent] : value * powers[number.exponent];
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    const uint64_t middle = 1U << 28, margin = 8;
    if (value < FLT_MIN || value > FLT_MAX ||
        bits % (2 * middle) - (middle - margin) <= 2 * margin) {
        return false;
    }
    *rounded = (float)value;
    return true;
}

/* Reads the likes of -12.5 and 1,5e3, or gives up and changes nothing. */
static bool read_plain(span text, read_decimal decimal, float *number, unsigned *marks) {
    bool negative = !span_is_empty(text) && *text.start == '-';
    decimal_digits digits = {0};
    span whole = {text.start + negative, NULL};
    const char *at = whole.end = take_leading(whole.start, text.end, &digits);
    unsigned shown = 0;
    if (at < text.end && ((*at == '.' && decimal != READ_DECIMAL_COMMA) ||
                          (*at == ',' && decimal != READ_DECIMAL_POINT))) {
        at = take_leading(at + 1, text.end, &digits);
        size_t fraction_digits = (size_t)(at - whole.end - 1);
        digits.exponent -= (int64_t)fraction_digits;
        shown = number_lone_mark(*whole.end, whole, at == text.end ? fraction_digits : 0);
    }
    float size = 0;
    if (span_is_empty(whole) || (at < text.end && !read_exponent(at, text.end, &digits)) ||
        !round_quickly(digits, &size)) {
        return false;
    }
    *number = size * (float)(1 - 2 * negative);
    *marks |= shown;
    return true;
}

/* The library reads numbers only as parts of a shape, and a radius has the widest range. */
static float round_exactly(span spelling) {
    static const char start[] = "circle 0 0 ";
    char text[sizeof start + NUMBER_SPELLING_SIZE];
    bool negative = *spelling.start == '-';
    spelling.start += negative;
    memcpy(text, start, sizeof start - 1);
    memcpy(text + sizeof start - 1, spelling.start, span_length(spelling));
    hitzone_shape shape;
    hitzone_status status =
        hitzone_shape_read(text, sizeof start - 1 + span_length(spelling), NULL, &shape);
    float size = status == HITZONE_OK ? shape.as.circle.radius : FLT_MAX;
    return negative ? -size : size;
}

bool number_read(span text, read_decimal decimal, float *number, unsigned *marks) {
    if (read_plain(text, decimal, number, marks)) {
        return true;
    }
    char spelling[NUMBER_SPELLING_SIZE];
    span plain = {spelling, spelling + number_spell(text, decimal, spelling, marks)};
    if (!span_is_empty(plain) && !read_plain(plain, decimal, number, marks)) {
        *number = round_exactly(plain);
    }
    return !span_is_empty(plain);
}
