/* The stops whose functions take only numbers. */
#include "tour.h"

void visit_vectors(tour *t) {
    hitzone_vec2 a = pick_point(t), b = pick_point(t), vector = pick_vector(t);
    float share = pick_share(t), angle = pick_angle(t);
    note_copy(t, hitzone_xy(a.x, a.y).y);
    note_point(t, hitzone_add(a, vector));
    note_point(t, hitzone_subtract(a, b));
    note_point(t, hitzone_scale(a, share));
    note_float(t, hitzone_dot(a, vector));
    note_float(t, hitzone_cross(a, b));
    note_float(t, hitzone_length(vector));
    note_point(t, hitzone_normalize(vector));
    note_point(t, hitzone_rotate(a, angle));
    note_point(t, hitzone_reflect(a, vector));
    note_point(t, hitzone_lerp(a, b, share));
    note_float(t, hitzone_distance_1d(a.x, b.x));
    note_float(t, hitzone_distance(a, b));
}

void visit_angles(tour *t) {
    hitzone_vec2 a = pick_point(t), b = pick_point(t), vector = pick_vector(t);
    float from = pick_below(t, 4) ? pick_angle(t) : a.x, to = pick_angle(t);
    float spread = pick_share(t), share = pick_share(t);
    note_float(t, hitzone_radians(a.y));
    note_float(t, hitzone_degrees(from));
    note_float(t, hitzone_sin(from));
    note_float(t, hitzone_cos(from));
    note_point(t, hitzone_direction(from));
    note_float(t, hitzone_atan2(vector.y, vector.x));
    note_float(t, hitzone_angle_to(a, b));
    note_point(t, hitzone_polar(b, vector.x, from));
    note_float(t, hitzone_angle_normalize(from));
    note_float(t, hitzone_angle_turn(from, to));
    note_float(t, hitzone_angle_toward(from, to, spread));
    note_whole(t, hitzone_angle_in_sector(from, to, spread));
    note_float(t, hitzone_angle_lerp(from, to, share, (hitzone_way)pick_choice(t, 3)));
}

static void note_intersection(tour *t, hitzone_intersection found) {
    note_whole(t, found.kind);
    note_whole(t, found.count);
    note_points(t, found.points, 2, 2);
}

void visit_lines(tour *t) {
    hitzone_vec2 a = pick_point(t), b = pick_point(t), c = pick_point(t), d = pick_point(t);
    float radius = pick_size(t), other_radius = pick_size(t), slope = 0;
    if (pick_below(t, 4) == 0) {
        c = hitzone_lerp(a, b, pick_share(t));
        d = pick_below(t, 2) ? hitzone_lerp(a, b, pick_share(t)) : d;
    }
    note_whole(t, hitzone_slope(a, b, &slope));
    note_float(t, slope);
    note_whole(t, hitzone_parallel(a, b, c, d));
    note_whole(t, hitzone_perpendicular(a, b, c, d));
    note_whole(t, hitzone_side(a, b, c));
    note_point(t, hitzone_line_closest(a, b, c));
    note_point(t, hitzone_segment_closest(a, b, c));
    hitzone_segment gap = hitzone_segment_gap(a, b, c, d);
    note_point(t, gap.a);
    note_point(t, gap.b);
    note_intersection(t, hitzone_line_intersect(a, b, c, d));
    note_intersection(t, hitzone_segment_intersect(a, b, c, d));
    note_intersection(t, hitzone_circle_line_intersect(c, radius, a, b));
    note_intersection(t, hitzone_circle_intersect(a, radius, b, other_radius));
    note_contact(t, hitzone_sweep_discs(a, b, radius, c, d, other_radius));
}

static void note_launch(tour *t, hitzone_launch launch) {
    note_whole(t, launch.reaches);
    note_float(t, launch.ground_speed);
    note_float(t, launch.up_speed);
    note_float(t, launch.pitch);
    note_float(t, launch.time);
}

static void visit_arcs(tour *t) {
    float z0 = pick_coordinate(t), z1 = pick_coordinate(t), top = pick_coordinate(t);
    float share = pick_share(t), distance = pick_size(t), speed = pick_size(t);
    float gravity = pick_size(t), time = pick_share(t);
    hitzone_arc arc = (hitzone_arc)pick_choice(t, 2);
    note_float(t, hitzone_arc_above_chord(z0, z1, top, share));
    note_float(t, hitzone_arc_with_peak(z0, z1, top, share));
    note_float(t, hitzone_arc_above_chord_pitch(z0, z1, top, share, distance));
    note_float(t, hitzone_arc_with_peak_pitch(z0, z1, top, share, distance));
    note_launch(t, hitzone_launch_by_speed(z0, z1, speed, distance, gravity, arc));
    note_launch(t, hitzone_launch_by_time(z0, z1, time, distance, gravity));
    note_launch(t, hitzone_launch_by_peak(z0, z1, top, distance, gravity));
}

static void visit_aim(tour *t) {
    hitzone_vec2 from = pick_point(t), target = pick_point(t), velocity = pick_vector(t);
    float speed = pick_size(t), facing = pick_angle(t), rate = pick_share(t), time = pick_share(t);
    hitzone_meeting meeting = hitzone_intercept(from, speed, target, velocity);
    note_whole(t, meeting.reaches);
    note_float(t, meeting.time);
    note_point(t, meeting.point);
    note_point(t, hitzone_lead(from, speed, target, velocity));
    note_pose(t, hitzone_home(from, facing, speed, rate, target, time));
}

static void visit_curves(tour *t) {
    hitzone_vec2 p[4];
    pick_points(t, p, 4);
    hitzone_curve curve = pick_below(t, 2) ? hitzone_quadratic(p[0], p[1], p[2])
                                           : hitzone_cubic(p[0], p[1], p[2], p[3]);
    curve.count += (uint32_t)pick_choice(t, 1);
    note_point(t, hitzone_curve_point(pick_share(t), &curve));
    note_float(t, hitzone_curve_length(&curve));
    note_pose(t, hitzone_curve_walk(pick_size(t), &curve));
}

void visit_flight(tour *t) {
    visit_arcs(t);
    visit_aim(t);
    if (pick_below(t, 4) == 0) {
        visit_curves(t);
    }
}
