/* What the files of the Lua module share. It builds against Lua 5.1 to 5.4 and LuaJIT.

   Any Lua call may raise an error, and any that allocates may run a finalizer. So a call keeps its
   temporary memory in userdata, and checks that its objects still live before it uses them. */

#ifndef HITZONE_LUA_BINDING_H
#define HITZONE_LUA_BINDING_H

#include "operations.h"

#include <lauxlib.h>
#include <lua.h>

#if LUA_VERSION_NUM < 502
#define lua_rawlen lua_objlen
#endif

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(hidden)
#endif

/* ---- call.c: one call from Lua ---- */

typedef struct object_class {
    const char *name; /* of the metatable */
    void (*destroy)(void *pointer);
} object_class;

typedef struct object_box {
    void *pointer; /* NULL once destroyed */
} object_box;

typedef struct call_state {
    lua_State *L;
    /* What is being read, for errors: name[item].field of that argument. */
    int argument;
    const char *name, *field;
    size_t item;
    int anchored;
    object_box **borrowed, *first_borrowed[4];
    size_t borrowed_count, borrowed_capacity;
} call_state;

void call_begin(call_state *call, lua_State *L);
void call_at(call_state *call, int argument, const char *name);
_Noreturn void call_fail(const call_state *call, const char *cause);
_Noreturn void call_expected(const call_state *call, const char *what, int index);
void call_check(const call_state *call, hitzone_status status);

/* Memory that lasts until the call returns. */
void *call_reserve(call_state *call, size_t count, size_t item_size);

/* The object at a stack index. It may be used only after call_verify, until Lua next allocates. */
void *call_borrow(call_state *call, int index, const object_class *type);
void call_verify(const call_state *call);

/* Begins a method, and borrows its object. */
void *call_method(call_state *call, lua_State *L, const object_class *type);

/* Pushes a box whose pointer is still to be set. */
object_box *push_object(lua_State *L, const object_class *type);
bool is_object(lua_State *L, int index, const object_class *type);

/* Pushes the table of a new class's methods. */
void push_class(lua_State *L, const object_class *type, const luaL_Reg *methods);

/* ---- values.c: numbers, words and lists. An index is absolute, or -1. ---- */

double read_number(const call_state *call, int index);
double read_checked(const call_state *call, int index, parameter_kind kind);
uint32_t read_whole(const call_state *call, int index, double least);
uint32_t read_bits(const call_state *call, int index);
int read_choice(const call_state *call, int index, const char *const *words);
void check_table(const call_state *call, int index);
size_t read_length(const call_state *call, int index, size_t most);

/* Pushes a field, which errors then name. False where it is nil. */
bool push_field(call_state *call, int table, const char *field);
uint32_t read_bits_field(call_state *call, int table, const char *field);

/* A flat list of numbers, `width` to an item. */
const void *read_floats(call_state *call, int index, size_t width, size_t *count);

/* A list of indices from 1, as indices from 0. */
const uint32_t *read_indices(call_state *call, int index, size_t *count);

/* Two arguments, from `index` on. */
hitzone_vec2 read_point(call_state *call, int index, const char *name, parameter_kind kind);

void push_whole(lua_State *L, double whole);
void set_index_field(lua_State *L, const char *field, uint32_t index);
void push_points(lua_State *L, const hitzone_vec2 *points, size_t count);
void push_indices(lua_State *L, const uint32_t *indices, size_t count);
void push_contact(lua_State *L, const call_item *items);

/* ---- shapes.c ---- */

hitzone_shape read_shape(call_state *call, int index);
hitzone_shape read_valid_shape(call_state *call, int index);
const hitzone_shape *read_valid_shapes(call_state *call, int index, size_t *count);
void push_shape(lua_State *L, const hitzone_shape *shape);

/* ---- units.c ---- */

/* Only zones read ids, so a crowd takes units whose `id` is of any type. */
hitzone_units read_units(call_state *call, int index, bool with_ids);

/* Raises the fault of an update, naming the unit where one is at fault. */
void check_update(call_state *call, hitzone_status status, const hitzone_units *units);

/* ---- Each adds its constructor to the table on top of the stack. ---- */

extern const object_class walls_class;

void open_prepared(lua_State *L);
void open_crowd(lua_State *L);
void open_zones(lua_State *L);
void open_walls(lua_State *L);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

#endif
