/* The other methods of walls are rows of the table of operations. */

#include "binding.h"

static void destroy_walls(void *walls) {
    hitzone_walls_destroy(walls);
}

const object_class walls_class = {"hitzone.Walls", destroy_walls};

static int walls_create(lua_State *L) {
    object_box *box = push_object(L, &walls_class);
    box->pointer = hitzone_walls_create(NULL);
    return box->pointer ? 1 : luaL_error(L, "out of memory");
}

static int walls_update(lua_State *L) {
    call_state call;
    hitzone_walls *walls = call_method(&call, L, &walls_class);
    size_t segment_count = 0, polygon_count = 0;
    call_at(&call, 2, "segments");
    const hitzone_segment *segments = read_floats(&call, 2, 4, &segment_count);
    call_at(&call, 3, "polygons");
    const hitzone_shape *polygons =
        lua_isnil(L, 3) ? NULL : read_valid_shapes(&call, 3, &polygon_count);
    for (size_t i = 0; i < polygon_count; i++) {
        if (polygons[i].kind != HITZONE_SHAPE_POLYGON) {
            call.item = i + 1;
            call_check(&call, HITZONE_ERROR_NOT_A_POLYGON);
        }
    }
    call_verify(&call);
    call_at(&call, 2, "segments");
    call_check(&call,
               hitzone_walls_update(walls, segments, segment_count, polygons, polygon_count));
    return 0;
}

void open_walls(lua_State *L) {
    push_class(L, &walls_class, (const luaL_Reg[]){{"update", walls_update}, {NULL, NULL}});
    lua_pop(L, 1);
    lua_pushcfunction(L, walls_create);
    lua_setfield(L, -2, "walls_create");
}
