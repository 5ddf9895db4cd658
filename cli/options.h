/* The command line, taken apart. Every text points into the arguments. */
#ifndef HITZONE_CLI_OPTIONS_H
#define HITZONE_CLI_OPTIONS_H

#include "read/list.h"
#include "read/read.h"
#include "report.h"

#include <hitzone.h>

typedef enum command {
    COMMAND_NONE = 0,
    COMMAND_HIT = 1,
    COMMAND_HULL = 2,
    COMMAND_EVAL = 4
} command;

typedef enum option {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_BACKEND,
    OPTION_SHAPE,
    OPTION_SHAPES,
    OPTION_NEAREST,
    OPTION_SVG,
    OPTION_OUTPUT,
    OPTION_X,
    OPTION_Y,
    OPTION_ID,
    OPTION_RADIUS,
    OPTION_DECIMAL,
    OPTION_COUNT
} option;

typedef struct shape_source {
    const char *text;
    bool is_path;
} shape_source;

typedef struct options {
    command command;
    const char *values[OPTION_COUNT]; /* the last one given, or NULL; "" for a switch */
    hitzone_backend backend;
    read_decimal decimal;
    list shape_sources; /* in the order given */
    list words;         /* const char *: what is neither the command nor an option */
} options;

/* `given` starts as zeros, and needs options_release whatever the outcome. */
outcome options_parse(int count, char **arguments, options *given);

void options_release(options *given);

#endif
