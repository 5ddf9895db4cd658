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

V_INLINE v_floats HZ_ON(read_spaced)(const char *first, size_t stride) {
#define HZ_SPACED_LANE(lane) hz_field(first, (lane)*stride)
    return v_of(HZ_SPACED_LANE);
}

V_INLINE v_floats HZ_ON(read_listed)(const char *first, size_t stride, const uint32_t *units) {
#define HZ_LISTED_LANE(lane) hz_field(first, units[lane] * stride)
    return v_of(HZ_LISTED_LANE);
}

/* As hz_cell_along, before the rounding. */
V_INLINE v_floats HZ_ON(place_along)(v_floats coordinate, float origin, float scale, float last) {
    v_floats place = v_mul(v_sub(coordinate, v_splat(origin)), v_splat(scale));
    return v_min(v_max(place, v_splat(0.0F)), v_splat(last));
}

/* Each unit's cell: the extra one past the last for a giant or an invalid unit. Returns the largest
   radius of the others. There are at least as many units as lanes. */
V_FUNCTION float HZ_ON(find_cells)(const hz_grid *shared_grid, const hz_plan *plan,
                                   const hz_source *shared_source, const uint32_t *list,
                                   uint32_t count, uint32_t *cells) {
    const hz_grid grid = *shared_grid;
    const hz_source source = *shared_source;
    const v_floats rounder = v_splat(HZ_ROUNDER);
    const v_floats columns = v_splat((float)grid.columns);
    const v_floats extra = v_splat((float)plan->cells + HZ_ROUNDER);
    const v_floats radius_limit = v_splat(plan->largest_radius);
    const v_floats range = v_splat(HITZONE_MAX_COORDINATE);
    const v_floats zero = v_splat(0.0F);
    v_floats largest = zero;
    for (size_t next = 0; next < count; next += V_WIDTH) {
        size_t i = next + V_WIDTH <= count ? next : count - V_WIDTH;
        v_floats x, y, radius;
        if (list) {
            x = HZ_ON(read_listed)(source.x, source.stride, list + i);
            y = HZ_ON(read_listed)(source.y, source.stride, list + i);
            radius = HZ_ON(read_listed)(source.radius, source.radius_stride, list + i);
        } else {
            x = HZ_ON(read_spaced)(source.x + i * source.stride, source.stride);
            y = HZ_ON(read_spaced)(source.y + i * source.stride, source.stride);
            radius =
                HZ_ON(read_spaced)(source.radius + i * source.radius_stride, source.radius_stride);
        }
        v_mask fits = v_both(v_both(v_at_most(v_abs(x), range), v_at_most(v_abs(y), range)),
                             v_both(v_at_most(zero, radius), v_at_most(radius, radius_limit)));
        v_floats column = HZ_ON(place_along)(x, grid.origin.x, grid.scale.x, grid.last.x);
        v_floats row = HZ_ON(place_along)(y, grid.origin.y, grid.scale.y, grid.last.y);
        row = v_sub(v_add(row, rounder), rounder);
        v_floats cell = v_select(fits, v_mul_add(row, columns, v_add(column, rounder)), extra);
        v_store_ints(cells + i, v_and_ints(v_as_ints(cell), v_splat_int(HZ_ROUNDED_BITS)));
        largest = v_max(largest, v_select(fits, radius, zero));
    }
    return HZ_ON(largest_lane)(largest);
}

/* Copies each slot's unit from the game's arrays. `index` is padded with a unit that exists. */
V_FUNCTION void HZ_ON(fill_slots)(hitzone_crowd *shared_crowd, const hz_source *shared_source,
                                  uint32_t count) {
    const hitzone_crowd crowd = *shared_crowd;
    const hz_source source = *shared_source;
    for (size_t slot = 0; slot < count; slot += V_WIDTH) {
        const uint32_t *units = crowd.index + slot;
        v_floats x = HZ_ON(read_listed)(source.x, source.stride, units);
        v_floats y = HZ_ON(read_listed)(source.y, source.stride, units);
        v_floats radius = v_splat(0.0F);
        if (source.radius_stride) {
            radius = HZ_ON(read_listed)(source.radius, source.stride, units);
        }
        if (source.mask) {
            v_store_ints(crowd.mask + slot,
                         v_as_ints(HZ_ON(read_listed)(source.mask, source.stride, units)));
        }
        v_store(crowd.x + slot, x);
        v_store(crowd.y + slot, y);
        v_store(crowd.radius + slot, radius);
    }
}

V_FUNCTION float HZ_ON(largest_radius)(const hitzone_crowd *crowd, uint32_t begin, uint32_t end) {
    v_floats lanes = v_splat(0.0F);
    for (; begin + V_WIDTH <= end; begin += V_WIDTH) {
        lanes = v_max(lanes, v_load(crowd->radius + begin));
    }
    float largest = HZ_ON(largest_lane)(lanes);
    for (; begin < end; begin++) {
        largest = hz_maxf(crowd->radius[begin], largest);
    }
    return largest;
}
