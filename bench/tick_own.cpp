// hitzone, and what a good programmer writes without a library.
#include "tick.hpp"

#include <cmath>
#include <numeric>

namespace bench {
namespace {

class Hitzone : public Index {
  public:
    explicit Hitzone(const hitzone_allocator *allocator)
        : crowd_(hitzone_crowd_create(allocator), hitzone_crowd_destroy) {
    }

    void update(const Battle &battle) override {
        hitzone_units units = battle.view();
        hitzone_crowd_update(crowd_.get(), &units);
    }

    size_t query(const Battle &battle, std::vector<uint32_t> &hits, size_t *counts) override {
        return hitzone_crowd_query_many(crowd_.get(), battle.spells.data(), battle.spells.size(),
                                        nullptr, hits.data(), hits.size(), counts);
    }

  protected:
    std::unique_ptr<hitzone_crowd, void (*)(hitzone_crowd *)> crowd_;
};

class HitzoneSingle : public Hitzone {
  public:
    HitzoneSingle() : Hitzone(nullptr) {
    }

    size_t query(const Battle &battle, std::vector<uint32_t> &hits, size_t *counts) override {
        size_t total = 0;
        for (const hitzone_shape &spell : battle.spells) {
            *counts = hitzone_crowd_query(crowd_.get(), &spell, nullptr, &hits[total],
                                          hits.size() - total);
            total += *counts++;
        }
        return total;
    }
};

class Loop : public PeerIndex<Loop> {
  public:
    void update(const Battle &) override {
    }

    template <typename Test>
    size_t find(const Battle &battle, Test test, uint32_t *hits) {
        size_t found = 0;
        uint32_t index = 0;
        for (const Unit &unit : battle.units) {
            hits[found] = index++;
            found += test.hits(unit.x, unit.y, unit.radius);
        }
        return found;
    }
};

// A counting sort by cell; a row of cells is one run, scanned without a branch on the answer.
class Grid : public PeerIndex<Grid> {
  public:
    Grid(const Battle &battle, float cell)
        : scale_(1 / cell), side_(static_cast<int>(std::ceil(battle.side / cell))),
          starts_(side_ * side_ + 2), cells_(battle.units.size()), sorted_(battle.units.size()) {
    }

    void update(const Battle &battle) override {
        std::fill(starts_.begin(), starts_.end(), 0);
        uint32_t *starts = starts_.data(), *cells = cells_.data();
        const Unit *units = battle.units.data();
        size_t count = battle.units.size();
        for (size_t i = 0; i < count; i++) {
            cells[i] = cell_along(units[i].y) * side_ + cell_along(units[i].x);
            starts[cells[i] + 2]++;
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (uint32_t i = 0; i < count; i++) {
            sorted_[starts[cells[i] + 1]++] = {units[i].x, units[i].y, units[i].radius, i};
        }
    }

    template <typename Test>
    size_t find(const Battle &, Test test, uint32_t *hits) {
        hitzone_rect bounds = test.bounds();
        size_t left = cell_along(bounds.min.x - largest_radius);
        size_t right = cell_along(bounds.max.x + largest_radius);
        size_t top = cell_along(bounds.max.y + largest_radius);
        size_t found = 0;
        for (size_t row = cell_along(bounds.min.y - largest_radius); row <= top; row++) {
            const Entry *end = sorted_.data() + starts_[row * side_ + right + 1];
            for (const Entry *at = sorted_.data() + starts_[row * side_ + left]; at < end; at++) {
                hits[found] = at->index;
                found += test.hits(at->x, at->y, at->radius);
            }
        }
        return found;
    }

  private:
    struct Entry {
        float x, y, radius;
        uint32_t index;
    };

    size_t cell_along(float coordinate) const {
        return std::min(std::max(static_cast<long>(coordinate * scale_), 0L), side_ - 1);
    }

    float scale_;
    long side_;
    std::vector<uint32_t> starts_, cells_;
    std::vector<Entry> sorted_;
};

} // namespace

std::unique_ptr<Index> hitzone_index(const hitzone_allocator *allocator) {
    return std::make_unique<Hitzone>(allocator);
}

std::unique_ptr<Index> hitzone_single_index() {
    return std::make_unique<HitzoneSingle>();
}

std::unique_ptr<Index> loop_index() {
    return std::make_unique<Loop>();
}

std::unique_ptr<Index> grid_index(const Battle &battle, float cell) {
    return std::make_unique<Grid>(battle, cell);
}

} // namespace bench
