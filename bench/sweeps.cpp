// Sweeps against the crowd beside Box2D's ray casts, and casts among few and many walls.
#include "battle.hpp"
#include "harness.hpp"

#include <box2d/box2d.h>
#include <cmath>
#include <memory>

namespace {

using Crowd = std::unique_ptr<hitzone_crowd, decltype(&hitzone_crowd_destroy)>;
using Walls = std::unique_ptr<hitzone_walls, decltype(&hitzone_walls_destroy)>;
using Segments = std::vector<hitzone_segment>;

// From anywhere in a square world, in any direction.
Segments scatter_segments(size_t count, float side, float shortest, float longest, uint32_t seed) {
    hitzone_random random = hitzone_random_seed(seed);
    auto draw = [&](float low, float high) {
        return low + (high - low) * hitzone_random_float(&random);
    };
    Segments segments(count);
    for (hitzone_segment &segment : segments) {
        segment.a = {draw(0, side), draw(0, side)};
        float length = draw(shortest, longest);
        segment.b = hitzone_polar(segment.a, length, draw(-HITZONE_PI, HITZONE_PI));
    }
    return segments;
}

// Box2D's dynamic tree with its own ray test of a circle or an edge: b2World::RayCast without the
// cost of bodies, fixtures and virtual calls.
template <typename Shape>
class Box2dCaster {
  public:
    explicit Box2dCaster(std::vector<Shape> shapes) : shapes_(std::move(shapes)) {
        identity_.SetIdentity();
        for (Shape &shape : shapes_) {
            b2AABB box{};
            shape.ComputeAABB(&box, identity_, 0);
            tree_.CreateProxy(box, &shape);
        }
    }

    // The share of the ray up to the first hit, or 1.
    float first(const hitzone_segment &ray) {
        clips_ = true;
        cast(ray);
        return nearest_;
    }

    // Every hit in order, as a piercing shot needs them.
    size_t all(const hitzone_segment &ray) {
        clips_ = false;
        cast(ray);
        std::sort(hits_.begin(), hits_.end(),
                  [](const Hit &a, const Hit &b) { return a.output.fraction < b.output.fraction; });
        return hits_.size();
    }

    float RayCastCallback(const b2RayCastInput &input, int32 proxy) {
        Hit hit{static_cast<const Shape *>(tree_.GetUserData(proxy)), {}};
        if (!hit.shape->Shape::RayCast(&hit.output, input, identity_, 0)) {
            return input.maxFraction;
        }
        if (clips_) {
            nearest_ = hit.output.fraction;
        } else {
            hits_.push_back(hit);
        }
        return nearest_;
    }

  private:
    struct Hit {
        const Shape *shape;
        b2RayCastOutput output;
    };

    void cast(const hitzone_segment &ray) {
        nearest_ = 1;
        hits_.clear();
        tree_.RayCast(this, b2RayCastInput{{ray.a.x, ray.a.y}, {ray.b.x, ray.b.y}, 1});
    }

    std::vector<Shape> shapes_;
    b2DynamicTree tree_;
    b2Transform identity_;
    std::vector<Hit> hits_;
    float nearest_ = 1;
    bool clips_ = true;
};

// A peer in float32 may take a grazing ray the other way.
bool nearly_all_agree(const std::vector<float> &ours, const std::vector<float> &theirs) {
    size_t apart = 0;
    for (size_t i = 0; i < ours.size(); i++) {
        apart += std::fabs(ours[i] - theirs[i]) > 1e-3F;
    }
    return apart <= ours.size() / 500;
}

// Races two ways to give each ray a number, and compares the numbers.
template <typename Ours, typename Theirs>
void race_rays(bench::Session &session, const std::string &workload, const Segments &rays,
               Ours our_cast, Theirs their_cast) {
    std::vector<float> ours(rays.size()), theirs(rays.size());
    session.race(
        workload,
        {{"hitzone", [&] { std::transform(rays.begin(), rays.end(), ours.begin(), our_cast); }},
         {"box2d", [&] { std::transform(rays.begin(), rays.end(), theirs.begin(), their_cast); }}},
        double(rays.size()));
    session.expect(nearly_all_agree(ours, theirs), workload);
}

std::vector<b2CircleShape> circles_of(const std::vector<bench::Unit> &units) {
    std::vector<b2CircleShape> circles(units.size());
    for (size_t i = 0; i < units.size(); i++) {
        circles[i].m_p.Set(units[i].x, units[i].y);
        circles[i].m_radius = units[i].radius;
    }
    return circles;
}

// Rays of length 1,000 among the units of the uniform tick.
void race_crowd_sweeps(bench::Session &session, size_t count) {
    std::string first = "sweep_first_" + std::to_string(count);
    std::string all = "sweep_all_" + std::to_string(count);
    if (!session.wants(first) && !session.wants(all)) {
        return;
    }
    bench::Battle battle(bench::Layout::uniform, count);
    battle.go_to(0);
    Crowd crowd(hitzone_crowd_create(nullptr), hitzone_crowd_destroy);
    hitzone_units view = battle.view();
    session.expect(hitzone_crowd_update(crowd.get(), &view) == HITZONE_OK, first);
    Box2dCaster<b2CircleShape> peer(circles_of(battle.units));

    // Box2D does not see a circle that a ray starts in, so no ray does.
    Segments rays = scatter_segments(4000, battle.side, 1000, 1000, 1);
    auto starts_inside = [&](const hitzone_segment &ray) {
        return hitzone_crowd_sweep(crowd.get(), ray.a, ray.a, 0.5F, nullptr).kind;
    };
    rays.erase(std::remove_if(rays.begin(), rays.end(), starts_inside), rays.end());

    race_rays(
        session, first, rays,
        [&](auto ray) { return hitzone_crowd_sweep(crowd.get(), ray.a, ray.b, 0, nullptr).t; },
        [&](auto ray) { return peer.first(ray); });
    std::vector<hitzone_contact> contacts(256);
    race_rays(
        session, all, rays,
        [&](auto ray) {
            return float(hitzone_crowd_sweep_all(crowd.get(), ray.a, ray.b, 0, nullptr,
                                                 contacts.data(), contacts.size()));
        },
        [&](auto ray) { return float(peer.all(ray)); });
    session.target_speedup(first, {"box2d"}, 3);
    session.target_speedup(all, {"box2d"}, 3);
}

// One wall of length 50 to 150 for each square of 200, so a ray goes about 600 before it hits.
struct WallScene {
    float side;
    Segments segments, rays;
    Walls walls{hitzone_walls_create(nullptr), hitzone_walls_destroy};

    explicit WallScene(size_t count)
        : side(200 * std::sqrt(float(count))), segments(scatter_segments(count, side, 50, 150, 2)),
          rays(scatter_segments(20000, side, 5000, 5000, 3)) {
        index();
    }

    void index() const {
        hitzone_walls_update(walls.get(), segments.data(), segments.size(), nullptr, 0);
    }

    float cast(const hitzone_segment &ray) const {
        return hitzone_walls_sweep(walls.get(), ray.a, ray.b, 0).t;
    }

    bench::Contender caster(const std::string &name) const {
        return {name, [this] {
                    for (const hitzone_segment &ray : rays) {
                        bench::keep(cast(ray));
                    }
                }};
    }
};

void race_wall_casts(bench::Session &session) {
    if (!session.wants("wall_cast_1000")) {
        return;
    }
    WallScene scene(1000);
    std::vector<b2EdgeShape> edges(scene.segments.size());
    for (size_t i = 0; i < edges.size(); i++) {
        hitzone_segment wall = scene.segments[i];
        edges[i].SetTwoSided({wall.a.x, wall.a.y}, {wall.b.x, wall.b.y});
    }
    Box2dCaster<b2EdgeShape> peer(std::move(edges));
    race_rays(
        session, "wall_cast_1000", scene.rays, [&](auto ray) { return scene.cast(ray); },
        [&](auto ray) { return peer.first(ray); });
}

// All in one race, so that their ratios hold on a machine whose speed drifts.
void race_wall_growth(bench::Session &session) {
    const std::string workload = "wall_cast_growth";
    if (session.small() || !session.wants(workload)) {
        return;
    }
    WallScene few(1000), many(100000), million(1000000), stray(100000), mixed(100000);
    stray.segments[0] = {{1e9F, 1e9F}, {1e9F, -1e9F}};
    stray.index();
    Segments long_ones = scatter_segments(100, mixed.side, mixed.side, mixed.side, 4);
    std::copy(long_ones.begin(), long_ones.end(), mixed.segments.begin());
    mixed.index();
    session.race(workload,
                 {few.caster("walls_1000"), many.caster("walls_100000"),
                  million.caster("walls_1000000"), stray.caster("walls_100000_stray"),
                  mixed.caster("walls_100000_long")},
                 double(few.rays.size()));
    auto ratio = [&](const char *slow, const char *fast) {
        return session.ns(workload, slow) / session.ns(workload, fast);
    };
    session.target_at_most("a cast among 100,000 walls, over 1,000",
                           ratio("walls_100000", "walls_1000"), 2);
    session.target_at_most("a cast with a stray wall, over none",
                           ratio("walls_100000_stray", "walls_100000"), 2);
    session.target_at_most("a cast with 100 walls across the world, over none",
                           ratio("walls_100000_long", "walls_100000"), 2);
}

// What has no peer here: a frame's worth of visibility and sliding, and building the index.
void time_wall_verbs(bench::Session &session) {
    if (!session.wants("wall_verbs_10000")) {
        return;
    }
    WallScene scene(10000);
    scene.rays.resize(100);
    std::vector<hitzone_vec2> vertices(4096);
    auto for_each_ray = [&](auto verb) {
        return [&scene, verb] { std::for_each(scene.rays.begin(), scene.rays.end(), verb); };
    };
    const hitzone_walls *walls = scene.walls.get();
    session.race(
        "wall_verbs_10000",
        {{"visibility", for_each_ray([&](auto ray) {
              hitzone_walls_visibility(walls, ray.a, 5000, vertices.data(), vertices.size());
          })},
         {"slide", for_each_ray([&](auto ray) {
              hitzone_walls_slide(walls, ray.a, hitzone_subtract(ray.b, ray.a), 24, 0.01F);
          })},
         {"sight", for_each_ray([&](auto ray) { hitzone_walls_sight(walls, ray.a, ray.b); })}},
        double(scene.rays.size()));
    session.race("wall_verbs_10000_update", {{"hitzone", [&] { scene.index(); }}});
}

void run(bench::Session &session) {
    race_crowd_sweeps(session, 1000);
    if (!session.small()) {
        race_crowd_sweeps(session, 10000);
        race_crowd_sweeps(session, 100000);
    }
    race_wall_casts(session);
    race_wall_growth(session);
    time_wall_verbs(session);
}

const bench::Suite suite(run);

} // namespace
