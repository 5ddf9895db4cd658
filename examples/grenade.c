/* A grenade, seen from the side: of the two arcs that reach a ledge, only the high one clears the
   rampart.
   Prints:
       the low arc, at 30 degrees, hits the rampart
       the high arc, at 68 degrees, lands after 2.1 seconds */
#include "game.h"

int main(void) {
    float distance = 700, ledge = 100, speed = 900, gravity = 750;
    hitzone_segment ground[] = {
        {{-80, -20}, {480, -20}}, {{480, -20}, {480, 240}}, {{480, 80}, {820, 80}}};
    hitzone_walls *walls = walls_of(ground, COUNT(ground));
    svg_picture *picture = svg_create("A grenade, from the side");

    for (hitzone_arc arc = HITZONE_ARC_LOW; arc <= HITZONE_ARC_HIGH; arc++) {
        hitzone_launch launch = hitzone_launch_by_speed(0, ledge, speed, distance, gravity, arc);
        hitzone_vec2 flight[41] = {{0, 0}};
        hitzone_contact contact = {0};
        size_t count = 1;
        for (; count < COUNT(flight) && !contact.kind; count++) {
            float t = launch.time * (float)count / 40;
            hitzone_vec2 next = {launch.ground_speed * t, (launch.up_speed - gravity * t / 2) * t};
            contact = hitzone_walls_sweep(walls, flight[count - 1], next, 6);
            flight[count] = contact.center;
        }
        printf("the %s arc, at %.0f degrees, ", arc ? "high" : "low",
               hitzone_degrees(launch.pitch));
        if (contact.kind) {
            printf("hits the rampart\n");
        } else {
            printf("lands after %.1f seconds\n", launch.time);
        }
        svg_path(picture, flight, count, contact.kind ? SVG_GRAY : SVG_ORANGE);
    }
    hitzone_walls_destroy(walls);

    draw_walls(picture, ground, COUNT(ground));
    svg_unit(picture, hitzone_xy(0, 0), 20, SVG_CASTER, "grenadier");
    svg_unit(picture, hitzone_xy(distance, ledge), 20, SVG_HIT, "sentry");
    return svg_save(picture, "grenade.svg") ? 0 : 1;
}
