/* The push that frees a unit from a shape. */
#ifndef HZ_WAY_OUT_H
#define HZ_WAY_OUT_H

#include "shape.h"

typedef struct hz_way_out {
    hz_vec normal;
    double depth; /* minus the gap, where the unit does not touch */
} hz_way_out;

HZ_PRIVATE hz_way_out hz_polygon_way_out(const hitzone_shape *polygon, hitzone_vec2 center,
                                         float radius, bool touches);

#endif
