/* A dash along a wall: aimed into it, the hero slides over its joints and stops in the corner.
   Prints:
       the dash ends at 736, 304 */
#include "game.h"

int main(void) {
    hitzone_segment corridor[] = {{{0, 200}, {300, 200}},
                                  {{300, 200}, {520, 240}},
                                  {{520, 240}, {760, 340}},
                                  {{760, 340}, {760, 0}}};
    hitzone_walls *walls = walls_of(corridor, COUNT(corridor));
    unit hero = {"hero", {40, 40}, 24, ALLY, SVG_CASTER};
    svg_picture *picture = svg_create("A dash along a wall");
    draw_units(picture, &hero, 1);

    hitzone_vec2 dash = {1200, 900}, trail[60] = {hero.at};
    for (size_t tick = 1; tick < COUNT(trail); tick++) {
        hero.at = hitzone_walls_slide(walls, hero.at, dash, hero.radius, 1.0f / 60).center;
        trail[tick] = hero.at;
    }
    printf("the dash ends at %.0f, %.0f\n", hero.at.x, hero.at.y);
    hitzone_walls_destroy(walls);

    draw_walls(picture, corridor, COUNT(corridor));
    svg_path(picture, trail, COUNT(trail), SVG_BLUE);
    svg_unit(picture, hero.at, hero.radius, SVG_PLAIN, "after the dash");
    return svg_save(picture, "wall_dash.svg") ? 0 : 1;
}
