#include "report.h"

#include "system.h"

#include <stdarg.h>

static const double quiet_seconds = 0.5, redraw_seconds = 0.1;

static struct {
    double next_draw;
    bool started;
    int width; /* of the line on the terminal */
} progress;

void report_progress(const char *task, size_t done, size_t total) {
    double now = system_seconds();
    if (!progress.started) {
        progress.started = true;
        progress.next_draw = now + quiet_seconds;
    }
    if (now < progress.next_draw) {
        return;
    }
    progress.next_draw = now + redraw_seconds;
    if (system_is_terminal(stderr)) {
        double figure = total ? 100.0 * (double)done / (double)total : (double)done / 1e6;
        progress.width = fprintf(stderr, "\r%-20s %4d%-3s", task, (int)figure, total ? "%" : " MB");
        fflush(stderr);
    }
}

void report_progress_end(void) {
    if (progress.width > 0) {
        fprintf(stderr, "\r%*s\r", progress.width, "");
        fflush(stderr);
        progress.width = 0;
    }
}

outcome report(outcome result, const char *format, ...) {
    report_progress_end();
    va_list arguments;
    va_start(arguments, format);
    fputs("hitzone: ", stderr);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): wrong when run over many files. */
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return result;
}

outcome report_out_of_memory(void) {
    return report(OUTCOME_FAILED, "out of memory");
}
