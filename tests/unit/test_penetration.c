#include "shape_samples.h"

#define PENTAGRAM "0 100 -58.778 -80.902 95.106 30.902 -95.106 30.902 58.778 -80.902"

static void test_known_pushes(void) {
    static const struct {
        const char *shape;
        float x, y, radius, depth, normal_x, normal_y;
    } cases[] = {
        {"circle 0 0 5", 0, 0, 1, 6, 1, 0},
        {"circle 0 0 5", 0, -9, 1, -3, 0, -1},
        {"ring 0 0 4 20", 5, 0, 1, 2, -1, 0},
        {"ring 0 0 4 20", 0, 0, 1, -3, -1, 0},
        {"ring 0 0 4 20", 5, 0, 4, 19, 1, 0}, /* the hole is too small */
        {"capsule 0 0 9 0 2", 4, 0, 1, 3, 0, 1},
        {"box 0 0 9 2 0", 0, 0, 1, 3, 0, 1},
        {"box 0 0 9 2 0", -9, 0, 1, 1, -1, 0},
        {"cone 0 0 9 0 30deg", 0, 0, 1, 1, -1, 0},
        {"cone 0 0 9 0 150deg", 0, 0, 1, 2, -1, 0}, /* into the notch, clear of both sides */
        {"cone 0 0 9 0 150deg", 1, 0, 0, 1, -1, 0},
        {"polygon 0 0 9 0 9 9 0 9", 4, 0, 1, 1, 0, -1},
        {"polygon 0 9 9 9 9 0 0 0", 4, 0, 1, 1, 0, -1},
        {"polygon 0 0 9 0 9 4 4 4 4 9 0 9", 4.4F, 4.2F, 1, 1, 0.6F, 0.8F}, /* a concave corner */
        {"polygon 0 0 9 0 9 20 0 20 hole 5 9 7 9 7 11 5 11", 6, 10, 2, 5, 1, 0},
        {"polygon 0 0 9 0 9 20 0 20 hole 5 1 7 1 7 19 5 19", 6.5F, 10, 1, 0.5F, -1, 0},
        {"polygon " PENTAGRAM, 0, 40, 0, 9.098F, 0, -1},
        {"polygon nonzero " PENTAGRAM, 0, -5, 0, 33.197F, 0, -1}, /* past the inner edges */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        hitzone_shape shape = shape_from(cases[i].shape);
        hitzone_vec2 center = {cases[i].x, cases[i].y};
        hitzone_push push = hitzone_penetration(center, cases[i].radius, &shape);
        if (!CHECK_NEAR(push.depth, cases[i].depth, 2e-3) ||
            !CHECK_NEAR(push.normal.x, cases[i].normal_x, 1e-4) ||
            !CHECK_NEAR(push.normal.y, cases[i].normal_y, 1e-4)) {
            show_shape(&shape, center, push.normal, cases[i].radius);
        }
    }
}

/* The fan of directions is far coarser than this notch. */
static void test_narrow_notch(void) {
    hitzone_shape shape =
        shape_from("polygon -900 -900 900 -900 900 -9 0 0 900 9 900 900 -900 900");
    hitzone_push push = hitzone_penetration(hitzone_xy(99, 0), 1, &shape);
    CHECK_NEAR(push.depth, 1.005, 1e-3);
    CHECK_NEAR(push.normal.x, 1, 1e-5);
}

static double gap_after(const hitzone_shape *shape, hitzone_vec2 center, double angle,
                        double distance) {
    return gap_to_shape(shape, center.x + distance * cos(angle), center.y + distance * sin(angle));
}

/* A point is free where some place right beside it is outside. */
static bool frees(const hitzone_shape *shape, hitzone_vec2 center, float radius,
                  hitzone_push push) {
    hitzone_vec2 end = hitzone_add(center, hitzone_scale(push.normal, push.depth));
    if (radius > 0) {
        return fabs(gap_to_shape(shape, end.x, end.y) - radius) < 2e-5;
    }
    bool outside = false;
    for (int i = 0; i < 4000 && !outside; i++) {
        outside = gap_after(shape, end, i * 2.39996, 2e-3) > 0;
    }
    return outside && gap_to_shape(shape, end.x, end.y) < 2e-5;
}

static bool shorter_push_frees(const hitzone_shape *shape, hitzone_vec2 center, float radius,
                               double depth) {
    bool found = false;
    for (int i = 0; i < 48; i++) {
        found |= gap_after(shape, center, i * SAMPLE_PI / 24, depth) > radius + 1e-5;
    }
    return found;
}

static void test_every_push_frees(void) {
    sampler from = {.seed = 2};
    int polygon_pushes = 0;
    int needlessly_long = 0;
    for (int turn = 0; turn < 24000; turn++) {
        hitzone_shape shape = sample_shape(&from, turn);
        hitzone_vec2 center = sample_point(&from, 7);
        float radius = turn % 5 ? sample_size(&from, 3) : 0;
        hitzone_push push = hitzone_penetration(center, radius, &shape);
        bool longer = push.touches && shorter_push_frees(&shape, center, radius, push.depth * 0.98);
        if (shape.kind == HITZONE_SHAPE_POLYGON) {
            polygon_pushes += push.touches;
            needlessly_long += longer;
        }
        if (!CHECK(push.touches == hitzone_touches(center, radius, &shape)) ||
            !CHECK(push.touches == (push.depth >= 0)) ||
            !CHECK_NEAR(hitzone_length(push.normal), 1, 1e-6) ||
            !CHECK(!push.touches || frees(&shape, center, radius, push)) ||
            !CHECK(push.touches ||
                   fabs(radius - push.depth - gap_to_shape(&shape, center.x, center.y)) < 1e-5) ||
            !CHECK(!longer || shape.kind == HITZONE_SHAPE_POLYGON)) {
            show_shape(&shape, center, hitzone_scale(push.normal, push.depth), radius);
        }
    }
    printf("%d of %d pushes out of tangled polygons were over 2%% too long\n", needlessly_long,
           polygon_pushes);
    CHECK(needlessly_long * 50 < polygon_pushes);
}

static void test_prepared_gives_the_same(void) {
    hitzone_vec2 vertices[300];
    hitzone_star(hitzone_xy(0, 0), 70, 100, 0.1F, 150, vertices, COUNT_OF(vertices));
    hitzone_shape plain = hitzone_polygon(vertices, COUNT_OF(vertices));
    hitzone_prepared *prepared = hitzone_prepared_create(&plain, NULL, NULL);
    hitzone_shape indexed = hitzone_prepared_shape(prepared);
    sampler from = {.seed = 3};
    for (int turn = 0; turn < 150; turn++) {
        hitzone_vec2 center = sample_point(&from, 100);
        float radius = sample_size(&from, turn % 3);
        hitzone_push want = hitzone_penetration(center, radius, &plain);
        hitzone_push got = hitzone_penetration(center, radius, &indexed);
        CHECK(got.depth == want.depth && same_xy(got.normal, want.normal.x, want.normal.y));
    }
    hitzone_prepared_destroy(prepared);
}

int main(void) {
    test_known_pushes();
    test_narrow_notch();
    test_every_push_frees();
    test_prepared_gives_the_same();
    return check_report();
}
