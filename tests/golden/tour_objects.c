/* The stops of the walls, the crowd and the zones. */
#include "tour.h"

#include <stdlib.h>
#include <string.h>

void visit_walls(tour *t) {
    hitzone_walls *walls = pick_walls(t);
    for (int i = 0; i < 3; i++) {
        hitzone_vec2 from = pick_point(t), to = pick_point(t), velocity = pick_vector(t);
        float radius = pick_size(t), time = pick_share(t);
        note_contact(t, hitzone_walls_sweep(walls, from, to, radius));
        note_whole(t, hitzone_walls_sight(walls, from, to));
        note_motion(t, hitzone_walls_slide(walls, from, velocity, radius, time));
        note_motion(t, hitzone_walls_bounce(walls, from, velocity, radius, time));
    }
    hitzone_vec2 eye = pick_point(t);
    float range = pick_size(t);
    size_t capacity = pick_below(t, 64);
    hitzone_vec2 *seen = tour_buffer(capacity, sizeof *seen);
    note_points(t, seen, hitzone_walls_visibility(walls, eye, range, seen, capacity), capacity);
    free(seen);
    hitzone_walls_destroy(walls);
}

typedef struct tour_unit {
    hitzone_vec2 center;
    float radius;
    uint32_t mask, id;
} tour_unit;

/* Returns what `view` borrows, which the caller frees. */
static tour_unit *pick_units(tour *t, uint32_t limit, hitzone_units *view) {
    size_t count = pick_below(t, limit);
    uint32_t absent = pick_below(t, 64);
    tour_unit *units = tour_buffer(count, sizeof *units);
    for (size_t i = 0; i < count; i++) {
        units[i].center = pick_point(t);
        units[i].radius = pick_size(t);
        units[i].mask = pick_below(t, 8);
        units[i].id = (uint32_t)(count - i) * 0x10001U + (uint32_t)pick_choice(t, 1);
    }
    *view = (hitzone_units){.count = count, .stride = sizeof *units};
    if (units) {
        view->x = &units->center.x;
        view->y = &units->center.y;
        view->radius = absent & 3 ? &units->radius : NULL;
        view->mask = absent & 12 ? &units->mask : NULL;
        view->id = absent & 48 ? &units->id : NULL;
    }
    return units;
}

static hitzone_query pick_query(tour *t, const hitzone_walls *walls, uint32_t except[3]) {
    hitzone_query query = {.order = (hitzone_order)pick_choice(t, 3)};
    query.from = pick_point(t);
    if (pick_below(t, 2)) {
        query.require = pick_below(t, 2);
        query.skip = 2 * pick_below(t, 3);
        query.walls = pick_below(t, 3) ? NULL : walls;
        query.except = except;
        query.except_count = pick_below(t, 4);
        for (int i = 0; i < 3; i++) {
            except[i] = (uint32_t)pick_choice(t, 32);
        }
    }
    return query;
}

static void check_against_each_unit(const hitzone_crowd *crowd, const hitzone_shape *shape,
                                    const tour_unit *units, const hitzone_units *view) {
    uint32_t hits[TOUR_UNITS];
    hitzone_query by_index = {.order = HITZONE_ORDER_INDEX};
    size_t count = hitzone_crowd_query(crowd, shape, &by_index, hits, TOUR_UNITS), next = 0;
    for (uint32_t i = 0; i < view->count; i++) {
        if (hitzone_touches(units[i].center, view->radius ? units[i].radius : 0, shape)) {
            PROMISE(next < count && hits[next] == i);
            next++;
        }
    }
    PROMISE(next == count);
}

static void ask_for_hits(tour *t, const hitzone_crowd *crowd, const hitzone_shape shapes[2],
                         const hitzone_query *query) {
    uint32_t all[TOUR_UNITS];
    size_t capacity = pick_below(t, 48), counts[2] = {0, 0};
    uint32_t *hits = tour_buffer(capacity, sizeof *hits);
    size_t count = hitzone_crowd_query(crowd, shapes, query, all, TOUR_UNITS);
    note_indices(t, all, count, TOUR_UNITS);
    PROMISE(hitzone_crowd_query(crowd, shapes, query, hits, capacity) == count);
    PROMISE(!hits || memcmp(hits, all, tour_least(count, capacity) * sizeof *hits) == 0);
    count = hitzone_crowd_query_many(crowd, shapes, 2, query, hits, capacity, counts);
    note_indices(t, hits, count, capacity);
    note_count(t, counts[0]);
    note_count(t, counts[1]);
    count = hitzone_crowd_nearest(crowd, pick_point(t), query, hits, capacity);
    note_indices(t, hits, count, capacity);
    free(hits);
}

static void ask_for_contacts(tour *t, const hitzone_crowd *crowd, const hitzone_query *query) {
    hitzone_vec2 from = pick_point(t), to = pick_point(t);
    float radius = pick_size(t);
    size_t capacity = pick_below(t, 12);
    hitzone_contact *contacts = tour_buffer(capacity, sizeof *contacts);
    hitzone_contact first = hitzone_crowd_sweep(crowd, from, to, radius, query);
    note_contact(t, first);
    size_t count = hitzone_crowd_sweep_all(crowd, from, to, radius, query, contacts, capacity);
    PROMISE((count == 0) == (first.kind == HITZONE_CONTACT_MISS));
    PROMISE(!count || !contacts || contacts[0].index == first.index);
    note_count(t, count);
    for (size_t i = 0; i < tour_least(count, capacity); i++) {
        note_contact(t, contacts[i]);
    }
    free(contacts);

    capacity = pick_below(t, 32);
    hitzone_vec2 *moves = tour_buffer(capacity, sizeof *moves);
    note_points(t, moves, hitzone_crowd_push_apart(crowd, query, moves, capacity), capacity);
    free(moves);
}

void visit_crowd(tour *t) {
    hitzone_walls *walls = pick_walls(t);
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    PROMISE(hitzone_crowd_set_backend(crowd, t->backend) == HITZONE_OK);
    for (int tick = 0; tick < 2; tick++) {
        hitzone_units view;
        tour_unit *units = pick_units(t, pick_below(t, 4) ? 40 : TOUR_UNITS, &view);
        uint32_t culprit = 0, except[3];
        note_whole(t, hitzone_units_check(&view, &culprit));
        note_whole(t, culprit);
        note_whole(t, hitzone_crowd_update(crowd, &view));
        tour_shape first, second;
        pick_shape(t, &first);
        pick_shape(t, &second);
        hitzone_prepared *prepared = hitzone_prepared_create(&second.shape, NULL, NULL);
        hitzone_shape shapes[2] = {first.shape,
                                   prepared ? hitzone_prepared_shape(prepared) : second.shape};
        check_against_each_unit(crowd, &shapes[0], units, &view);
        check_against_each_unit(crowd, &shapes[1], units, &view);
        hitzone_query query = pick_query(t, walls, except);
        ask_for_hits(t, crowd, shapes, &query);
        ask_for_contacts(t, crowd, &query);
        hitzone_prepared_destroy(prepared);
        free(units);
    }
    hitzone_crowd_destroy(crowd);
    hitzone_walls_destroy(walls);
}

static void change_zone(tour *t, hitzone_zone *zone, tour_shape *room) {
    if (zone->shape.kind == HITZONE_SHAPE_RING && pick_below(t, 2)) {
        zone->shape.as.ring.outer = pick_size(t);
        zone->shape.as.ring.inner = zone->shape.as.ring.outer / 2;
        return;
    }
    pick_shape(t, room);
    zone->shape = pick_below(t, 8) ? room->shape : (hitzone_shape){0};
    zone->require = pick_below(t, 2);
    zone->skip = 2 * pick_below(t, 2);
    zone->once = pick_below(t, 3) == 0;
}

void visit_zones(tour *t) {
    enum { ZONES = 3 };
    tour_shape rooms[ZONES];
    hitzone_zone list[ZONES] = {0};
    hitzone_zones *zones = hitzone_zones_create(NULL);
    for (int tick = 0; tick < 4; tick++) {
        for (int i = 0; i < ZONES; i++) {
            if (tick == 0 || pick_below(t, 3) == 0) {
                change_zone(t, &list[i], &rooms[i]);
            }
        }
        hitzone_units view;
        tour_unit *units = pick_units(t, 24, &view);
        hitzone_zones_teleport(zones, pick_below(t, 8) * 0x10001U);
        note_whole(t, hitzone_zones_update(zones, &view, list, ZONES - (pick_below(t, 8) == 0)));
        size_t capacity = pick_below(t, 64);
        hitzone_event *events = tour_buffer(capacity, sizeof *events);
        note_events(t, events, hitzone_zones_events(zones, events, capacity), capacity);
        free(events);
        free(units);
    }
    hitzone_zones_destroy(zones);
}
