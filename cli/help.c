#include "commands.h"

#include "eval.h"

static const char overview[] =
    "hitzone: gameplay geometry. Who does this hit, where, and when?\n"
    "\n"
    "Usage:\n"
    "  hitzone hit UNITS.csv --shape SHAPE...   who each shape hits\n"
    "  hitzone hull POINTS.csv                  the corners of the convex hull\n"
    "  hitzone eval [OPERATION NUMBER...]       any function of the library\n"
    "  hitzone COMMAND --help                   a command's options\n"
    "  hitzone --version                        the version and the back ends\n"
    "\n"
    "Examples:\n"
    "  hitzone hit units.csv --shape 'cone 0 0 600 30deg 20deg'\n"
    "  hitzone hit units.csv --shapes spells.txt --nearest --svg scene.svg\n"
    "  hitzone hull points.csv --svg hull.svg\n"
    "  hitzone eval distance 0 0 3 4\n"
    "\n"
    "Exit status: 0 done, 1 out of memory or a failed write, 2 bad input.\n"
    "\n"
    "Options of every command:\n";

static const char hit_help[] =
    "Usage: hitzone hit UNITS.csv (--shape SHAPE | --shapes FILE)... [OPTION]...\n"
    "\n"
    "Prints who each shape hits, as CSV with the header shape,id. A unit is a disc,\n"
    "and is hit when it touches the shape. UNITS.csv has the columns x and y, and\n"
    "optionally id and radius. A file named - is standard input.\n"
    "\n"
    "Shapes, each with an optional \"name: \" before it. Angles are radians\n"
    "counter-clockwise from +X, or degrees as in 30deg:\n"
    "  circle x y radius            cone x y radius facing half_angle\n"
    "  ring x y inner outer         box x y half_length half_width facing\n"
    "  capsule ax ay bx by radius   polygon [nonzero] x y x y x y... [hole x y...]...\n"
    "  POLYGON ((x y, x y, ...), (x y, ...))\n"
    "\n"
    "Examples:\n"
    "  hitzone hit units.csv --shape 'breath: cone 0 0 600 30deg 20deg'\n"
    "  hitzone hit units.csv --shapes spells.txt --nearest --svg scene.svg\n"
    "  hitzone hit - --x east --y north --id name --shape 'circle 0 0 9' < map.csv\n"
    "\n"
    "Options:\n"
    "  --shape SHAPE    a shape; may be repeated\n"
    "  --shapes FILE    a file with a shape on each line; may be repeated\n"
    "  --nearest        list units nearest first, not in the file's order\n"
    "  --radius COLUMN  the column of radii (default: radius, else all 0)\n";

static const char hull_help[] =
    "Usage: hitzone hull POINTS.csv [OPTION]...\n"
    "\n"
    "Prints the corners of the convex hull, as CSV with the header x,y. They run\n"
    "counter-clockwise from the lowest x, then the lowest y. POINTS.csv has the\n"
    "columns x and y. A file named - is standard input.\n"
    "\n"
    "Examples:\n"
    "  hitzone hull points.csv\n"
    "  hitzone hull survey.csv --x east --y north --svg hull.svg\n"
    "\n"
    "Options:\n";

static const char file_options[] =
    "  --x COLUMN       the column of x (default: x)\n"
    "  --y COLUMN       the column of y (default: y)\n"
    "  --id COLUMN      the column of ids (default: id, else the row's number)\n"
    "  --decimal MARK   point or comma, for a file where 1,234 could mean either\n"
    "  --output FILE    write the CSV there, and not to standard output\n"
    "  --svg FILE       also draw the scene\n";

static const char eval_help[] =
    "Usage: hitzone eval [OPTION]... [OPERATION NUMBER...]\n"
    "\n"
    "Answers the line given as arguments, or else each line of standard input. A line\n"
    "that has no answer gets \"error: \" and the cause.\n"
    "\n"
    "Examples:\n"
    "  hitzone eval distance 0 0 3 4\n"
    "  hitzone eval touches 5 0 1 cone 0 0 10 0 30deg\n"
    "  hitzone eval < questions.txt\n"
    "\n"
    "Operations:\n";

static const char common_options[] =
    "  --backend NAME   scalar, sse2, avx2, avx512 or neon (default: the widest that\n"
    "                   runs here); all give the same results\n"
    "  -h, --help       show this help\n";

static void print_operations(FILE *file) {
    eval_reply usage = {0};
    for (size_t i = 0; eval_usage(i, &usage); i++) {
        fprintf(file, "  %s\n", usage.text);
    }
    eval_reply_release(&usage);
}

void print_help(command topic, FILE *file) {
    if (topic == COMMAND_NONE) {
        fputs(overview, file);
    } else if (topic == COMMAND_EVAL) {
        fputs(eval_help, file);
        print_operations(file);
        fputs("\nOptions:\n", file);
    } else {
        fputs(topic == COMMAND_HIT ? hit_help : hull_help, file);
        fputs(file_options, file);
    }
    fputs(common_options, file);
}

void print_version(void) {
    printf("hitzone %s\nback ends:", hitzone_version());
    for (int each = 0; hitzone_backend_name((hitzone_backend)each); each++) {
        if (hitzone_backend_available((hitzone_backend)each)) {
            printf(" %s", hitzone_backend_name((hitzone_backend)each));
        }
    }
    printf("\ndefault: %s\n", hitzone_backend_name(hitzone_backend_best()));
}
