#include "binding.h"

#include <stdlib.h>
#include <string.h>

/* The slot after the longest list of arguments holds a table of what must outlive the call. */
enum { ANCHORS = 11 };

void call_begin(call_state *call, lua_State *L) {
    *call = (call_state){.L = L, .borrowed = call->first_borrowed};
    call->borrowed_capacity = sizeof call->first_borrowed / sizeof(object_box *);
    luaL_checkstack(L, ANCHORS + LUA_MINSTACK, NULL);
    lua_settop(L, ANCHORS);
}

void call_at(call_state *call, int argument, const char *name) {
    call->argument = argument;
    call->name = name;
    call->field = NULL;
    call->item = 0;
}

_Noreturn void call_fail(const call_state *call, const char *cause) {
    lua_State *L = call->L;
    const char *item = call->item ? lua_pushfstring(L, "[%d]", (int)call->item) : "";
    const char *field = call->field ? lua_pushfstring(L, ".%s", call->field) : "";
    luaL_argerror(L, call->argument,
                  lua_pushfstring(L, "%s%s%s: %s", call->name, item, field, cause));
    abort(); /* never reached, which Lua's headers do not tell the compiler */
}

_Noreturn void call_expected(const call_state *call, const char *what, int index) {
    const char *got = luaL_typename(call->L, index);
    call_fail(call, lua_pushfstring(call->L, "%s expected, got %s", what, got));
}

void call_check(const call_state *call, hitzone_status status) {
    if (status != HITZONE_OK) {
        call_fail(call, hitzone_status_message(status));
    }
}

/* Pops a value, and keeps it from the collector. */
static void anchor(call_state *call) {
    if (call->anchored == 0) {
        lua_createtable(call->L, 2, 0);
        lua_replace(call->L, ANCHORS);
    }
    lua_rawseti(call->L, ANCHORS, ++call->anchored);
}

void *call_reserve(call_state *call, size_t count, size_t item_size) {
    if (count > SIZE_MAX / 2 / item_size) {
        call_check(call, HITZONE_ERROR_OUT_OF_MEMORY);
    }
    void *memory = lua_newuserdata(call->L, count * item_size);
    anchor(call);
    return memory;
}

bool is_object(lua_State *L, int index, const object_class *type) {
    if (lua_type(L, index) != LUA_TUSERDATA || !lua_getmetatable(L, index)) {
        return false;
    }
    luaL_getmetatable(L, type->name);
    bool same = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return same;
}

void *call_borrow(call_state *call, int index, const object_class *type) {
    if (!is_object(call->L, index, type)) {
        call_expected(call, type->name, index);
    }
    object_box *box = lua_touserdata(call->L, index);
    if (index < 0 || index > ANCHORS) {
        lua_pushvalue(call->L, index);
        anchor(call);
    }
    if (call->borrowed_count == call->borrowed_capacity) {
        call->borrowed_capacity *= 2;
        void *room = call_reserve(call, call->borrowed_capacity, sizeof(object_box *));
        call->borrowed = memcpy(room, call->borrowed, call->borrowed_count * sizeof(object_box *));
    }
    call->borrowed[call->borrowed_count++] = box;
    if (!box->pointer) {
        call_fail(call, "used after destroy");
    }
    return box->pointer;
}

void call_verify(const call_state *call) {
    for (size_t i = 0; i < call->borrowed_count; i++) {
        if (!call->borrowed[i]->pointer) {
            luaL_error(call->L, "an argument was destroyed during the call");
        }
    }
}

void *call_method(call_state *call, lua_State *L, const object_class *type) {
    call_begin(call, L);
    call_at(call, 1, "self");
    return call_borrow(call, 1, type);
}

object_box *push_object(lua_State *L, const object_class *type) {
    object_box *box = lua_newuserdata(L, sizeof *box);
    box->pointer = NULL;
    luaL_getmetatable(L, type->name);
    lua_setmetatable(L, -2);
    return box;
}

static int destroy_object(lua_State *L) {
    const object_class *const *type = lua_touserdata(L, lua_upvalueindex(1));
    object_box *box = luaL_checkudata(L, 1, (*type)->name);
    (*type)->destroy(box->pointer);
    box->pointer = NULL;
    return 0;
}

void push_class(lua_State *L, const object_class *type, const luaL_Reg *methods) {
    lua_newtable(L);
    for (; methods->name; methods++) {
        lua_pushcfunction(L, methods->func);
        lua_setfield(L, -2, methods->name);
    }
    /* Not a light userdata: some LuaJIT builds refuse high addresses in those. */
    *(const object_class **)lua_newuserdata(L, sizeof(object_class *)) = type;
    lua_pushcclosure(L, destroy_object, 1);
    lua_setfield(L, -2, "destroy");

    luaL_newmetatable(L, type->name);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, "__index");
    lua_getfield(L, -2, "destroy");
    lua_setfield(L, -2, "__gc");
    lua_getfield(L, -2, "destroy");
    lua_setfield(L, -2, "__close");
    lua_pushstring(L, type->name);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
}
