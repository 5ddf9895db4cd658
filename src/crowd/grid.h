/* Choosing a grid's cells, and finding the cell of a point. */
#ifndef HZ_GRID_H
#define HZ_GRID_H

#include "../simd/lanes.h"
#include "crowd.h"
#include "units.h"

enum {
    /* Up to this many units are quicker to test than to sort. */
    HZ_FLAT_UNITS = 128,
    /* A cell with this many units gets a grid of its own. */
    HZ_CROWDED_CELL = 512,
    HZ_DEEPEST_GRID = 12
};

typedef struct hz_plan {
    uint32_t cells;
    float largest_radius; /* a larger unit is a giant */
    bool finest;          /* smaller cells would not tell the units apart */
} hz_plan;

/* The most cells that a grid over `count` units has. */
HZ_PRIVATE size_t hz_most_cells(size_t count);

/* Lays cells over a sample of the units: those in `list`, or for NULL the first `count`. */
HZ_PRIVATE hz_plan hz_plan_grid(hz_grid *grid, const hz_source *source, const uint32_t *list,
                                uint32_t count);

/* Never falls as the coordinate rises, and gives the same as the kernels. */
HZ_INLINE uint32_t hz_cell_along(float coordinate, float origin, float scale, float last) {
    float place = hz_minf(hz_maxf((coordinate - origin) * scale, 0), last);
    return hz_float_bits(place + HZ_ROUNDER) & HZ_ROUNDED_BITS;
}

HZ_INLINE uint32_t hz_column_of(const hz_grid *grid, float x) {
    return hz_cell_along(x, grid->origin.x, grid->scale.x, grid->last.x);
}

HZ_INLINE uint32_t hz_row_of(const hz_grid *grid, float y) {
    return hz_cell_along(y, grid->origin.y, grid->scale.y, grid->last.y);
}

/* The first child in this cell or a later one, or the end of the children. */
HZ_PRIVATE const hz_grid *hz_child_from(const hz_grid *grid, uint32_t cell);

#endif
