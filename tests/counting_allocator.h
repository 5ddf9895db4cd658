/* An allocator that counts what is live, and fails on request. */
#ifndef HITZONE_TESTS_COUNTING_ALLOCATOR_H
#define HITZONE_TESTS_COUNTING_ALLOCATOR_H

#include <hitzone.h>
#include <stdlib.h>

typedef struct allocation_log {
    size_t calls, live_bytes;
    size_t failing_call; /* counted from 1; 0 for none */
} allocation_log;

static inline void *counted_allocate(void *context, size_t size) {
    allocation_log *log = (allocation_log *)context;
    if (++log->calls == log->failing_call) {
        return NULL;
    }
    log->live_bytes += size;
    return malloc(size);
}

static inline void counted_release(void *context, void *memory, size_t size) {
    ((allocation_log *)context)->live_bytes -= size;
    free(memory);
}

static inline hitzone_allocator counting_allocator(allocation_log *log) {
    hitzone_allocator allocator = {counted_allocate, counted_release, log};
    return allocator;
}

#endif
