/* Crowds as games have them, which take the fast paths: evenly spread, with small shapes in
   batches. */
#include "tour.h"

#include <stdlib.h>
#include <string.h>

enum { SPELLS = 40, ROOM = 8192, HORDE = 30000 };

static void cast_spells(tour *t, const hitzone_crowd *crowd) {
    tour_shape *rooms = tour_buffer(SPELLS, sizeof *rooms);
    hitzone_shape shapes[SPELLS];
    size_t count = 1 + pick_below(t, SPELLS), counts[SPELLS];
    bool only_circles = pick_below(t, 3) == 0;
    for (size_t i = 0; i < count; i++) {
        pick_shape(t, &rooms[i]);
        hitzone_vec2 center = pick_point(t);
        shapes[i] = only_circles ? hitzone_circle(center, pick_size(t)) : rooms[i].shape;
    }
    hitzone_query query = {.skip = pick_below(t, 2)};
    size_t capacity = 1 + pick_below(t, ROOM), next = 0;
    uint32_t *hits = tour_buffer(capacity, sizeof *hits);
    uint32_t *alone = tour_buffer(capacity, sizeof *alone);
    size_t sum = hitzone_crowd_query_many(crowd, shapes, count, &query, hits, capacity, counts);
    note_indices(t, hits, sum, capacity);
    for (size_t i = 0; i < count; i++) {
        PROMISE(hitzone_crowd_query(crowd, &shapes[i], &query, alone, capacity) == counts[i]);
        size_t kept = tour_least(counts[i], capacity - next);
        PROMISE(memcmp(alone, hits + next, kept * sizeof *hits) == 0);
        next += kept;
    }
    free(alone);
    free(hits);
    free(rooms);
}

static void face_army(tour *t, size_t count, double reach) {
    float *numbers = tour_buffer(3 * count, sizeof *numbers);
    uint32_t *masks = tour_buffer(count, sizeof *masks);
    size_t layout = pick_below(t, 3); /* separate arrays; x, y, radius; x, radius, y */
    size_t step = layout ? 3 : 1;
    float *x = numbers, *y = x + (layout ? layout : count);
    float *radius = x + (layout ? 3 - layout : 2 * count);
    hitzone_random random = hitzone_random_seed(pick_word(t));
    hitzone_shape field =
        hitzone_box(pick_point(t), (float)(reach * t->scale), (float)(reach * t->scale), 0);
    for (size_t i = 0; i < count; i++) {
        hitzone_vec2 center = i < 4 ? pick_point(t) : hitzone_random_point(&random, &field);
        x[i * step] = center.x;
        y[i * step] = center.y;
        radius[i * step] = (float)(hitzone_random_float(&random) * t->scale / 8);
        masks[i] = (uint32_t)i;
    }
    hitzone_units units = {.count = count, .x = x, .y = y, .radius = radius};
    units.stride = layout ? step * sizeof *numbers : 0;
    units.mask = layout ? NULL : masks;
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    PROMISE(hitzone_crowd_set_backend(crowd, t->backend) == HITZONE_OK);
    note_whole(t, hitzone_crowd_update(crowd, &units));
    cast_spells(t, crowd);
    hitzone_crowd_destroy(crowd);
    free(masks);
    free(numbers);
}

void visit_army(tour *t) {
    size_t count = 1 + pick_below(t, pick_below(t, 2) ? 200 : 1500);
    face_army(t, count, 8 + pick_below(t, 32));
}

/* More units than a cache holds. */
void face_horde(tour *t) {
    t->origin = 0;
    t->scale = 64;
    t->wildness = 0;
    face_army(t, HORDE, 200);
}
