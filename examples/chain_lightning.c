/* Chain lightning: it jumps to the nearest enemy in range that it has not struck yet.
   Prints:
       jump 1: the grunt
       jump 2: the raider
       jump 3: the troll
       jump 4: the peon */
#include "game.h"

int main(void) {
    unit units[] = {
        {"shaman", {0, 0}, 22, ALLY, SVG_CASTER},    {"wolf", {130, -90}, 18, ALLY, SVG_PLAIN},
        {"troll", {520, 130}, 24, ENEMY, SVG_PLAIN}, {"grunt", {220, 90}, 26, ENEMY, SVG_PLAIN},
        {"peon", {660, -70}, 18, ENEMY, SVG_PLAIN},  {"raider", {380, -40}, 24, ENEMY, SVG_PLAIN},
        {"chief", {980, 120}, 32, ENEMY, SVG_PLAIN}};
    hitzone_crowd *crowd = crowd_of(units, COUNT(units));
    svg_picture *picture = svg_create("Chain lightning");

    uint32_t struck[5];
    hitzone_query next = {
        .require = ENEMY, .order = HITZONE_ORDER_NEAREST, .from = units[0].at, .except = struck};
    for (size_t jump = 0; jump < COUNT(struck); jump++) {
        hitzone_shape range = hitzone_circle(next.from, 260);
        if (hitzone_crowd_query(crowd, &range, &next, &struck[jump], 1) == 0) {
            svg_shape(picture, &range, SVG_GRAY, "nobody new in range");
            break;
        }
        unit *target = &units[struck[jump]];
        printf("jump %d: the %s\n", (int)jump + 1, target->name);
        target->mark = SVG_HIT;
        svg_arrow(picture, next.from, target->at, SVG_BLUE);
        next.from = target->at;
        next.except_count++;
    }
    hitzone_crowd_destroy(crowd);

    draw_units(picture, units, COUNT(units));
    return svg_save(picture, "chain_lightning.svg") ? 0 : 1;
}
