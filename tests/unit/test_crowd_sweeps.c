/* Sweeps against the crowd, and pushing apart, equal a test of each unit in turn. */
#include "walls_support.h"

enum layout { UNIFORM, LATTICE, GIANTS, STRAY, FAR, ONE_SPOT, LAYOUTS };
enum { UNITS = 700 };

typedef struct unit {
    hitzone_vec2 center;
    float radius;
    uint32_t mask;
} unit;

static hitzone_vec2 draw_place(uint64_t *seed, enum layout layout) {
    if (layout == LATTICE) {
        return draw_whole_point(seed, -60, 60);
    }
    return layout == FAR ? draw_point(seed, 1e7, 1e7 + 2000) : draw_point(seed, -1000, 1000);
}

static void draw_units(uint64_t *seed, enum layout layout, unit *units) {
    for (int i = 0; i < UNITS; i++) {
        units[i].center = layout == ONE_SPOT ? hitzone_xy(3, 4) : draw_place(seed, layout);
        units[i].radius = (float)draw_int(seed, 0, layout == LATTICE ? 2 : 30);
        units[i].radius *= layout == GIANTS && i % 100 == 0 ? 20 : 1;
        units[i].mask = (uint32_t)draw_int(seed, 0, 7);
    }
    units[0].center = layout == STRAY ? hitzone_xy(1e9f, -1e9f) : units[0].center;
}

static hitzone_status update(hitzone_crowd *crowd, const unit *units, size_t count) {
    hitzone_units view = {.count = count,
                          .stride = sizeof *units,
                          .x = &units->center.x,
                          .y = &units->center.y,
                          .radius = &units->radius,
                          .mask = &units->mask};
    return hitzone_crowd_update(crowd, &view);
}

static const hitzone_segment fence = {{-300, -40}, {300, 50}};

static bool admits(const hitzone_query *query, hitzone_vec2 from, const unit *units, uint32_t i) {
    return (units[i].mask & query->require) == query->require && !(units[i].mask & query->skip) &&
           !(query->except_count > 0 && query->except[0] == i) &&
           (!query->walls || in_sight_of_each(&fence, 1, from, units[i].center));
}

static size_t sweep_each(const unit *units, hitzone_vec2 from, hitzone_vec2 to, float radius,
                         const hitzone_query *query, hitzone_contact *contacts) {
    size_t count = 0;
    for (uint32_t i = 0; i < UNITS; i++) {
        hitzone_shape body = hitzone_circle(units[i].center, units[i].radius);
        contacts[count] = hitzone_sweep(from, to, radius, &body);
        contacts[count].index = i;
        count += contacts[count].kind && admits(query, from, units, i);
    }
    qsort(contacts, count, sizeof *contacts, compare_contacts);
    return count;
}

static void check_sweeps(const hitzone_crowd *crowd, hitzone_vec2 from, hitzone_vec2 to,
                         float radius, const hitzone_query *query, const hitzone_contact *want,
                         size_t count) {
    hitzone_contact first = hitzone_crowd_sweep(crowd, from, to, radius, query), got[UNITS];
    CHECK(count > 0
              ? same_contact(first, want[0])
              : !first.kind && first.index == HITZONE_NO_INDEX && same_point(first.center, to));
    size_t capacities[] = {UNITS, count / 2, 1, 0};
    for (size_t i = 0; i < COUNT_OF(capacities); i++) {
        CHECK(hitzone_crowd_sweep_all(crowd, from, to, radius, query, got, capacities[i]) == count);
        for (size_t k = 0; k < count && k < capacities[i]; k++) {
            CHECK(same_contact(got[k], want[k]));
        }
    }
}

static void test_sweeps(enum layout layout) {
    uint64_t seed = layout;
    unit units[UNITS];
    draw_units(&seed, layout, units);
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    hitzone_walls *walls = walls_of(&fence, 1);
    CHECK(update(crowd, units, UNITS) == HITZONE_OK);
    size_t met = 0;
    for (uint32_t i = 0; i < 150; i++) {
        hitzone_vec2 from = i % 7 ? draw_place(&seed, layout) : units[i].center;
        hitzone_vec2 ends[] = {draw_place(&seed, layout), units[i + 1].center, from,
                               hitzone_xy(from.x + 70, from.y), hitzone_xy(1e9f, -1e9f)};
        float radius = i % 3 == 0 ? 0 : (float)draw_int(&seed, 1, i % 3 == 1 ? 3 : 100);
        hitzone_query queries[] = {
            {0}, {.require = 1, .skip = 4}, {.except = &i, .except_count = 1}, {.walls = walls}};
        hitzone_contact want[UNITS];
        size_t count = sweep_each(units, from, ends[i % 5], radius, &queries[i % 4], want);
        for (hitzone_backend backend = 0; hitzone_backend_name(backend); backend++) {
            if (hitzone_crowd_set_backend(crowd, backend) == HITZONE_OK) {
                check_sweeps(crowd, from, ends[i % 5], radius, &queries[i % 4], want, count);
            }
        }
        met += count > 0;
    }
    CHECK(met > 30);
    hitzone_walls_destroy(walls);
    hitzone_crowd_destroy(crowd);
}

/* False where it shares its center with a neighbor, or has too many: other tests cover those. */
static bool push_by_each(const unit *units, const hitzone_query *query, uint32_t i, double *move) {
    double longest = 0;
    int neighbors = 0;
    move[0] = move[1] = 0;
    for (uint32_t k = 0; k < UNITS && admits(query, query->from, units, i); k++) {
        double dx = (double)units[i].center.x - units[k].center.x;
        double dy = (double)units[i].center.y - units[k].center.y;
        double distance = sqrt(dx * dx + dy * dy), reach = units[i].radius + units[k].radius;
        if (k != i && distance <= reach && admits(query, query->from, units, k)) {
            if (distance == 0 || ++neighbors > 128) {
                return false;
            }
            move[0] += dx / distance * (reach - distance) / 2;
            move[1] += dy / distance * (reach - distance) / 2;
            longest = fmax(longest, reach / 2);
        }
    }
    double length = hypot(move[0], move[1]), cut = length > longest ? longest / length : 1;
    move[0] *= cut;
    move[1] *= cut;
    return true;
}

static void test_pushes(enum layout layout, hitzone_query query) {
    uint64_t seed = layout;
    unit units[UNITS];
    draw_units(&seed, layout, units);
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    CHECK(update(crowd, units, UNITS) == HITZONE_OK);
    hitzone_vec2 moves[UNITS], others[UNITS];
    CHECK(hitzone_crowd_push_apart(crowd, &query, moves, UNITS) == UNITS);
    int pushed = 0;
    for (uint32_t i = 0; i < UNITS; i++) {
        double want[2];
        if (push_by_each(units, &query, i, want)) {
            CHECK_NEAR(moves[i].x, want[0], 1e-4);
            CHECK_NEAR(moves[i].y, want[1], 1e-4);
            pushed += want[0] != 0;
        }
    }
    CHECK(pushed > 20 || layout == ONE_SPOT);
    CHECK(hitzone_crowd_set_backend(crowd, HITZONE_BACKEND_SCALAR) == HITZONE_OK);
    others[UNITS / 2].x = -1;
    CHECK(hitzone_crowd_push_apart(crowd, &query, others, UNITS / 2) == UNITS);
    for (size_t i = 0; i < UNITS / 2; i++) {
        CHECK(same_point(moves[i], others[i]));
    }
    CHECK(others[UNITS / 2].x == -1);
    hitzone_crowd_destroy(crowd);
}

/* Returns the deepest overlap after some ticks. */
static float spread_from_one_spot(size_t count, int ticks) {
    unit units[UNITS];
    hitzone_vec2 moves[UNITS];
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    for (size_t i = 0; i < count; i++) {
        units[i] = (unit){{500, -500}, 10, 0};
    }
    for (int tick = 0; tick < ticks; tick++) {
        CHECK(update(crowd, units, count) == HITZONE_OK);
        CHECK(hitzone_crowd_push_apart(crowd, NULL, moves, UNITS) == count);
        for (size_t i = 0; i < count; i++) {
            units[i].center = hitzone_add(units[i].center, moves[i]);
        }
    }
    float deepest = 0;
    for (size_t i = 0; i < count; i++) {
        CHECK(hitzone_distance(units[i].center, hitzone_xy(500, -500)) < 20 * sqrt((double)count));
        for (size_t k = 0; k < i; k++) {
            deepest = fmaxf(deepest, 20 - hitzone_distance(units[i].center, units[k].center));
        }
    }
    hitzone_crowd_destroy(crowd);
    return deepest;
}

static void test_invalid_input(void) {
    unit units[] = {{{NAN, 0}, 1, 0}, {{0, 0}, 1, 0}, {{1, 0}, 1, 0}};
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    hitzone_vec2 good = {0, 0}, bad = {0, 2e9f}, moves[3] = {{7, 7}};
    CHECK(hitzone_crowd_sweep(crowd, good, hitzone_xy(9, 9), 1, NULL).t == 1);
    CHECK(update(crowd, units, 3) == HITZONE_ERROR_NOT_FINITE);
    CHECK(hitzone_crowd_push_apart(crowd, NULL, moves, 3) == 3);
    CHECK(same_point(moves[0], good) && moves[1].x == -0.5f && moves[2].x == 0.5f);
    hitzone_query broken = {.except_count = 1};
    CHECK(hitzone_crowd_push_apart(crowd, NULL, NULL, 0) == 3);
    CHECK(hitzone_crowd_push_apart(crowd, &broken, moves, 3) == 0);
    CHECK(hitzone_crowd_push_apart(NULL, NULL, moves, 3) == 0);
    CHECK(isnan(hitzone_crowd_sweep(NULL, good, good, 1, NULL).t));
    CHECK(isnan(hitzone_crowd_sweep(crowd, bad, good, 1, NULL).t));
    CHECK(isnan(hitzone_crowd_sweep(crowd, good, bad, 1, NULL).t));
    CHECK(isnan(hitzone_crowd_sweep(crowd, good, good, -1, NULL).t));
    CHECK(isnan(hitzone_crowd_sweep(crowd, good, good, 1, &broken).t));
    CHECK(hitzone_crowd_sweep_all(crowd, good, good, 1, NULL, NULL, 0) == 2);
    CHECK(hitzone_crowd_sweep_all(crowd, good, good, NAN, NULL, NULL, 0) == 0);
    hitzone_crowd_destroy(crowd);
}

int main(void) {
    for (int layout = 0; layout < LAYOUTS; layout++) {
        test_sweeps((enum layout)layout);
        test_pushes((enum layout)layout, (hitzone_query){0});
        test_pushes((enum layout)layout, (hitzone_query){.skip = 2});
    }
    CHECK(spread_from_one_spot(2, 1) < 1e-3f);
    CHECK(spread_from_one_spot(20, 30) < 1);
    CHECK(spread_from_one_spot(300, 400) < 1);
    test_invalid_input();
    return check_report();
}
