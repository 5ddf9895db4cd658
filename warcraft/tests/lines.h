/* Seeded lines for `eval`, most of them on or next to a border. */
#ifndef WARCRAFT_LINES_H
#define WARCRAFT_LINES_H

#include "harness.h"

/* A line's arguments, a letter each:

     P a point       Q a point on or near the line of the first two     V a velocity
     L a size        l a small size      z a height       A an angle    H a half angle
     t a share       T a time            n a count        w low or high
     S a shape       G the vertices of a polygon          C a cloud     W walls

   and the numbers of its answer, of which the last letter repeats:

     p a coordinate or length   a an angle   r a ratio   s a share of the move   n a normal
     i a count or an index */
typedef struct line_form {
    const char *name, *arguments, *answer;
    int weight;
} line_form;

/* Each list ends with a row of zeros. */
extern const line_form line_forms[], shape_forms[];

#define FAMILY_COUNT 8

void draw_line(const line_form *form, int family, text *line);

#endif
