/* Many threads ask one crowd, one set of walls and one prepared polygon, and must get the answers
   that one thread gets. CI builds it with ThreadSanitizer. */
#include "../check.h"
#include "../golden/tour.h"

#include <pthread.h>

enum { THREADS = 8, UNITS = 3000, ROUNDS = 60, ROOM = 256 };

typedef struct reader {
    const hitzone_crowd *crowd;
    const hitzone_walls *walls;
    const hitzone_shape *polygon;
    tour log;
    size_t hits;
} reader;

static void ask_crowd(reader *r, hitzone_vec2 from, hitzone_vec2 to, int round) {
    tour *t = &r->log;
    tour_shape room;
    pick_shape(t, &room);
    hitzone_shape shapes[] = {room.shape, *r->polygon};
    hitzone_query query = {
        .order = (hitzone_order)(round % 3), .from = from, .walls = round % 2 ? r->walls : NULL};
    uint32_t hits[ROOM];
    size_t counts[2];
    size_t count = hitzone_crowd_query(r->crowd, shapes, &query, hits, ROOM);
    note_indices(t, hits, count, ROOM);
    r->hits += count;
    count = hitzone_crowd_query_many(r->crowd, shapes, 2, &query, hits, ROOM, counts);
    note_indices(t, hits, count, ROOM);
    note_indices(t, hits, hitzone_crowd_nearest(r->crowd, from, &query, hits, 9), 9);
    hitzone_contact contact = hitzone_crowd_sweep(r->crowd, from, to, 4, &query);
    note_contact(t, contact);
    note_count(t, hitzone_crowd_sweep_all(r->crowd, from, to, 4, &query, &contact, 1));
    if (round == 0) {
        hitzone_vec2 moves[ROOM];
        note_points(t, moves, hitzone_crowd_push_apart(r->crowd, &query, moves, ROOM), ROOM);
    }
}

static void *ask_all(void *context) {
    reader *r = context;
    tour *t = &r->log;
    for (int round = 0; round < ROUNDS; round++) {
        hitzone_vec2 from = pick_point(t), to = pick_point(t), seen[ROOM];
        ask_crowd(r, from, to, round);
        note_contact(t, hitzone_walls_sweep(r->walls, from, to, 4));
        note_motion(t, hitzone_walls_slide(r->walls, from, to, 4, 1));
        note_motion(t, hitzone_walls_bounce(r->walls, from, to, 4, 1));
        note_points(t, seen, hitzone_walls_visibility(r->walls, from, 300, seen, ROOM), ROOM);
        note_whole(t, hitzone_polygon_locate(from, r->polygon));
        note_point(t, hitzone_closest(from, r->polygon));
        note_contact(t, hitzone_sweep(from, to, 4, r->polygon));
    }
    return NULL;
}

static void race(reader alone) {
    reader readers[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        readers[i] = alone;
        PROMISE(pthread_create(&threads[i], NULL, ask_all, &readers[i]) == 0);
    }
    ask_all(&alone);
    CHECK(alone.hits > 0);
    for (int i = 0; i < THREADS; i++) {
        CHECK(pthread_join(threads[i], NULL) == 0 && readers[i].log.hash == alone.log.hash);
    }
}

int main(void) {
    static float x[UNITS], y[UNITS], radius[UNITS];
    uint64_t seed = 1;
    for (int i = 0; i < UNITS; i++) {
        x[i] = draw_float(&seed, -600, 600);
        y[i] = draw_float(&seed, -600, 600);
        radius[i] = draw_float(&seed, 0, i % 100 ? 8 : 200);
    }
    hitzone_vec2 vertices[80];
    hitzone_shape star =
        hitzone_polygon(vertices, hitzone_star(hitzone_xy(0, 0), 200, 400, 0, 40, vertices, 80));
    hitzone_prepared *prepared = hitzone_prepared_create(&star, NULL, NULL);
    hitzone_shape polygon = hitzone_prepared_shape(prepared);
    hitzone_walls *walls = hitzone_walls_create(NULL);
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    hitzone_units units = {.count = UNITS, .x = x, .y = y, .radius = radius};
    CHECK(hitzone_walls_update(walls, NULL, 0, &polygon, 1) == HITZONE_OK);
    CHECK(hitzone_crowd_update(crowd, &units) == HITZONE_OK);
    race((reader){.crowd = crowd, .walls = walls, .polygon = &polygon, .log.scale = 64});
    hitzone_crowd_destroy(crowd);
    hitzone_walls_destroy(walls);
    hitzone_prepared_destroy(prepared);
    return check_report();
}
