#include "shape_samples.h"

static const hitzone_vec2 zero = {0, 0};

/* How far a shot from the origin stays short of the target at a time. */
static double shortfall(double speed, hitzone_vec2 target, hitzone_vec2 velocity, double time) {
    return hypot(target.x + velocity.x * time, target.y + velocity.y * time) - speed * time;
}

static void test_every_intercept_meets(void) {
    sampler from = {.seed = 15};
    int met = 0;
    for (int turn = 0; turn < 20000; turn++) {
        from.grid = turn % 2;
        hitzone_vec2 target = sample_point(&from, 9);
        hitzone_vec2 velocity = sample_point(&from, 5);
        float speed = turn % 7 ? sample_size(&from, 6) : hitzone_length(velocity);
        hitzone_meeting meeting = hitzone_intercept(zero, speed, target, velocity);
        hitzone_vec2 lead = hitzone_lead(zero, speed, target, velocity);
        CHECK(same_xy(lead, meeting.point.x, meeting.point.y));
        double pace = hitzone_length(velocity);
        double time =
            meeting.reaches || pace == 0 ? meeting.time : span_between(lead, target) / pace;
        double size = 1e-6 * (10 + (speed + pace) * time);
        CHECK_NEAR(lead.x, target.x + velocity.x * time, size);
        CHECK_NEAR(lead.y, target.y + velocity.y * time, size);
        double best = shortfall(speed, target, velocity, time);
        CHECK(meeting.reaches ? fabs(best) < size : meeting.time == 0 && best > -size);
        met += meeting.reaches;
        /* No earlier time meets; and without a meeting, no other time comes closer. */
        for (int step = 0; step < 20; step++) {
            double other = meeting.reaches ? time * step / 20 : step * step / 10.0;
            CHECK(shortfall(speed, target, velocity, other) >= best - size);
        }
    }
    CHECK(met > 5000 && met < 15000);
}

static void test_intercept_at_the_edge(void) {
    hitzone_vec2 target = {-4, 3};
    hitzone_vec2 velocity = {5, 0};
    CHECK(hitzone_intercept(zero, 3, target, velocity).time == 1.25F);
    CHECK(!hitzone_intercept(hitzone_xy(0, -1e-30F), 3, target, velocity).reaches);
    CHECK(hitzone_intercept(zero, 0, hitzone_xy(-10, 0), velocity).time == 2);
    CHECK(!hitzone_intercept(zero, 1e-40F, target, zero).reaches);
    CHECK(same_xy(hitzone_lead(zero, 5, hitzone_xy(0, 1e8F), velocity), 1e9F, 1e8F));
    CHECK(same_xy(hitzone_lead(zero, 5, hitzone_xy(0, 1), velocity), 1024, 1));
}

/* No step is longer or turns more than it may, and it arrives within one loop of the direct way. */
static void check_homes(hitzone_pose pose, float speed, float rate, hitzone_vec2 target,
                        float time) {
    hitzone_pose start = pose;
    double route = span_between(pose.center, target) + (2 * SAMPLE_PI + 2) * speed / rate;
    double rounding = 6e-7 * (hitzone_length(target) + route);
    bool lawful = true;
    for (int step = 0; !pose.arrived && step * (double)speed * time < route * 1.02; step++) {
        hitzone_pose next = hitzone_home(pose.center, pose.facing, speed, rate, target, time);
        double turn = remainder((double)next.facing - pose.facing, 2 * SAMPLE_PI);
        lawful &= fabs(turn) <= rate * time + 1e-6;
        lawful &= span_between(pose.center, next.center) <= speed * time * 1.000001 + rounding;
        pose = next;
    }
    if (!CHECK(lawful && pose.arrived && same_xy(pose.center, target.x, target.y))) {
        printf("  %.9g %.9g facing %.9g to %.9g %.9g, speed %.9g, rate %.9g, step %.9g: %d\n",
               start.center.x, start.center.y, start.facing, target.x, target.y, speed, rate, time,
               lawful);
    }
}

static void test_homing_arrives(void) {
    sampler from = {.seed = 16};
    for (int turn = 0; turn < 3000; turn++) {
        from.grid = turn % 4 == 0;
        float speed = from.grid ? 800 : draw_float(&from.seed, 200, 2000);
        float rate = from.grid ? 4 : draw_float(&from.seed, 1, 20);
        hitzone_pose pose = {sample_point(&from, turn % 3 ? 30000 : 0),
                             from.grid ? 0 : draw_float(&from.seed, -7, 7), false};
        hitzone_vec2 offset = hitzone_scale(sample_point(&from, 4), speed / rate / 2);
        float time = powf(10, draw_float(&from.seed, -3.3, 0.5));
        check_homes(pose, speed, rate, hitzone_add(pose.center, offset), time);
    }
}

static void test_homing_ignores_the_time_step(void) {
    sampler from = {.seed = 17};
    for (int turn = 0; turn < 2000; turn++) {
        hitzone_vec2 target = sample_point(&from, 400);
        hitzone_pose pose = {zero, draw_float(&from.seed, -3, 3), false};
        hitzone_pose leap = hitzone_home(zero, pose.facing, 600, 3, target, 1);
        for (int step = 0; step < 16; step++) {
            pose = hitzone_home(pose.center, pose.facing, 600, 3, target, 1.0F / 16);
        }
        CHECK_NEAR(span_between(pose.center, leap.center), 0, 0.05);
    }
}

static void test_degenerate_homing(void) {
    hitzone_vec2 left = {0, 2};
    hitzone_pose pose = hitzone_home(zero, 0, 1, 1, left, HITZONE_PI / 2);
    CHECK_NEAR(span_between(pose.center, hitzone_xy(1, 1)), 0, 1e-6);
    pose = hitzone_home(zero, 0, 0, 1, left, 0.5F);
    CHECK(same_xy(pose.center, 0, 0) && pose.facing == 0.5F && !pose.arrived);
    CHECK(hitzone_home(zero, 0, 0, 1, left, 9).facing == HITZONE_PI / 2);
    pose = hitzone_home(zero, 0, 3, 0, left, 2);
    CHECK(same_xy(pose.center, 6, 0) && pose.facing == 0 && !pose.arrived);
    pose = hitzone_home(zero, 0, 3, 0, hitzone_xy(-5, 0), 2);
    CHECK(same_xy(pose.center, 6, 0) && pose.facing == 0 && !pose.arrived);
    CHECK(hitzone_home(zero, 0, 3, 0, hitzone_xy(5, 0), 2).arrived);
    CHECK(hitzone_home(left, 1, 0, 0, left, 0).arrived);
    pose = hitzone_home(zero, 1, 3, 1, left, 0);
    CHECK(same_xy(pose.center, 0, 0) && pose.facing == 1 && !pose.arrived);
}

static void test_invalid(void) {
    for (int bad = 0; bad < 6; bad++) {
        float n[6] = {1, 1, 1, 1, 1, 1};
        n[bad] = NAN;
        hitzone_vec2 from = {n[0], 0};
        hitzone_vec2 target = {0, n[2]};
        hitzone_pose pose = hitzone_home(from, n[3], n[1], n[4], target, n[5]);
        CHECK(!pose.arrived && isnan(pose.facing));
        CHECK(bad > 3 || isnan(hitzone_intercept(from, n[1], target, hitzone_xy(n[3], 0)).time));
    }
}

int main(void) {
    test_every_intercept_meets();
    test_intercept_at_the_edge();
    test_homing_arrives();
    test_homing_ignores_the_time_step();
    test_degenerate_homing();
    test_invalid();
    return check_report();
}
