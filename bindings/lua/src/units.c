/* A game's units: a table for each unit, or a list for each field. */

#include "binding.h"

enum { X, Y, RADIUS, MASK, ID, FIELD_COUNT };

static const char *const fields[FIELD_COUNT] = {"x", "y", "radius", "mask", "id"};

typedef struct unit {
    float real[MASK];
    uint32_t mask, id;
} unit;

/* Pops the value of a field into a unit. */
static void take(call_state *call, unit *into, int field) {
    if (field == ID) {
        into->id = read_whole(call, -1, 0);
    } else if (field == MASK) {
        into->mask = read_bits(call, -1);
    } else {
        into->real[field] = operation_round(read_number(call, -1));
    }
    lua_pop(call->L, 1);
}

static void read_rows(call_state *call, int index, unit *units, size_t count, int field_count) {
    lua_State *L = call->L;
    int row = lua_gettop(L) + 1;
    bool has_ids = false;
    for (size_t i = 0; i < count; i++) {
        call->item = i + 1;
        call->field = NULL;
        lua_rawgeti(L, index, (int)i + 1);
        check_table(call, row);
        for (int field = 0; field < field_count; field++) {
            bool is_given = push_field(call, row, fields[field]);
            has_ids = i == 0 ? is_given : has_ids;
            if (field == ID && is_given != has_ids) {
                call_fail(call, "only some units have an id");
            }
            if (is_given || field <= Y) {
                take(call, &units[i], field);
            }
        }
        lua_settop(L, row - 1);
    }
}

static void read_column(call_state *call, unit *units, size_t count, int field,
                        bool may_be_longer) {
    lua_State *L = call->L;
    size_t length = read_length(call, -1, SIZE_MAX);
    if (may_be_longer ? length < count : length != count) {
        call_fail(call, lua_pushfstring(L, "%d items for %d units", (int)length, (int)count));
    }
    for (size_t i = 0; i < count; i++) {
        call->item = i + 1;
        lua_rawgeti(L, -1, (int)i + 1);
        take(call, &units[i], field);
    }
    call->item = 0;
}

static bool is_empty(lua_State *L, int table) {
    lua_pushnil(L);
    return !lua_next(L, table);
}

hitzone_units read_units(call_state *call, int index, bool with_ids) {
    lua_State *L = call->L;
    int top = lua_gettop(L), field_count = with_ids ? FIELD_COUNT : ID;
    call_at(call, index, "units");
    size_t count = read_length(call, index, HITZONE_MAX_COUNT);
    bool in_rows = count > 0 || is_empty(L, index), has_count = false;
    if (!in_rows) {
        push_field(call, index, "x");
        count = read_length(call, -1, HITZONE_MAX_COUNT);
        has_count = push_field(call, index, "count");
        size_t stated = has_count ? read_whole(call, -1, 0) : count;
        if (stated > count) {
            call_fail(call, "more than x has items");
        }
        count = stated;
    }
    unit *units = call_reserve(call, count + 1, sizeof *units);
    for (size_t i = 0; i <= count; i++) {
        units[i] = (unit){.id = (uint32_t)i + 1};
    }
    if (in_rows) {
        read_rows(call, index, units, count, field_count);
    }
    for (int field = 0; !in_rows && field < field_count; field++) {
        if (push_field(call, index, fields[field]) || field <= Y) {
            read_column(call, units, count, field, has_count);
        }
    }
    lua_settop(L, top);
    return (hitzone_units){.count = count,
                           .stride = sizeof *units,
                           .x = &units->real[X],
                           .y = &units->real[Y],
                           .radius = &units->real[RADIUS],
                           .mask = &units->mask,
                           .id = &units->id};
}

void check_update(call_state *call, hitzone_status status, const hitzone_units *units) {
    if (status != HITZONE_OK) {
        uint32_t index = HITZONE_NO_INDEX;
        hitzone_status fault = hitzone_units_check(units, &index);
        call_at(call, 2, "units");
        call->item = index == HITZONE_NO_INDEX ? 0 : index + 1;
        call_check(call, fault != HITZONE_OK ? fault : status);
    }
}
