/* A nova: a thin ring grows in long steps, and still hits each enemy once, also those between two
   steps.
   Prints:
       tick 1: the imp freezes
       tick 2: the golem freezes
       tick 3: the wolf freezes */
#include "game.h"

int main(void) {
    unit units[] = {{"witch", {0, 0}, 20, ALLY, SVG_CASTER},
                    {"wolf", {-330, 150}, 22, ENEMY, SVG_PLAIN},
                    {"imp", {60, -60}, 14, ENEMY, SVG_PLAIN},
                    {"golem", {230, 190}, 56, ENEMY, SVG_PLAIN},
                    {"bat", {470, -260}, 14, ENEMY, SVG_PLAIN}};
    hitzone_units view = view_of(units, COUNT(units));
    hitzone_zones *zones = hitzone_zones_create(NULL);
    svg_picture *picture = svg_create("A nova");

    for (int tick = 0; tick <= 3; tick++) {
        float radius = 150 * (float)tick;
        hitzone_zone nova = {.shape = hitzone_ring(units[0].at, radius, radius + 10),
                             .require = ENEMY,
                             .once = true};
        hitzone_zones_update(zones, &view, &nova, 1);

        hitzone_event events[2 * COUNT(units)];
        size_t count = hitzone_zones_events(zones, events, COUNT(events));
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == HITZONE_EVENT_ENTER) {
                printf("tick %d: the %s freezes\n", tick, units[events[i].index].name);
                units[events[i].index].mark = SVG_HIT;
            }
        }
        svg_shape(picture, &nova.shape, SVG_BLUE, NULL);
    }
    hitzone_zones_destroy(zones);

    draw_units(picture, units, COUNT(units));
    return svg_save(picture, "nova.svg") ? 0 : 1;
}
