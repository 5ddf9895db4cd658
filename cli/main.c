/* The hitzone command. docs/command.md is its manual. */
#include "commands.h"

#include "system.h"

#include <errno.h>

static outcome run(const options *given) {
    if (given->values[OPTION_HELP]) {
        print_help(given->command, stdout);
        return OUTCOME_DONE;
    }
    if (given->values[OPTION_VERSION]) {
        print_version();
        return OUTCOME_DONE;
    }
    switch (given->command) {
    case COMMAND_HIT:
        return run_hit(given);
    case COMMAND_HULL:
        return run_hull(given);
    case COMMAND_EVAL:
        return run_eval(given);
    default:
        print_help(COMMAND_NONE, stderr);
        return OUTCOME_BAD_INPUT;
    }
}

int main(int count, char **arguments) {
    options given = {0};
    outcome result = system_start(&count, &arguments) ? options_parse(count, arguments, &given)
                                                      : report_out_of_memory();
    if (result == OUTCOME_DONE) {
        result = run(&given);
    }
    if (result != OUTCOME_FAILED && (fflush(stdout) != 0 || ferror(stdout))) {
        result = report(OUTCOME_FAILED, "cannot write standard output: %s", strerror(errno));
    }
    report_progress_end();
    options_release(&given);
    return (int)result;
}
