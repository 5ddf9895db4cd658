/* Seeded points on which rounding decides: tied, nearly in line, far off, and of mixed sizes. */
#ifndef HITZONE_TESTS_AWKWARD_POINTS_H
#define HITZONE_TESTS_AWKWARD_POINTS_H

#include "check.h"

#include <hitzone.h>

enum { AWKWARD_KINDS = 8 };

/* From the least float32 up to 2^29. */
static inline float draw_any_size(uint64_t *seed) {
    float mantissa = draw_float(seed, -1, 1);
    return ldexpf(mantissa, draw_int(seed, -149, 29));
}

static inline float draw_awkward(uint64_t *seed, int kind) {
    float whole = (float)draw_int(seed, -4, 4);
    switch (kind) {
    case 0:
        return whole;
    case 1:
        return 999999744.0F + 64 * whole;
    case 2:
        return 0x1p-149F * whole;
    case 3:
        return whole == 0 ? draw_any_size(seed) * 0x1p-60F : 2.5e8F * whole;
    case 4:
        return 0.1F * whole;
    case 5:
        return draw_any_size(seed);
    default:
        return draw_float(seed, -1000, 1000);
    }
}

/* The last kind lies along a line, as nearly as float32 allows. */
static inline void draw_awkward_points(uint64_t *seed, int kind, hitzone_vec2 *points,
                                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        points[i].x = draw_awkward(seed, kind);
        points[i].y = kind == AWKWARD_KINDS - 1 ? 0.7F * points[i].x : draw_awkward(seed, kind);
    }
}

static inline bool is_at(hitzone_vec2 point, float x, float y) {
    return point.x == x && point.y == y;
}

static inline bool is_nowhere(hitzone_vec2 point) {
    return isnan(point.x) && isnan(point.y);
}

#endif
