/* A moving disc against the crowd. The kernels find the units that its capsule touches, and each
   of those few is then swept alone. */
#include "crowd.h"

#include "../first_hit.h"
#include "../sort.h"

/* The first piece of a sweep, in distances between neighbors. Each next one is twice as long. */
#define FIRST_PIECE_SPACINGS 4

typedef struct crowd_sweep {
    const hitzone_crowd *crowd;
    hitzone_query query;
    hitzone_vec2 from, to;
    float radius;
} crowd_sweep;

/* False for invalid input. */
static bool start_crowd_sweep(crowd_sweep *sweep, const hitzone_query *query) {
    sweep->query = *hz_query_or_default(query);
    sweep->query.from = sweep->from;
    return sweep->crowd && hz_is_point(sweep->from) && hz_is_point(sweep->to) &&
           hz_is_size(sweep->radius) && hz_is_query(&sweep->query);
}

static hz_impact sweep_slot(const crowd_sweep *sweep, uint32_t slot) {
    return hz_sweep_disc(sweep->from, sweep->to, sweep->radius, hz_slot_center(sweep->crowd, slot),
                         sweep->crowd->radius[slot]);
}

static hitzone_contact contact_with_slot(const crowd_sweep *sweep, const hz_impact *impact,
                                         uint32_t slot) {
    const hitzone_crowd *crowd = sweep->crowd;
    if (impact->kind == HITZONE_CONTACT_INSIDE) {
        hitzone_shape body = hitzone_circle(hz_slot_center(crowd, slot), crowd->radius[slot]);
        return hz_contact_at_start(sweep->from, sweep->radius, &body, crowd->index[slot]);
    }
    uint32_t index = impact->kind == HITZONE_CONTACT_HIT ? crowd->index[slot] : HITZONE_NO_INDEX;
    return hz_contact_of(impact, sweep->from, sweep->to, index);
}

/* ---- The first unit ---- */

typedef struct first_unit_search {
    crowd_sweep sweep;
    hz_vec move;
    double length;
    hz_first_hit first;
    uint32_t slot; /* of the first hit */
} first_unit_search;

/* Whether a unit lies wholly beyond the first hit so far, which spares its sweep. */
static bool is_past_first_unit(const first_unit_search *search, uint32_t slot) {
    const crowd_sweep *sweep = &search->sweep;
    hz_vec offset = hz_between(sweep->from, hz_slot_center(sweep->crowd, slot));
    double reach =
        search->first.limit * search->length + sweep->radius + sweep->crowd->radius[slot];
    return hz_dot(offset, offset) > reach * reach * (1 + 0x1p-30);
}

static bool visit_for_first_unit(void *context, const uint32_t *slots, size_t count) {
    first_unit_search *search = context;
    for (size_t i = 0; i < count; i++) {
        if (!is_past_first_unit(search, slots[i])) {
            hz_impact impact = sweep_slot(&search->sweep, slots[i]);
            if (hz_first_hit_offer(&search->first, &impact, search->sweep.crowd->index[slots[i]])) {
                search->slot = slots[i];
            }
        }
    }
    return true;
}

/* Holds all that the disc covers between two shares of its move, although its ends are rounded. */
static hitzone_shape sweep_piece(const first_unit_search *search, double start, double end) {
    hz_vec from = hz_widen(search->sweep.from);
    hz_vec a = hz_add(from, hz_scale(search->move, start));
    hz_vec b = hz_add(from, hz_scale(search->move, end));
    double radius = search->sweep.radius;
    double size = radius + fabs(a.x) + fabs(a.y) + fabs(b.x) + fabs(b.y);
    radius += size * 0x1p-22 + search->length * 0x1p-40 + FLT_MIN;
    return (hitzone_shape){.kind = HITZONE_SHAPE_CAPSULE,
                           .as.capsule = {{(float)a.x, (float)a.y},
                                          {(float)b.x, (float)b.y},
                                          (float)hz_min(radius, HITZONE_MAX_SIZE)}};
}

hitzone_contact hitzone_crowd_sweep(const hitzone_crowd *crowd, hitzone_vec2 from, hitzone_vec2 to,
                                    float radius, const hitzone_query *query) {
    first_unit_search search = {.sweep = {.crowd = crowd, .from = from, .to = to, .radius = radius},
                                .first = hz_no_first_hit()};
    if (!start_crowd_sweep(&search.sweep, query)) {
        return hz_invalid_contact();
    }
    search.move = hz_between(from, to);
    search.length = hz_length(search.move);
    double piece = FIRST_PIECE_SPACINGS * (double)hz_crowd_spacing(crowd, from) + 2.0 * radius;
    double share = piece < search.length ? hz_max(piece / search.length, 0x1p-24) : 1;
    for (double start = 0; start < search.first.limit; share *= 2) {
        double end = start + 1.5 * share < 1 ? start + share : 1;
        end = hz_min(end, search.first.limit);
        hitzone_shape capsule = sweep_piece(&search, start, end);
        hz_crowd_visit(crowd, &capsule, &search.sweep.query, visit_for_first_unit, &search);
        start = end;
    }
    return contact_with_slot(&search.sweep, &search.first.impact, search.slot);
}

/* ---- Every unit ---- */

/* Once the buffer is full it is a heap with the last contact on top, which an earlier one evicts.
 */
typedef struct pierced_units {
    crowd_sweep sweep;
    hitzone_contact *contacts;
    size_t capacity, count;
} pierced_units;

static bool contact_comes_before(const void *first, const void *second, const void *context) {
    const hitzone_contact *a = first, *b = second;
    (void)context;
    return hz_hit_rank(a->kind, a->t, a->index) < hz_hit_rank(b->kind, b->t, b->index);
}

static void sink_contact(hitzone_contact *heap, size_t count, size_t place,
                         hitzone_contact contact) {
    for (size_t child = 2 * place + 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && contact_comes_before(&heap[child], &heap[child + 1], NULL);
        if (!contact_comes_before(&contact, &heap[child], NULL)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = contact;
}

static void keep_early_contact(pierced_units *pierced, hitzone_contact contact) {
    hitzone_contact *contacts = pierced->contacts;
    if (pierced->count < pierced->capacity) {
        contacts[pierced->count] = contact;
        return;
    }
    if (pierced->count == pierced->capacity) {
        for (size_t place = pierced->capacity / 2; place > 0; place--) {
            sink_contact(contacts, pierced->capacity, place - 1, contacts[place - 1]);
        }
    }
    if (contact_comes_before(&contact, &contacts[0], NULL)) {
        sink_contact(contacts, pierced->capacity, 0, contact);
    }
}

static bool visit_for_pierced_units(void *context, const uint32_t *slots, size_t count) {
    pierced_units *pierced = context;
    const crowd_sweep *sweep = &pierced->sweep;
    for (size_t i = 0; i < count; i++, pierced->count++) {
        if (pierced->capacity > 0) {
            hz_impact impact = sweep_slot(sweep, slots[i]);
            keep_early_contact(pierced, contact_with_slot(sweep, &impact, slots[i]));
        }
    }
    return true;
}

size_t hitzone_crowd_sweep_all(const hitzone_crowd *crowd, hitzone_vec2 from, hitzone_vec2 to,
                               float radius, const hitzone_query *query, hitzone_contact *contacts,
                               size_t capacity) {
    capacity = contacts ? capacity : 0;
    pierced_units pierced = {.sweep = {.crowd = crowd, .from = from, .to = to, .radius = radius},
                             .contacts = contacts,
                             .capacity = capacity};
    if (!start_crowd_sweep(&pierced.sweep, query)) {
        return 0;
    }
    hitzone_shape capsule = hitzone_capsule(from, to, radius);
    hz_crowd_visit(crowd, &capsule, &pierced.sweep.query, visit_for_pierced_units, &pierced);
    hz_sort(contacts, pierced.count < capacity ? pierced.count : capacity, sizeof *contacts,
            contact_comes_before, NULL);
    return pierced.count;
}
