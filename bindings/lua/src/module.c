/* The entry point, and the one Lua function behind every row of the table of operations. */

#include "binding.h"

#include <string.h>

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static void *reserve(void *call, size_t size) {
    void *memory = call_reserve(call, size, 1);
    call_verify(call);
    return memory;
}

static hitzone_random read_random(call_state *call, int index) {
    check_table(call, index);
    push_field(call, index, "high");
    uint64_t high = read_bits(call, -1);
    push_field(call, index, "low");
    return (hitzone_random){high << 32 | read_bits(call, -1)};
}

static void write_random(lua_State *L, int table, hitzone_random random) {
    push_whole(L, (uint32_t)(random.state >> 32));
    lua_setfield(L, table, "high");
    push_whole(L, (uint32_t)random.state);
    lua_setfield(L, table, "low");
}

/* Reads the argument that the call is at, and leaves the call at its last value. */
static call_argument read_argument(call_state *call, parameter_kind kind, operation_call *into) {
    int index = call->argument;
    call_argument argument = {0};
    switch (kind) {
    case PARAMETER_WAY:
    case PARAMETER_ARC:
    case PARAMETER_FILL:
        return (call_argument){.x = read_choice(call, index, parameter_words(kind))};
    case PARAMETER_POINT:
    case PARAMETER_VECTOR: {
        hitzone_vec2 point = read_point(call, index, call->name, kind);
        return (call_argument){.x = point.x, .y = point.y};
    }
    case PARAMETER_POINTS:
    case PARAMETER_CURVE:
        argument.data = read_floats(call, index, 2, &argument.count);
        return argument;
    case PARAMETER_INDICES:
        argument.data = read_indices(call, index, &argument.count);
        return argument;
    case PARAMETER_TEXT:
        if (lua_type(call->L, index) != LUA_TSTRING) {
            call_expected(call, "string", index);
        }
        argument.data = lua_tolstring(call->L, index, &argument.count);
        return argument;
    case PARAMETER_SHAPE:
    case PARAMETER_POLYGON:
    case PARAMETER_ANY_SHAPE:
        into->shape = read_shape(call, index);
        return (call_argument){.data = &into->shape};
    case PARAMETER_WALLS:
        return (call_argument){.data = call_borrow(call, index, &walls_class)};
    case PARAMETER_RANDOM:
        into->random = read_random(call, index);
        return argument;
    default:
        return (call_argument){.x = read_number(call, index)};
    }
}

static int push_items(lua_State *L, const operation_call *answer) {
    for (const call_item *item = answer->items; item < answer->items + answer->count; item++) {
        if (item->kind == ITEM_NUMBER) {
            lua_pushnumber(L, (lua_Number)item->number);
        } else if (item->kind == ITEM_WORD) {
            lua_pushstring(L, item->word);
        } else if (item->kind == ITEM_BOOLEAN) {
            lua_pushboolean(L, item->number != 0);
        } else {
            push_whole(L, item->number);
        }
    }
    return (int)answer->count;
}

static void push_cells(lua_State *L, const hitzone_cell *cells, int count) {
    lua_createtable(L, 2 * count, 0);
    for (int i = 0; i < count; i++) {
        push_whole(L, cells[i].x);
        lua_rawseti(L, -2, 2 * i + 1);
        push_whole(L, cells[i].y);
        lua_rawseti(L, -2, 2 * i + 2);
    }
}

static void push_locations(lua_State *L, const uint8_t *locations, int count) {
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_pushstring(L, location_word((hitzone_location)locations[i]));
        lua_rawseti(L, -2, i + 1);
    }
}

static int push_answer(lua_State *L, result_kind kind, const operation_call *answer) {
    switch (kind) {
    case RESULT_CONTACT:
        push_contact(L, answer->items);
        return 1;
    case RESULT_RANDOM:
        lua_createtable(L, 0, 2);
        write_random(L, lua_gettop(L), answer->random);
        return 1;
    case RESULT_SHAPE:
    case RESULT_READING:
        push_shape(L, &answer->shape);
        return 1;
    case RESULT_VERTICES:
    case RESULT_HULL:
    case RESULT_CURVE:
        push_points(L, answer->list, answer->count);
        return 1;
    case RESULT_CELLS:
        push_cells(L, answer->list, (int)answer->count);
        return 1;
    case RESULT_LOCATIONS:
        push_locations(L, answer->list, (int)answer->count);
        return 1;
    case RESULT_TEXT:
        lua_pushlstring(L, answer->list, answer->count);
        return 1;
    default:
        return push_items(L, answer);
    }
}

/* Text comes from outside the program, so its fault is returned, as by `load`. */
static int push_reading_fault(lua_State *L, const operation_call *answer) {
    enum { LONGEST = 32 };
    size_t length = answer->fault_length < LONGEST ? answer->fault_length : LONGEST;
    lua_pushlstring(L, (const char *)answer->arguments[0].data + answer->fault_offset, length);
    lua_pushnil(L);
    lua_pushfstring(L, length ? "%s: \"%s\"" : "%s", answer->fault, lua_tostring(L, -2));
    return 2;
}

static int run_operation(lua_State *L) {
    const operation *chosen = &operations[lua_tointeger(L, lua_upvalueindex(1))];
    const operation_parameter *parameters = chosen->parameters;
    call_state call;
    call_begin(&call, L);
    operation_call work;
    work.reserve = reserve;
    work.context = &call;
    int places[MOST_PARAMETERS] = {0};
    for (int i = 0; parameters[i].kind != PARAMETER_NOTHING; i++) {
        places[i] = call.argument + 1;
        call_at(&call, places[i], parameters[i].name);
        work.arguments[i] = read_argument(&call, parameters[i].kind, &work);
    }
    call_verify(&call);
    if (!operation_run(chosen, &work)) {
        if (chosen->result == RESULT_READING) {
            return push_reading_fault(L, &work);
        }
        if (work.culprit < 0) {
            return luaL_error(L, "%s: %s", chosen->name, work.fault);
        }
        call_at(&call, places[work.culprit], parameters[work.culprit].name);
        call_fail(&call, work.fault);
    }
    if (parameters[0].kind == PARAMETER_RANDOM) {
        write_random(L, 1, work.random);
    }
    return push_answer(L, chosen->result, &work);
}

static void open_operations(lua_State *L) {
    int module = lua_gettop(L);
    luaL_getmetatable(L, walls_class.name);
    lua_getfield(L, -1, "__index");
    for (size_t i = 0; i < operation_count; i++) {
        lua_pushinteger(L, (lua_Integer)i);
        lua_pushcclosure(L, run_operation, 1);
        if (operations[i].parameters[0].kind == PARAMETER_WALLS) {
            lua_setfield(L, -2, operations[i].name + strlen("walls_"));
        } else {
            lua_setfield(L, module, operations[i].name);
        }
    }
    lua_settop(L, module);
}

EXPORTED int luaopen_hitzone(lua_State *L) {
    lua_newtable(L);
    lua_pushnumber(L, HITZONE_PI);
    lua_setfield(L, -2, "PI");
    lua_pushnumber(L, HITZONE_MAX_COORDINATE);
    lua_setfield(L, -2, "MAX_COORDINATE");
    lua_pushnumber(L, HITZONE_MAX_SIZE);
    lua_setfield(L, -2, "MAX_SIZE");
    push_whole(L, HITZONE_MAX_COUNT);
    lua_setfield(L, -2, "MAX_COUNT");
    open_prepared(L);
    open_crowd(L);
    open_zones(L);
    open_walls(L);
    open_operations(L);
    return 1;
}
