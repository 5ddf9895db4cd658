/* Rooms that no designer would draw: self-crossing, with numbers of every size at once. Each query
   must end, and a center must stay on its side. An argument sets how many rooms there are. */
#include "walls_support.h"

enum { CORNERS = 7 };

static float draw_odd_number(uint64_t *seed, int exponent) {
    switch (draw_int(seed, 0, 7)) {
    case 0:
        return 0;
    case 1:
        return draw_int(seed, 0, 1) ? 1e9f : -1e9f;
    case 2:
        exponent = draw_int(seed, -149, 29);
        return ldexpf(draw_float(seed, -1, 1), exponent);
    case 3:
    case 4:
        return ldexpf((float)draw_int(seed, -4, 4), exponent - 2);
    default:
        return ldexpf(draw_float(seed, -1, 1), exponent);
    }
}

static hitzone_vec2 draw_odd_point(uint64_t *seed, int exponent) {
    float x = draw_odd_number(seed, exponent);
    return hitzone_xy(x, draw_odd_number(seed, exponent));
}

static void check_queries(uint64_t *seed, int exponent, const hitzone_shape *room,
                          const hitzone_segment *edges, const hitzone_walls *walls) {
    hitzone_vec2 from = draw_odd_point(seed, exponent), to = draw_odd_point(seed, exponent);
    float radius = fabsf(draw_odd_number(seed, exponent - 4));
    bool in_sight = in_sight_of_each(edges, CORNERS, from, to);
    CHECK(hitzone_walls_sight(walls, from, to) == in_sight);
    CHECK(!hitzone_walls_sweep(walls, from, to, 0).kind == in_sight);

    hitzone_location side = hitzone_polygon_locate(from, room);
    for (int bounces = 0; bounces < 2; bounces++) {
        hitzone_motion motion =
            (bounces ? hitzone_walls_bounce : hitzone_walls_slide)(walls, from, to, radius, 3);
        CHECK(fabsf(motion.center.x) <= 1e9f && fabsf(motion.center.y) <= 1e9f);
        CHECK(hitzone_length(motion.velocity) <= hitzone_length(to) * 1.000001 + 1e-44);
        CHECK(side == HITZONE_LOCATION_BOUNDARY ||
              hitzone_polygon_locate(motion.center, room) == side);
    }

    hitzone_vec2 vertices[200];
    size_t count = hitzone_walls_visibility(walls, from, fabsf(to.x), vertices, COUNT_OF(vertices));
    hitzone_shape view = hitzone_polygon(vertices, count);
    CHECK(count == 0 || (count <= COUNT_OF(vertices) && hitzone_shape_check(&view) == HITZONE_OK));
}

int main(int argc, char **argv) {
    uint64_t seed = 1;
    for (long left = argc > 1 ? strtol(argv[1], NULL, 10) : 1000; left > 0; left--) {
        int exponent = draw_int(&seed, left % 4 ? -10 : -140, 29);
        hitzone_vec2 corners[CORNERS];
        hitzone_segment edges[CORNERS];
        for (size_t i = 0; i < CORNERS; i++) {
            corners[i] = draw_odd_point(&seed, exponent);
            edges[i].a = edges[(i + CORNERS - 1) % CORNERS].b = corners[i];
        }
        hitzone_shape room = hitzone_polygon(corners, CORNERS);
        hitzone_walls *walls = walls_of(edges, CORNERS);
        for (int i = 0; i < 8; i++) {
            check_queries(&seed, exponent, &room, edges, walls);
        }
        hitzone_walls_destroy(walls);
    }
    return check_report();
}
