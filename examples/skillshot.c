/* A skillshot: a bolt is aimed ahead of a running scout, and stops at the first enemy on its way.
   Prints:
       the bolt hits the scout in tick 8 */
#include "game.h"

int main(void) {
    unit units[] = {{"mage", {0, 0}, 24, ALLY, SVG_CASTER},
                    {"squire", {250, 55}, 24, ALLY, SVG_PLAIN},
                    {"ogre", {480, 10}, 48, ENEMY, SVG_PLAIN},
                    {"scout", {700, -120}, 20, ENEMY, SVG_PLAIN}};
    unit *mage = &units[0], *scout = &units[3];
    hitzone_vec2 run = {0, 36}, scout_start = scout->at; /* speeds are per tick */
    float speed = 90, radius = 16;

    hitzone_vec2 aim = hitzone_lead(mage->at, speed, scout->at, run);
    float facing = hitzone_angle_to(mage->at, aim);

    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    hitzone_units view = view_of(units, COUNT(units));
    hitzone_contact bolt = {.center = mage->at};
    for (int tick = 1; tick <= 12 && !bolt.kind; tick++) {
        scout->at = hitzone_add(scout->at, run);
        hitzone_crowd_update(crowd, &view);
        bolt = hitzone_crowd_sweep(crowd, bolt.center, hitzone_polar(bolt.center, speed, facing),
                                   radius, &(hitzone_query){.require = ENEMY});
        if (bolt.kind) {
            printf("the bolt hits the %s in tick %d\n", units[bolt.index].name, tick);
            units[bolt.index].mark = SVG_HIT;
        }
    }
    hitzone_crowd_destroy(crowd);

    svg_picture *picture = svg_create("A skillshot that leads its target");
    hitzone_shape trail = hitzone_capsule(mage->at, bolt.center, radius);
    svg_shape(picture, &trail, SVG_ORANGE, "bolt");
    svg_arrow(picture, scout_start, scout->at, SVG_BLUE);
    draw_units(picture, units, COUNT(units));
    return svg_save(picture, "skillshot.svg") ? 0 : 1;
}
