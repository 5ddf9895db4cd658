/* Numbers as people write them: a decimal point or comma, grouped thousands, any minus. */
#ifndef HITZONE_CLI_READ_NUMBER_H
#define HITZONE_CLI_READ_NUMBER_H

#include "span.h"

/* What a number shows about a mark. 12,5 has a decimal comma, 1,234.5 a grouping one, and 1,234 one
   in doubt. Each bit for the comma is the point's, shifted by NUMBER_COMMA. */
enum { NUMBER_DECIMAL = 1, NUMBER_GROUPING = 2, NUMBER_IN_DOUBT = 4, NUMBER_COMMA = 3 };

/* Spaces or apostrophes group the thousands, so neither mark does. */
enum { NUMBER_SPACED = 1 << 2 * NUMBER_COMMA };

#define NUMBER_SPELLING_SIZE 160

/* Writes a number in the one form that every parser reads: -1234e-2. A mark in doubt is taken as
   decimal. It adds to `marks` what the number shows. Returns the length, or 0 for no number. */
size_t number_spell(span text, read_decimal decimal, char spelling[NUMBER_SPELLING_SIZE],
                    unsigned *marks);

/* As number_spell, but gives the nearest float, ties to even. Past HITZONE_MAX_SIZE it gives only
   some number past that. */
bool number_read(span text, read_decimal decimal, float *number, unsigned *marks);

/* The bit for a mark that stands alone between the digits `whole` and `fraction_digits` more. */
static inline unsigned number_lone_mark(char mark, span whole, size_t fraction_digits) {
    bool could_group = fraction_digits == 3 && span_length(whole) - 1 < 3 && *whole.start != '0';
    return (could_group ? NUMBER_IN_DOUBT : NUMBER_DECIMAL) << (mark == ',' ? NUMBER_COMMA : 0);
}

#endif
