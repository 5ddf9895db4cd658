/* Zones: a long random game against a test of each unit and zone in turn, then case by case. */
#include "counting_allocator.h"
#include "walls_support.h"

enum { UNITS = 200, ZONES = 8, MOST_EVENTS = 2 * UNITS * ZONES };

typedef struct unit {
    hitzone_vec2 center;
    float radius;
    uint32_t mask, id;
} unit;

static hitzone_status update(hitzone_zones *zones, const unit *units, size_t count,
                             const hitzone_zone *list, size_t zone_count) {
    hitzone_units view = {.count = count,
                          .stride = sizeof *units,
                          .x = &units->center.x,
                          .y = &units->center.y,
                          .radius = &units->radius,
                          .mask = &units->mask,
                          .id = &units->id};
    return hitzone_zones_update(zones, &view, list, zone_count);
}

/* What the reference knows of a unit. They are kept by rising id. */
typedef struct record {
    unit now;
    hitzone_vec2 before;
    uint32_t index;
    bool alive, traveled, inside[ZONES], entered[ZONES];
} record;

/* By small steps of time. A step that only grazes the ring would need smaller ones. */
static bool ring_meets(const record *it, const hitzone_shape *before, const hitzone_shape *now) {
    for (int step = 0; step <= 1000; step++) {
        double t = step / 1000.0;
        double distance = hitzone_distance(hitzone_lerp(it->before, it->now.center, (float)t),
                                           now->as.ring.center);
        double inner = before->as.ring.inner + t * (now->as.ring.inner - before->as.ring.inner);
        double outer = before->as.ring.outer + t * (now->as.ring.outer - before->as.ring.outer);
        if (distance + it->now.radius >= inner && distance - it->now.radius <= outer) {
            return step > 0;
        }
    }
    return false;
}

static bool crossed(const record *it, const hitzone_shape *before, const hitzone_shape *now) {
    if (!it->traveled || !before->kind) {
        return false;
    }
    if (now->kind == HITZONE_SHAPE_RING && now->as.ring.inner != before->as.ring.inner) {
        return ring_meets(it, before, now);
    }
    return hitzone_sweep(it->before, it->now.center, it->now.radius, now).kind ==
           HITZONE_CONTACT_HIT;
}

static size_t expect_events(record *it, uint32_t place, const hitzone_shape *before,
                            const hitzone_zone *zone, hitzone_event *events) {
    bool exists = it->alive && zone->shape.kind;
    bool counts = exists && (it->now.mask & zone->require) == zone->require &&
                  !(it->now.mask & zone->skip) &&
                  !(zone->once && it->entered[place] && !it->inside[place]);
    bool inside = counts && hitzone_touches(it->now.center, it->now.radius, &zone->shape);
    bool enters = counts && !it->inside[place] && (inside || crossed(it, before, &zone->shape));
    size_t count = 0;
    if (enters) {
        events[count++] = (hitzone_event){HITZONE_EVENT_ENTER, place, it->now.id, it->index};
    }
    if ((enters || it->inside[place]) && !inside) {
        events[count++] = (hitzone_event){HITZONE_EVENT_LEAVE, place, it->now.id, it->index};
    }
    it->inside[place] = inside;
    it->entered[place] = exists && (it->entered[place] || enters);
    return count;
}

/* Units move, jump, die and are born, and come in a new order. Returns how many are alive. */
static size_t play_units(uint64_t *seed, hitzone_zones *zones, record *records, unit *units) {
    uint32_t order[UNITS], count = 0;
    for (uint32_t i = 0; i < UNITS; i++) {
        record *it = &records[i];
        bool jumps = draw_int(seed, 0, 19) == 0;
        it->traveled = it->alive && !jumps;
        it->alive = draw_int(seed, 0, 19) > 0;
        it->before = it->now.center;
        it->now.center = it->traveled ? draw_near(seed, it->before, i % 4 ? 20 : 400)
                                      : draw_point(seed, -500, 500);
        it->now.mask ^= draw_int(seed, 0, 9) == 0;
        it->index = HITZONE_NO_INDEX;
        if (jumps) {
            hitzone_zones_teleport(zones, it->now.id);
        }
        if (it->alive) {
            int place = draw_int(seed, 0, (int)count);
            order[count++] = i;
            order[count - 1] = order[place];
            order[place] = i;
        }
    }
    for (uint32_t index = 0; index < count; index++) {
        records[order[index]].index = index;
        units[index] = records[order[index]].now;
    }
    return count;
}

static void play_zones(int tick, hitzone_zone *list) {
    static const hitzone_vec2 bent[] = {{0, 0}, {300, 0}, {300, 300}, {280, 20}};
    float nova = (float)(tick % 10) * 70;
    hitzone_zone now[ZONES] = {
        {.shape = hitzone_circle(hitzone_xy(-200, 0), 90), .once = true},
        {.shape = hitzone_ring(hitzone_xy(50, 50), nova, nova + 5), .once = tick < 30},
        {.shape = hitzone_capsule(hitzone_xy(-400, -300), hitzone_xy(400, -200), 0), .require = 1},
        {.shape = hitzone_cone(hitzone_xy(0, 0), 300, (float)tick, 0.4f), .skip = 2},
        {.shape = hitzone_box(hitzone_xy((float)tick * 9 - 300, 100), 100, 9, 1)},
        {.shape = hitzone_polygon(bent, 4)},
        {.shape = hitzone_ring(hitzone_xy(0, -90), 200, 230)},
        {.shape = hitzone_circle(hitzone_xy(0, 0), 400)}};
    memcpy(list, now, sizeof now);
    list[1].shape.kind =
        tick % 30 == 29 || tick % 30 == 9 ? HITZONE_SHAPE_NONE : list[1].shape.kind;
    list[7].shape.kind = tick % 4 == 3 ? HITZONE_SHAPE_NONE : list[7].shape.kind;
}

/* Every update is first tried with each of its allocations failing. */
static void test_a_random_game(uint32_t id_step) {
    allocation_log log = {0};
    hitzone_allocator allocator = counting_allocator(&log);
    hitzone_zones *zones = NULL;
    for (size_t tries = 1; !zones; tries++) {
        log.failing_call = log.calls + tries;
        zones = hitzone_zones_create(&allocator);
    }
    uint64_t seed = id_step;
    record records[UNITS];
    for (uint32_t i = 0; i < UNITS; i++) {
        records[i] = (record){.now = {.radius = (float)(i % 9), .mask = i % 4, .id = i * id_step}};
    }
    hitzone_zone list[ZONES], before[ZONES] = {0};
    static hitzone_event got[MOST_EVENTS], want[MOST_EVENTS];
    for (int tick = 0; tick < 50; tick++) {
        unit units[UNITS];
        size_t alive = play_units(&seed, zones, records, units), count = 0;
        play_zones(tick, list);
        for (size_t tries = 0;; tries++) {
            /* What one try allocated stays, so the failure moves on at half the pace. */
            log.failing_call = log.calls + 1 + tries % 2 + tries / 40;
            if (update(zones, units, alive, list, ZONES - !list[7].shape.kind) == HITZONE_OK) {
                break;
            }
            CHECK(log.calls >= log.failing_call && hitzone_zones_events(zones, NULL, 0) == 0);
        }
        for (uint32_t place = 0; place < ZONES; place++) {
            for (size_t i = 0; i < UNITS; i++) {
                count += expect_events(&records[i], place, &before[place].shape, &list[place],
                                       want + count);
            }
        }
        CHECK(hitzone_zones_events(zones, got, MOST_EVENTS) == count && count > 10);
        CHECK(memcmp(got, want, count * sizeof *got) == 0);
        memcpy(before, list, sizeof list);
    }
    hitzone_zones_destroy(zones);
    CHECK(log.live_bytes == 0);
}

/* The kinds of the events after one unit of radius 0 has come to (x, 0), as "E" and "L". */
static bool step_gives(hitzone_zones *zones, float x, const hitzone_zone *zone, const char *want) {
    float y = 0;
    CHECK(hitzone_zones_update(zones, &(hitzone_units){.count = 1, .x = &x, .y = &y}, zone, 1) ==
          HITZONE_OK);
    hitzone_event events[2];
    char got[3] = "";
    size_t count = hitzone_zones_events(zones, events, 2);
    for (size_t i = 0; i < count && i < 2; i++) {
        got[i] = events[i].kind == HITZONE_EVENT_ENTER ? 'E' : 'L';
    }
    return count <= 2 && strcmp(got, want) == 0;
}

static void test_a_trap_and_an_aura(void) {
    hitzone_zones *zones = hitzone_zones_create(NULL);
    hitzone_zone zone = {.shape = hitzone_circle(hitzone_xy(0, 1), 1)};
    hitzone_zones_teleport(zones, 0);
    CHECK(step_gives(zones, -1e9f, &zone, ""));
    CHECK(step_gives(zones, 1e9f, &zone, "EL")); /* a tangent, across the whole world */
    hitzone_zones_teleport(zones, 0);
    CHECK(step_gives(zones, -5, &zone, ""));
    CHECK(step_gives(zones, 0, &zone, "E"));
    CHECK(step_gives(zones, 0, &zone, ""));
    CHECK(step_gives(zones, 10, &zone, "L"));
    zone.shape = hitzone_circle(hitzone_xy(10, 0), 3); /* it trails the unit */
    CHECK(step_gives(zones, 20, &zone, ""));
    hitzone_zones_destroy(zones);
}

static void test_a_nova(void) {
    hitzone_zones *zones = hitzone_zones_create(NULL);
    hitzone_zone nova = {.shape = hitzone_ring(hitzone_xy(0, 0), 0, 0), .once = true};
    CHECK(step_gives(zones, 50, &nova, ""));
    nova.shape.as.ring.outer = 10;
    CHECK(step_gives(zones, 150, &nova, ""));
    nova.shape = hitzone_ring(hitzone_xy(0, 0), 200, 200);
    CHECK(step_gives(zones, 250, &nova, "")); /* it keeps ahead of the ring */
    nova.shape = hitzone_ring(hitzone_xy(0, 0), 300, 300);
    CHECK(step_gives(zones, 250, &nova, "EL"));
    CHECK(step_gives(zones, 300, &nova, ""));
    hitzone_zones_destroy(zones);
}

static void test_a_fault_takes_no_tick(void) {
    hitzone_zones *zones = hitzone_zones_create(NULL);
    hitzone_zone trap = {.shape = hitzone_circle(hitzone_xy(0, 0), 1)};
    hitzone_zone broken = {.shape = hitzone_circle(hitzone_xy(0, 0), -1)};
    unit units[] = {{{NAN, 0}, 0, 0, 1}, {{9, 0}, 0, 0, 0}, {{9, 9}, 0, 0, 0}};
    CHECK(step_gives(zones, 0, &trap, "E"));
    CHECK(update(zones, units, 2, &trap, 1) == HITZONE_ERROR_NOT_FINITE);
    CHECK(update(zones, units + 1, 2, &trap, 1) == HITZONE_ERROR_DUPLICATE_ID);
    CHECK(update(zones, units + 1, 1, &broken, 1) == HITZONE_ERROR_NEGATIVE_SIZE);
    CHECK(update(zones, units + 1, 1, NULL, 1) == HITZONE_ERROR_NULL);
    CHECK(update(zones, units + 1, 1, &trap, HITZONE_MAX_COUNT + 1) == HITZONE_ERROR_TOO_MANY);
    CHECK(update(NULL, units + 1, 1, &trap, 1) == HITZONE_ERROR_NULL);
    CHECK(hitzone_zones_update(zones, NULL, &trap, 1) == HITZONE_ERROR_NULL);
    CHECK(hitzone_zones_events(zones, NULL, 0) == 0 && hitzone_zones_events(NULL, NULL, 0) == 0);
    CHECK(hitzone_zones_update(zones, &(hitzone_units){0}, NULL, 0) == HITZONE_OK);
    hitzone_event event = {0};
    CHECK(hitzone_zones_events(zones, &event, 0) == 1 && event.kind == 0);
    CHECK(hitzone_zones_events(zones, &event, 1) == 1 && event.kind == HITZONE_EVENT_LEAVE &&
          event.index == HITZONE_NO_INDEX);
    hitzone_zones_destroy(zones);
    hitzone_zones_teleport(NULL, 0);
    hitzone_zones_destroy(NULL);
}

int main(void) {
    test_a_random_game(1);
    test_a_random_game(1U << 16);
    test_a_random_game(UINT32_MAX / (UNITS - 1));
    test_a_trap_and_an_aura();
    test_a_nova();
    test_a_fault_takes_no_tick();
    return check_report();
}
