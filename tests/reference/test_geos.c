/* Polygons and hulls against GEOS, on small grids full of ties and on large winding outlines. */
#include "awkward_points.h"
#include "outlines.h"

#include <geos_c.h>

enum { MOST_POINTS = 6000 };

static GEOSCoordSequence *closed_sequence(const hitzone_vec2 *points, unsigned count) {
    GEOSCoordSequence *sequence = GEOSCoordSeq_create(count + 1, 2);
    for (unsigned i = 0; i <= count; i++) {
        GEOSCoordSeq_setXY(sequence, i, points[i % count].x, points[i % count].y);
    }
    return sequence;
}

static GEOSGeometry *geos_ring(const hitzone_vec2 *vertices, unsigned count) {
    return GEOSGeom_createLinearRing(closed_sequence(vertices, count));
}

static void compare_locations(const hitzone_shape *polygon, const GEOSGeometry *theirs,
                              const hitzone_vec2 *points, size_t count) {
    hitzone_prepared *prepared = hitzone_prepared_create(polygon, NULL, NULL);
    hitzone_shape indexed = hitzone_prepared_shape(prepared);
    const GEOSPreparedGeometry *their_index = GEOSPrepare(theirs);
    for (size_t i = 0; i < count; i++) {
        GEOSGeometry *point = GEOSGeom_createPointFromXY(points[i].x, points[i].y);
        hitzone_location want = HITZONE_LOCATION_OUTSIDE;
        if (GEOSPreparedIntersects(their_index, point)) {
            bool inside = GEOSPreparedContainsProperly(their_index, point);
            want = inside ? HITZONE_LOCATION_INSIDE : HITZONE_LOCATION_BOUNDARY;
        }
        CHECK(hitzone_polygon_locate(points[i], polygon) == want);
        CHECK(hitzone_polygon_locate(points[i], &indexed) == want);
        GEOSGeom_destroy(point);
    }
    GEOSPreparedGeom_destroy(their_index);
    hitzone_prepared_destroy(prepared);
}

static void compare_measures(const hitzone_shape *polygon, const GEOSGeometry *theirs) {
    double area = 0;
    double x = 0;
    double y = 0;
    GEOSGeometry *centroid = GEOSGetCentroid(theirs);
    CHECK(GEOSArea(theirs, &area) && GEOSGeomGetX(centroid, &x) && GEOSGeomGetY(centroid, &y));
    CHECK_NEAR(fabsf(hitzone_polygon_area(polygon)), area, 1e-7 * area);
    CHECK_NEAR(hitzone_polygon_centroid(polygon).x, x, 1e-7 * (fabs(x) + sqrt(area)));
    CHECK_NEAR(hitzone_polygon_centroid(polygon).y, y, 1e-7 * (fabs(y) + sqrt(area)));
    GEOSGeom_destroy(centroid);
}

/* Returns whether it is simple. */
static bool compare_outline(const hitzone_vec2 *vertices, unsigned count,
                            const hitzone_vec2 *points, size_t point_count) {
    hitzone_shape polygon = hitzone_polygon(vertices, count);
    GEOSGeometry *theirs = GEOSGeom_createPolygon(geos_ring(vertices, count), NULL, 0);
    bool crosses = false;
    CHECK(hitzone_polygon_crosses_itself(&polygon, NULL, &crosses) == HITZONE_OK);
    CHECK(crosses == !GEOSisSimple(GEOSGetExteriorRing(theirs)));
    if (!crosses && hitzone_polygon_winding(&polygon) != HITZONE_WINDING_NONE) {
        compare_locations(&polygon, theirs, points, point_count);
        compare_measures(&polygon, theirs);
    }
    GEOSGeom_destroy(theirs);
    return !crosses;
}

static void compare_small_outlines(uint64_t *seed) {
    int simple = 0;
    for (int round = 0; round < 4000; round++) {
        hitzone_vec2 points[40];
        draw_awkward_points(seed, round % 2 ? 0 : 6, points, 40);
        simple += compare_outline(points, (unsigned)draw_int(seed, 3, 9), points, 40);
    }
    CHECK(simple > 500 && simple < 3500);
}

static void compare_large_outlines(uint64_t *seed) {
    outline_vertex *const outlines[] = {wavy_vertex, comb_vertex, slanted_comb_vertex,
                                        spiral_vertex, star_vertex};
    static hitzone_vec2 vertices[600];
    static hitzone_vec2 points[500];
    for (size_t kind = 0; kind < sizeof outlines / sizeof *outlines; kind++) {
        trace_outline(outlines[kind], vertices, 600);
        draw_awkward_points(seed, 6, points, 500);
        CHECK(compare_outline(vertices, 600, points, 500));
        for (int round = 0; round < 30; round++) {
            trace_outline(outlines[kind], vertices, 600);
            hitzone_vec2 *moved = vertices + draw_int(seed, 0, 599);
            moved->x += draw_float(seed, -round * round * 0.2, round * round * 0.2);
            compare_outline(vertices, 600, vertices, 20);
        }
    }
}

static void compare_holes(uint64_t *seed) {
    const uint32_t starts[] = {4, 7};
    for (int round = 0; round < 1500; round++) {
        hitzone_vec2 vertices[50] = {{-5, -5}, {5, -5}, {5, 5}, {-5, 5}};
        draw_awkward_points(seed, 0, vertices + 4, 46);
        GEOSGeometry *holes[] = {geos_ring(vertices + 4, 3), geos_ring(vertices + 7, 3)};
        GEOSGeometry *theirs = GEOSGeom_createPolygon(geos_ring(vertices, 4), holes, 2);
        if (GEOSisValid(theirs)) {
            hitzone_shape polygon =
                hitzone_polygon_with_holes(vertices, 10, starts, 2, (hitzone_fill)(round % 2));
            compare_locations(&polygon, theirs, vertices, 50);
            compare_measures(&polygon, theirs);
        }
        GEOSGeom_destroy(theirs);
    }
}

static void compare_hull(uint64_t *seed, int kind, unsigned count) {
    static hitzone_vec2 points[MOST_POINTS];
    draw_awkward_points(seed, kind, points, count);
    GEOSGeometry *cloud = GEOSGeom_createLineString(closed_sequence(points, count));
    GEOSGeometry *theirs = GEOSConvexHull(cloud);
    unsigned corners = (unsigned)hitzone_hull(points, count, points);
    if (CHECK((corners > 2) == (GEOSGeomTypeId(theirs) == GEOS_POLYGON)) && corners > 2) {
        GEOSGeometry *ours = GEOSGeom_createPolygon(geos_ring(points, corners), NULL, 0);
        GEOSNormalize(ours);
        GEOSNormalize(theirs);
        CHECK(GEOSEqualsExact(ours, theirs, 0) == 1);
        GEOSGeom_destroy(ours);
    }
    GEOSGeom_destroy(theirs);
    GEOSGeom_destroy(cloud);
}

int main(void) {
    initGEOS(NULL, NULL);
    uint64_t seed = 3;
    compare_small_outlines(&seed);
    compare_large_outlines(&seed);
    compare_holes(&seed);
    for (int round = 0; round < 400; round++) {
        int most = round % 10 < 2 ? MOST_POINTS : 100;
        compare_hull(&seed, round % 2 ? 0 : 6, (unsigned)draw_int(&seed, 3, most));
    }
    finishGEOS();
    return check_report();
}
