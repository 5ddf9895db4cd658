#include "probe.h"

/* Returns false for a polygon that the kernel does not take. */
static bool list_rising_edges(hz_rising_edge *edges, const hitzone_shape *shape) {
    uint32_t holes = shape->as.polygon.hole_count;
    if (shape->as.polygon.count > HZ_MOST_KERNEL_EDGES ||
        (shape->as.polygon.fill == HITZONE_FILL_NONZERO && holes > 0)) {
        return false;
    }
    const hitzone_vec2 *vertices = shape->as.polygon.vertices;
    for (uint32_t contour = 0, i = 0; contour <= holes; contour++) {
        uint32_t end = contour < holes ? shape->as.polygon.holes[contour] : shape->as.polygon.count;
        for (hitzone_vec2 before = vertices[end - 1]; i < end; before = vertices[i++]) {
            bool rises = before.y < vertices[i].y;
            hitzone_vec2 low = rises ? before : vertices[i];
            hitzone_vec2 high = rises ? vertices[i] : before;
            hz_ray ray = hz_ray_along((hitzone_vec2){high.x - low.x, high.y - low.y});
            /* So flat an edge could underflow, and hide the side that a center is on. */
            if (low.y < high.y && (ray.direction.y < 1e-20F || high.y - low.y < 1e-20F)) {
                return false;
            }
            edges[i] = (hz_rising_edge){low, ray, high.y, rises ? 1.0F : -1.0F};
        }
    }
    return true;
}

void hz_probe_other(hz_probe *probe, const hitzone_shape *shape) {
    hz_solid solid = hz_solid_of(shape);
    *probe = (hz_probe){.axis = hz_narrow_point(solid.axis), .solid = solid, .edges = probe->edges};
    if (shape->kind == HITZONE_SHAPE_RING) {
        hz_probe_disc(probe, shape->as.ring.center, shape->as.ring.outer);
        probe->kernel = HZ_KERNEL_RING;
        probe->extents.x = shape->as.ring.inner;
    } else if (shape->kind == HITZONE_SHAPE_CONE) {
        hz_probe_disc(probe, shape->as.cone.apex, shape->as.cone.radius);
        if (!solid.whole) {
            probe->kernel = HZ_KERNEL_CONE;
            probe->bounds = hz_solid_bounds(&solid);
            probe->extents = hz_narrow_point(solid.opening);
        }
    } else if (shape->kind == HITZONE_SHAPE_BOX) {
        probe->kernel = HZ_KERNEL_BOX;
        probe->cover = HZ_COVER_STRIP;
        probe->bounds = hz_solid_bounds(&solid);
        probe->origin = shape->as.box.center;
        probe->extents = (hitzone_vec2){shape->as.box.half_length, shape->as.box.half_width};
        probe->length = probe->extents.x + probe->extents.y;
        probe->half_strip = probe->extents.y;
    } else {
        hitzone_rect bounds = hz_solid_bounds(&solid);
        probe->kernel =
            list_rising_edges(probe->edges, shape) ? HZ_KERNEL_POLYGON : HZ_KERNEL_BOUNDS;
        probe->bounds = bounds;
        probe->origin = bounds.min;
        probe->length = (bounds.max.x - bounds.min.x) + (bounds.max.y - bounds.min.y);
    }
}
