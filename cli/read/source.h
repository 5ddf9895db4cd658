/* A file's text in UTF-8, whatever it was saved in, and the faults found in it. */
#ifndef HITZONE_CLI_READ_SOURCE_H
#define HITZONE_CLI_READ_SOURCE_H

#include "span.h"

typedef struct source {
    span text;
    char *converted;     /* what the text lies in, where that is not the caller's bytes */
    bool letters_unsure; /* it has a one-byte encoding, and does not look like Russian */
    read_fault *fault;
} source;

/* encoding.c. Free `converted` whatever it returns. */
bool source_decode(source *file, const void *bytes, size_t size, read_fault *fault);

/* Refuses an id or a name that would not come out as the user wrote it. */
bool source_check_name(const source *file, span name);

/* fault.c. Sets the fault, on the line of `at` unless that is NULL, and returns false. In the
   template, each $ stands for the next of the spans, cut short where it is long. */
bool source_fail(const source *file, read_fault_kind kind, const char *at, const char *template,
                 const span *spans);

#define SOURCE_FAIL(file, kind, at, template, ...)                                                 \
    source_fail(file, kind, at, template, (const span[]){__VA_ARGS__})

bool source_out_of_memory(const source *file);

#endif
