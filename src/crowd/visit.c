/* A query's filters, and its hits in batches. */
#include "search.h"

enum { HZ_SLOTS_A_BATCH = 128 };

typedef struct hz_visit {
    hz_search search; /* first, so that the search leads back here */
    const hitzone_query *query;
    hz_slot_visitor *visitor;
    void *context;
    uint32_t slots[HZ_SLOTS_A_BATCH + HZ_MOST_LANES];
} hz_visit;

const hitzone_query *hz_query_or_default(const hitzone_query *query) {
    static const hitzone_query everyone = {0};
    return query ? query : &everyone;
}

bool hz_is_query(const hitzone_query *query) {
    bool needs_from = query->walls || query->order == HITZONE_ORDER_NEAREST;
    return (unsigned)query->order <= HITZONE_ORDER_NEAREST &&
           (query->except || query->except_count == 0) && (!needs_from || hz_is_point(query->from));
}

static bool is_seen_and_not_excepted(const hitzone_crowd *crowd, const hitzone_query *query,
                                     uint32_t slot) {
    for (size_t i = 0; i < query->except_count; i++) {
        if (query->except[i] == crowd->index[slot]) {
            return false;
        }
    }
    return !query->walls ||
           hitzone_walls_sight(query->walls, query->from, hz_slot_center(crowd, slot));
}

static bool hand_over_batch(hz_search *search) {
    hz_visit *visit = (hz_visit *)search;
    size_t count = (size_t)(search->next - visit->slots);
    search->next = visit->slots;
    if (visit->query->except_count > 0 || visit->query->walls) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            if (is_seen_and_not_excepted(search->crowd, visit->query, visit->slots[i])) {
                visit->slots[kept++] = visit->slots[i];
            }
        }
        count = kept;
    }
    return count == 0 || visit->visitor(visit->context, visit->slots, count);
}

void hz_crowd_visit(const hitzone_crowd *crowd, const hitzone_shape *shape,
                    const hitzone_query *query, hz_slot_visitor *visitor, void *context) {
    query = hz_query_or_default(query);
    if (!hz_is_query(query)) {
        return;
    }
    hz_visit visit;
    visit.query = query;
    visit.visitor = visitor;
    visit.context = context;
    visit.search.crowd = crowd;
    visit.search.labels = NULL;
    visit.search.next = visit.slots;
    visit.search.full = visit.slots + HZ_SLOTS_A_BATCH;
    visit.search.make_room = hand_over_batch;
    if (hz_run_search(&visit.search, shape, query)) {
        hand_over_batch(&visit.search);
    }
}
