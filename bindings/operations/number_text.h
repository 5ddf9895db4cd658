/* float32 to and from decimal text. They give the same bits with any C library and locale. */

#ifndef HITZONE_OPERATIONS_NUMBER_TEXT_H
#define HITZONE_OPERATIONS_NUMBER_TEXT_H

#include "hitzone.h"

#define NUMBER_TEXT_SIZE 32

/* Writes the fewest digits that read back to the same bits, and a NUL. Returns their length. */
size_t number_text_write(float number, char text[NUMBER_TEXT_SIZE]);

/* Reads all of a string as a decimal number, which may end in "deg" if it is an angle. */
hitzone_status number_text_read(const char *text, bool is_angle, float *number);

#endif
