/* The first byte picks a stop of the golden test's tour, and the others are its inputs, of any
   float bits. The tour checks its own promises, and every back end must give one hash. */
#include "../golden/tour.h"

static uint64_t hash_on(hitzone_backend backend, const tour_stop *stop, const uint8_t *data,
                        size_t size) {
    tour t = {.bytes = data, .bytes_left = size, .backend = backend};
    t.seed = pick_word(&t);
    tour_visit(&t, stop);
    return t.hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    const tour_stop *stop = &tour_stops[data[0] % tour_stop_count];
    uint64_t hash = hash_on(HITZONE_BACKEND_SCALAR, stop, data + 1, size - 1);
    for (hitzone_backend each = 1; stop->takes_backend && hitzone_backend_name(each); each++) {
        PROMISE(!hitzone_backend_available(each) ||
                hash_on(each, stop, data + 1, size - 1) == hash);
    }
    return 0;
}
