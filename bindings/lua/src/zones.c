#include "binding.h"

static void destroy_zones(void *zones) {
    hitzone_zones_destroy(zones);
}

static const object_class zones_class = {"hitzone.Zones", destroy_zones};

static int zones_create(lua_State *L) {
    object_box *box = push_object(L, &zones_class);
    box->pointer = hitzone_zones_create(NULL);
    return box->pointer ? 1 : luaL_error(L, "out of memory");
}

static hitzone_zone read_zone(call_state *call, int index) {
    hitzone_zone zone = {0};
    check_table(call, index);
    push_field(call, index, "shape");
    zone.shape = read_valid_shape(call, lua_gettop(call->L));
    zone.require = read_bits_field(call, index, "require");
    zone.skip = read_bits_field(call, index, "skip");
    push_field(call, index, "once");
    zone.once = lua_toboolean(call->L, -1);
    return zone;
}

/* The highest place in use. Setting a zone to nil leaves a gap, which # may or may not count. */
static size_t count_places(call_state *call, int index) {
    size_t count = 0;
    check_table(call, index);
    lua_pushnil(call->L);
    while (lua_next(call->L, index)) {
        lua_pop(call->L, 1);
        if (lua_type(call->L, -1) != LUA_TNUMBER) {
            call_fail(call, "a list of zones expected, got a table with named fields");
        }
        size_t place = read_whole(call, -1, 1);
        count = place > count ? place : count;
    }
    call_check(call, count > HITZONE_MAX_COUNT ? HITZONE_ERROR_TOO_MANY : HITZONE_OK);
    return count;
}

static int zones_update(lua_State *L) {
    call_state call;
    hitzone_zones *zones = call_method(&call, L, &zones_class);
    hitzone_units units = read_units(&call, 2, true);
    call_at(&call, 3, "list");
    size_t count = count_places(&call, 3);
    hitzone_zone *list = call_reserve(&call, count, sizeof *list);
    int top = lua_gettop(L);
    for (size_t i = 0; i < count; i++) {
        call.item = i + 1;
        call.field = NULL;
        lua_rawgeti(L, 3, (int)i + 1);
        list[i] = lua_toboolean(L, -1) ? read_zone(&call, top + 1) : (hitzone_zone){0};
        lua_settop(L, top);
    }
    call_verify(&call);
    check_update(&call, hitzone_zones_update(zones, &units, list, count), &units);
    return 0;
}

static int zones_teleport(lua_State *L) {
    call_state call;
    hitzone_zones *zones = call_method(&call, L, &zones_class);
    call_at(&call, 2, "id");
    hitzone_zones_teleport(zones, read_whole(&call, 2, 0));
    return 0;
}

static int zones_events(lua_State *L) {
    call_state call;
    const hitzone_zones *zones = call_method(&call, L, &zones_class);
    hitzone_event *events = NULL;
    size_t count = 0;
    for (size_t capacity = 0; (count = hitzone_zones_events(zones, events, capacity)) > capacity;) {
        capacity = count;
        events = call_reserve(&call, capacity, sizeof *events);
        call_verify(&call);
    }
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_createtable(L, 0, 4);
        lua_pushstring(L, events[i].kind == HITZONE_EVENT_ENTER ? "enter" : "leave");
        lua_setfield(L, -2, "kind");
        set_index_field(L, "zone", events[i].zone);
        push_whole(L, events[i].id);
        lua_setfield(L, -2, "id");
        set_index_field(L, "index", events[i].index);
        lua_rawseti(L, -2, (int)i + 1);
    }
    return 1;
}

void open_zones(lua_State *L) {
    static const luaL_Reg methods[] = {{"update", zones_update},
                                       {"teleport", zones_teleport},
                                       {"events", zones_events},
                                       {NULL, NULL}};
    push_class(L, &zones_class, methods);
    lua_pop(L, 1);
    lua_pushcfunction(L, zones_create);
    lua_setfield(L, -2, "zones_create");
}
