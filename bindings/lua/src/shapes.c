/* Shapes between plain tables and the C struct, and prepared polygons. */

#include "binding.h"

#include <string.h>

enum { MOST_FIELDS = 5 };

/* In the order of hitzone_shape_kind, from 1. */
static const char *const kinds[] = {"circle", "ring", "capsule", "cone", "box", "polygon", NULL};

/* The floats of each kind but the polygon, as they lie in the struct. */
static const char *const fields[][MOST_FIELDS + 1] = {
    {"x", "y", "radius"},
    {"x", "y", "inner", "outer"},
    {"ax", "ay", "bx", "by", "radius"},
    {"x", "y", "radius", "facing", "half_angle"},
    {"x", "y", "half_length", "half_width", "facing"},
};

static void destroy_prepared(void *prepared) {
    hitzone_prepared_destroy(prepared);
}

static const object_class prepared_class = {"hitzone.Prepared", destroy_prepared};

static hitzone_shape read_polygon(call_state *call, int table) {
    lua_State *L = call->L;
    size_t count = 0, hole_count = 0;
    push_field(call, table, "vertices");
    const hitzone_vec2 *vertices = read_floats(call, lua_gettop(L), 2, &count);
    const uint32_t *holes =
        push_field(call, table, "holes") ? read_indices(call, lua_gettop(L), &hole_count) : NULL;
    push_field(call, table, "fill");
    int fill = read_choice(call, -1, parameter_words(PARAMETER_FILL));
    return hitzone_polygon_with_holes(vertices, count, holes, hole_count, (hitzone_fill)fill);
}

hitzone_shape read_shape(call_state *call, int index) {
    lua_State *L = call->L;
    if (is_object(L, index, &prepared_class)) {
        return hitzone_prepared_shape(call_borrow(call, index, &prepared_class));
    }
    if (!lua_istable(L, index)) {
        call_expected(call, "shape", index);
    }
    int top = lua_gettop(L);
    const char *field = call->field;
    if (!push_field(call, index, "kind")) {
        call_expected(call, "string", -1);
    }
    int kind = read_choice(call, -1, kinds);
    hitzone_shape shape = {.kind = (hitzone_shape_kind)(kind + 1)};
    if (shape.kind == HITZONE_SHAPE_POLYGON) {
        shape = read_polygon(call, index);
    } else {
        float numbers[MOST_FIELDS] = {0};
        for (int i = 0; fields[kind][i]; i++) {
            push_field(call, index, fields[kind][i]);
            numbers[i] = operation_round(read_number(call, -1));
        }
        memcpy(&shape.as, numbers, sizeof numbers);
    }
    call->field = field;
    lua_settop(L, top);
    return shape;
}

hitzone_shape read_valid_shape(call_state *call, int index) {
    hitzone_shape shape = read_shape(call, index);
    call_check(call, hitzone_shape_check(&shape));
    return shape;
}

const hitzone_shape *read_valid_shapes(call_state *call, int index, size_t *count) {
    *count = read_length(call, index, HITZONE_MAX_COUNT);
    hitzone_shape *shapes = call_reserve(call, *count, sizeof *shapes);
    for (size_t i = 0; i < *count; i++) {
        call->item = i + 1;
        lua_rawgeti(call->L, index, (int)i + 1);
        shapes[i] = read_valid_shape(call, lua_gettop(call->L));
        lua_pop(call->L, 1);
    }
    call->item = 0;
    return shapes;
}

void push_shape(lua_State *L, const hitzone_shape *shape) {
    int kind = (int)shape->kind - 1;
    lua_createtable(L, 0, MOST_FIELDS + 1);
    lua_pushstring(L, kinds[kind]);
    lua_setfield(L, -2, "kind");
    if (shape->kind == HITZONE_SHAPE_POLYGON) {
        push_points(L, shape->as.polygon.vertices, shape->as.polygon.count);
        lua_setfield(L, -2, "vertices");
        push_indices(L, shape->as.polygon.holes, shape->as.polygon.hole_count);
        lua_setfield(L, -2, "holes");
        lua_pushstring(L, parameter_words(PARAMETER_FILL)[shape->as.polygon.fill]);
        lua_setfield(L, -2, "fill");
        return;
    }
    float numbers[MOST_FIELDS];
    memcpy(numbers, &shape->as, sizeof numbers);
    for (int i = 0; fields[kind][i]; i++) {
        lua_pushnumber(L, numbers[i]);
        lua_setfield(L, -2, fields[kind][i]);
    }
}

static int prepared_create(lua_State *L) {
    call_state call;
    call_begin(&call, L);
    call_at(&call, 1, "polygon");
    hitzone_shape polygon = read_shape(&call, 1);
    object_box *box = push_object(L, &prepared_class);
    call_verify(&call);
    hitzone_status status = HITZONE_OK;
    box->pointer = hitzone_prepared_create(&polygon, NULL, &status);
    call_check(&call, status);
    return 1;
}

void open_prepared(lua_State *L) {
    push_class(L, &prepared_class, (const luaL_Reg[]){{NULL, NULL}});
    lua_pop(L, 1);
    lua_pushcfunction(L, prepared_create);
    lua_setfield(L, -2, "prepared_create");
}
