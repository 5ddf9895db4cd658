/* The tests' few needs, so that `make test` takes only a compiler: checks and seeded numbers. */
#ifndef HITZONE_TESTS_CHECK_H
#define HITZONE_TESTS_CHECK_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

static long checks_passed, checks_failed;

static inline bool check_at(bool holds, const char *file, int line, const char *claim) {
    if (holds) {
        checks_passed++;
    } else if (++checks_failed <= 20) {
        printf("%s:%d: failed: %s\n", file, line, claim);
    }
    return holds;
}

static inline bool check_near_at(double got, double want, double tolerance, const char *file,
                                 int line, const char *claim) {
    bool holds = check_at(fabs(got - want) <= tolerance, file, line, claim);
    if (!holds && checks_failed <= 20) {
        printf("  got %.9g, want %.9g within %.3g\n", got, want, tolerance);
    }
    return holds;
}

/* Both return whether the check held, so that a test can print its case. */
#define CHECK(claim) check_at((claim), __FILE__, __LINE__, #claim)
#define CHECK_NEAR(got, want, tolerance)                                                           \
    check_near_at((got), (want), (tolerance), __FILE__, __LINE__, #got " is " #want)

/* main's exit status. A test that checked nothing fails. */
static inline int check_report(void) {
    printf("%ld checks held, %ld failed\n", checks_passed, checks_failed);
    return checks_failed > 0 || checks_passed == 0;
}

/* SplitMix64 (Steele, Lea and Flood, 2014): the seed is the state. */
static inline uint64_t draw_bits(uint64_t *seed) {
    uint64_t bits = *seed += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline float draw_float(uint64_t *seed, double low, double high) {
    return (float)(low + (high - low) * ((double)(draw_bits(seed) >> 11) * 0x1p-53));
}

/* Both ends included. */
static inline int draw_int(uint64_t *seed, int low, int high) {
    return (int)(low + (int64_t)(draw_bits(seed) % (uint64_t)((int64_t)high - low + 1)));
}

#endif
