/* A lantern: what is seen from a point is a polygon, so it finds whoever shows any part of a body.
   Prints:
       the ghoul is lit
       the rat is lit */
#include "game.h"

int main(void) {
    unit units[] = {{"watchman", {0, 0}, 18, ALLY, SVG_CASTER},
                    {"ghoul", {300, 215}, 30, ENEMY, SVG_PLAIN},
                    {"thief", {310, 30}, 18, ENEMY, SVG_PLAIN},
                    {"rat", {-120, 230}, 12, ENEMY, SVG_PLAIN},
                    {"spy", {-280, -170}, 18, ENEMY, SVG_PLAIN}};
    hitzone_segment ruins[] = {{{160, -60}, {160, 120}},
                               {{160, -60}, {280, -60}},
                               {{-240, -40}, {-60, -200}},
                               {{-200, -180}, {-110, -60}},
                               {{-260, 120}, {-170, 170}}};
    hitzone_crowd *crowd = crowd_of(units, COUNT(units));
    hitzone_walls *walls = walls_of(ruins, COUNT(ruins));

    hitzone_vec2 vertices[64];
    size_t corners = hitzone_walls_visibility(walls, units[0].at, 380, vertices, COUNT(vertices));
    hitzone_shape light = hitzone_polygon(vertices, corners <= COUNT(vertices) ? corners : 0);
    hitzone_query enemies = {.require = ENEMY, .order = HITZONE_ORDER_INDEX};
    uint32_t hits[COUNT(units)];
    size_t count = hitzone_crowd_query(crowd, &light, &enemies, hits, COUNT(hits));
    for (size_t i = 0; i < count; i++) {
        printf("the %s is lit\n", units[hits[i]].name);
        units[hits[i]].mark = SVG_HIT;
    }
    hitzone_walls_destroy(walls);
    hitzone_crowd_destroy(crowd);

    svg_picture *picture = svg_create("A lantern");
    svg_shape(picture, &light, SVG_YELLOW, "light");
    draw_walls(picture, ruins, COUNT(ruins));
    draw_units(picture, units, COUNT(units));
    return svg_save(picture, "lantern.svg") ? 0 : 1;
}
