/* Polygons of any size that are hard on an index, about 2,000 across. */
#ifndef HITZONE_TESTS_OUTLINES_H
#define HITZONE_TESTS_OUTLINES_H

#include <hitzone.h>
#include <math.h>

/* Vertex i of `count`, which is a multiple of 4. */
typedef hitzone_vec2 outline_vertex(size_t i, size_t count);

static inline hitzone_vec2 outline_polar(double radius, double turns) {
    double angle = 6.283185307179586 * turns;
    hitzone_vec2 vertex = {(float)(radius * cos(angle)), (float)(radius * sin(angle))};
    return vertex;
}

/* Five bays, and a ripple every 16 vertices. */
static inline hitzone_vec2 wavy_vertex(size_t i, size_t count) {
    double turns = (double)i / (double)count;
    double ripple = fmin(50, 20000 / (double)count) * outline_polar(1, (double)i / 16).y;
    return outline_polar(700 + outline_polar(250, 5 * turns).y + ripple, turns);
}

/* Upright teeth, as wide as their gaps. */
static inline hitzone_vec2 comb_vertex(size_t i, size_t count) {
    size_t side = i / 2;
    bool at_tip = i % 4 == 1 || i % 4 == 2;
    float root = i == 0 || i == count - 1 ? -1000.0F : -900.0F;
    hitzone_vec2 vertex = {(float)(4000.0 * (double)side / (double)count - 1000),
                           at_tip ? 1000.0F : root};
    return vertex;
}

static inline hitzone_vec2 level_comb_vertex(size_t i, size_t count) {
    hitzone_vec2 upright = comb_vertex(i, count);
    hitzone_vec2 vertex = {upright.y, upright.x};
    return vertex;
}

static inline hitzone_vec2 slanted_comb_vertex(size_t i, size_t count) {
    hitzone_vec2 upright = comb_vertex(i, count);
    hitzone_vec2 vertex = {(float)(0.6 * upright.x - 0.4 * upright.y),
                           (float)(0.4 * upright.x + 0.6 * upright.y)};
    return vertex;
}

/* A band as wide as its gap, that winds out and back sqrt(count) / 6 times. */
static inline hitzone_vec2 spiral_vertex(size_t i, size_t count) {
    double all_turns = sqrt((double)count) / 6;
    bool outward = i < count / 2;
    double turns = all_turns * 2 * (double)(outward ? i : count - 1 - i) / (double)count;
    return outline_polar(1000 * (turns + (outward ? 1 : 0.5)) / (all_turns + 1), turns);
}

/* Long thin spikes. */
static inline hitzone_vec2 star_vertex(size_t i, size_t count) {
    return outline_polar(i % 2 ? 1000 : 100, (double)i / (double)count);
}

static inline hitzone_shape trace_outline(outline_vertex *vertex, hitzone_vec2 *vertices,
                                          size_t count) {
    for (size_t i = 0; i < count; i++) {
        vertices[i] = vertex(i, count);
    }
    return hitzone_polygon(vertices, count);
}

#endif
