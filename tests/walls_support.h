/* What the tests of walls share. Its geometry owes nothing to the library's. */
#ifndef HITZONE_TESTS_WALLS_SUPPORT_H
#define HITZONE_TESTS_WALLS_SUPPORT_H

#include "check.h"

#include <hitzone.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define FULL_TURN 6.283185307179586

static inline hitzone_vec2 draw_point(uint64_t *seed, double low, double high) {
    float x = draw_float(seed, low, high);
    return (hitzone_vec2){x, draw_float(seed, low, high)};
}

static inline hitzone_vec2 draw_whole_point(uint64_t *seed, int low, int high) {
    float x = (float)draw_int(seed, low, high);
    return (hitzone_vec2){x, (float)draw_int(seed, low, high)};
}

static inline hitzone_vec2 moved_by(hitzone_vec2 point, double distance, double angle) {
    return (hitzone_vec2){(float)(point.x + distance * cos(angle)),
                          (float)(point.y + distance * sin(angle))};
}

static inline hitzone_vec2 draw_near(uint64_t *seed, hitzone_vec2 point, double reach) {
    double distance = draw_float(seed, 0, reach);
    return moved_by(point, distance, draw_float(seed, 0, FULL_TURN));
}

static inline hitzone_walls *walls_of(const hitzone_segment *segments, size_t count) {
    hitzone_walls *walls = hitzone_walls_create(NULL);
    CHECK(hitzone_walls_update(walls, segments, count, NULL, 0) == HITZONE_OK);
    return walls;
}

static inline double distance_to_wall(double x, double y, hitzone_segment wall) {
    double dx = (double)wall.b.x - wall.a.x, dy = (double)wall.b.y - wall.a.y;
    x -= wall.a.x;
    y -= wall.a.y;
    double along = x * dx + y * dy, square = dx * dx + dy * dy;
    double t = along <= 0 ? 0 : along >= square ? 1 : along / square;
    return sqrt((x - t * dx) * (x - t * dx) + (y - t * dy) * (y - t * dy));
}

static inline double distance_to_walls(double x, double y, const hitzone_segment *walls,
                                       size_t count) {
    double least = INFINITY;
    for (size_t i = 0; i < count; i++) {
        double distance = distance_to_wall(x, y, walls[i]);
        least = distance < least ? distance : least;
    }
    return least;
}

static inline bool in_sight_of_each(const hitzone_segment *walls, size_t count, hitzone_vec2 from,
                                    hitzone_vec2 to) {
    for (size_t i = 0; i < count; i++) {
        if (hitzone_segment_intersect(from, to, walls[i].a, walls[i].b).kind) {
            return false;
        }
    }
    return true;
}

static inline bool same_point(hitzone_vec2 a, hitzone_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool same_contact(hitzone_contact a, hitzone_contact b) {
    return a.kind == b.kind && a.index == b.index && a.t == b.t && same_point(a.center, b.center) &&
           same_point(a.point, b.point) && same_point(a.normal, b.normal);
}

/* For qsort: INSIDE, HIT and MISS, then by t, then by index. */
static inline int compare_contacts(const void *first, const void *second) {
    const hitzone_contact *a = first, *b = second;
    if (a->kind != b->kind) {
        return a->kind > b->kind ? -1 : 1;
    }
    if (a->t != b->t) {
        return a->t < b->t ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

#endif
