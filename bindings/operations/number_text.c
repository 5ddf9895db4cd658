#include "number_text.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Nine digits tell any two floats apart. */
enum { MOST_DIGITS = 9 };

size_t number_text_write(float number, char text[NUMBER_TEXT_SIZE]) {
    /* %g drops trailing zeros, so six digits also find all that is shorter, subnormals apart. */
    int digits = fabsf(number) < FLT_MIN ? 1 : FLT_DIG;
    int length = 0;
    for (; digits <= MOST_DIGITS; digits++) {
        length = snprintf(text, NUMBER_TEXT_SIZE, "%.*g", digits, (double)number);
        if (strtof(text, NULL) == number) {
            break;
        }
    }
    if (fabsf(number) >= 1 && fabsf(number) <= HITZONE_MAX_SIZE && strchr(text, 'e')) {
        length = snprintf(text, NUMBER_TEXT_SIZE, "%.0f", strtod(text, NULL));
    }
    return (size_t)length;
}

hitzone_status number_text_read(const char *text, bool is_angle, float *number) {
    char *end = NULL;
    *number = strtof(text, &end);
    bool in_degrees = is_angle && strcmp(end, "deg") == 0;
    if (end == text || (*end && !in_degrees) || strpbrk(text, "xX")) {
        return HITZONE_ERROR_NOT_A_NUMBER;
    }
    if (!isfinite(*number)) {
        return HITZONE_ERROR_NOT_FINITE;
    }
    if (in_degrees) {
        *number = hitzone_radians(*number);
    }
    return HITZONE_OK;
}
