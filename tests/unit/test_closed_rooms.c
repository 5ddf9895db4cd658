/* Discs and rays slide and bounce 100 times in closed rooms. None may leak, and none may stick.
   An argument sets how many there are. */
#include "walls_support.h"

/* The builds without NDEBUG are the slow ones: sanitizers and coverage. */
#ifdef NDEBUG
#define USUAL_MOVERS 100000
#else
#define USUAL_MOVERS 1500
#endif

enum room_kind { STAR, NEEDLE, COMB, TILES, ROUND, ROOM_KINDS };
enum { MOST_CORNERS = 24, MOVERS_A_ROOM = 50, CONTACTS_A_MOVER = 100 };

typedef struct room {
    hitzone_vec2 corners[MOST_CORNERS], middle;
    hitzone_segment edges[MOST_CORNERS];
    size_t count;
    double size;
    hitzone_walls *walls;
} room;

/* The outline within about 1 of the origin, which is inside it. */
static size_t draw_outline(uint64_t *seed, enum room_kind kind, hitzone_vec2 *corners) {
    static const hitzone_vec2 comb[] = {{-1, -.25f}, {1, -.25f},     {1, 1},        {.75f, .25f},
                                        {.5f, 1},    {.5f, .25f},    {0, .25f},     {0, 1},
                                        {-.125f, 1}, {-.125f, .25f}, {-.75f, .25f}, {-.25f, .5f},
                                        {-1, .5f}};
    static const hitzone_vec2 tiles[] = {{-1, -1}, {-.5f, -1}, {0, -1},  {.5f, -1},
                                         {1, -1},  {1, 0},     {1, .5f}, {.5f, .5f},
                                         {.5f, 1}, {0, 1},     {-1, 1},  {-1, 0}};
    if (kind == COMB || kind == TILES) {
        memcpy(corners, kind == COMB ? comb : tiles, kind == COMB ? sizeof comb : sizeof tiles);
        return kind == COMB ? COUNT_OF(comb) : COUNT_OF(tiles);
    }
    if (kind == NEEDLE) {
        float half_width = ldexpf(1, -draw_int(seed, 2, 12));
        hitzone_vec2 needle[] = {{-.5f, -.5f},       {.25f, -.5f}, {.25f, -half_width}, {1.25f, 0},
                                 {.25f, half_width}, {.25f, .5f},  {-.5f, .5f}};
        memcpy(corners, needle, sizeof needle);
        return COUNT_OF(needle);
    }
    size_t count = kind == ROUND ? MOST_CORNERS : (size_t)draw_int(seed, 5, 16);
    for (size_t i = 0; i < count; i++) {
        double reach = kind == ROUND ? 1 : draw_float(seed, 0.25, 1);
        corners[i] = moved_by(hitzone_xy(0, 0), reach, FULL_TURN * (double)i / (double)count);
    }
    return count;
}

static room draw_room(uint64_t *seed) {
    static const struct {
        double offset, size;
    } places[] = {{0, 1}, {0, 1024}, {16000, 512}, {1e6, 2048}, {-1e7, 16384}, {9.9e8, 1048576}};
    size_t place = (size_t)draw_int(seed, 0, COUNT_OF(places) - 1);
    room made = {.size = places[place].size};
    made.middle = hitzone_xy((float)places[place].offset, (float)(-places[place].offset / 2));
    made.count =
        draw_outline(seed, (enum room_kind)draw_int(seed, 0, ROOM_KINDS - 1), made.corners);
    float turn = draw_int(seed, 0, 2) ? draw_float(seed, 0, FULL_TURN) : 0;
    for (size_t i = 0; i < made.count; i++) {
        hitzone_vec2 corner =
            hitzone_scale(hitzone_rotate(made.corners[i], turn), (float)made.size);
        made.corners[i] = hitzone_add(made.middle, corner);
    }
    for (size_t i = 0; i < made.count; i++) {
        made.edges[i] = (hitzone_segment){made.corners[i], made.corners[(i + 1) % made.count]};
    }
    made.walls = walls_of(made.edges, made.count);
    return made;
}

static double gap_at(hitzone_vec2 center, float radius) {
    return (1.0 + radius + fmaxf(fabsf(center.x), fabsf(center.y))) / 1048576;
}

static double room_to_spare(const room *in, hitzone_vec2 center, float radius) {
    return distance_to_walls(center.x, center.y, in->edges, in->count) - radius;
}

static bool stays_inside(const room *in, hitzone_vec2 center, float radius) {
    hitzone_shape outline = hitzone_polygon(in->corners, in->count);
    return CHECK(hitzone_polygon_locate(center, &outline) == HITZONE_LOCATION_INSIDE) &&
           CHECK(room_to_spare(in, center, radius) > 0);
}

/* Whether a straight move ends well clear of the walls, and keeps most of its room on the way. */
static bool is_free_move(const room *in, hitzone_vec2 from, hitzone_vec2 to, float radius) {
    double gap = gap_at(from, radius);
    double least = radius + fmin(room_to_spare(in, from, radius), gap) * 0.99;
    if (room_to_spare(in, to, radius) < 4 * gap ||
        !in_sight_of_each(in->edges, in->count, from, to)) {
        return false;
    }
    for (size_t i = 0; i < in->count; i++) {
        hitzone_vec2 corner = in->corners[i];
        if (distance_to_wall(corner.x, corner.y, (hitzone_segment){from, to}) < least) {
            return false;
        }
    }
    return true;
}

/* Returns whether it found a free move to try. */
static bool check_not_stuck(uint64_t *seed, const room *in, hitzone_vec2 from, float radius,
                            bool bounces) {
    for (int try = 0; try < 64; try++) {
        hitzone_vec2 to =
            try == 0 ? in->middle : draw_near(seed, try % 2 ? from : in->middle, in->size / 4);
        if (is_free_move(in, from, to, radius)) {
            hitzone_motion motion = (bounces ? hitzone_walls_bounce : hitzone_walls_slide)(
                in->walls, from, hitzone_subtract(to, from), radius, 1);
            CHECK(hitzone_distance(motion.center, to) <= 4 * gap_at(from, radius));
            return true;
        }
    }
    return false;
}

/* At a joint or anywhere, and from a creep to several times across the room. */
static hitzone_vec2 draw_velocity(uint64_t *seed, const room *in, hitzone_vec2 from) {
    static const float reaches[] = {1, 1, 2, 4, 0.5f, 1.0001f, 0.001f, 8};
    hitzone_vec2 target = draw_int(seed, 0, 1)
                              ? in->corners[draw_int(seed, 0, 1000) % (int)in->count]
                              : draw_near(seed, in->middle, 2 * in->size);
    return hitzone_scale(hitzone_subtract(target, from), reaches[draw_int(seed, 0, 7)]);
}

static bool run_mover(uint64_t *seed, const room *in, bool bounces, float radius) {
    hitzone_motion motion = {.center = draw_near(seed, in->middle, in->size / 16)};
    for (uint32_t contacts = 0, moves = 0; contacts < CONTACTS_A_MOVER; moves++) {
        hitzone_vec2 velocity =
            bounces && moves % 4 > 0 ? motion.velocity : draw_velocity(seed, in, motion.center);
        motion = (bounces ? hitzone_walls_bounce : hitzone_walls_slide)(in->walls, motion.center,
                                                                        velocity, radius, 1);
        contacts += motion.contacts;
        if (!stays_inside(in, motion.center, radius) || !CHECK(moves < 100 * CONTACTS_A_MOVER)) {
            return false;
        }
    }
    return check_not_stuck(seed, in, motion.center, radius, bounces);
}

/* A ray that starts exactly on a joint, headed for the middle, gets into the room. */
static void check_leaving_joints(const room *in) {
    for (size_t i = 0; i < in->count; i++) {
        hitzone_vec2 joint = in->corners[i];
        int met = 0;
        for (size_t k = 0; k < in->count; k++) {
            hitzone_segment edge = in->edges[k];
            met += (int)hitzone_segment_intersect(joint, in->middle, edge.a, edge.b).count;
        }
        hitzone_vec2 move = hitzone_subtract(in->middle, joint);
        if (met == 2) {
            hitzone_vec2 end = hitzone_walls_slide(in->walls, joint, move, 0, 1).center;
            stays_inside(in, end, 0);
            CHECK(hitzone_distance(end, in->middle) < hitzone_length(move) / 2);
        }
    }
}

int main(int argc, char **argv) {
    long movers = argc > 1 ? strtol(argv[1], NULL, 10) : USUAL_MOVERS, freed = 0;
    uint64_t seed = 4;
    for (long done = 0; done < movers; done += MOVERS_A_ROOM) {
        room in = draw_room(&seed);
        check_leaving_joints(&in);
        for (int i = 0; i < MOVERS_A_ROOM; i++) {
            float radius = i % 4 < 2 ? 0 : draw_float(&seed, 0, in.size / 10);
            freed += run_mover(&seed, &in, i % 2, radius);
        }
        hitzone_walls_destroy(in.walls);
    }
    printf("%ld movers; %ld then had a free move to try\n", movers, freed);
    CHECK(freed > movers * 0.98);
    return check_report();
}
