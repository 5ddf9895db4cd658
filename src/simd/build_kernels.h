/* The vector steps of an update. Compiled once for each back end. */

V_INLINE float HZ_ON(largest_lane)(v_floats values) {
    float lanes[V_WIDTH];
    v_store(lanes, values);
    float largest = 0;
    for (unsigned i = 0; i < V_WIDTH; i++) {
        largest = hz_maxf(lanes[i], largest);
    }
    return largest;
}

/* A vector of the game's units: those in `list`, or for NULL those from `first` on. */
V_INLINE v_units HZ_ON(read_units)(hz_access access, const hz_source *source, const uint32_t *list,
                                   size_t first) {
#define HZ_OFFSET(lane) ((list ? list[first + (lane)] : first + (lane)) * source->stride)
#define HZ_X_AT(lane) (source->x + HZ_OFFSET(lane))
#define HZ_Y_AT(lane) (source->y + HZ_OFFSET(lane))
#define HZ_RADIUS_AT(lane) (source->radius + HZ_OFFSET(lane))
#define HZ_MASK_AT(lane) (source->mask + HZ_OFFSET(lane))
    v_units units;
    units.radius = v_splat(0.0F);
    if (access == HZ_ACCESS_PACKED) {
        memcpy(&units.x, HZ_X_AT(0), sizeof units.x);
        memcpy(&units.y, HZ_Y_AT(0), sizeof units.y);
    } else if (access == HZ_ACCESS_PAIRED) {
        v_gather_pairs(HZ_X_AT, &units.x, &units.y);
    } else {
        units.x = v_gather(HZ_X_AT);
        units.y = v_gather(HZ_Y_AT);
    }
    if (source->radius && access == HZ_ACCESS_PACKED) {
        memcpy(&units.radius, HZ_RADIUS_AT(0), sizeof units.radius);
    } else if (source->radius) {
        units.radius = v_gather(HZ_RADIUS_AT);
    }
    return units;
}

V_INLINE float HZ_ON(find_cells_by)(hz_access access, const hz_grid *shared_grid,
                                    const hz_plan *shared_plan, const hz_source *shared_source,
                                    const uint32_t *list, size_t count, uint32_t *cells) {
    const hz_grid grid = *shared_grid;
    const hz_plan plan = *shared_plan;
    const hz_source source = *shared_source;

    v_floats largest = v_splat(0.0F);
    for (size_t next = 0; next < count; next += V_WIDTH) {
        size_t i = next < count - V_WIDTH ? next : count - V_WIDTH;
        v_units units = HZ_ON(read_units)(access, &source, list, i);
        v_mask fits = HZ_ON(are_valid)(units, plan.largest_radius);
        v_floats column = HZ_ON(cells_along)(units.x, grid.origin.x, grid.scale.x, grid.last.x);
        v_floats row = HZ_ON(cells_along)(units.y, grid.origin.y, grid.scale.y, grid.last.y);
        v_floats cell = HZ_ON(cell_at)(&grid, column, row);
        v_store_ints(cells + i,
                     HZ_ON(rounded)(v_select(fits, cell, v_splat((float)plan.cells + HZ_ROUNDER))));
        largest = v_max(largest, v_select(fits, units.radius, v_splat(0.0F)));
    }
    return HZ_ON(largest_lane)(largest);
}

/* Each unit's cell: an extra one past the last for a giant or an invalid unit. Returns the largest
   radius of the others. There are at least as many units as lanes. */
V_FUNCTION float HZ_ON(find_cells)(const hz_grid *grid, const hz_plan *plan,
                                   const hz_source *source, const uint32_t *list, uint32_t count,
                                   uint32_t *cells) {
    if (list) {
        return HZ_ON(find_cells_by)(HZ_ACCESS_SEPARATE, grid, plan, source, list, count, cells);
    }
    if (source->stride == sizeof(float)) {
        return HZ_ON(find_cells_by)(HZ_ACCESS_PACKED, grid, plan, source, NULL, count, cells);
    }
    if (access_to(source) == HZ_ACCESS_PAIRED) {
        return HZ_ON(find_cells_by)(HZ_ACCESS_PAIRED, grid, plan, source, NULL, count, cells);
    }
    return HZ_ON(find_cells_by)(HZ_ACCESS_SEPARATE, grid, plan, source, NULL, count, cells);
}

V_INLINE void HZ_ON(fill_slots_by)(hz_access access, const hitzone_crowd *shared_crowd,
                                   const hz_source *shared_source, size_t count) {
    const hitzone_crowd crowd = *shared_crowd;
    const hz_source *source =
        &(hz_source){shared_source->x, shared_source->y, shared_source->radius, shared_source->mask,
                     shared_source->stride};
    const uint32_t *list = crowd.index;
    for (size_t first = 0; list && first < count; first += V_WIDTH) {
        v_units units = HZ_ON(read_units)(access, source, list, first);
        if (source->mask) {
            v_store_ints(crowd.mask + first, v_as_ints(v_gather(HZ_MASK_AT)));
        }
        v_store(crowd.x + first, units.x);
        v_store(crowd.y + first, units.y);
        v_store(crowd.radius + first, units.radius);
    }
}

/* Copies each slot's unit from the game's arrays. `index` is padded with a unit that exists. */
V_FUNCTION void HZ_ON(fill_slots)(hitzone_crowd *crowd, const hz_source *source, uint32_t count) {
    if (access_to(source) == HZ_ACCESS_PAIRED) {
        HZ_ON(fill_slots_by)(HZ_ACCESS_PAIRED, crowd, source, count);
    } else {
        HZ_ON(fill_slots_by)(HZ_ACCESS_SEPARATE, crowd, source, count);
    }
}

/* The largest radius in some slots, or -1 where a unit there is invalid. */
V_FUNCTION float HZ_ON(largest_radius)(const hitzone_crowd *crowd, uint32_t begin, uint32_t end) {
    v_floats largest = v_splat(0.0F);
    for (size_t slot = begin; slot < end; slot += V_WIDTH) {
        v_units units = HZ_ON(load_units)(crowd, slot);
        v_mask wanted = v_less(v_of(HZ_LANE_NUMBER), v_splat((float)(int32_t)(end - slot)));
        if (v_bits(wanted) != v_bits(v_both(wanted, HZ_ON(are_valid)(units, HITZONE_MAX_SIZE)))) {
            return -1;
        }
        largest = v_max(largest, v_select(wanted, units.radius, v_splat(0.0F)));
    }
    return HZ_ON(largest_lane)(largest);
}
