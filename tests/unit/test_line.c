/* Lines, segments and circles. */
#include "awkward_points.h"

#define XY hitzone_xy

static bool meets(hitzone_intersection got, hitzone_intersection_kind kind, float x, float y) {
    return got.kind == kind && is_at(got.points[0], x, y);
}

static bool misses(hitzone_intersection got) {
    return meets(got, HITZONE_INTERSECTION_NONE, 0, 0) && got.count == 0;
}

static void test_lines(void) {
    hitzone_vec2 a = XY(0, 0);
    hitzone_vec2 b = XY(4, 2);
    float slope = 1;
    CHECK(hitzone_slope(a, b, &slope) == HITZONE_SLOPE_VALUE && slope == 0.5F);
    CHECK(hitzone_slope(a, XY(0, 2), &slope) == HITZONE_SLOPE_VERTICAL && slope == 0);
    CHECK(hitzone_slope(a, XY(-2, 0), &slope) == HITZONE_SLOPE_VALUE && !signbit(slope));
    CHECK(hitzone_slope(a, XY(1e-40F, -1e9F), &slope) == HITZONE_SLOPE_VALUE && slope < -3e38F);
    CHECK(hitzone_slope(a, a, NULL) == HITZONE_SLOPE_NONE);
    CHECK(hitzone_parallel(a, b, XY(3, 1), XY(1, 0)) && !hitzone_parallel(a, b, a, XY(1, 1)));
    CHECK(hitzone_perpendicular(a, b, a, XY(-1, 2)) && !hitzone_perpendicular(a, b, a, b));
    CHECK(!hitzone_parallel(a, a, a, b) && !hitzone_perpendicular(a, b, b, b));
    CHECK(hitzone_side(a, b, XY(0, 1)) == HITZONE_SIDE_LEFT &&
          hitzone_side(a, a, b) == HITZONE_SIDE_ON);
    CHECK(is_at(hitzone_line_closest(a, b, XY(5, 5)), 6, 3) &&
          is_at(hitzone_line_closest(b, b, a), 4, 2));
    CHECK(is_at(hitzone_line_closest(XY(1e-20F, 0), XY(1e-20F, 3), XY(1e9F, 7)), 1e-20F, 7));
    CHECK(is_at(hitzone_segment_closest(a, b, XY(5, 5)), 4, 2) &&
          is_at(hitzone_segment_closest(b, b, a), 4, 2));
    CHECK(is_at(hitzone_segment_closest(a, b, XY(1, 3)), 2, 1));

    CHECK(
        meets(hitzone_line_intersect(a, b, XY(6, 0), XY(6, 1)), HITZONE_INTERSECTION_POINT, 6, 3));
    CHECK(hitzone_line_intersect(a, b, XY(6, 3), XY(8, 4)).kind == HITZONE_INTERSECTION_SAME);
    CHECK(misses(hitzone_line_intersect(a, b, XY(0, 1), XY(2, 2))) &&
          misses(hitzone_line_intersect(a, b, a, a)));
    CHECK(meets(hitzone_line_intersect(a, XY(1, 0x1p-60F), XY(0, 1), XY(1, 1)),
                HITZONE_INTERSECTION_POINT, 0x1p60F, 1));
}

static void test_segments(void) {
    hitzone_vec2 a = XY(0, 0);
    hitzone_vec2 b = XY(4, 2);
    CHECK(meets(hitzone_segment_intersect(a, b, XY(1, 2), XY(3, 0)), HITZONE_INTERSECTION_CROSS, 2,
                1));
    CHECK(meets(hitzone_segment_intersect(a, b, XY(1, 2), XY(2, 1)), HITZONE_INTERSECTION_TOUCH, 2,
                1));
    CHECK(meets(hitzone_segment_intersect(a, b, XY(2, 1), XY(2, 1)), HITZONE_INTERSECTION_TOUCH, 2,
                1));
    CHECK(meets(hitzone_segment_intersect(a, b, XY(6, 3), b), HITZONE_INTERSECTION_TOUCH, 4, 2));
    hitzone_intersection shared = hitzone_segment_intersect(b, a, XY(6, 3), XY(2, 1));
    CHECK(meets(shared, HITZONE_INTERSECTION_OVERLAP, 2, 1) && is_at(shared.points[1], 4, 2));
    CHECK(misses(hitzone_segment_intersect(a, b, XY(6, 3), XY(8, 4))));
    CHECK(misses(hitzone_segment_intersect(a, b, XY(1, 1), XY(1, 1))));
    hitzone_segment gap = hitzone_segment_gap(a, b, XY(0, 9), XY(1, 3));
    CHECK(is_at(gap.a, 2, 1) && is_at(gap.b, 1, 3));
    gap = hitzone_segment_gap(a, b, XY(7, -9), XY(7, 9));
    CHECK(is_at(gap.a, 4, 2) && is_at(gap.b, 7, 2));
    gap = hitzone_segment_gap(a, b, XY(1, 2), XY(3, 0));
    CHECK(is_at(gap.a, 2, 1) && is_at(gap.b, 2, 1));
}

static void test_circles(void) {
    hitzone_vec2 o = XY(0, 0);
    hitzone_intersection two = hitzone_circle_line_intersect(o, 5, XY(9, 3), XY(8, 3));
    CHECK(meets(two, HITZONE_INTERSECTION_CROSS, 4, 3) && is_at(two.points[1], -4, 3));
    CHECK(meets(hitzone_circle_line_intersect(o, 5, XY(7, 1), XY(-1, 7)),
                HITZONE_INTERSECTION_TOUCH, 3, 4));
    CHECK(misses(hitzone_circle_line_intersect(o, 4.9999995F, XY(7, 1), XY(-1, 7))));
    CHECK(misses(hitzone_circle_line_intersect(o, 5, o, o)) &&
          misses(hitzone_circle_line_intersect(o, -5, o, XY(1, 1))));
    two = hitzone_circle_intersect(o, 5, XY(8, 0), 5);
    CHECK(meets(two, HITZONE_INTERSECTION_CROSS, 4, 3) && is_at(two.points[1], 4, -3));
    CHECK(meets(hitzone_circle_intersect(o, 5, XY(9, 12), 10), HITZONE_INTERSECTION_TOUCH, 3, 4));
    CHECK(meets(hitzone_circle_intersect(o, 5, XY(3, 4), 10), HITZONE_INTERSECTION_TOUCH, -3, -4));
    CHECK(hitzone_circle_intersect(o, 5, o, 5).kind == HITZONE_INTERSECTION_SAME);
    CHECK(misses(hitzone_circle_intersect(o, 5, o, 4)) &&
          misses(hitzone_circle_intersect(o, 5, XY(8, 1e-30F), 3)));
    CHECK(misses(hitzone_circle_intersect(o, NAN, o, 1)) &&
          misses(hitzone_circle_intersect(o, 1, o, -1)));
}

static void check_on_circle(hitzone_intersection found, hitzone_vec2 center, float radius,
                            double size) {
    for (uint32_t i = 0; i < found.count; i++) {
        double distance =
            hypot((double)found.points[i].x - center.x, (double)found.points[i].y - center.y);
        CHECK_NEAR(distance, radius, 0x1p-22 * size + 0x1p-148);
    }
}

/* Circles through a third point meet, or miss by a rounding: many are nearly tangent. */
static void test_circle_accuracy(uint64_t *seed) {
    for (int round = 0; round < 20000; round++) {
        hitzone_vec2 p[3];
        draw_awkward_points(seed, round % AWKWARD_KINDS, p, 3);
        float r = hitzone_distance(p[0], p[2]);
        float s = hitzone_distance(p[1], p[2]);
        double size = (double)hitzone_length(p[0]) + hitzone_length(p[1]) + hitzone_length(p[2]);
        hitzone_intersection found = hitzone_circle_intersect(p[0], r, p[1], s);
        check_on_circle(found, p[0], r, size);
        check_on_circle(found, p[1], s, size);
        check_on_circle(hitzone_circle_line_intersect(p[0], r, p[1], p[2]), p[0], r, size);
    }
}

static void test_invalid(int place, float bad) {
    hitzone_vec2 p[] = {{0, 0}, {4, 4}, {0, 4}, {4, 0}};
    *(place % 2 ? &p[place / 2].x : &p[place / 2].y) = bad;
    CHECK(!hitzone_parallel(p[0], p[1], p[2], p[3]) &&
          !hitzone_perpendicular(p[0], p[1], p[2], p[3]));
    CHECK(misses(hitzone_line_intersect(p[0], p[1], p[2], p[3])));
    CHECK(misses(hitzone_segment_intersect(p[0], p[1], p[2], p[3])));
    CHECK(is_nowhere(hitzone_segment_gap(p[0], p[1], p[2], p[3]).b));
    if (place < 6) {
        CHECK(hitzone_side(p[0], p[1], p[2]) == HITZONE_SIDE_ON);
        CHECK(is_nowhere(hitzone_line_closest(p[0], p[1], p[2])));
        CHECK(is_nowhere(hitzone_segment_closest(p[0], p[1], p[2])));
        CHECK(misses(hitzone_circle_line_intersect(p[0], 4e9F, p[1], p[2])));
    }
    if (place < 4) {
        CHECK(hitzone_slope(p[0], p[1], NULL) == HITZONE_SLOPE_NONE);
        CHECK(misses(hitzone_circle_intersect(p[0], 4e9F, p[1], 4e9F)));
    }
}

int main(void) {
    uint64_t seed = 9;
    test_lines();
    test_segments();
    test_circles();
    test_circle_accuracy(&seed);
    for (int place = 0; place < 8; place++) {
        test_invalid(place, NAN);
        test_invalid(place, 2e9F);
    }
    return check_report();
}
