/* malloc and free in far less code than the C library's: first fit, from a list of free
   blocks in address order. The library makes few, large allocations, so the list stays short. */

#include <stdint.h>
#include <stdlib.h>

enum { PAGE = 65536 };

typedef struct block {
    _Alignas(16) size_t units; /* its size in headers, this one included */
    struct block *next;        /* the next free one */
} block;

static block *first_free;

static void merge_with_next(block *freed) {
    if (freed + freed->units == freed->next) {
        freed->units += freed->next->units;
        freed->next = freed->next->next;
    }
}

static void add_free(block *freed) {
    block *before = NULL, **link = &first_free;
    for (; *link && *link < freed; link = &before->next) {
        before = *link;
    }
    freed->next = *link;
    *link = freed;
    merge_with_next(freed);
    if (before) {
        merge_with_next(before);
    }
}

static block *take(size_t units) {
    for (block **link = &first_free; *link; link = &(*link)->next) {
        block *found = *link;
        if (found->units > units) {
            found[units] = (block){found->units - units, found->next};
            *found = (block){units, found + units};
        }
        if (found->units == units) {
            *link = found->next;
            return found;
        }
    }
    return NULL;
}

__attribute__((used)) void free(void *memory) {
    if (memory) {
        add_free((block *)memory - 1);
    }
}

__attribute__((used)) void *malloc(size_t size) {
    size_t units = size / sizeof(block) + 2;
    block *found = take(units);
    if (!found) {
        const size_t units_a_page = PAGE / sizeof(block);
        /* Growing is slow, so it takes a megabyte more than it must. */
        size_t pages = units / units_a_page + 16;
        size_t first_page = __builtin_wasm_memory_grow(0, pages);
        if (first_page == SIZE_MAX) {
            return NULL;
        }
        block *grown = (block *)(first_page * PAGE);
        grown->units = pages * units_a_page;
        add_free(grown);
        found = take(units);
    }
    return found + 1;
}
