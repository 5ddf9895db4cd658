/* What the command can do, a file each. */
#ifndef HITZONE_CLI_COMMANDS_H
#define HITZONE_CLI_COMMANDS_H

#include "options.h"

#include <stdio.h>

outcome run_hit(const options *given);
outcome run_hull(const options *given);
outcome run_eval(const options *given);

void print_help(command topic, FILE *file);
void print_version(void);

#endif
