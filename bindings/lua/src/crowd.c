#include "binding.h"

#include <math.h>

static void destroy_crowd(void *crowd) {
    hitzone_crowd_destroy(crowd);
}

static const object_class crowd_class = {"hitzone.Crowd", destroy_crowd};

/* A misspelled option would otherwise pass for a default, and hit the wrong units. */
static void check_options(call_state *call, int index) {
    static const char *const options[] = {"require", "skip",  "order",  "from_x",
                                          "from_y",  "walls", "except", NULL};
    check_table(call, index);
    lua_pushnil(call->L);
    while (lua_next(call->L, index)) {
        lua_pop(call->L, 1);
        read_choice(call, -1, options);
    }
}

static float read_coordinate_field(call_state *call, int table, const char *field) {
    return push_field(call, table, field) ? (float)read_checked(call, -1, PARAMETER_COORDINATE) : 0;
}

static hitzone_query read_query(call_state *call, int index) {
    static const char *const orders[] = {"any", "index", "nearest", NULL};
    lua_State *L = call->L;
    hitzone_query query = {0};
    if (lua_isnil(L, index)) {
        return query;
    }
    int top = lua_gettop(L);
    call_at(call, index, "query");
    check_options(call, index);
    query.require = read_bits_field(call, index, "require");
    query.skip = read_bits_field(call, index, "skip");
    push_field(call, index, "order");
    query.order = (hitzone_order)read_choice(call, -1, orders);
    query.from.x = read_coordinate_field(call, index, "from_x");
    query.from.y = read_coordinate_field(call, index, "from_y");
    if (push_field(call, index, "walls")) {
        query.walls = call_borrow(call, -1, &walls_class);
    }
    if (push_field(call, index, "except")) {
        query.except = read_indices(call, lua_gettop(L), &query.except_count);
    }
    lua_settop(L, top);
    return query;
}

static size_t read_limit(call_state *call, int index, const char *name, size_t otherwise) {
    call_at(call, index, name);
    if (lua_isnil(call->L, index)) {
        return otherwise;
    }
    return read_number(call, index) == INFINITY ? SIZE_MAX : read_whole(call, index, 0);
}

/* A buffer for a function that fills it as snprintf does: while (more(...)) { count = ...; } */
typedef struct buffer {
    void *items;
    size_t item_size, limit, capacity, count;
    union {
        uint32_t hits[1024];
        hitzone_contact contacts[112];
        hitzone_vec2 moves[512];
    } first;
} buffer;

static void start(buffer *out, size_t item_size, size_t limit) {
    out->items = NULL;
    out->item_size = item_size;
    out->limit = limit;
    out->count = 0;
}

/* Whether to call the function, for the first time or again with more room. */
static bool more(call_state *call, buffer *out) {
    out->count = out->count < out->limit ? out->count : out->limit;
    if (!out->items) {
        size_t fits = sizeof out->first / out->item_size;
        out->capacity = fits < out->limit ? fits : out->limit;
        out->items = &out->first;
    } else if (out->count > out->capacity) {
        out->capacity = out->count;
        out->items = call_reserve(call, out->capacity, out->item_size);
    } else {
        return false;
    }
    call_verify(call);
    return true;
}

static int crowd_create(lua_State *L) {
    object_box *box = push_object(L, &crowd_class);
    box->pointer = hitzone_crowd_create(NULL);
    return box->pointer ? 1 : luaL_error(L, "out of memory");
}

static int crowd_update(lua_State *L) {
    call_state call;
    hitzone_crowd *crowd = call_method(&call, L, &crowd_class);
    hitzone_units units = read_units(&call, 2, false);
    call_verify(&call);
    check_update(&call, hitzone_crowd_update(crowd, &units), &units);
    return 0;
}

static int crowd_query(lua_State *L) {
    call_state call;
    const hitzone_crowd *crowd = call_method(&call, L, &crowd_class);
    call_at(&call, 2, "shape");
    hitzone_shape shape = read_valid_shape(&call, 2);
    hitzone_query query = read_query(&call, 3);
    buffer hits;
    start(&hits, sizeof(uint32_t), read_limit(&call, 4, "limit", SIZE_MAX));
    while (more(&call, &hits)) {
        hits.count = hitzone_crowd_query(crowd, &shape, &query, hits.items, hits.capacity);
    }
    push_indices(L, hits.items, hits.count);
    return 1;
}

static int crowd_query_many(lua_State *L) {
    call_state call;
    const hitzone_crowd *crowd = call_method(&call, L, &crowd_class);
    call_at(&call, 2, "shapes");
    size_t count = 0;
    const hitzone_shape *shapes = read_valid_shapes(&call, 2, &count);
    hitzone_query query = read_query(&call, 3);
    size_t *counts = call_reserve(&call, count, sizeof *counts);
    buffer hits;
    start(&hits, sizeof(uint32_t), SIZE_MAX);
    while (more(&call, &hits)) {
        hits.count = hitzone_crowd_query_many(crowd, shapes, count, &query, hits.items,
                                              hits.capacity, counts);
    }
    lua_createtable(L, (int)count, 0);
    const uint32_t *next = hits.items;
    for (size_t i = 0; i < count; next += counts[i++]) {
        push_indices(L, next, counts[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static int crowd_nearest(lua_State *L) {
    call_state call;
    const hitzone_crowd *crowd = call_method(&call, L, &crowd_class);
    hitzone_vec2 point = read_point(&call, 2, "point", PARAMETER_POINT);
    hitzone_query query = read_query(&call, 4);
    buffer hits;
    start(&hits, sizeof(uint32_t), read_limit(&call, 5, "k", 1));
    while (more(&call, &hits)) {
        size_t found = hitzone_crowd_nearest(crowd, point, &query, hits.items, hits.capacity);
        /* It does not tell how many more there are, and k may be far above their number. */
        hits.count = found == hits.capacity ? 4 * found : found;
    }
    push_indices(L, hits.items, hits.count);
    return 1;
}

typedef struct sweep {
    const hitzone_crowd *crowd;
    hitzone_vec2 from, to;
    float radius;
    hitzone_query query;
} sweep;

static sweep read_sweep(call_state *call, lua_State *L) {
    sweep shot = {.crowd = call_method(call, L, &crowd_class)};
    shot.from = read_point(call, 2, "from", PARAMETER_POINT);
    shot.to = read_point(call, 4, "to", PARAMETER_POINT);
    call_at(call, 6, "radius");
    shot.radius = (float)read_checked(call, 6, PARAMETER_SIZE);
    shot.query = read_query(call, 7);
    return shot;
}

static void push_unit_contact(lua_State *L, hitzone_contact contact) {
    operation_call answer = {0};
    answer_contact(&answer, contact);
    push_contact(L, answer.items);
}

static int crowd_sweep(lua_State *L) {
    call_state call;
    sweep shot = read_sweep(&call, L);
    call_verify(&call);
    push_unit_contact(
        L, hitzone_crowd_sweep(shot.crowd, shot.from, shot.to, shot.radius, &shot.query));
    return 1;
}

static int crowd_sweep_all(lua_State *L) {
    call_state call;
    sweep shot = read_sweep(&call, L);
    buffer contacts;
    start(&contacts, sizeof(hitzone_contact), read_limit(&call, 8, "limit", SIZE_MAX));
    while (more(&call, &contacts)) {
        contacts.count = hitzone_crowd_sweep_all(shot.crowd, shot.from, shot.to, shot.radius,
                                                 &shot.query, contacts.items, contacts.capacity);
    }
    lua_createtable(L, (int)contacts.count, 0);
    for (size_t i = 0; i < contacts.count; i++) {
        push_unit_contact(L, ((const hitzone_contact *)contacts.items)[i]);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

static int crowd_push_apart(lua_State *L) {
    call_state call;
    const hitzone_crowd *crowd = call_method(&call, L, &crowd_class);
    hitzone_query query = read_query(&call, 2);
    buffer moves;
    start(&moves, sizeof(hitzone_vec2), SIZE_MAX);
    while (more(&call, &moves)) {
        moves.count = hitzone_crowd_push_apart(crowd, &query, moves.items, moves.capacity);
    }
    push_points(L, moves.items, moves.count);
    return 1;
}

void open_crowd(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"update", crowd_update},         {"query", crowd_query}, {"query_many", crowd_query_many},
        {"nearest", crowd_nearest},       {"sweep", crowd_sweep}, {"sweep_all", crowd_sweep_all},
        {"push_apart", crowd_push_apart}, {NULL, NULL},
    };
    push_class(L, &crowd_class, methods);
    lua_pop(L, 1);
    lua_pushcfunction(L, crowd_create);
    lua_setfield(L, -2, "crowd_create");
}
