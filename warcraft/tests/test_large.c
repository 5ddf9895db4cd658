/* The largest inputs, and the worst: no thread is ended, and the costs are those of the manual. */
#include "harness.h"

#include <string.h>

#define MOST 8000

static hitzone_vec2 points[MOST + 1], corners[MOST];

enum { CLOUD, SORTED, REVERSED, EQUAL, COLLINEAR, CIRCLE, ONE_POPS_ALL, ZIGZAG, LAYOUT_COUNT };

static hitzone_vec2 place(int layout, int i, int count) {
    float x = (float)draw_int(&seed, -MAP_EDGE, MAP_EDGE),
          y = (float)draw_int(&seed, -MAP_EDGE, MAP_EDGE);
    float along = (float)(8 * i - MAP_EDGE);
    hitzone_vec2 round =
        hitzone_polar(hitzone_xy(0, 0), MAP_EDGE,
                      (layout == CIRCLE ? 6.28f : 1.5f) * (float)i / (float)count - 1.57f);
    switch (layout) {
    case CLOUD:
        return hitzone_xy(x, y);
    case SORTED:
        return hitzone_xy(along, y);
    case REVERSED:
        return hitzone_xy(-along, y);
    case EQUAL:
        return hitzone_xy(5, 5);
    case COLLINEAR:
        return hitzone_xy(7, y);
    /* Long edges, each of which passes the origin closely. */
    case ZIGZAG:
        return i % 2 ? hitzone_xy(-30000, -30000 + (float)(i % 7))
                     : hitzone_xy(30000, 30000 + (float)(i % 5));
    default:
        return layout == ONE_POPS_ALL && i == count - 1
                   ? hitzone_xy(MAP_EDGE, -MAP_EDGE)
                   : hitzone_xy(roundf(round.x), roundf(round.y));
    }
}

static double lay_out(int layout, int count) {
    for (int i = 0; i < count; i++) {
        points[i] = place(layout, i, count);
    }
    return make_polygon(points, (size_t)count);
}

/* The operations of all threads since the last time. */
static long spent(void) {
    static long long before;
    long long now = map->machine ? map->machine->operations : 0;
    long since = (long)(now - before);
    before = now;
    return since;
}

static struct total {
    const char *function;
    long most;
} totals[] = {{"HitzoneHull", 0},  {"HitzonePolygonLocate", 0}, {"HitzoneTouches", 0},
              {"HitzoneSweep", 0}, {"HitzoneCrowdQuery", 0},    {"HitzoneCrowdQueryNearest", 0}};

static reply measured(int total, int count, const double *arguments, size_t argument_count) {
    spent();
    reply answer = call_checked(totals[total].function, arguments, argument_count);
    long operations = spent();
    if (count == 1000 && operations > totals[total].most) {
        totals[total].most = operations;
    }
    return answer;
}

static void check_hull(int layout, int count) {
    double cloud = lay_out(layout, count), hull = measured(0, count, &cloud, 1).value;
    size_t corner_count = hitzone_hull(points, (size_t)count, corners);
    CHECK(CALL("HitzonePolygonCount", hull).value == (double)corner_count);
    for (size_t i = 0; i < corner_count; i++) {
        reply corner = CALL("HitzonePolygonVertex", hull, (double)i + 1);
        CHECK(corner.results[0] == corners[i].x && corner.results[1] == corners[i].y);
    }
    CALL("HitzoneShapeDestroy", cloud);
    CALL("HitzoneShapeDestroy", hull);
}

static void check_polygon(int layout, int count) {
    double polygon = lay_out(layout, count), walls = CALL0("HitzoneWallsCreate").value;
    hitzone_shape shape = hitzone_polygon(points, (size_t)count);
    hitzone_vec2 near = {-9, 0}, far = {-30000, 29000};
    CHECK(measured(1, count, (double[]){near.x, near.y, polygon}, 3).value ==
          hitzone_polygon_locate(near, &shape));
    CHECK(measured(2, count, (double[]){near.x, near.y, 3, polygon}, 4).value ==
          hitzone_touches(near, 3, &shape));
    CHECK(measured(3, count, (double[]){near.x, near.y, 900, 910, 3, polygon}, 6).value ==
          hitzone_sweep(near, hitzone_xy(900, 910), 3, &shape).kind);
    CHECK(measured(3, count, (double[]){near.x, near.y, 900, 800, 3, polygon}, 6).value ==
          hitzone_sweep(near, hitzone_xy(900, 800), 3, &shape).kind);
    CHECK_NEAR(CALL("HitzoneClosest", far.x, far.y, polygon).results[0],
               hitzone_closest(far, &shape).x, ACCURACY);
    CALL("HitzoneWallsAddPolygon", walls, polygon);
    CALL("HitzoneWallsSight", walls, near.x, near.y, 900, 910);
    CALL("HitzoneWallsSweep", walls, near.x, near.y, 900, 800, 3);
    CALL("HitzoneWallsSlide", walls, near.x, near.y, 20, 0, 3, 1);
    CALL("HitzoneWallsBounce", walls, near.x, near.y, 20, 0, 3, 1);
    CALL("HitzoneWallsDestroy", walls);
    CALL("HitzoneShapeDestroy", polygon);
}

static void check_crowd(int count) {
    for (int i = 0; i < count; i++) {
        world_add_unit(map->world,
                       (unit){.x = draw_float(&seed, 300, 500), .y = 180, .radius = 196});
    }
    double cone = CALL("HitzoneCone", 0, 0, 600, 0, 0.2).value;
    CHECK(measured(4, count, (double[]){cone, 0, 0}, 3).value == count);
    CHECK(measured(5, count, (double[]){cone, 0, 0, 0, 0, count}, 6).value == count);
}

/* The manual's row for a function ends with a bound that is at most a tenth too high. */
static void check_stated_total(const char *manual, const struct total *total) {
    char start[64];
    text page = {0};
    snprintf(start, sizeof start, "\n| `%s` |", total->function);
    const char *row = text_append_file(&page, manual) ? strstr(page.bytes, start) : NULL;
    long stated = 0;
    for (const char *at = row ? row + 1 : ""; *at && at[1] != '\n'; at++) {
        stated = *at == '|' ? 0 : *at >= '0' && *at <= '9' ? 10 * stated + (*at - '0') : stated;
    }
    if (!CHECK(total->most <= stated && stated <= total->most + total->most / 10)) {
        printf("%s takes %ld operations in all, and %s states %ld\n", total->function, total->most,
               manual, stated);
    }
    text_free(&page);
}

static void test_a_thousand(bool checks_manual) {
    open_map(NULL);
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        check_hull(layout, 1000);
    }
    check_polygon(CLOUD, 1000);
    check_polygon(ZIGZAG, 1000);
    CHECK(map->world->stored_values <= 2 + 4 * 1000);
    CHECK(CALL("HitzoneRegularPolygon", 0, 0, 900, 1, 1000).value > 0);
    CALL("HitzoneRandomPoint", CALL("HitzoneStar", 0, 0, 500, 900, 1, 500).value);
    check_crowd(1000);
    for (size_t i = 0; checks_manual && i < COUNT_OF(totals); i++) {
        check_stated_total("../docs/warcraft.md", &totals[i]);
        check_stated_total("../docs/warcraft.ru.md", &totals[i]);
    }
    CHECK(close_map(true));
}

static void test_the_limit(void) {
    open_map("tests/large.j");
    check_hull(ONE_POPS_ALL, MOST);
    double polygon = lay_out(CIRCLE, MOST + 1), walls = CALL0("HitzoneWallsCreate").value;
    CHECK(displayed("more than 8000 vertices") &&
          CALL("HitzonePolygonCount", polygon).value == MOST);
    CHECK(CALL("HitzonePolygonLocate", 0, 0, polygon).value == HITZONE_LOCATION_INSIDE);
    CALL("HitzoneWallsAddPolygon", walls, polygon);
    CALL("HitzoneWallsAddSegment", walls, 0, 0, 1, 1);
    CHECK(displayed("more than 8000 walls"));
    CHECK(CALL("HitzoneStar", 0, 0, 1, 2, 0, MOST / 2.0 + 1).value == 0 &&
          displayed("more than 8000 vertices"));
    CHECK(!map->machine || map->machine->busiest_thread < OPERATION_LIMIT * 2 / 3);
    CHECK(CALL("HitzonePolygonCount", CALL0("HullOfAThousand").value).value > 100);
    CHECK(close_map(false));
}

/* Too slow for every run. */
static void test_the_limit_everywhere(void) {
    open_map(NULL);
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        check_hull(layout, MOST);
    }
    check_polygon(ZIGZAG, MOST);
    check_crowd(MOST);
    world_add_unit(map->world, (unit){0});
    CHECK(CALL("HitzoneCrowdQueryNearest", CALL("HitzoneCircle", 0, 0, 900).value, 0, 0, 0, 0, 5)
              .value == 0);
    CHECK(displayed("more than 8000 units"));
    CHECK(close_map(false));
}

int main(int count, char **arguments) {
    read_options(count, arguments);
    test_a_thousand(strcmp(arguments[1], "game") == 0 && seed == 1);
    test_the_limit();
    if (scale > 1) {
        test_the_limit_everywhere();
    }
    return check_report();
}
