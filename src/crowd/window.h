/* The cells of a grid that a probe may reach. */
#ifndef HZ_WINDOW_H
#define HZ_WINDOW_H

#include "grid.h"
#include "probe.h"

enum {
    HZ_ROWS_A_BATCH = 32,
    /* With fewer rows, fitting each to the shape costs more than the units that it saves. */
    HZ_ROWS_WORTH_NARROWING = 5,
    /* A larger crowd outgrows the nearer caches, so its slots are worth prefetching. */
    HZ_CACHED_UNITS = 20000
};

typedef struct hz_run {
    uint32_t begin, end;
} hz_run;

/* Both ends included. */
typedef struct hz_window {
    uint32_t first_column, last_column, first_row, last_row;
    float pad; /* the units' radius, and slack for every rounding on the way to a cell */
} hz_window;

HZ_INLINE hz_window hz_window_of(const hz_probe *probe, const hz_grid *grid) {
    float magnitude =
        (fabsf(probe->origin.x) + fabsf(probe->origin.y)) + (probe->length + probe->radius);
    float pad =
        magnitude * HZ_KERNEL_ERROR + (grid->radius * (1 + HZ_KERNEL_ERROR) + HZ_KERNEL_FLOOR);
    hitzone_rect bounds = probe->bounds;
    return (hz_window){hz_column_of(grid, bounds.min.x - pad),
                       hz_column_of(grid, bounds.max.x + pad), hz_row_of(grid, bounds.min.y - pad),
                       hz_row_of(grid, bounds.max.y + pad), pad};
}

HZ_INLINE void hz_prefetch_slot(const hitzone_crowd *crowd, size_t slot) {
    HZ_PREFETCH(crowd->x + slot);
    HZ_PREFETCH(crowd->y + slot);
    HZ_PREFETCH(crowd->radius + slot);
    HZ_PREFETCH(crowd->index + slot);
    if (crowd->has_masks) {
        HZ_PREFETCH(crowd->mask + slot);
    }
}

HZ_INLINE void hz_prefetch_run(const hitzone_crowd *crowd, size_t begin, size_t end) {
    hz_prefetch_slot(crowd, begin);
    hz_prefetch_slot(crowd, end);
}

#endif
