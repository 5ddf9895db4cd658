/* A ricochet: a bullet bounces round a concave room, and never leaves it.
   Prints:
       8 bounces, at a speed of 1000, still inside */
#include "game.h"

int main(void) {
    hitzone_vec2 corners[] = {{0, 0},     {900, 0},   {1000, 380}, {560, 520},
                              {470, 260}, {330, 500}, {0, 440}};
    hitzone_shape room = hitzone_polygon(corners, COUNT(corners));
    hitzone_walls *walls = hitzone_walls_create(NULL);
    hitzone_walls_update(walls, NULL, 0, &room, 1);

    float radius = 4;
    hitzone_motion bullet = {.center = {120, 120}, .velocity = {800, -600}};
    hitzone_vec2 flight[3 * 240] = {bullet.center};
    unsigned bounces = 0;
    for (size_t tick = 1; tick < COUNT(flight); tick++) {
        bullet = hitzone_walls_bounce(walls, bullet.center, bullet.velocity, radius, 1.0f / 240);
        bounces += bullet.contacts;
        flight[tick] = bullet.center;
    }
    printf("%u bounces, at a speed of %.0f, %s\n", bounces, hitzone_length(bullet.velocity),
           hitzone_touches(bullet.center, 0, &room) ? "still inside" : "outside");
    hitzone_walls_destroy(walls);

    svg_picture *picture = svg_create("A ricochet");
    svg_shape(picture, &room, SVG_GRAY, NULL);
    svg_path(picture, flight, COUNT(flight), SVG_ORANGE);
    svg_unit(picture, flight[0], 20, SVG_CASTER, "gunner");
    return svg_save(picture, "ricochet.svg") ? 0 : 1;
}
