/* Spreading a tick's queries over a game's own threads: update on one, then query from all. */
#include <hitzone.h>
#include <pthread.h>
#include <stdio.h>

enum { SIDE = 100, UNITS = SIDE * SIDE, SPELLS = 1000, THREADS = 2, SHARE = SPELLS / THREADS };

/* Each thread has its own part of the spells, and its own buffers. */
typedef struct job {
    const hitzone_crowd *crowd;
    const hitzone_shape *spells;
    uint32_t hits[SHARE * 32];
    size_t counts[SHARE], total;
} job;

static void *cast(void *argument) {
    job *mine = argument;
    mine->total = hitzone_crowd_query_many(mine->crowd, mine->spells, SHARE, NULL, mine->hits,
                                           sizeof mine->hits / sizeof *mine->hits, mine->counts);
    return NULL;
}

int main(void) {
    static hitzone_vec2 units[UNITS];
    static hitzone_shape spells[SPELLS];
    static job jobs[THREADS];
    for (int i = 0; i < UNITS; i++) {
        int row = i / SIDE;
        units[i] = hitzone_xy(100.0F * (float)(i % SIDE), 100.0F * (float)row);
    }
    for (int i = 0; i < SPELLS; i++) {
        spells[i] = hitzone_circle(units[i * 7], 250);
    }
    hitzone_crowd *crowd = hitzone_crowd_create(NULL);
    hitzone_crowd_update(
        crowd,
        &(hitzone_units){.count = UNITS, .stride = sizeof *units, .x = &units->x, .y = &units->y});

    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i].crowd = crowd;
        jobs[i].spells = spells + i * SHARE;
        if (pthread_create(&threads[i], NULL, cast, &jobs[i]) != 0) {
            return 1;
        }
    }
    /* The next update waits until every thread is done. */
    size_t total = 0;
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        total += jobs[i].total;
    }

    size_t alone = hitzone_crowd_query_many(crowd, spells, SPELLS, NULL, NULL, 0, NULL);
    printf("%d threads found %zu hits; one finds %zu\n", THREADS, total, alone);
    hitzone_crowd_destroy(crowd);
    return total == 0 || total != alone;
}
