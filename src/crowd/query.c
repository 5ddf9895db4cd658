/* Who a shape hits, into the caller's buffer. */
#include "ranking.h"
#include "search.h"

enum { HZ_SPILLED_HITS = 256 };

/* Kernels write straight into the caller's buffer, and near its end into `spill`. */
typedef struct hz_listing {
    hz_search search; /* first, so that the search leads back here */
    uint32_t *hits;
    size_t capacity;
    const uint32_t *batch; /* where the hits since `count` start */
    size_t count;
    uint32_t spill[HZ_SPILLED_HITS + HZ_MOST_LANES];
} hz_listing;

HZ_INLINE void count_batch(hz_listing *listing) {
    size_t found = (size_t)(listing->search.next - listing->batch);
    if (listing->batch == listing->spill && listing->count < listing->capacity) {
        size_t room = listing->capacity - listing->count;
        memcpy(listing->hits + listing->count, listing->spill,
               (found < room ? found : room) * sizeof *listing->hits);
    }
    listing->count += found;
}

HZ_INLINE void write_to_spill(hz_listing *listing) {
    listing->batch = listing->search.next = listing->spill;
    listing->search.full = listing->spill + HZ_SPILLED_HITS;
}

static bool spill_over(hz_search *search) {
    count_batch((hz_listing *)search);
    write_to_spill((hz_listing *)search);
    return true;
}

HZ_INLINE size_t list_hits(const hitzone_crowd *crowd, const hitzone_shape *shape, uint32_t require,
                           uint32_t skip, uint32_t *hits, size_t capacity) {
    hz_listing listing;
    listing.search.crowd = crowd;
    listing.search.labels = crowd->index;
    listing.search.make_room = spill_over;
    listing.hits = hits;
    listing.capacity = capacity;
    listing.count = 0;
    if (capacity >= HZ_MOST_LANES) {
        listing.batch = listing.search.next = hits;
        listing.search.full = hits + (capacity - HZ_MOST_LANES);
    } else {
        write_to_spill(&listing);
    }
    hz_run_search(&listing.search, shape, require, skip);
    count_batch(&listing);
    return listing.count;
}

static size_t rank_hits(const hitzone_crowd *crowd, const hitzone_shape *shape,
                        const hitzone_query *query, uint32_t *hits, size_t capacity) {
    hz_ranking ranking = hz_start_ranking(crowd, query, hits, capacity);
    hz_crowd_visit(crowd, shape, query, hz_rank_slots, &ranking);
    hz_finish_ranking(&ranking);
    return ranking.offered;
}

size_t hitzone_crowd_query(const hitzone_crowd *crowd, const hitzone_shape *shape,
                           const hitzone_query *query, uint32_t *hits, size_t capacity) {
    if (!crowd) {
        return 0;
    }
    capacity = hits ? capacity : 0;
    if (query && (query->order != HITZONE_ORDER_ANY || query->walls || query->except_count > 0)) {
        return rank_hits(crowd, shape, query, hits, capacity);
    }
    return list_hits(crowd, shape, query ? query->require : 0, query ? query->skip : 0, hits,
                     capacity);
}

size_t hitzone_crowd_query_many(const hitzone_crowd *crowd, const hitzone_shape *shapes,
                                size_t count, const hitzone_query *query, uint32_t *hits,
                                size_t capacity, size_t *counts) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        bool has_room = hits && total < capacity;
        size_t found =
            hitzone_crowd_query(crowd, shapes ? shapes + i : NULL, query,
                                has_room ? hits + total : NULL, has_room ? capacity - total : 0);
        if (counts) {
            counts[i] = found;
        }
        total = found < SIZE_MAX - total ? total + found : SIZE_MAX;
    }
    return total;
}
