/* The fill rules, for code that walks a polygon ring by ring and counts windings in doubles. */
#ifndef HZ_FILL_H
#define HZ_FILL_H

#include "polygon.h"

HZ_INLINE bool hz_ends_ring(const hitzone_shape *polygon, const hz_edge *edge) {
    hz_ring ring = hz_polygon_ring(polygon, edge->ring);
    return edge->index + 1 == ring.first + ring.count;
}

/* Whether a place is inside, given how a ring winds round it, and the answer before that ring. */
HZ_INLINE bool hz_filled_after_ring(const hitzone_shape *polygon, uint32_t ring, int winding,
                                    bool before) {
    if (polygon->as.polygon.fill == HITZONE_FILL_EVEN_ODD) {
        return before != (winding % 2 != 0);
    }
    return ring == 0 ? winding != 0 : before && winding == 0;
}

#endif
