/* Any bytes as a shape, and any that spell a number against strtof. */
#include "shape_text_laws.h"

#include <math.h>
#include <stdio.h>

static void require_same_as_strtof(const uint8_t *data, size_t size) {
    char number[400] = {0};
    if (size == 0 || size >= sizeof number) {
        return;
    }
    memcpy(number, data, size);
    if (strspn(number, "0123456789+-.eE") != size) {
        return;
    }
    char text[sizeof number + 16];
    snprintf(text, sizeof text, "box 0 0 0 0 %s", number);
    char *end;
    float want = strtof(number, &end);
    hitzone_shape shape;
    bool read = hitzone_shape_read(text, strlen(text), NULL, &shape) == HITZONE_OK;
    require_law(read == (*end == '\0' && isfinite(want)));
    require_law(!read || same_bytes(&shape.as.box.facing, &want, sizeof want));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    require_text_laws((const char *)data, size);
    require_same_as_strtof(data, size);
    return 0;
}
