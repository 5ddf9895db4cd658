/* One shape's way through the grids, on the crowd's back end. */
#ifndef HZ_SEARCH_H
#define HZ_SEARCH_H

#include "window.h"

/* A unit passes where its mask has just the required bits among the tested ones. */
typedef struct hz_filter {
    uint32_t tested, required;
} hz_filter;

/* Returns false where no unit can pass. Where all do, no bit is tested. */
HZ_INLINE bool hz_make_filter(hz_filter *filter, const hitzone_crowd *crowd,
                              const hitzone_query *query) {
    uint32_t require = query ? query->require : 0;
    uint32_t skip = query ? query->skip : 0;
    *filter = (hz_filter){crowd->has_masks ? require | skip : 0, require};
    return !(require & skip) && (crowd->has_masks || !require);
}

/* Lanes that are hit for certain, and those that may be. */
typedef struct hz_verdict {
    unsigned sure, possible;
} hz_verdict;

typedef struct hz_search hz_search;

struct hz_search {
    const hitzone_crowd *crowd;
    hz_probe probe;
    hz_rising_edge edges[HZ_MOST_KERNEL_EDGES];
    hz_filter filter;

    /* Hits are written at `next`: their indices, or their slots where `labels` is NULL. A kernel
       writes whole vectors, so it calls `make_room` once `next` has reached `full`, which must
       leave room for one. That returns false to end the search. */
    const uint32_t *labels;
    uint32_t *next, *full;
    bool (*make_room)(hz_search *search);
};

/* Needs `crowd`, `labels`, `next`, `full` and `make_room`, and sets the rest. Returns false where
   `make_room` ended it. */
HZ_PRIVATE bool hz_run_search(hz_search *search, const hitzone_shape *shape,
                              const hitzone_query *query);

#endif
