#include "shape_samples.h"

enum { CHORDS = 8192, STOPS = 16 };

static double bezier_axis(const hitzone_curve *curve, int axis, double t) {
    double sum = 0;
    for (uint32_t i = 0; i < curve->count; i++) {
        double weight = i == 0 || i == curve->count - 1 ? 1 : curve->count - 1;
        for (uint32_t factor = 1; factor < curve->count; factor++) {
            weight *= factor <= i ? t : 1 - t;
        }
        sum += weight * (axis ? curve->points[i].y : curve->points[i].x);
    }
    return sum;
}

/* The reference is a line of many chords. Where the curve doubles back within one, that one comes
   out short, by up to the tolerance. */
static void check_against_chords(const hitzone_curve *curve) {
    const double tolerance = 1e-5;
    double length = 0;
    double x = curve->points[0].x;
    double y = curve->points[0].y;
    for (int i = 1; i <= CHORDS; i++) {
        double dx = bezier_axis(curve, 0, (double)i / CHORDS) - x;
        double dy = bezier_axis(curve, 1, (double)i / CHORDS) - y;
        x += dx;
        y += dy;
        double chord = sqrt(dx * dx + dy * dy);
        length += chord;
        if (i % (CHORDS / STOPS) == 7) {
            hitzone_vec2 want = {(float)x, (float)y};
            hitzone_pose pose = hitzone_curve_walk((float)length, curve);
            CHECK_NEAR(span_between(hitzone_curve_point((float)i / CHORDS, curve), want), 0, 1e-6);
            CHECK_NEAR(span_between(pose.center, want), 0, tolerance);
            CHECK(chord * CHORDS < 1 || cos(pose.facing - atan2(dy, dx)) > 0.9999);
        }
    }
    CHECK_NEAR(hitzone_curve_length(curve), length, tolerance);
    hitzone_pose end = hitzone_curve_walk(hitzone_curve_length(curve), curve);
    hitzone_vec2 last = curve->points[curve->count - 1];
    CHECK(end.arrived && same_xy(end.center, last.x, last.y));
    CHECK(length == 0 || !hitzone_curve_walk((float)length * 0.999F, curve).arrived);
}

static void test_walks(void) {
    sampler from = {.seed = 18};
    for (int turn = 0; turn < 400; turn++) {
        from.grid = turn % 2;
        hitzone_vec2 at[4];
        for (int i = 0; i < 4; i++) {
            at[i] = sample_point(&from, turn % 4 == 1 ? 1 : 4);
            at[i].y *= turn % 5 ? 1 : (float)(turn % 3) / 100; /* flat ones have sharp turns */
        }
        hitzone_curve curve = turn % 3 ? hitzone_cubic(at[0], at[1], at[2], at[3])
                                       : hitzone_quadratic(at[0], at[1], at[2]);
        check_against_chords(&curve);
    }
}

static void test_ends(void) {
    hitzone_vec2 a = {1, 1};
    hitzone_vec2 b = {1, 5};
    hitzone_curve resting[] = {hitzone_cubic(a, a, b, b), hitzone_cubic(a, a, a, b),
                               hitzone_cubic(a, b, b, b), hitzone_quadratic(a, b, b)};
    for (size_t i = 0; i < COUNT_OF(resting); i++) {
        hitzone_pose start = hitzone_curve_walk(-3, &resting[i]);
        CHECK(same_xy(start.center, 1, 1) && start.facing == HITZONE_PI / 2 && !start.arrived);
        CHECK(hitzone_curve_walk(1e30F, &resting[i]).facing == HITZONE_PI / 2);
        CHECK(same_xy(hitzone_curve_walk(1, &resting[i]).center, 1, 2));
        CHECK(same_xy(hitzone_curve_point(7, &resting[i]), 1, 5));
    }
    hitzone_curve still = hitzone_quadratic(a, a, a);
    CHECK(hitzone_curve_length(&still) == 0 && hitzone_curve_walk(0, &still).arrived);
}

static void test_invalid(void) {
    hitzone_curve curve = {4, {{0, 0}}};
    CHECK(isnan(hitzone_curve_point(NAN, &curve).x) &&
          isnan(hitzone_curve_walk(NAN, &curve).facing));
    CHECK(isnan(hitzone_curve_point(0, NULL).x) && isnan(hitzone_curve_walk(0, NULL).facing));
    for (int bad = 0; bad < 4; bad++) {
        curve.points[bad].y = 2e9F;
        CHECK(isnan(hitzone_curve_length(&curve)));
        curve.points[bad].y = 0;
    }
    curve.count = 5;
    CHECK(isnan(hitzone_curve_length(&curve)));
}

int main(void) {
    test_walks();
    test_ends();
    test_invalid();
    return check_report();
}
