// The convex hull beside CGAL's convex_hull_2 and Chipmunk's cpConvexHull, per cloud.
#include "harness.hpp"

#include <hitzone.h>

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/convex_hull_2.h>
#include <chipmunk/chipmunk.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace {

using CgalPoint = CGAL::Exact_predicates_inexact_constructions_kernel::Point_2;

// A contender's own copy of the clouds, and room for a hull of each.
template <typename Point>
struct Clouds {
    size_t size;
    std::vector<Point> points, corners;
    std::vector<size_t> counts;

    Clouds(const std::vector<hitzone_vec2> &source, size_t cloud_size)
        : size(cloud_size), corners(source.size()), counts(source.size() / cloud_size) {
        points.reserve(source.size());
        for (hitzone_vec2 point : source) {
            points.push_back(Point{point.x, point.y});
        }
    }

    template <typename Hull>
    std::function<void()> with(Hull hull) {
        return [this, hull] {
            for (size_t i = 0; i < counts.size(); i++) {
                counts[i] = hull(&points[i * size], size, &corners[i * size]);
            }
        };
    }
};

size_t cgal_hull(const CgalPoint *points, size_t count, CgalPoint *corners) {
    return CGAL::convex_hull_2(points, points + count, corners) - corners;
}

size_t chipmunk_hull(const cpVect *points, size_t count, cpVect *corners) {
    return cpConvexHull(static_cast<int>(count), points, corners, nullptr, 0);
}

std::vector<hitzone_vec2> round_cloud(size_t count, bool on_rim) {
    std::mt19937 random(count);
    std::uniform_real_distribution<double> share(0, 1);
    std::vector<hitzone_vec2> points(count);
    for (hitzone_vec2 &point : points) {
        double radius = on_rim ? 1000 : 1000 * std::sqrt(share(random));
        double angle = 2 * M_PI * share(random);
        point = {float(radius * std::cos(angle)), float(radius * std::sin(angle))};
    }
    return points;
}

template <typename Point>
double area_of(const Point *corners, size_t count) {
    double twice = 0;
    for (size_t i = 0; i < count; i++) {
        const Point &a = corners[i], &b = corners[(i + 1) % count];
        twice += double(a.x) * b.y - double(a.y) * b.x;
    }
    return std::abs(twice) / 2;
}

// CGAL is exact, so its corners must be ours. Chipmunk rounds, so only the areas must agree.
bool hulls_agree(const Clouds<hitzone_vec2> &ours, const Clouds<CgalPoint> &cgal,
                 const Clouds<cpVect> &chipmunk, size_t cloud) {
    size_t start = cloud * ours.size, count = ours.counts[cloud];
    const hitzone_vec2 *corners = &ours.corners[start];
    auto same = [](hitzone_vec2 a, const CgalPoint &b) { return a.x == b.x() && a.y == b.y(); };
    double area_ratio =
        area_of(&chipmunk.corners[start], chipmunk.counts[cloud]) / area_of(corners, count);
    return cgal.counts[cloud] == count &&
           std::equal(corners, corners + count, &cgal.corners[start], same) &&
           std::abs(area_ratio - 1) < 1e-9;
}

void race_hulls(bench::Session &session, size_t size, bool on_rim, double target) {
    std::string workload = (on_rim ? "hull_circle_" : "hull_") + std::to_string(size);
    if (!session.wants(workload) || (session.small() && size > 10000)) {
        return;
    }
    // Many different clouds, since a branch predictor learns a single small one by heart.
    size_t clouds = std::max<size_t>(1, 50000 / size);
    std::vector<hitzone_vec2> points = round_cloud(clouds * size, on_rim);
    Clouds<hitzone_vec2> ours(points, size);
    Clouds<CgalPoint> cgal(points, size);
    Clouds<cpVect> chipmunk(points, size);
    session.race(workload,
                 {{"hitzone", ours.with(hitzone_hull)},
                  {"cgal", cgal.with(cgal_hull)},
                  {"chipmunk", chipmunk.with(chipmunk_hull)}},
                 double(clouds));
    bool agree = true;
    for (size_t cloud = 0; cloud < clouds; cloud++) {
        agree = agree && hulls_agree(ours, cgal, chipmunk, cloud);
    }
    session.expect(agree, workload + ": the corners");
    session.target_speedup(workload, {"cgal", "chipmunk"}, target);
}

void run(bench::Session &session) {
    race_hulls(session, 100, false, 1.5);
    race_hulls(session, 10000, false, 4);
    race_hulls(session, 1000000, false, 4);
    for (size_t size : {100, 10000, 1000000}) {
        race_hulls(session, size, true, 1);
    }
}

const bench::Suite suite(run);

} // namespace
