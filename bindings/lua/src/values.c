#include "binding.h"

#include <math.h>
#include <string.h>

double read_number(const call_state *call, int index) {
    if (lua_type(call->L, index) != LUA_TNUMBER) {
        call_expected(call, "number", index);
    }
#if LUA_VERSION_NUM >= 503
    /* Where Lua's own floats have 32 bits, they would drop the low bits of an integer. */
    if (lua_isinteger(call->L, index)) {
        return (double)lua_tointeger(call->L, index);
    }
#endif
    return lua_tonumber(call->L, index);
}

double read_checked(const call_state *call, int index, parameter_kind kind) {
    double number = read_number(call, index);
    const char *fault = parameter_fault(kind, number);
    if (fault) {
        call_fail(call, fault);
    }
    return number;
}

uint32_t read_whole(const call_state *call, int index, double least) {
    double number = read_number(call, index);
    if (!(number >= least && number <= UINT32_MAX && number == floor(number))) {
        call_fail(call,
                  lua_pushfstring(call->L, "not a whole number from %d to 4294967295", (int)least));
    }
    return (uint32_t)(int64_t)number;
}

/* LuaJIT's bit operations make a mask negative where its top bit is set. */
uint32_t read_bits(const call_state *call, int index) {
    return read_whole(call, index, INT32_MIN);
}

int read_choice(const call_state *call, int index, const char *const *words) {
    lua_State *L = call->L;
    if (lua_isnil(L, index)) {
        return 0;
    }
    if (lua_type(L, index) != LUA_TSTRING) {
        call_expected(call, "string", index);
    }
    const char *given = lua_tostring(L, index);
    for (int i = 0; words[i]; i++) {
        if (strcmp(given, words[i]) == 0) {
            return i;
        }
    }
    for (int i = 0; words[i]; i++) {
        lua_pushfstring(L, i ? " or '%s'" : "'%s'", words[i]);
        lua_concat(L, i ? 2 : 1);
    }
    call_fail(call, lua_pushfstring(L, "%s expected, got '%s'", lua_tostring(L, -1), given));
}

void check_table(const call_state *call, int index) {
    if (!lua_istable(call->L, index)) {
        call_expected(call, "table", index);
    }
}

size_t read_length(const call_state *call, int index, size_t most) {
    check_table(call, index);
    size_t length = (size_t)lua_rawlen(call->L, index);
    if (length > most) {
        call_check(call, HITZONE_ERROR_TOO_MANY);
    }
    return length;
}

bool push_field(call_state *call, int table, const char *field) {
    call->field = field;
    lua_getfield(call->L, table, field);
    return !lua_isnil(call->L, -1);
}

uint32_t read_bits_field(call_state *call, int table, const char *field) {
    uint32_t bits = push_field(call, table, field) ? read_bits(call, -1) : 0;
    lua_pop(call->L, 1);
    return bits;
}

const void *read_floats(call_state *call, int index, size_t width, size_t *count) {
    lua_State *L = call->L;
    size_t length = read_length(call, index, HITZONE_MAX_COUNT * width);
    float *floats = call_reserve(call, length, sizeof *floats);
    for (int i = 1; i <= (int)length; i++) {
        lua_rawgeti(L, index, i);
        if (lua_type(L, -1) != LUA_TNUMBER) {
            call_expected(call, lua_pushfstring(L, "item %d of a flat list: number", i), -2);
        }
        floats[i - 1] = operation_round(lua_tonumber(L, -1));
        lua_pop(L, 1);
    }
    if (length % width) {
        call_fail(call,
                  lua_pushfstring(L, "%d numbers is no multiple of %d", (int)length, (int)width));
    }
    *count = length / width;
    return floats;
}

const uint32_t *read_indices(call_state *call, int index, size_t *count) {
    *count = read_length(call, index, HITZONE_MAX_COUNT);
    uint32_t *indices = call_reserve(call, *count, sizeof *indices);
    for (size_t i = 0; i < *count; i++) {
        lua_rawgeti(call->L, index, (int)i + 1);
        indices[i] = read_whole(call, -1, 1) - 1;
        lua_pop(call->L, 1);
    }
    return indices;
}

hitzone_vec2 read_point(call_state *call, int index, const char *name, parameter_kind kind) {
    call_at(call, index, name);
    call->field = "x";
    float x = operation_round(read_checked(call, index, kind));
    call->argument++;
    call->field = "y";
    return (hitzone_vec2){x, operation_round(read_checked(call, index + 1, kind))};
}

void push_whole(lua_State *L, double whole) {
#if LUA_VERSION_NUM >= 503
    lua_pushinteger(L, (lua_Integer)(int64_t)whole);
#else
    lua_pushnumber(L, whole);
#endif
}

void set_index_field(lua_State *L, const char *field, uint32_t index) {
    if (index != HITZONE_NO_INDEX) {
        push_whole(L, index + 1);
        lua_setfield(L, -2, field);
    }
}

void push_points(lua_State *L, const hitzone_vec2 *points, size_t count) {
    lua_createtable(L, 2 * (int)count, 0);
    for (int i = 0; i < (int)count; i++) {
        lua_pushnumber(L, points[i].x);
        lua_rawseti(L, -2, 2 * i + 1);
        lua_pushnumber(L, points[i].y);
        lua_rawseti(L, -2, 2 * i + 2);
    }
}

void push_indices(lua_State *L, const uint32_t *indices, size_t count) {
    lua_createtable(L, (int)count, 0);
    for (int i = 0; i < (int)count; i++) {
        push_whole(L, indices[i] + 1);
        lua_rawseti(L, -2, i + 1);
    }
}

void push_contact(lua_State *L, const call_item *items) {
    static const char *const fields[] = {"t",       "x",        "y",       "point_x",
                                         "point_y", "normal_x", "normal_y"};
    lua_createtable(L, 0, MOST_ITEMS);
    lua_pushstring(L, items[0].word);
    lua_setfield(L, -2, "kind");
    set_index_field(L, "index", (uint32_t)items[1].number);
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        lua_pushnumber(L, (lua_Number)items[i + 2].number);
        lua_setfield(L, -2, fields[i]);
    }
}
