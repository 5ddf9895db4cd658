/* The counting sort of units into cells, repeated for giants and crowded cells. */
#include "build.h"

typedef struct hz_builder {
    hitzone_crowd *crowd;
    hz_source source;
    size_t grids_used, starts_used;
    bool all_valid;
    /* Until the last step only `index` is kept, so the other arrays serve as working space. */
    uint32_t *cells, *ranks, *list;
} hz_builder;

#define HZ_KERNELS "build_kernels.h"
#include "../simd/each_backend.h"

typedef float hz_cell_finder(const hz_grid *, const hz_plan *, const hz_source *, const uint32_t *,
                             uint32_t, uint32_t *);
static hz_cell_finder *const cell_finders[] = HZ_BY_BACKEND(find_cells);
static void (*const slot_fillers[])(hitzone_crowd *, const hz_source *,
                                    uint32_t) = HZ_BY_BACKEND(fill_slots);
static float (*const radius_finders[])(const hitzone_crowd *, uint32_t,
                                       uint32_t) = HZ_BY_BACKEND(largest_radius);

/* Closes up the valid units among these slots, and returns their end. */
static uint32_t drop_invalid(hz_builder *builder, uint32_t begin, uint32_t end) {
    const hz_source *source = &builder->source;
    uint32_t *index = builder->crowd->index;
    uint32_t kept = begin;
    for (uint32_t slot = begin; slot < end; slot++) {
        if (hz_is_unit(hz_read_unit(source, index[slot]))) {
            index[kept++] = index[slot];
        }
    }
    builder->all_valid &= kept == end;
    return kept;
}

static hz_grid *add_grid(hz_builder *builder, const hz_grid *parent, uint32_t begin, uint32_t end) {
    hz_grid *grid = &builder->crowd->grids[builder->grids_used++];
    *grid = (hz_grid){.begin = begin, .end = end, .depth = parent->depth + 1};
    return grid;
}

static bool is_on_rim(const hz_grid *grid, const hz_plan *plan, uint32_t cell) {
    return cell < grid->columns || cell >= plan->cells - grid->columns ||
           (cell + 1) % grid->columns < 2;
}

/* Turns each cell's count into its first slot. Crowded cells become children, whose slots follow
   the grid's own, as do those of the extra last cell. Returns the first slot of that cell. */
static uint32_t lay_out_cells(hz_builder *builder, hz_grid *grid, const hz_plan *plan,
                              uint32_t *starts) {
    size_t most_grids = hz_most_grids(builder->crowd->unit_count);
    uint32_t cells = plan->cells;
    uint32_t extra = grid->end - starts[cells];
    uint32_t own = grid->begin;
    uint32_t tail = extra;
    grid->children = &builder->crowd->grids[builder->grids_used];
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint32_t count = starts[cell];
        if (HZ_UNLIKELY(count > HZ_CROWDED_CELL) && builder->grids_used + 1 < most_grids &&
            (!plan->finest || is_on_rim(grid, plan, cell))) {
            tail -= count;
            add_grid(builder, grid, tail, tail + count)->cell = cell;
            grid->child_count++;
            starts[cell] = tail;
        } else {
            starts[cell] = own;
            own += count;
        }
    }
    starts[cells] = extra;
    grid->end = own;
    return extra;
}

/* `list` is NULL for the root, whose units are the first `count`. */
static void sort_into_cells(hz_builder *builder, hz_grid *grid, const uint32_t *list) {
    hitzone_crowd *crowd = builder->crowd;
    uint32_t end = grid->end;
    uint32_t count = end - grid->begin;
    uint32_t *cells = builder->cells;
    uint32_t *ranks = builder->ranks;
    uint32_t *index = crowd->index;
    uint32_t *starts = crowd->starts + builder->starts_used;
    hz_plan plan = hz_plan_grid(grid, &builder->source, list, count);
    builder->starts_used += plan.cells + 1;
    grid->starts = starts;
    grid->radius = cell_finders[crowd->backend](grid, &plan, &builder->source, list, count, cells);

    memset(starts, 0, (plan.cells + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        ranks[i] = starts[cells[i]]++;
    }
    uint32_t extra = lay_out_cells(builder, grid, &plan, starts);
    if (list) {
        for (uint32_t i = 0; i < count; i++) {
            index[starts[cells[i]] + ranks[i]] = list[i];
        }
    } else {
        for (uint32_t i = 0; i < count; i++) {
            index[starts[cells[i]] + ranks[i]] = i;
        }
    }

    starts[plan.cells] = grid->end;
    for (uint32_t i = grid->child_count; i-- > 0;) {
        starts[grid->children[i].cell] = starts[grid->children[i].cell + 1];
    }
    uint32_t giants_end = drop_invalid(builder, extra, end);
    if (giants_end > extra) {
        grid->giants = add_grid(builder, grid, extra, giants_end);
    }
    /* No run holds the slots of invalid units, but they are filled like the rest. */
}

static bool is_worth_cells(const hz_builder *builder, const hz_grid *grid) {
    size_t units = builder->crowd->unit_count;
    size_t count = grid->end - grid->begin;
    return count > HZ_FLAT_UNITS && grid->depth < HZ_DEEPEST_GRID &&
           builder->grids_used < hz_most_grids(units) &&
           builder->starts_used + hz_most_cells(count) < hz_most_starts(units);
}

static void build_flat(hz_builder *builder) {
    hitzone_crowd *crowd = builder->crowd;
    hz_grid *root = crowd->grids;
    for (uint32_t i = 0; i < root->end; i++) {
        crowd->index[i] = i;
    }
    root->end = drop_invalid(builder, 0, root->end);
}

bool hz_crowd_build(hitzone_crowd *crowd, const hitzone_units *units) {
    hz_builder builder = {.crowd = crowd,
                          .source = hz_source_of(units),
                          .grids_used = 1,
                          .all_valid = true,
                          .cells = (uint32_t *)crowd->x,
                          .ranks = (uint32_t *)crowd->y,
                          .list = crowd->mask};
    uint32_t count = (uint32_t)units->count;
    crowd->unit_count = count;
    crowd->has_masks = units->mask != NULL;
    crowd->grids[0] = (hz_grid){.end = count};
    if (count > HZ_FLAT_UNITS) {
        sort_into_cells(&builder, crowd->grids, NULL);
    } else {
        build_flat(&builder);
    }
    for (size_t i = 1; i < builder.grids_used; i++) {
        hz_grid *grid = &crowd->grids[i];
        if (is_worth_cells(&builder, grid)) {
            memcpy(builder.list, crowd->index + grid->begin,
                   (grid->end - grid->begin) * sizeof *builder.list);
            sort_into_cells(&builder, grid, builder.list);
        }
    }
    if (count > 0) {
        memset(crowd->index + count, 0, HZ_MOST_LANES * sizeof *crowd->index);
        slot_fillers[crowd->backend](crowd, &builder.source, count);
    }
    for (size_t i = 0; i < builder.grids_used; i++) {
        hz_grid *grid = &crowd->grids[i];
        if (!grid->starts) {
            grid->radius = radius_finders[crowd->backend](crowd, grid->begin, grid->end);
        }
    }
    return builder.all_valid;
}
