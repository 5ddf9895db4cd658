/* The library reads and writes numbers only inside shapes. A cone's facing takes any float. */

#include "number_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char before[] = "cone 0 0 0 ", after[] = " 0";

enum { BEFORE = sizeof before - 1, AFTER = sizeof after - 1 };

size_t number_text_write(float number, char text[NUMBER_TEXT_SIZE]) {
    char shape[BEFORE + NUMBER_TEXT_SIZE + AFTER];
    const char *digits = isnan(number) ? "nan" : number < 0 ? "-inf" : "inf";
    size_t length = strlen(digits);
    if (isfinite(number)) {
        hitzone_shape cone = hitzone_cone(hitzone_xy(0, 0), 0, number, 0);
        length = hitzone_shape_write(&cone, shape, sizeof shape) - BEFORE - AFTER;
        digits = shape + BEFORE;
    }
    memcpy(text, digits, length);
    text[length] = '\0';
    return length;
}

hitzone_status number_text_read(const char *text, bool is_angle, float *number) {
    size_t length = strlen(text);
    const char *unit = text + strspn(text, "0123456789+-.eE");
    if (*unit && !(is_angle && strcmp(unit, "deg") == 0)) {
        return *unit == ',' ? HITZONE_ERROR_DECIMAL_COMMA : HITZONE_ERROR_NOT_A_NUMBER;
    }
    char short_shape[64];
    size_t total = BEFORE + length + AFTER;
    char *shape = total <= sizeof short_shape ? short_shape : malloc(total);
    if (!shape) {
        return HITZONE_ERROR_OUT_OF_MEMORY;
    }
    memcpy(shape, before, BEFORE);
    memcpy(shape + BEFORE, text, length + 1);
    memcpy(shape + BEFORE + length, after, AFTER);
    hitzone_shape cone;
    hitzone_status status = hitzone_shape_read(shape, total, NULL, &cone);
    if (shape != short_shape) {
        free(shape);
    }
    *number = status == HITZONE_OK ? cone.as.cone.facing : 0;
    return status;
}
