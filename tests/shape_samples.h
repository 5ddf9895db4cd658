/* Seeded shapes of every kind, and a plain reference for them that shares no code with src/. */
#ifndef HITZONE_TESTS_SHAPE_SAMPLES_H
#define HITZONE_TESTS_SHAPE_SAMPLES_H

#include "check.h"

#include <hitzone.h>
#include <string.h>

#define SAMPLE_PI 3.14159265358979323846
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* On a grid, shapes touch, edges coincide and sizes are 0 all the time. */
typedef struct sampler {
    uint64_t seed;
    bool grid;
    hitzone_vec2 vertices[16];
    uint32_t holes[2];
} sampler;

static inline float sample_size(sampler *from, int most) {
    return from->grid ? (float)draw_int(&from->seed, 0, most) : draw_float(&from->seed, 0, most);
}

static inline hitzone_vec2 sample_point(sampler *from, int reach) {
    float x = sample_size(from, 2 * reach) - (float)reach;
    return hitzone_xy(x, sample_size(from, 2 * reach) - (float)reach);
}

/* It borrows the sampler's arrays. */
static inline hitzone_shape sample_polygon(sampler *from) {
    uint32_t count = (uint32_t)draw_int(&from->seed, 3, 8);
    int hole_count = draw_int(&from->seed, 0, 2);
    for (int i = 0; i < hole_count; i++) {
        from->holes[i] = count;
        count += (uint32_t)draw_int(&from->seed, 3, 4);
    }
    for (uint32_t i = 0; i < count; i++) {
        from->vertices[i] = sample_point(from, 8);
    }
    return hitzone_polygon_with_holes(from->vertices, count, from->holes, (size_t)hole_count,
                                      (hitzone_fill)draw_int(&from->seed, 0, 1));
}

/* Every kind in turn, on the grid and off it. */
static inline hitzone_shape sample_shape(sampler *from, int turn) {
    from->grid = turn / 6 % 2;
    hitzone_vec2 a = sample_point(from, 4);
    hitzone_vec2 b = sample_point(from, 8);
    float size = sample_size(from, 8);
    float other = sample_size(from, 4);
    float facing = draw_float(&from->seed, -7, 7);
    switch (turn % 6) {
    case 0:
        return hitzone_circle(a, size);
    case 1:
        return hitzone_ring(a, size, size + other);
    case 2:
        return hitzone_capsule(a, b, other);
    case 3:
        return hitzone_cone(a, size, facing, draw_float(&from->seed, 0, 3.4));
    case 4:
        return hitzone_box(a, size, other, from->grid ? 0 : facing);
    default:
        return sample_polygon(from);
    }
}

static inline void show_shape(const hitzone_shape *shape, hitzone_vec2 a, hitzone_vec2 b, float r) {
    char text[600];
    hitzone_shape_write(shape, text, sizeof text);
    if (checks_failed <= 20) {
        printf("  %.9g %.9g, %.9g %.9g, %.9g: %s\n", a.x, a.y, b.x, b.y, r, text);
    }
}

static inline bool same_xy(hitzone_vec2 point, float x, float y) {
    return point.x == x && point.y == y;
}

static inline double span_between(hitzone_vec2 a, hitzone_vec2 b) {
    return hypot((double)a.x - b.x, (double)a.y - b.y);
}

/* From (x, y) to the segment from the origin to (dx, dy). */
static inline double gap_to_segment(double x, double y, double dx, double dy) {
    double t = dx != 0 || dy != 0 ? fmin(fmax((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1) : 0;
    return hypot(x - t * dx, y - t * dy);
}

/* The outline's winding number and the sum of the holes', each turned to a positive area. */
typedef struct windings {
    int outline, holes;
} windings;

static inline hitzone_vec2 vertex_after(const hitzone_shape *shape, uint32_t i, uint32_t first,
                                        uint32_t end) {
    return shape->as.polygon.vertices[i + 1 < end ? i + 1 : first];
}

static inline uint32_t ring_end(const hitzone_shape *shape, uint32_t ring) {
    return ring < shape->as.polygon.hole_count ? shape->as.polygon.holes[ring]
                                               : shape->as.polygon.count;
}

static inline void add_ring_winding(windings *sum, const hitzone_shape *shape, uint32_t first,
                                    uint32_t end, int winding) {
    double area = 0;
    for (uint32_t i = first; i < end; i++) {
        hitzone_vec2 a = shape->as.polygon.vertices[i];
        hitzone_vec2 b = vertex_after(shape, i, first, end);
        area += (double)a.x * b.y - (double)a.y * b.x;
    }
    *(first == 0 ? &sum->outline : &sum->holes) += area < 0 ? -winding : winding;
}

static inline bool windings_fill(windings sum, const hitzone_shape *shape) {
    return shape->as.polygon.fill == HITZONE_FILL_EVEN_ODD ? (sum.outline + sum.holes) % 2 != 0
                                                           : sum.outline != 0 && sum.holes == 0;
}

static inline double gap_to_polygon(const hitzone_shape *shape, double x, double y) {
    double gap = INFINITY;
    windings sum = {0, 0};
    for (uint32_t ring = 0, first = 0; ring <= shape->as.polygon.hole_count; ring++) {
        uint32_t end = ring_end(shape, ring);
        int winding = 0;
        for (uint32_t i = first; i < end; i++) {
            hitzone_vec2 a = shape->as.polygon.vertices[i];
            hitzone_vec2 b = vertex_after(shape, i, first, end);
            double dx = (double)b.x - a.x;
            double dy = (double)b.y - a.y;
            gap = fmin(gap, gap_to_segment(x - a.x, y - a.y, dx, dy));
            if ((a.x > x) != (b.x > x) && a.y + dy * (x - a.x) / dx > y) {
                winding += dx > 0 ? -1 : 1;
            }
        }
        add_ring_winding(&sum, shape, first, end, winding);
        first = end;
    }
    return windings_fill(sum, shape) ? 0 : gap;
}

static inline double gap_to_cone(const hitzone_shape *shape, double x, double y) {
    double radius = shape->as.cone.radius;
    double off = fabs(remainder(atan2(y, x) - shape->as.cone.facing, 2 * SAMPLE_PI));
    double past = off - shape->as.cone.half_angle;
    double distance = hypot(x, y);
    return past <= 0 ? fmax(distance - radius, 0)
                     : gap_to_segment(distance * cos(past), distance * sin(past), radius, 0);
}

/* The distance from a point to a shape: 0 inside. */
static inline double gap_to_shape(const hitzone_shape *shape, double x, double y) {
    if (shape->kind == HITZONE_SHAPE_POLYGON) {
        return gap_to_polygon(shape, x, y);
    }
    x -= shape->as.circle.center.x; /* every other kind starts with a point */
    y -= shape->as.circle.center.y;
    double distance = hypot(x, y);
    switch (shape->kind) {
    case HITZONE_SHAPE_CIRCLE:
        return fmax(distance - shape->as.circle.radius, 0);
    case HITZONE_SHAPE_RING:
        return fmax(fmax(distance - shape->as.ring.outer, shape->as.ring.inner - distance), 0);
    case HITZONE_SHAPE_CAPSULE:
        distance = gap_to_segment(x, y, (double)shape->as.capsule.b.x - shape->as.capsule.a.x,
                                  (double)shape->as.capsule.b.y - shape->as.capsule.a.y);
        return fmax(distance - shape->as.capsule.radius, 0);
    case HITZONE_SHAPE_CONE:
        return gap_to_cone(shape, x, y);
    default: {
        double angle = atan2(y, x) - shape->as.box.facing;
        return hypot(fmax(fabs(distance * cos(angle)) - shape->as.box.half_length, 0),
                     fmax(fabs(distance * sin(angle)) - shape->as.box.half_width, 0));
    }
    }
}

/* A shape from text. A polygon lasts until the next call. */
static inline hitzone_shape shape_from(const char *text) {
    static hitzone_vec2 vertices[64];
    static uint32_t holes[8];
    hitzone_reader reader = {
        .vertices = vertices, .vertex_capacity = 64, .holes = holes, .hole_capacity = 8};
    hitzone_shape shape;
    CHECK(hitzone_shape_read(text, strlen(text), &reader, &shape) == HITZONE_OK);
    return shape;
}

#endif
