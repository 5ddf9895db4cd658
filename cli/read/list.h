/* An array that grows. A struct of zeros is an empty one; free `items` when done. */
#ifndef HITZONE_CLI_READ_LIST_H
#define HITZONE_CLI_READ_LIST_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct list {
    void *items;
    size_t count, capacity;
} list;

/* Makes room for `more` items of `size` bytes. Where memory runs out, the list stays as it was. */
static inline bool list_reserve(list *array, size_t more, size_t size) {
    if (array->items && more <= array->capacity - array->count) {
        return true;
    }
    size_t most = SIZE_MAX / 2 / size;
    if (more > most || array->count > most - more) {
        return false;
    }
    size_t capacity = array->count + (more > array->count ? more : array->count + 1);
    void *items = realloc(array->items, capacity * size);
    if (!items) {
        return false;
    }
    array->items = items;
    array->capacity = capacity;
    return true;
}

static inline bool list_append(list *array, const void *items, size_t count, size_t size) {
    if (!list_reserve(array, count, size)) {
        return false;
    }
    if (count) {
        memcpy((char *)array->items + array->count * size, items, count * size);
    }
    array->count += count;
    return true;
}

#endif
