/* Exact signs on float32 inputs: a test in doubles with a proven error bound, then exact
   arithmetic where that is in doubt. All take finite inputs. */
#ifndef HZ_EXACT_H
#define HZ_EXACT_H

#include "number.h"

/* The sign of (B - A) x (D - C). */
HZ_PRIVATE int hz_cross_sign(hitzone_vec2 a, hitzone_vec2 b, hitzone_vec2 c, hitzone_vec2 d);

/* The sign of (B - A) . (D - C). */
HZ_PRIVATE int hz_dot_sign(hitzone_vec2 a, hitzone_vec2 b, hitzone_vec2 c, hitzone_vec2 d);

/* 1 where the point is left of AB, -1 where it is right, 0 on the line. */
HZ_INLINE int hz_orient(hitzone_vec2 a, hitzone_vec2 b, hitzone_vec2 point) {
    return hz_cross_sign(a, b, a, point);
}

/* The sign of |B - A|^2 - (r + s)^2. A negative `s` makes a difference of radii. */
HZ_PRIVATE int hz_reach_sign(hitzone_vec2 a, hitzone_vec2 b, float r, float s);

/* The sign of |A - from| - |B - from|. */
HZ_PRIVATE int hz_farther_sign(hitzone_vec2 from, hitzone_vec2 a, hitzone_vec2 b);

/* Whether a point is within r + s of the segment AB. */
HZ_PRIVATE bool hz_segment_within(hitzone_vec2 a, hitzone_vec2 b, hitzone_vec2 point, float r,
                                  float s);

/* Whether the segments AB and CD share a point. */
HZ_PRIVATE bool hz_segments_meet(hitzone_vec2 a, hitzone_vec2 b, hitzone_vec2 c, hitzone_vec2 d);

#endif
