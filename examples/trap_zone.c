/* A trap zone. In one tick a footman steps in, a rider gallops right across, a gryphon flies over
   and a wizard teleports past.
   Prints:
       the footman enters
       the rider enters
       the rider leaves */
#include "game.h"

int main(void) {
    unit units[] = {{"footman", {-150, 135}, 18, ENEMY, SVG_PLAIN},
                    {"rider", {-330, 45}, 24, ENEMY, SVG_PLAIN},
                    {"gryphon", {-280, -45}, 24, ENEMY | FLYING, SVG_PLAIN},
                    {"wizard", {-240, -135}, 18, ENEMY, SVG_PLAIN}};
    float steps[] = {140, 640, 520, 480};
    hitzone_zone trap = {.shape = hitzone_box(hitzone_xy(0, 0), 50, 190, 0), .skip = FLYING};
    hitzone_units view = view_of(units, COUNT(units));
    hitzone_zones *zones = hitzone_zones_create(NULL);
    svg_picture *picture = svg_create("A trap zone");
    hitzone_zones_update(zones, &view, &trap, 1);

    for (size_t i = 0; i < COUNT(units); i++) {
        hitzone_vec2 from = units[i].at;
        units[i].at.x += steps[i];
        svg_arrow(picture, from, units[i].at, i == 3 ? SVG_PURPLE : SVG_BLUE);
    }
    hitzone_zones_teleport(zones, 3); /* without ids, a unit's id is its index */
    hitzone_zones_update(zones, &view, &trap, 1);

    hitzone_event events[2 * COUNT(units)];
    size_t count = hitzone_zones_events(zones, events, COUNT(events));
    for (size_t i = 0; i < count; i++) {
        unit *who = &units[events[i].index];
        printf("the %s %s\n", who->name,
               events[i].kind == HITZONE_EVENT_ENTER ? "enters" : "leaves");
        who->mark = SVG_HIT;
    }
    hitzone_zones_destroy(zones);

    svg_shape(picture, &trap.shape, SVG_ORANGE, "trap");
    draw_units(picture, units, COUNT(units));
    return svg_save(picture, "trap_zone.svg") ? 0 : 1;
}
