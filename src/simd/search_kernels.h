/* Finding a probe's runs of slots in a grid, and scanning them. Compiled once for each back end. */
#include "shape_kernels.h"

/* The lanes from `slot` on that are before `end` and pass the masks. */
V_INLINE unsigned HZ_ON(wanted_lanes)(const hitzone_crowd *crowd, size_t slot, size_t end,
                                      uint32_t tested_bits, uint32_t required_bits) {
    size_t left = end - slot;
    unsigned lanes = (1U << (left < V_WIDTH ? left : V_WIDTH)) - 1;
    if (tested_bits) {
        v_ints masks = v_and_ints(v_load_ints(crowd->mask + slot), v_splat_int(tested_bits));
        lanes &= v_bits(v_equal_ints(masks, v_splat_int(required_bits)));
    }
    return lanes;
}

V_INLINE uint32_t *HZ_ON(write_hits)(uint32_t *next, const uint32_t *labels, size_t slot,
                                     unsigned hits) {
    v_ints values = labels ? v_load_ints(labels + slot)
                           : v_add_ints(v_load_ints(hz_lane_numbers), v_splat_int((uint32_t)slot));
    v_store_ints(next, v_pack(values, hits));
    return next + v_count(hits);
}

/* The quick loop makes no call, so that its terms stay in registers. It stops at a vector that is
   in doubt or has no room, moves that run's start there, and returns the run. */
V_INLINE hz_run *HZ_ON(scan_quickly)(hz_kernel kernel, hz_search *search, const hz_grid *grid,
                                     hz_run *run, const hz_run *end, hz_verdict *left_open) {
    const hitzone_crowd crowd = *search->crowd;
    const uint32_t *labels = search->labels;
    const uint32_t *full = search->full;
    uint32_t tested_bits = search->tested_bits;
    uint32_t required_bits = search->required_bits;
    uint32_t *next = search->next;
    HZ_ON(terms) terms;
    HZ_ON(set_terms)(&terms, kernel, &search->probe, grid->radius);
    for (; run < end; run++) {
        size_t slot = run->begin;
        size_t run_end = run->end;
        do {
            hz_verdict verdict =
                HZ_ON(test)(kernel, &terms, &search->probe, HZ_ON(load_units)(&crowd, slot));
            unsigned wanted =
                HZ_ON(wanted_lanes)(&crowd, slot, run_end, tested_bits, required_bits);
            verdict = (hz_verdict){verdict.sure & wanted, verdict.possible & wanted};
            if (HZ_UNLIKELY(verdict.sure != verdict.possible || next >= full)) {
                run->begin = (uint32_t)slot;
                search->next = next;
                *left_open = verdict;
                return run;
            }
            next = HZ_ON(write_hits)(next, labels, slot, verdict.sure);
            slot += V_WIDTH;
        } while (slot < run_end);
    }
    search->next = next;
    return run;
}

/* Finishes the vector at which the quick loop stopped. */
V_FUNCTION HZ_NOINLINE bool HZ_ON(finish_vector)(hz_search *search, const hz_grid *grid,
                                                 uint32_t slot, hz_verdict verdict) {
    const hz_probe *probe = &search->probe;
    if (verdict.sure != verdict.possible && is_small_and_whole(probe, grid)) {
        HZ_ON(terms) terms = {.error = v_splat(0.0F)};
        HZ_ON(set_terms)(&terms, probe->kernel, probe, grid->radius);
        verdict = HZ_ON(settle_whole)(probe->kernel, &terms, probe,
                                      HZ_ON(load_units)(search->crowd, slot), verdict);
    }
    unsigned hits = settle_one_by_one(search, slot, verdict);
    if (search->next >= search->full && !search->make_room(search)) {
        return false;
    }
    search->next = HZ_ON(write_hits)(search->next, search->labels, slot, hits);
    return true;
}

V_INLINE hz_run *HZ_ON(scan_by_kernel)(hz_search *search, const hz_grid *grid, hz_run *run,
                                       const hz_run *end, hz_verdict *left_open) {
    hz_kernel kernel = search->probe.kernel;
#define HZ_SCAN_WITH(KERNEL)                                                                       \
    HZ_ON(scan_quickly)(HZ_KERNEL_##KERNEL, search, grid, run, end, left_open)
    return kernel == HZ_KERNEL_CIRCLE    ? HZ_SCAN_WITH(CIRCLE)
           : kernel == HZ_KERNEL_CAPSULE ? HZ_SCAN_WITH(CAPSULE)
           : kernel == HZ_KERNEL_CONE    ? HZ_SCAN_WITH(CONE)
           : kernel == HZ_KERNEL_RING    ? HZ_SCAN_WITH(RING)
           : kernel == HZ_KERNEL_BOX     ? HZ_SCAN_WITH(BOX)
           : kernel == HZ_KERNEL_POLYGON ? HZ_SCAN_WITH(POLYGON)
                                         : HZ_SCAN_WITH(BOUNDS);
}

/* No run is empty. */
V_FUNCTION HZ_NOINLINE bool HZ_ON(scan)(hz_search *search, const hz_grid *grid, hz_run *run,
                                        const hz_run *end) {
    hz_verdict left_open = {0, 0};
    while ((run = HZ_ON(scan_by_kernel)(search, grid, run, end, &left_open)) < end) {
        if (!HZ_ON(finish_vector)(search, grid, run->begin, left_open)) {
            return false;
        }
        run->begin += V_WIDTH;
        run += run->begin >= run->end;
    }
    return true;
}

V_INLINE v_ints HZ_ON(columns_of)(const hz_grid *grid, v_floats x) {
    v_floats place = v_mul(v_sub(x, v_splat(grid->origin.x)), v_splat(grid->scale.x));
    place = v_min(v_max(place, v_splat(0.0F)), v_splat(grid->last.x));
    return v_and_ints(v_as_ints(v_add(place, v_splat(HZ_ROUNDER))), v_splat_int(HZ_ROUNDED_BITS));
}

/* The columns that the probe's cover reaches in each row of a vector of rows. */
V_INLINE void HZ_ON(narrow_rows)(const hz_probe *probe, const hz_grid *grid,
                                 const hz_window *window, uint32_t first_row, uint32_t *firsts,
                                 uint32_t *lasts) {
#define HZ_LANE_NUMBER(lane) ((float)(lane))
    v_floats row = v_add(v_of(HZ_LANE_NUMBER), v_splat((float)first_row));
    v_floats height = v_splat(grid->row_height);
    v_floats bottom =
        v_mul_add(v_sub(row, v_splat(0.5F)), height, v_splat(grid->origin.y - probe->origin.y));
    v_floats top = v_add(bottom, height);
    /* The window's first and last rows may be on the rim, so they end where the bounds do. */
    float pad = window->pad;
    bottom = v_select(v_equal(row, v_splat((float)window->first_row)),
                      v_splat(probe->bounds.min.y - pad - probe->origin.y), bottom);
    top = v_select(v_equal(row, v_splat((float)window->last_row)),
                   v_splat(probe->bounds.max.y + pad - probe->origin.y), top);

    v_floats left, right;
    if (probe->cover == HZ_COVER_DISC) {
        v_floats zero = v_splat(0.0F);
        v_floats gap = v_max(v_max(bottom, v_sub(zero, top)), zero);
        right = v_sqrt(v_max(HZ_ON(spare)(v_splat(probe->radius + pad), gap, zero), zero));
        left = v_sub(zero, right);
    } else {
        float slope = probe->axis.x / probe->axis.y;
        v_floats half = v_splat((probe->half_strip + pad) * sqrtf(1 + slope * slope));
        bottom = v_mul(bottom, v_splat(slope));
        top = v_mul(top, v_splat(slope));
        left = v_sub(v_min(bottom, top), half);
        right = v_add(v_max(bottom, top), half);
    }
    v_floats origin = v_splat(probe->origin.x);
    v_store_ints(firsts, HZ_ON(columns_of)(
                             grid, v_max(v_add(origin, left), v_splat(probe->bounds.min.x - pad))));
    v_store_ints(lasts, HZ_ON(columns_of)(
                            grid, v_min(v_add(origin, right), v_splat(probe->bounds.max.x + pad))));
}

V_INLINE bool HZ_ON(search_rows)(hz_search *search, const hz_grid *grid) {
    const hz_probe *probe = &search->probe;
    hz_window window = window_of(probe, grid);
    bool narrowed =
        window.last_row - window.first_row >= 2 &&
        (probe->cover == HZ_COVER_DISC ||
         (probe->cover == HZ_COVER_STRIP && fabsf(probe->axis.y) * 1000 > fabsf(probe->axis.x)));
    for (uint32_t row = window.first_row; row <= window.last_row;) {
        uint32_t rows = window.last_row + 1 - row;
        rows = rows < HZ_ROWS_A_BATCH ? rows : HZ_ROWS_A_BATCH;
        uint32_t firsts[HZ_ROWS_A_BATCH], lasts[HZ_ROWS_A_BATCH];
        for (uint32_t i = 0; narrowed && i < rows; i += V_WIDTH) {
            HZ_ON(narrow_rows)(probe, grid, &window, row + i, firsts + i, lasts + i);
        }
        hz_run runs[HZ_ROWS_A_BATCH];
        hz_run *end = runs;
        const uint32_t *starts = grid->starts + row * grid->columns;
        for (uint32_t i = 0; i < rows; i++, starts += grid->columns) {
            *end = (hz_run){starts[narrowed ? firsts[i] : window.first_column],
                            starts[(narrowed ? lasts[i] : window.last_column) + 1]};
            end += end->begin < end->end;
        }
        if (!HZ_ON(scan)(search, grid, runs, end)) {
            return false;
        }
        row += rows;
    }
    return true;
}

/* Recurs no deeper than HZ_DEEPEST_GRID. */
V_FUNCTION bool HZ_ON(search_grid)(hz_search *search, const hz_grid *grid) {
    if (!grid->starts) {
        hz_run all = {grid->begin, grid->end};
        return HZ_ON(scan)(search, grid, &all, &all + (all.begin < all.end));
    }
    return HZ_ON(search_rows)(search, grid) &&
           (grid->child_count == 0 || search_children(search, grid, HZ_ON(search_grid))) &&
           (!grid->giants || HZ_ON(search_grid)(search, grid->giants));
}
