/* The k nearest: circles that grow until one holds them. */
#include "ranking.h"

enum { HZ_SPARE_SLOTS = 64 };

size_t hitzone_crowd_nearest(const hitzone_crowd *crowd, hitzone_vec2 point,
                             const hitzone_query *query, uint32_t *hits, size_t k) {
    hitzone_query nearest = *hz_query_or_default(query);
    nearest.order = HITZONE_ORDER_NEAREST;
    nearest.from = point;
    if (!crowd || !hits || k == 0 || !hz_is_query(&nearest)) {
        return 0;
    }
    /* At the local density, this circle holds k units with some to spare. */
    double reach =
        hz_crowd_spacing(crowd, point) * sqrt(((double)k + 2 * sqrt((double)k) + 1) / HZ_PI);
    double growth = 1.5;
    /* Sorting all of a circle's few units is quicker than keeping a heap of k. */
    uint32_t spare[HZ_SPARE_SLOTS];
    bool few = k <= HZ_SPARE_SLOTS / 4;
    for (;;) {
        hitzone_shape circle = hitzone_circle(point, (float)hz_min(reach, HITZONE_MAX_SIZE));
        hz_ranking ranking =
            hz_start_ranking(crowd, &nearest, few ? spare : hits, few ? HZ_SPARE_SLOTS : k);
        hz_crowd_visit(crowd, &circle, &nearest, hz_rank_slots, &ranking);
        bool saw_all = reach >= HITZONE_MAX_SIZE || ranking.offered == crowd->unit_count;
        if (ranking.offered < k && !saw_all) {
            reach *= growth;
            growth *= 1.5;
            continue;
        }
        size_t count = hz_sort_ranking(&ranking);
        count = count < k ? count : k;
        /* The circle also meets bodies whose centers lie outside it, so it may miss nearer ones. */
        double needed =
            saw_all ? 0
                    : hz_length(hz_between(point, hz_slot_center(crowd, ranking.slots[k - 1]))) *
                          (1 + 0x1p-20);
        if (needed <= reach) {
            hz_write_indices(&ranking, hits, count);
            return count;
        }
        reach = needed;
    }
}
