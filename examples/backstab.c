/* A backstab: the attacker is within 60 degrees of straight behind its victim. The sector here
   spans the angle at which pi turns into -pi, where a plain comparison of angles fails.
   Prints:
       the rogue stabs from behind
       the assassin stabs from behind
       the brawler is seen */
#include "game.h"

int main(void) {
    unit guard = {"guard", {0, 0}, 24, ENEMY, SVG_CASTER};
    unit attackers[] = {{"rogue", {-90, 50}, 16, ALLY, SVG_PLAIN},
                        {"assassin", {-80, -70}, 16, ALLY, SVG_PLAIN},
                        {"brawler", {10, 100}, 20, ALLY, SVG_PLAIN}};
    float facing = hitzone_radians(10);
    float behind = facing + HITZONE_PI, half_angle = hitzone_radians(60);

    for (size_t i = 0; i < COUNT(attackers); i++) {
        float direction = hitzone_angle_to(guard.at, attackers[i].at);
        bool backstab = hitzone_angle_in_sector(direction, behind, half_angle);
        printf("the %s %s\n", attackers[i].name, backstab ? "stabs from behind" : "is seen");
        attackers[i].mark = backstab ? SVG_HIT : SVG_PLAIN;
    }

    svg_picture *picture = svg_create("A backstab");
    hitzone_shape back = hitzone_cone(guard.at, 170, behind, half_angle);
    svg_shape(picture, &back, SVG_PURPLE, "behind");
    svg_arrow(picture, guard.at, hitzone_polar(guard.at, 120, facing), SVG_BLUE);
    draw_units(picture, &guard, 1);
    draw_units(picture, attackers, COUNT(attackers));
    return svg_save(picture, "backstab.svg") ? 0 : 1;
}
