/* A homing missile with a limited turn rate. Its target is inside its turning circle, where one
   that only turns toward the target would orbit forever.
   Prints:
       the missile arrives in tick 44 */
#include "game.h"

int main(void) {
    unit units[] = {{"launcher", {0, 0}, 14, ALLY, SVG_CASTER},
                    {"tank", {30, 110}, 18, ENEMY, SVG_HIT}};
    float speed = 20, turn_rate = hitzone_radians(8); /* per tick */

    hitzone_pose missile = {.center = units[0].at, .facing = 0};
    hitzone_vec2 flight[200] = {missile.center};
    size_t tick = 0;
    while (!missile.arrived && tick + 1 < COUNT(flight)) {
        missile = hitzone_home(missile.center, missile.facing, speed, turn_rate, units[1].at, 1);
        flight[++tick] = missile.center;
    }
    printf("the missile %s in tick %d\n", missile.arrived ? "arrives" : "burns out", (int)tick);

    svg_picture *picture = svg_create("A homing missile");
    svg_path(picture, flight, tick + 1, SVG_ORANGE);
    draw_units(picture, units, COUNT(units));
    return svg_save(picture, "homing_missile.svg") ? 0 : 1;
}
