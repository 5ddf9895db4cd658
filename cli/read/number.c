/* A number's value. */
#include "plain_number.h"

/* Where it gives up, it changes nothing. */
static bool read_plain(span text, read_decimal decimal, float *number, unsigned *marks) {
    plain_number plain =
        plain_number_take(text, decimal != READ_DECIMAL_COMMA, decimal != READ_DECIMAL_POINT);
    if (plain.end != text.end) {
        return false;
    }
    *number = plain.value;
    *marks |= plain.marks;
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
