/* A battle of 1,000 ticks in which each result feeds the next, the default order of hits included,
   so that one wrong bit grows. All arithmetic is the library's. */
#include "tour.h"

enum { TICKS = 1000, FIGHTERS = 64, HEALTH = 100, CORNERS = 14 };

typedef struct fighter {
    hitzone_vec2 center, velocity;
    float radius, facing;
    uint32_t team; /* 1 or 2 */
    int health;
} fighter;

typedef struct battle {
    tour *log;
    hitzone_random random;
    fighter fighters[FIGHTERS];
    hitzone_vec2 corners[CORNERS];
    hitzone_shape field;
    hitzone_walls *walls;
    hitzone_crowd *crowd;
    hitzone_zones *zones;
    hitzone_pose missile;
    hitzone_vec2 nova;
    long wounds, deaths, events, wall_contacts;
} battle;

static void spawn(battle *b, uint32_t index) {
    b->fighters[index] = (fighter){.center = hitzone_random_point(&b->random, &b->field),
                                   .radius = (float)(8 + index % 9),
                                   .team = 1 + index % 2,
                                   .health = HEALTH};
    hitzone_zones_teleport(b->zones, index);
}

static void wound(battle *b, uint32_t index, int damage, hitzone_vec2 from) {
    fighter *victim = &b->fighters[index];
    hitzone_vec2 away = hitzone_normalize(hitzone_subtract(victim->center, from));
    victim->velocity = hitzone_add(victim->velocity, hitzone_scale(away, (float)damage));
    victim->health -= damage;
    b->wounds++;
}

static hitzone_shape spell_of(const fighter *caster, uint32_t which, hitzone_vec2 aim,
                              hitzone_vec2 star[10]) {
    switch (which % 6) {
    case 0:
        return hitzone_circle(aim, 70);
    case 1:
        return hitzone_ring(caster->center, 40, 120);
    case 2:
        return hitzone_capsule(caster->center, aim, 25);
    case 3:
        return hitzone_cone(caster->center, 250, caster->facing, hitzone_radians(35));
    case 4:
        return hitzone_box(aim, 120, 30, caster->facing);
    default:
        return hitzone_polygon(star, hitzone_star(aim, 50, 130, caster->facing, 5, star, 10));
    }
}

static void attack(battle *b, const fighter *caster, const fighter *target, uint32_t which) {
    hitzone_vec2 aim = hitzone_lead(caster->center, 40, target->center, target->velocity), star[10];
    hitzone_shape spell = spell_of(caster, which, aim, star);
    hitzone_query foes = {.skip = caster->team, .from = caster->center, .walls = b->walls};
    uint32_t hits[FIGHTERS];
    size_t count = hitzone_crowd_query(b->crowd, &spell, &foes, hits, FIGHTERS);
    note_indices(b->log, hits, count, FIGHTERS);
    for (size_t i = 0; i < count; i++) {
        wound(b, hits[i], 5 + (int)i, hitzone_random_point(&b->random, &spell));
    }
    hitzone_contact shot = hitzone_crowd_sweep(b->crowd, caster->center, aim, 3, &foes);
    if (shot.kind != HITZONE_CONTACT_MISS) {
        wound(b, shot.index, 9, shot.point);
    }
}

static void think(battle *b, uint32_t index, uint32_t tick) {
    fighter *self = &b->fighters[index];
    uint32_t foe = 0;
    PROMISE(hitzone_crowd_nearest(b->crowd, self->center, &(hitzone_query){.skip = self->team},
                                  &foe, 1) == 1);
    float bearing = hitzone_angle_to(self->center, b->fighters[foe].center);
    self->facing = hitzone_angle_toward(self->facing, bearing, 0.9F);
    hitzone_vec2 run = hitzone_scale(hitzone_direction(self->facing), 6);
    self->velocity = hitzone_lerp(self->velocity, run, 0.6F);
    if ((index + tick) % 32 == 0) {
        attack(b, self, &b->fighters[foe], index + tick / 32);
    }
}

static void fly_missile(battle *b, uint32_t target) {
    b->missile =
        hitzone_home(b->missile.center, b->missile.facing, 30, 0.3F, b->fighters[target].center, 1);
    note_pose(b->log, b->missile);
    if (b->missile.arrived) {
        b->nova = b->missile.center;
    }
}

static void burn(battle *b, const hitzone_units *units, uint32_t tick) {
    float front = (float)(tick % 50 * 8);
    hitzone_zone list[] = {{.shape = hitzone_ring(b->nova, front, front + 4)},
                           {.shape = hitzone_circle(b->missile.center, 30), .skip = 1}};
    PROMISE(hitzone_zones_update(b->zones, units, list, 2) == HITZONE_OK);
    hitzone_event events[FIGHTERS];
    size_t count = hitzone_zones_events(b->zones, events, FIGHTERS);
    note_events(b->log, events, count, FIGHTERS);
    for (size_t i = 0; i < tour_least(count, FIGHTERS); i++) {
        if (events[i].kind == HITZONE_EVENT_ENTER) {
            wound(b, events[i].index, 4, hitzone_closest(b->nova, &list[events[i].zone].shape));
            b->events++;
        }
    }
}

static void move(battle *b) {
    hitzone_vec2 pushes[FIGHTERS];
    hitzone_crowd_push_apart(b->crowd, NULL, pushes, FIGHTERS);
    for (uint32_t i = 0; i < FIGHTERS; i++) {
        fighter *self = &b->fighters[i];
        hitzone_vec2 velocity = hitzone_add(self->velocity, pushes[i]);
        hitzone_motion motion =
            i % 4 ? hitzone_walls_slide(b->walls, self->center, velocity, self->radius, 1)
                  : hitzone_walls_bounce(b->walls, self->center, velocity, self->radius, 1);
        note_motion(b->log, motion);
        self->center = motion.center;
        self->velocity = motion.velocity;
        b->wall_contacts += (long)motion.contacts;
        if (self->health <= 0) {
            spawn(b, i);
            b->deaths++;
        }
    }
}

void fight_battle(tour *t) {
    battle b = {.log = t,
                .random = hitzone_random_seed(2024),
                .walls = hitzone_walls_create(NULL),
                .crowd = hitzone_crowd_create(NULL),
                .zones = hitzone_zones_create(NULL)};
    hitzone_star(hitzone_xy(0, 0), 450, 900, 0.3F, CORNERS / 2, b.corners, CORNERS);
    b.field = hitzone_polygon(b.corners, CORNERS);
    hitzone_segment fence = {{-150, -90}, {130, 70}};
    PROMISE(hitzone_walls_update(b.walls, &fence, 1, &b.field, 1) == HITZONE_OK);
    PROMISE(hitzone_crowd_set_backend(b.crowd, t->backend) == HITZONE_OK);
    for (uint32_t i = 0; i < FIGHTERS; i++) {
        spawn(&b, i);
    }
    hitzone_units units = {.count = FIGHTERS,
                           .stride = sizeof *b.fighters,
                           .x = &b.fighters->center.x,
                           .y = &b.fighters->center.y,
                           .radius = &b.fighters->radius,
                           .mask = &b.fighters->team};
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        PROMISE(hitzone_crowd_update(b.crowd, &units) == HITZONE_OK);
        for (uint32_t i = tick % 8; i < FIGHTERS; i += 8) {
            think(&b, (FIGHTERS - i) % FIGHTERS, tick);
        }
        fly_missile(&b, tick / 50 % FIGHTERS);
        burn(&b, &units, tick);
        move(&b);
    }
    /* A battle that froze would have the same bits everywhere too. */
    PROMISE(b.wounds > 1000 && b.deaths > 100 && b.events > 100 && b.wall_contacts > 100);
    hitzone_zones_destroy(b.zones);
    hitzone_crowd_destroy(b.crowd);
    hitzone_walls_destroy(b.walls);
}
