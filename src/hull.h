/* The two steps of the convex hull. */
#ifndef HZ_HULL_H
#define HZ_HULL_H

#include "number.h"

/* hitzone_hull in place, for valid points. */
HZ_PRIVATE size_t hz_hull_by_sorting(hitzone_vec2 *points, size_t count);

/* Copies the points to `kept`, which may be the same array, less many that are no corners of the
   hull. Any that is not valid is kept. Returns how many are. */
HZ_PRIVATE size_t hz_sift_for_hull(const hitzone_vec2 *points, size_t count, hitzone_vec2 *kept);

#endif
