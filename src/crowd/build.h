#ifndef HZ_BUILD_H
#define HZ_BUILD_H

#include "grid.h"

/* The room that the index over `count` units may use. It follows from the count alone, not from
   what is allocated, so the order of the results does not depend on earlier ticks. */
HZ_INLINE size_t hz_most_grids(size_t count) {
    return 8 + count / 128;
}

HZ_INLINE size_t hz_most_starts(size_t count) {
    return 64 + 2 * count;
}

/* Fills the slots and grids of a crowd that has the room. Returns whether all units are valid. */
HZ_PRIVATE bool hz_crowd_build(hitzone_crowd *crowd, const hitzone_units *units);

#endif
