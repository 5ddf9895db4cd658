/* Who a shape hits, into the caller's buffer. */
#include "quick.h"
#include "ranking.h"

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

static HZ_NOINLINE size_t list_hits(const hitzone_crowd *crowd, const hitzone_shape *shape,
                                    const hitzone_query *query, uint32_t *hits, size_t capacity) {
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
    hz_run_search(&listing.search, shape, query);
    count_batch(&listing);
    return listing.count;
}

static HZ_NOINLINE size_t rank_hits(const hitzone_crowd *crowd, const hitzone_shape *shape,
                                    const hitzone_query *query, uint32_t *hits, size_t capacity) {
    hz_ranking ranking = hz_start_ranking(crowd, query, hits, capacity);
    hz_crowd_visit(crowd, shape, query, hz_rank_slots, &ranking);
    hz_write_indices(&ranking, hits, hz_sort_ranking(&ranking));
    return ranking.offered;
}

HZ_INLINE bool is_plain(const hitzone_query *query) {
    return !query ||
           (query->order == HITZONE_ORDER_ANY && !query->walls && query->except_count == 0);
}

size_t hitzone_crowd_query(const hitzone_crowd *crowd, const hitzone_shape *shape,
                           const hitzone_query *query, uint32_t *hits, size_t capacity) {
    hz_filter filter;
    if (!crowd || !shape || !hz_make_filter(&filter, crowd, query)) {
        return 0;
    }
    capacity = hits ? capacity : 0;
    if (!is_plain(query)) {
        return rank_hits(crowd, shape, query, hits, capacity);
    }
    if (!HZ_SMALL && crowd->is_simple && capacity >= HZ_MOST_LANES) {
        const uint32_t *end = hz_answer_one(crowd, shape, filter, hits, capacity);
        if (end) {
            return (size_t)(end - hits);
        }
    }
    return list_hits(crowd, shape, query, hits, capacity);
}

typedef size_t hz_asker(const hitzone_crowd *, const hitzone_shape *, const hitzone_query *,
                        uint32_t *, size_t);

static size_t append_hits(hz_asker *ask, const hitzone_crowd *crowd, const hitzone_shape *shape,
                          const hitzone_query *query, hz_answers *answers) {
    size_t total = answers->total;
    size_t room = total < answers->capacity ? answers->capacity - total : 0;
    size_t found = ask(crowd, shape, query, room ? answers->hits + total : NULL, room);
    answers->total = found < SIZE_MAX - total ? total + found : SIZE_MAX;
    return found;
}

static void append_batch(const hitzone_crowd *crowd, const hitzone_shape *shapes, size_t count,
                         const hitzone_query *query, hz_filter filter, hz_answers *answers) {
    hz_batch batch;
    hz_plan_batch(&batch, crowd, shapes, count);
    for (size_t i = 0; i < count; i++) {
        if (answers->total <= answers->capacity - HZ_MOST_LANES) {
            i = hz_answer_batch(crowd, &batch, shapes, i, count, filter, answers);
        }
        if (i < count) {
            answers->counts[i] = append_hits(list_hits, crowd, shapes + i, query, answers);
        }
    }
}

size_t hitzone_crowd_query_many(const hitzone_crowd *crowd, const hitzone_shape *shapes,
                                size_t count, const hitzone_query *query, uint32_t *hits,
                                size_t capacity, size_t *counts) {
    size_t unwanted_counts[HZ_SHAPES_A_BATCH];
    hz_answers answers = {hits, hits ? capacity : 0, 0, NULL};
    hz_filter filter = {0};
    bool in_batches = !HZ_SMALL && crowd && crowd->is_simple && shapes &&
                      answers.capacity >= HZ_MOST_LANES && is_plain(query) &&
                      hz_make_filter(&filter, crowd, query);
    for (size_t done = 0; done < count;) {
        answers.counts = counts ? counts + done : unwanted_counts;
        size_t size = count - done < HZ_SHAPES_A_BATCH ? count - done : HZ_SHAPES_A_BATCH;
        if (in_batches && size >= HZ_MOST_LANES) {
            append_batch(crowd, shapes + done, size, query, filter, &answers);
            done += size;
        } else {
            answers.counts[0] = append_hits(hitzone_crowd_query, crowd,
                                            shapes ? shapes + done : NULL, query, &answers);
            done++;
        }
    }
    return answers.total;
}
