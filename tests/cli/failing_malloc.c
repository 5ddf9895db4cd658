/* Linked into a copy of the command: fails the allocation whose number is in FAIL_ALLOCATION, and
   then leaves a file named "failed" to show that it got that far. */
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool fails_now(void) {
    static long made;
    const char *chosen = getenv("FAIL_ALLOCATION");
    if (!chosen || ++made != strtol(chosen, NULL, 10)) {
        return false;
    }
    FILE *sign = fopen("failed", "w");
    if (sign) {
        fclose(sign);
    }
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap sets these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    return fails_now() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails_now() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return fails_now() ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */
