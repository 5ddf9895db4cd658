// One call of atan2, and of sine and cosine together, beside the C library's float versions.
#include "harness.hpp"

#include <hitzone.h>

#include <cmath>
#include <random>

namespace {

// Too many for the branch predictor to learn, and few enough for the cache.
constexpr size_t calls = 16384;

std::vector<float> uniform_numbers(float limit, unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<float> draw(-limit, limit);
    std::vector<float> numbers(calls);
    for (float &number : numbers) {
        number = draw(random);
    }
    return numbers;
}

bool within_rounding(const std::vector<float> &ours, const std::vector<float> &theirs) {
    for (size_t i = 0; i < ours.size(); i++) {
        if (!(std::abs(ours[i] - theirs[i]) <= 0x1p-22F * std::abs(theirs[i]))) {
            return false;
        }
    }
    return true;
}

void race_atan2(bench::Session &session) {
    const std::vector<float> x = uniform_numbers(1000, 1), y = uniform_numbers(1000, 2);
    std::vector<float> ours(calls), theirs(calls);
    auto hitzone = [&] {
        for (size_t i = 0; i < calls; i++) {
            ours[i] = hitzone_atan2(y[i], x[i]);
        }
    };
    auto glibc = [&] {
        for (size_t i = 0; i < calls; i++) {
            theirs[i] = atan2f(y[i], x[i]);
        }
    };
    session.race("atan2", {{"hitzone", hitzone}, {"glibc", glibc}}, calls);
    session.expect(within_rounding(ours, theirs), "atan2: the angles");
    session.target_speedup("atan2", {"glibc"}, 1);
}

void race_sincos(bench::Session &session) {
    const std::vector<float> angles = uniform_numbers(HITZONE_PI, 3);
    std::vector<float> ours(2 * calls), theirs(2 * calls);
    auto hitzone = [&] {
        for (size_t i = 0; i < calls; i++) {
            hitzone_vec2 direction = hitzone_direction(angles[i]);
            ours[2 * i] = direction.x;
            ours[2 * i + 1] = direction.y;
        }
    };
    auto glibc = [&] {
        for (size_t i = 0; i < calls; i++) {
            sincosf(angles[i], &theirs[2 * i + 1], &theirs[2 * i]);
        }
    };
    session.race("sincos", {{"hitzone", hitzone}, {"glibc", glibc}}, calls);
    session.expect(within_rounding(ours, theirs), "sincos: the values");
    session.target_speedup("sincos", {"glibc"}, 1);
}

void run(bench::Session &session) {
    if (session.wants("atan2")) {
        race_atan2(session);
    }
    if (session.wants("sincos")) {
        race_sincos(session);
    }
}

const bench::Suite suite(run);

} // namespace
