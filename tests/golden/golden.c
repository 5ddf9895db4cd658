/* Prints the hash of the tour and the battle, and each part's on stderr, to show where two builds
   part. Fails where two back ends differ, or where the hash is not the one given:

       golden [HASH [BACKEND that must be available]...] */
#include "tour.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Too slow for the fuzzer. */
static const tour_stop horde_stop = {"horde", face_horde, 1, true};
static const tour_stop battle_stop = {"battle", fight_battle, 1, true};

static uint64_t hash_on(hitzone_backend backend, const tour_stop *stop) {
    tour t = {.backend = backend};
    for (int i = 0; i < stop->golden_visits; i++) {
        tour_visit(&t, stop);
    }
    return t.hash;
}

static bool note_stop(tour *whole, const tour_stop *stop) {
    uint64_t hash = hash_on(hitzone_backend_best(), stop);
    bool agree = true;
    note_whole(whole, (int64_t)hash);
    fprintf(stderr, "%-9s %016" PRIx64, stop->name, hash);
    for (hitzone_backend each = 0; stop->takes_backend && hitzone_backend_name(each); each++) {
        if (hitzone_backend_available(each)) {
            bool same = each == hitzone_backend_best() || hash_on(each, stop) == hash;
            fprintf(stderr, " %s%s", hitzone_backend_name(each), same ? "" : " DIFFERS");
            agree &= same;
        }
    }
    fputc('\n', stderr);
    return agree;
}

static bool runs_backend(const char *name) {
    for (hitzone_backend each = 0; hitzone_backend_name(each); each++) {
        if (strcmp(name, hitzone_backend_name(each)) == 0 && hitzone_backend_available(each)) {
            return true;
        }
    }
    fprintf(stderr, "the back end %s is not available\n", name);
    return false;
}

int main(int argc, char **argv) {
    fprintf(stderr, "hitzone %s on %s: self-check: %s\n", hitzone_version(),
            hitzone_backend_name(hitzone_backend_best()),
            hitzone_status_message(hitzone_self_check()));
    bool passes = hitzone_self_check() == HITZONE_OK;
    for (int i = 2; i < argc; i++) {
        passes &= runs_backend(argv[i]);
    }
    tour whole = {0};
    for (size_t i = 0; i < tour_stop_count; i++) {
        passes &= note_stop(&whole, &tour_stops[i]);
    }
    passes &= note_stop(&whole, &horde_stop);
    passes &= note_stop(&whole, &battle_stop);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, whole.hash);
    puts(hash);
    if (argc > 1 && strcmp(hash, argv[1]) != 0) {
        fprintf(stderr, "expected %s. If results changed on purpose, run `make golden`.\n",
                argv[1]);
        passes = false;
    }
    return !passes;
}
