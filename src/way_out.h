/* The push that frees a unit from a shape. */
#ifndef HZ_WAY_OUT_H
#define HZ_WAY_OUT_H

#include "shape.h"

typedef struct hz_way_out {
    hz_vec normal;
    double depth; /* minus the gap, where the unit does not touch */
} hz_way_out;

/* For a cone or a box, with the center and the answer in its local frame. */
HZ_PRIVATE hz_way_out hz_local_way_out(const hz_solid *solid, hz_vec center, double radius);

HZ_PRIVATE hz_way_out hz_polygon_way_out(const hitzone_shape *polygon, hitzone_vec2 center,
                                         float radius, bool touches);

#endif
