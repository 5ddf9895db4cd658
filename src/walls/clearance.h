/* Keeping a disc clear of the walls, although its center is rounded to float32 at every step. */
#ifndef HZ_CLEARANCE_H
#define HZ_CLEARANCE_H

#include "walls.h"

/* The size of the numbers around a disc. */
HZ_INLINE double hz_disc_scale(hitzone_vec2 center, float radius) {
    return 1.0 + radius + hz_maxf(fabsf(center.x), fabsf(center.y));
}

/* How far short of a wall a disc stops: eight steps of float32 or more. */
HZ_INLINE double hz_wall_gap(hitzone_vec2 center, float radius) {
    return hz_disc_scale(center, radius) * 0x1p-20;
}

/* The nearest valid point. */
HZ_INLINE hitzone_vec2 hz_nearest_point(hz_vec point) {
    double limit = HITZONE_MAX_COORDINATE;
    return (hitzone_vec2){(float)hz_clamp(point.x, -limit, limit),
                          (float)hz_clamp(point.y, -limit, limit)};
}

/* Whether a center can go straight to `to` without meeting a wall, apart from leaving those that
   it is on. It is exact and every step passes it, which is why nothing leaks. */
HZ_PRIVATE bool hz_walls_allow_step(const hitzone_walls *walls, hitzone_vec2 from, hitzone_vec2 to);

/* Where a disc has lost a quarter of its gap or more, pushes it out as far as there is room. A
   center that is on a wall goes to the side of its heading. Returns the distance from the center
   to the nearest wall, or the radius and the gap where that is less. */
HZ_PRIVATE double hz_walls_clear(const hitzone_walls *walls, hitzone_vec2 *center, float radius,
                                 hz_vec heading);

#endif
