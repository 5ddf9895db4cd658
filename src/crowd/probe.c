#include "probe.h"

/* Beyond this, a prepared polygon's index beats testing every edge in lanes. */
enum { HZ_MOST_KERNEL_EDGES = 48 };

static bool suits_polygon_kernel(const hitzone_shape *shape) {
    uint32_t count = shape->as.polygon.count;
    if ((shape->as.polygon.prepared && count > HZ_MOST_KERNEL_EDGES) ||
        (shape->as.polygon.fill == HITZONE_FILL_NONZERO && shape->as.polygon.hole_count > 0)) {
        return false;
    }
    /* Two such heights could make an edge's slope overflow. */
    for (uint32_t i = 0; i < count; i++) {
        float height = fabsf(shape->as.polygon.vertices[i].y);
        if (height > 0 && height < 1e-15F) {
            return false;
        }
    }
    return true;
}

void hz_probe_other(hz_probe *probe, const hitzone_shape *shape) {
    hz_solid solid = hz_solid_of(shape);
    *probe = (hz_probe){.axis = hz_narrow_point(solid.axis), .solid = solid};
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
        probe->kernel = suits_polygon_kernel(shape) ? HZ_KERNEL_POLYGON : HZ_KERNEL_BOUNDS;
        probe->bounds = bounds;
        probe->origin = bounds.min;
        probe->length = (bounds.max.x - bounds.min.x) + (bounds.max.y - bounds.min.y);
    }
}
