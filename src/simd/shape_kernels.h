/* A vector of units against each shape, in float32: hit, missed, or too close to call.
   Compiled once for each back end. */

/* The probe, in every lane. A capsule has a unit axis here, and its length in extent_x. */
typedef struct HZ_ON(terms) {
    v_floats origin_x, origin_y, axis_x, axis_y, extent_x, extent_y, radius;
    v_floats error;                           /* of a distance */
    v_floats plus_tolerance, minus_tolerance; /* of a difference of squared distances */
} HZ_ON(terms);

V_INLINE unsigned HZ_ON(passing_lanes)(const hitzone_crowd *crowd, size_t slot, hz_filter filter) {
    v_ints masks = v_and_ints(v_load_ints(crowd->mask + slot), v_splat_int(filter.tested));
    return v_bits(v_equal_ints(masks, v_splat_int(filter.required)));
}

/* Sets only what this kernel reads. */
V_INLINE void HZ_ON(set_terms)(HZ_ON(terms) * terms, hz_kernel kernel, const hz_probe *probe,
                               float unit_radius) {
    float reach = probe->radius + unit_radius;
    float error = (probe->length + reach) * HZ_KERNEL_ERROR + HZ_KERNEL_FLOOR;
    float tolerance = error * (2 * reach + 4 * error);
    terms->error = v_splat(error);
    terms->plus_tolerance = v_splat(tolerance);
    terms->minus_tolerance = v_splat(-tolerance);
    terms->origin_x = v_splat(probe->origin.x);
    terms->origin_y = v_splat(probe->origin.y);
    terms->radius = v_splat(probe->radius);
    if (kernel == HZ_KERNEL_CAPSULE) {
        float square = probe->axis.x * probe->axis.x + probe->axis.y * probe->axis.y;
        float length = square > HZ_SHORTEST_SQUARE ? sqrtf(square) : 0;
        terms->axis_x = v_splat(length > 0 ? probe->axis.x / length : 1);
        terms->axis_y = v_splat(length > 0 ? probe->axis.y / length : 0);
        terms->extent_x = v_splat(length);
    } else if (kernel != HZ_KERNEL_CIRCLE) {
        terms->axis_x = v_splat(probe->axis.x);
        terms->axis_y = v_splat(probe->axis.y);
        terms->extent_x = v_splat(probe->extents.x);
        terms->extent_y = v_splat(probe->extents.y);
    }
}

/* reach^2 - |(x, y)|^2 */
V_INLINE v_floats HZ_ON(spare)(v_floats reach, v_floats x, v_floats y) {
    return v_less_product(y, y, v_less_product(x, x, v_mul(reach, reach)));
}

V_INLINE v_floats HZ_ON(dot)(v_floats ax, v_floats ay, v_floats bx, v_floats by) {
    return v_mul_add(ax, bx, v_mul(ay, by));
}

/* |A x B| */
V_INLINE v_floats HZ_ON(across)(v_floats ax, v_floats ay, v_floats bx, v_floats by) {
    return v_abs(v_less_product(ay, bx, v_mul(ax, by)));
}

V_INLINE hz_verdict HZ_ON(verdict)(const HZ_ON(terms) * terms, v_floats spare) {
    return (hz_verdict){v_bits(v_less(terms->plus_tolerance, spare)),
                        v_bits(v_at_most(terms->minus_tolerance, spare))};
}

/* Whether a signed distance is below 0. */
V_INLINE hz_verdict HZ_ON(within)(const HZ_ON(terms) * terms, v_floats distance) {
    return (hz_verdict){v_bits(v_less(v_add(distance, terms->error), v_splat(0.0F))),
                        v_bits(v_at_most(distance, terms->error))};
}

/* Turns an offset from a segment's start into the offset from its closest point. */
V_INLINE void HZ_ON(leave_segment)(v_floats *x, v_floats *y, v_floats edge_x, v_floats edge_y,
                                   v_floats inverse_square) {
    v_floats t = v_mul(HZ_ON(dot)(*x, *y, edge_x, edge_y), inverse_square);
    t = v_min(v_max(t, v_splat(0.0F)), v_splat(1.0F));
    *x = v_less_product(t, edge_x, *x);
    *y = v_less_product(t, edge_y, *y);
}

/* From here on a unit's center is relative to the probe's origin. */
V_INLINE v_floats HZ_ON(circle_spare)(const HZ_ON(terms) * terms, HZ_ON(units) units) {
    return HZ_ON(spare)(v_add(terms->radius, units.radius), units.x, units.y);
}

V_INLINE v_floats HZ_ON(ring_spare)(const HZ_ON(terms) * terms, HZ_ON(units) units) {
    v_floats hole = v_sub(terms->extent_x, units.radius);
    v_floats square = HZ_ON(dot)(units.x, units.y, units.x, units.y);
    return v_min(HZ_ON(circle_spare)(terms, units), v_less_product(hole, v_abs(hole), square));
}

V_INLINE v_floats HZ_ON(capsule_spare)(const HZ_ON(terms) * terms, HZ_ON(units) units) {
    v_floats ahead = HZ_ON(dot)(units.x, units.y, terms->axis_x, terms->axis_y);
    v_floats aside = v_less_product(units.y, terms->axis_x, v_mul(units.x, terms->axis_y));
    v_floats beyond = v_sub(ahead, v_min(v_max(ahead, v_splat(0.0F)), terms->extent_x));
    return HZ_ON(spare)(v_add(terms->radius, units.radius), aside, beyond);
}

/* Mirrored onto the cone's left half: on its side, or between its sides and in its circle. */
V_INLINE hz_verdict HZ_ON(test_cone)(const HZ_ON(terms) * terms, HZ_ON(units) units) {
    v_floats ahead = HZ_ON(dot)(units.x, units.y, terms->axis_x, terms->axis_y);
    v_floats aside = HZ_ON(across)(units.x, units.y, terms->axis_x, terms->axis_y);
    v_floats along = HZ_ON(dot)(ahead, aside, terms->extent_x, terms->extent_y);
    v_floats outside = v_less_product(ahead, terms->extent_y, v_mul(aside, terms->extent_x));
    v_floats beyond = v_sub(along, v_min(v_max(along, v_splat(0.0F)), terms->radius));
    hz_verdict side = HZ_ON(verdict)(terms, HZ_ON(spare)(units.radius, beyond, outside));
    hz_verdict circle = HZ_ON(verdict)(terms, HZ_ON(circle_spare)(terms, units));
    hz_verdict between = HZ_ON(within)(terms, outside);
    return (hz_verdict){side.sure | (between.sure & circle.sure),
                        side.possible | (between.possible & circle.possible)};
}

V_INLINE hz_verdict HZ_ON(test_box)(const HZ_ON(terms) * terms, HZ_ON(units) units) {
    v_floats ahead = v_abs(HZ_ON(dot)(units.x, units.y, terms->axis_x, terms->axis_y));
    v_floats aside = HZ_ON(across)(units.x, units.y, terms->axis_x, terms->axis_y);
    ahead = v_sub(ahead, terms->extent_x);
    aside = v_sub(aside, terms->extent_y);
    v_floats zero = v_splat(0.0F);
    hz_verdict near_it =
        HZ_ON(verdict)(terms, HZ_ON(spare)(units.radius, v_max(ahead, zero), v_max(aside, zero)));
    near_it.sure |= HZ_ON(within)(terms, v_max(ahead, aside)).sure;
    return near_it;
}

/* Adds a contour's edges to each center's winding number and least squared distance. A crossing is
   on the right side wherever the center is farther from the edge than the error. */
V_INLINE void HZ_ON(add_contour)(const hitzone_vec2 *vertices, uint32_t count, HZ_ON(units) units,
                                 v_floats *winding, v_floats *least) {
    const v_floats zero = v_splat(0.0F);
    hitzone_vec2 a = vertices[count - 1];
    for (uint32_t i = 0; i < count; a = vertices[i++]) {
        hitzone_vec2 b = vertices[i];
        hitzone_vec2 edge = {b.x - a.x, b.y - a.y};
        v_floats x = v_sub(units.x, v_splat(a.x));
        v_floats y = v_sub(units.y, v_splat(a.y));
        if (edge.y != 0) {
            v_mask level = v_both(v_at_most(v_splat(hz_minf(a.y, b.y)), units.y),
                                  v_less(units.y, v_splat(hz_maxf(a.y, b.y))));
            v_mask crossed = v_both(level, v_less(x, v_mul(y, v_splat(edge.x / edge.y))));
            *winding = v_add(*winding, v_select(crossed, v_splat(copysignf(1, edge.y)), zero));
        }
        HZ_ON(leave_segment)
        (&x, &y, v_splat(edge.x), v_splat(edge.y), v_splat(hz_inverse_square(edge)));
        *least = v_min(*least, HZ_ON(dot)(x, y, x, y));
    }
}

V_INLINE hz_verdict HZ_ON(test_polygon)(const HZ_ON(terms) * terms, const hitzone_shape *shape,
                                        HZ_ON(units) units) {
    v_floats winding = v_splat(0.0F);
    v_floats least = v_splat(FLT_MAX);
    uint32_t holes = shape->as.polygon.hole_count;
    for (uint32_t contour = 0, begin = 0; contour <= holes; contour++) {
        uint32_t end = contour < holes ? shape->as.polygon.holes[contour] : shape->as.polygon.count;
        HZ_ON(add_contour)
        (shape->as.polygon.vertices + begin, end - begin, units, &winding, &least);
        begin = end;
    }
    uint32_t counted = shape->as.polygon.fill == HITZONE_FILL_NONZERO ? HZ_ROUNDED_BITS : 1;
    v_ints turns =
        v_and_ints(v_as_ints(v_add(v_abs(winding), v_splat(HZ_ROUNDER))), v_splat_int(counted));
    unsigned inside = V_ALL_BITS ^ v_bits(v_equal_ints(turns, v_splat_int(0U)));
    unsigned clear = v_bits(v_less(v_mul(terms->error, terms->error), least));
    hz_verdict edges = HZ_ON(verdict)(terms, v_sub(v_mul(units.radius, units.radius), least));
    return (hz_verdict){edges.sure | (inside & clear), edges.possible | inside};
}

/* Rounding never turns "at most the radius" into "above it", so this needs no tolerance. */
V_INLINE hz_verdict HZ_ON(test_bounds)(const hitzone_rect *bounds, HZ_ON(units) units) {
    v_floats x =
        v_max(v_sub(v_splat(bounds->min.x), units.x), v_sub(units.x, v_splat(bounds->max.x)));
    v_floats y =
        v_max(v_sub(v_splat(bounds->min.y), units.y), v_sub(units.y, v_splat(bounds->max.y)));
    return (hz_verdict){0, v_bits(v_at_most(v_max(x, y), units.radius))};
}

V_INLINE HZ_ON(units) HZ_ON(from_origin)(const HZ_ON(terms) * terms, HZ_ON(units) units) {
    return (HZ_ON(units)){v_sub(units.x, terms->origin_x), v_sub(units.y, terms->origin_y),
                          units.radius};
}

V_INLINE hz_verdict HZ_ON(test)(hz_kernel kernel, const HZ_ON(terms) * terms, const hz_probe *probe,
                                HZ_ON(units) units) {
    HZ_ON(units) local = HZ_ON(from_origin)(terms, units);
    switch (kernel) {
    case HZ_KERNEL_CIRCLE:
        return HZ_ON(verdict)(terms, HZ_ON(circle_spare)(terms, local));
    case HZ_KERNEL_RING:
        return HZ_ON(verdict)(terms, HZ_ON(ring_spare)(terms, local));
    case HZ_KERNEL_CAPSULE:
        return HZ_ON(verdict)(terms, HZ_ON(capsule_spare)(terms, local));
    case HZ_KERNEL_CONE:
        return HZ_ON(test_cone)(terms, local);
    case HZ_KERNEL_BOX:
        return HZ_ON(test_box)(terms, local);
    case HZ_KERNEL_POLYGON:
        return HZ_ON(test_polygon)(terms, probe->solid.shape, units);
    default:
        return HZ_ON(test_bounds)(&probe->bounds, units);
    }
}
