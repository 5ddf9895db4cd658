/* Pushing overlapping units apart. */
#include "crowd.h"

/* The most neighbors that push one unit, which keeps a heap on one spot linear. */
#define MOST_PUSHING_NEIGHBORS 128

typedef struct pushed_unit {
    const hitzone_crowd *crowd;
    uint32_t slot, neighbors;
    hz_vec sum;
    double longest; /* the most that one of these neighbors could push it */
} pushed_unit;

/* A point of its own for each index, evenly spread over a square: the R2 sequence (Roberts, 2018).
   Units on one spot part as these points do. */
static hz_vec scattered_point(uint32_t index) {
    uint32_t x = index * 0xc13fa9a9U, y = index * 0x91e10da5U;
    return (hz_vec){x, y};
}

static void add_neighbor_push(pushed_unit *unit, uint32_t neighbor) {
    const hitzone_crowd *crowd = unit->crowd;
    hz_vec away = hz_between(hz_slot_center(crowd, neighbor), hz_slot_center(crowd, unit->slot));
    double distance = hz_length(away);
    double reach = (double)crowd->radius[unit->slot] + crowd->radius[neighbor];
    double push = hz_max(reach - distance, 0) / 2;
    if (distance == 0) {
        away = hz_subtract(scattered_point(crowd->index[unit->slot]),
                           scattered_point(crowd->index[neighbor]));
        distance = hz_length(away);
    }
    unit->sum = hz_add(unit->sum, hz_scale(away, push / distance));
    unit->longest = hz_max(unit->longest, reach / 2);
    unit->neighbors++;
}

static bool visit_pushing_neighbors(void *context, const uint32_t *slots, size_t count) {
    pushed_unit *unit = context;
    for (size_t i = 0; i < count && unit->neighbors < MOST_PUSHING_NEIGHBORS; i++) {
        if (slots[i] != unit->slot) {
            add_neighbor_push(unit, slots[i]);
        }
    }
    return unit->neighbors < MOST_PUSHING_NEIGHBORS;
}

typedef struct pushed_crowd {
    const hitzone_crowd *crowd;
    const hitzone_query *query;
    hitzone_vec2 *moves;
    size_t capacity;
} pushed_crowd;

/* The sum of its pushes, cut so that a heap spreads and does not explode. */
static hitzone_vec2 push_of_slot(const pushed_crowd *pushed, uint32_t slot) {
    const hitzone_crowd *crowd = pushed->crowd;
    pushed_unit unit = {.crowd = crowd, .slot = slot};
    hitzone_shape body = hitzone_circle(hz_slot_center(crowd, slot), crowd->radius[slot]);
    hz_crowd_visit(crowd, &body, pushed->query, visit_pushing_neighbors, &unit);
    double length = hz_length(unit.sum);
    return hz_narrow_point(hz_scale(unit.sum, length > unit.longest ? unit.longest / length : 1));
}

static bool visit_pushed_units(void *context, const uint32_t *slots, size_t count) {
    const pushed_crowd *pushed = context;
    for (size_t i = 0; i < count; i++) {
        uint32_t index = pushed->crowd->index[slots[i]];
        if (index < pushed->capacity) {
            pushed->moves[index] = push_of_slot(pushed, slots[i]);
        }
    }
    return true;
}

size_t hitzone_crowd_push_apart(const hitzone_crowd *crowd, const hitzone_query *query,
                                hitzone_vec2 *moves, size_t capacity) {
    if (!crowd || !hz_is_query(hz_query_or_default(query))) {
        return 0;
    }
    pushed_crowd pushed = {crowd, query, moves, moves ? capacity : 0};
    for (size_t i = 0; i < crowd->unit_count && i < pushed.capacity; i++) {
        moves[i] = (hitzone_vec2){0, 0};
    }
    hitzone_shape world = hitzone_circle((hitzone_vec2){0, 0}, HITZONE_MAX_SIZE);
    hz_crowd_visit(crowd, &world, query, visit_pushed_units, &pushed);
    return crowd->unit_count;
}
