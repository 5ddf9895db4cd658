/* One shape's way through the grids, on the crowd's back end. */
#ifndef HZ_SEARCH_H
#define HZ_SEARCH_H

#include "grid.h"
#include "probe.h"

typedef struct hz_search hz_search;

struct hz_search {
    const hitzone_crowd *crowd;
    hz_probe probe;
    uint32_t tested_bits, required_bits; /* of the masks; none are tested where all units pass */

    /* Hits are written at `next`: their indices, or their slots where `labels` is NULL. A kernel
       writes whole vectors, so it calls `make_room` once `next` has reached `full`, which must
       leave room for one. That returns false to end the search. */
    const uint32_t *labels;
    uint32_t *next, *full;
    bool (*make_room)(hz_search *search);
};

/* Needs `crowd`, `labels`, `next`, `full` and `make_room`, and sets the rest. Returns false where
   `make_room` ended it. */
HZ_PRIVATE bool hz_run_search(hz_search *search, const hitzone_shape *shape, uint32_t require,
                              uint32_t skip);

#endif
