/* A breath cone: it burns every enemy whose body it touches, nearest first, but not through walls.
   Prints:
       the knight burns
       the giant burns
       the archer burns */
#include "game.h"

int main(void) {
    unit units[] = {
        {"dragon", {0, 0}, 50, ALLY, SVG_CASTER},     {"whelp", {200, 30}, 18, ALLY, SVG_PLAIN},
        {"archer", {540, 120}, 20, ENEMY, SVG_PLAIN}, {"knight", {300, -10}, 26, ENEMY, SVG_PLAIN},
        {"giant", {330, 240}, 64, ENEMY, SVG_PLAIN},  {"thief", {480, -170}, 20, ENEMY, SVG_PLAIN},
        {"priest", {680, -20}, 20, ENEMY, SVG_PLAIN}};
    hitzone_segment cover[] = {{{390, -210}, {420, -80}}};
    hitzone_crowd *crowd = crowd_of(units, COUNT(units));
    hitzone_walls *walls = walls_of(cover, COUNT(cover));

    hitzone_vec2 dragon = units[0].at;
    hitzone_shape breath = hitzone_cone(dragon, 600, 0, hitzone_radians(30));
    hitzone_query enemies_in_sight = {
        .require = ENEMY, .from = dragon, .walls = walls, .order = HITZONE_ORDER_NEAREST};
    uint32_t hits[COUNT(units)];
    size_t count = hitzone_crowd_query(crowd, &breath, &enemies_in_sight, hits, COUNT(hits));
    for (size_t i = 0; i < count; i++) {
        printf("the %s burns\n", units[hits[i]].name);
        units[hits[i]].mark = SVG_HIT;
    }
    hitzone_walls_destroy(walls);
    hitzone_crowd_destroy(crowd);

    svg_picture *picture = svg_create("A breath cone, and a wall to hide behind");
    svg_shape(picture, &breath, SVG_ORANGE, "breath");
    draw_walls(picture, cover, COUNT(cover));
    draw_units(picture, units, COUNT(units));
    return svg_save(picture, "breath_cone.svg") ? 0 : 1;
}
