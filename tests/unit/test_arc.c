#include "check.h"

#include <hitzone.h>

static const double quarter_turn = 1.57079632679489662;

static void test_heights_and_pitch(void) {
    CHECK(hitzone_arc_above_chord(0, 200, 300, 0.5F) == 400);
    CHECK(hitzone_arc_above_chord(0, 0, -1, 2) == 8);
    CHECK(hitzone_arc_with_peak(0, 300, 400, 0.5F) == 375);
    CHECK(hitzone_arc_with_peak(0, 100, -5, 0.5F) == 75);
    CHECK(hitzone_arc_above_chord(1e9F, 1e-30F, 5, 1) == 1e-30F);
    CHECK_NEAR(hitzone_arc_above_chord_pitch(0, 0, 1, 1, 0), -quarter_turn, 1e-7);
    uint64_t seed = 13;
    for (int turn = 0; turn < 5000; turn++) {
        float z0 = draw_float(&seed, -100, 100);
        float z1 = draw_float(&seed, -100, 100);
        float peak = draw_float(&seed, -100, 300);
        float t = (float)draw_int(&seed, 0, 64) / 64;
        CHECK(hitzone_arc_with_peak(z0, z1, peak, 0) == z0);
        CHECK(hitzone_arc_with_peak(z0, z1, peak, 1) == z1);
        /* A parabola's slope is that of any chord centered on the place. */
        double rise = hitzone_arc_with_peak(z0, z1, peak, t + 0.5F) -
                      hitzone_arc_with_peak(z0, z1, peak, t - 0.5F);
        CHECK_NEAR(hitzone_arc_with_peak_pitch(z0, z1, peak, t, 400), atan2(rise, 400), 1e-6);
        rise = hitzone_arc_above_chord(z0, z1, peak, t + 0.5F) -
               hitzone_arc_above_chord(z0, z1, peak, t - 0.5F);
        CHECK_NEAR(hitzone_arc_above_chord_pitch(z0, z1, peak, t, 400), atan2(rise, 400), 1e-6);
    }
}

static double height_after(hitzone_launch launch, double gravity, double time) {
    return launch.up_speed * time - gravity * time * time / 2;
}

static void check_lands(hitzone_launch launch, double rise, double distance, double gravity) {
    double size = fabs(rise) + gravity * launch.time * launch.time;
    CHECK(launch.reaches);
    CHECK_NEAR((double)launch.ground_speed * launch.time, distance, 2e-7 * distance);
    CHECK_NEAR(height_after(launch, gravity, launch.time), rise, 2e-7 * size);
    CHECK_NEAR(launch.pitch, atan2((double)launch.up_speed, launch.ground_speed), 3e-7);
}

/* No pitch gets as far along the line to the target, and this one stops short. */
static void check_is_farthest(hitzone_launch launch, double speed, double rise, double distance,
                              double gravity) {
    double reached = (double)launch.ground_speed * launch.time;
    CHECK(reached < distance * (1 + 1e-6));
    CHECK_NEAR(height_after(launch, gravity, launch.time), reached * rise / distance,
               1e-6 * speed * launch.time * (1 + fabs(rise / distance)));
    for (int step = -30; step <= 30; step++) {
        double pitch = step * quarter_turn / 31;
        double time = 2 * speed * (sin(pitch) - cos(pitch) * rise / distance) / gravity;
        CHECK(speed * cos(pitch) * time <= reached * (1 + 1e-6));
    }
}

static void test_every_launch_lands(void) {
    uint64_t seed = 14;
    int reached = 0;
    for (int turn = 0; turn < 20000; turn++) {
        double scale = pow(10, draw_int(&seed, -3, 8));
        float z0 = draw_float(&seed, -scale, scale);
        float z1 = draw_float(&seed, -scale, scale);
        float distance = draw_float(&seed, 0, 3 * scale);
        float gravity = powf(10, draw_float(&seed, -3, 4));
        float speed = draw_float(&seed, 0, 3 * sqrt(gravity * scale));
        double rise = (double)z1 - z0;
        hitzone_launch low =
            hitzone_launch_by_speed(z0, z1, speed, distance, gravity, HITZONE_ARC_LOW);
        hitzone_launch high =
            hitzone_launch_by_speed(z0, z1, speed, distance, gravity, HITZONE_ARC_HIGH);
        CHECK_NEAR(hypot((double)low.ground_speed, low.up_speed), speed, 2e-7 * speed);
        CHECK_NEAR(hypot((double)high.ground_speed, high.up_speed), speed, 2e-7 * speed);
        CHECK(low.reaches == high.reaches && low.pitch <= high.pitch);
        if (low.reaches) {
            reached++;
            check_lands(low, rise, distance, gravity);
            check_lands(high, rise, distance, gravity);
        } else {
            check_is_farthest(low, speed, rise, distance, gravity);
        }
        float time = draw_float(&seed, 0.01, 100);
        check_lands(hitzone_launch_by_time(z0, z1, time, distance, gravity), rise, distance,
                    gravity);
        float peak = draw_float(&seed, -scale, 3 * scale);
        hitzone_launch lob = hitzone_launch_by_peak(z0, z1, peak, distance, gravity);
        check_lands(lob, rise, distance, gravity);
        CHECK_NEAR(z0 + height_after(lob, gravity, lob.time / 4.0),
                   hitzone_arc_with_peak(z0, z1, peak, 0.25F), 2e-6 * scale);
    }
    CHECK(reached > 5000 && reached < 15000);
}

static bool launch_is(hitzone_launch launch, bool reaches, float ground, float up, float time) {
    return launch.reaches == reaches && launch.ground_speed == ground && launch.up_speed == up &&
           launch.time == time;
}

static void test_degenerate_launches(void) {
    const hitzone_arc low = HITZONE_ARC_LOW;
    const hitzone_arc high = HITZONE_ARC_HIGH;
    CHECK(launch_is(hitzone_launch_by_speed(0, 0, 10, 10, 10, low), true, sqrtf(50), sqrtf(50),
                    sqrtf(2)));
    CHECK(launch_is(hitzone_launch_by_speed(0, 3, 5, 4, 0, high), true, 4, 3, 1));
    CHECK(launch_is(hitzone_launch_by_speed(7, 7, 5, 0, 10, low), true, 5, 0, 0));
    CHECK(launch_is(hitzone_launch_by_speed(7, 7, 5, 0, 10, high), true, 0, 5, 1));
    CHECK(launch_is(hitzone_launch_by_speed(5, 0, 0, 0, 10, high), true, 0, 0, 1));
    CHECK(launch_is(hitzone_launch_by_speed(0, 9, 5, 0, 10, low), false, 0, 5, 0.5F));
    CHECK(launch_is(hitzone_launch_by_speed(0, 0, 0, 1, 0, low), false, 0, 0, 0));
    CHECK(launch_is(hitzone_launch_by_peak(5, 5, 5, 9, 10), false, 0, 0, 0));
    CHECK(launch_is(hitzone_launch_by_peak(0, 0, 5, 9, 0), false, 0, 0, 0));
    CHECK(!hitzone_launch_by_time(0, 0, 1e-40F, 1e9F, 1).reaches);
}

static void test_invalid(void) {
    for (int bad = 0; bad < 5; bad++) {
        float n[5] = {1, 1, 1, 1, 1};
        n[bad] = INFINITY;
        CHECK(bad == 4 || isnan(hitzone_arc_above_chord(n[0], n[1], n[2], n[3])));
        CHECK(bad == 4 || isnan(hitzone_arc_with_peak(n[0], n[1], n[2], n[3])));
        CHECK(isnan(hitzone_arc_above_chord_pitch(n[0], n[1], n[2], n[3], n[4])));
        CHECK(isnan(hitzone_arc_with_peak_pitch(n[0], n[1], n[2], n[3], n[4])));
        CHECK(isnan(hitzone_launch_by_speed(n[0], n[1], n[2], n[3], n[4], HITZONE_ARC_LOW).time));
        CHECK(isnan(hitzone_launch_by_time(n[0], n[1], n[2], n[3], n[4]).pitch));
        CHECK(isnan(hitzone_launch_by_peak(n[0], n[1], n[2], n[3], n[4]).up_speed));
    }
    CHECK(isnan(hitzone_launch_by_speed(0, 0, 9, 1, 1, (hitzone_arc)2).time));
    CHECK(isnan(hitzone_launch_by_time(0, 0, 0, 1, 1).time));
}

int main(void) {
    test_heights_and_pitch();
    test_every_launch_lands();
    test_degenerate_launches();
    test_invalid();
    return check_report();
}
