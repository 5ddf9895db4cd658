/* What holds for the readers of the command's files, whatever the bytes. */
#ifndef HITZONE_TESTS_FUZZ_READ_INVARIANTS_H
#define HITZONE_TESTS_FUZZ_READ_INVARIANTS_H

#include "../../cli/read/read.h"
#include "../../cli/read/utf8.h"

#include <stdlib.h>
#include <string.h>

static inline void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static inline bool is_utf8(const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        if (utf8_take(&text, end) == UTF8_INVALID) {
            return false;
        }
    }
    return true;
}

static inline void check_fault(const read_fault *fault, size_t size) {
    require(fault->kind != READ_FAULT_MEMORY && fault->line <= size + 1);
    require(*fault->message && is_utf8(fault->message));
    for (const char *at = fault->message; *at; at++) {
        require((unsigned char)*at >= ' ');
    }
}

#endif
