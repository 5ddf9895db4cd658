// hitzone against itself: awkward layouts, growth, memory and threads.
#include "../tests/counting_allocator.h"
#include "tick.hpp"

#include <cmath>
#include <thread>

namespace bench {
namespace {

// The plain loop only checks the answers.
double ns_for_each_unit_and_hit(Session &session, const std::string &workload, Layout layout,
                                size_t count) {
    if (!session.wants(workload)) {
        return NAN;
    }
    Battle battle(layout, count);
    Player player("hitzone", battle, hitzone_index());
    Player loop("loop", battle, loop_index());
    session.race(workload, {player.contender()});
    session.expect(player.agrees_with(loop), workload);
    return session.ns(workload, "hitzone") / static_cast<double>(count + player.play());
}

void run_cliffs(Session &session, size_t count) {
    const std::pair<const char *, Layout> layouts[] = {
        {"stray", Layout::stray}, {"giants", Layout::giants},   {"corridor", Layout::corridor},
        {"spot", Layout::spot},   {"borders", Layout::borders}, {"islands", Layout::islands}};
    std::string size = "_" + std::to_string(count);
    double uniform =
        ns_for_each_unit_and_hit(session, "cliff_uniform" + size, Layout::uniform, count);
    for (auto [name, layout] : layouts) {
        std::string workload = std::string("cliff_") + name + size;
        session.target_at_most(workload + ": time a unit and hit, over uniform",
                               ns_for_each_unit_and_hit(session, workload, layout, count) / uniform,
                               3);
    }
}

// At the density of 10,000 units in the usual world.
void run_growth(Session &session) {
    double before = NAN;
    for (size_t count = 1000; count <= (session.small() ? 10000U : 1000000U); count *= 10) {
        std::string workload = "growth_" + std::to_string(count);
        if (!session.wants(workload)) {
            continue;
        }
        allocation_log log{};
        hitzone_allocator allocator = counting_allocator(&log);
        Battle battle(Layout::uniform, count,
                      world_side * std::sqrt(static_cast<float>(count) / 10000));
        Player player("hitzone", battle, hitzone_index(&allocator));
        size_t calls = log.calls;
        session.race(workload, {player.contender()});
        double now = session.ns(workload, "hitzone");
        session.target_at_most(workload + ": time over a tenth of the units", now / before, 15);
        session.target_at_most(workload + ": bytes a unit",
                               static_cast<double>(log.live_bytes) / static_cast<double>(count),
                               48);
        session.target_at_most(workload + ": allocations in its ticks",
                               static_cast<double>(log.calls - calls), 0);
        before = now;
    }
}

// Each thread does the same work, so twice the work in the same time would be a perfect 2.
void run_threads(Session &session) {
    if (!session.wants("threads")) {
        return;
    }
    Battle battle(Layout::uniform, session.small() ? 1000 : 100000);
    std::unique_ptr<Index> crowd = hitzone_index();
    crowd->update(battle);
    struct Output {
        std::vector<uint32_t> hits;
        std::vector<size_t> counts;
        size_t found;
    };
    auto work = [&](Output *output) {
        size_t found = 0;
        for (int pass = 0; pass < 4; pass++) {
            found += crowd->query(battle, output->hits, output->counts.data());
        }
        output->found = found;
    };
    Output alone{std::vector<uint32_t>(20 * battle.units.size()),
                 std::vector<size_t>(battle.spells.size()), 0};
    Output first = alone, second = alone;

    auto together = [&] {
        std::thread other(work, &second);
        work(&first);
        other.join();
    };
    session.race("threads", {{"one", [&] { work(&alone); }}, {"two", together}});
    session.expect(alone.found > 0 && alone.hits == first.hits && alone.hits == second.hits,
                   "threads");
    session.target_at_least("threads: work of two over one",
                            2 * session.ns("threads", "one") / session.ns("threads", "two"), 1.8);
}

void run(Session &session) {
    run_cliffs(session, 1000);
    if (!session.small()) {
        run_cliffs(session, 10000);
    }
    run_growth(session);
    run_threads(session);
}

const Suite suite(run);

} // namespace
} // namespace bench
