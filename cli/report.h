/* Messages for the user, and the exit statuses that go with them. */
#ifndef HITZONE_CLI_REPORT_H
#define HITZONE_CLI_REPORT_H

#include <stddef.h>

typedef enum outcome {
    OUTCOME_DONE = 0,
    OUTCOME_FAILED = 1,   /* the machine's fault: no memory, a write that failed */
    OUTCOME_BAD_INPUT = 2 /* the arguments' or a file's */
} outcome;

/* Prints "hitzone: ", the message and a line end to standard error, and returns `result`. */
#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
outcome
report(outcome result, const char *format, ...);

outcome report_out_of_memory(void);

/* Shows how far a long task has come, where standard error is a terminal. `total` is 0 where it is
   not known, and `done` is then in bytes. */
void report_progress(const char *task, size_t done, size_t total);

/* Takes that line off the terminal. */
void report_progress_end(void);

#endif
