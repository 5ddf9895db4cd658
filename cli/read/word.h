/* Eight bytes of text in one integer, the first byte lowest on any machine. */
#ifndef HITZONE_CLI_READ_WORD_H
#define HITZONE_CLI_READ_WORD_H

#include <stdint.h>

#define WORD_ONES UINT64_C(0x0101010101010101)
#define WORD_HIGH_BITS (0x80 * WORD_ONES)

/* Compilers make this one load. */
static inline uint64_t word_load(const char *at) {
    const unsigned char *bytes = (const unsigned char *)at;
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* The high bit of the first byte that matches, or 0. Later bytes may be marked in error. */
static inline uint64_t word_find(uint64_t word, char byte) {
    uint64_t differences = word ^ (unsigned char)byte * WORD_ONES;
    return (differences - WORD_ONES) & ~differences & WORD_HIGH_BITS;
}

/* As word_find, for any byte but a digit. */
static inline uint64_t word_find_non_digit(uint64_t word) {
    uint64_t values = word ^ '0' * WORD_ONES;
    return (values | (values + (0x80 - 10) * WORD_ONES)) & WORD_HIGH_BITS;
}

/* The number that the first 0 to 8 bytes spell. Digits join into pairs, fours, and then all. */
static inline uint32_t word_digits_value(uint64_t word, int count) {
    int half_shift = 4 * (8 - count);
    word = (word & 0x0f * WORD_ONES) << half_shift << half_shift;
    word = (word * 10 + (word >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
    word = (word * 100 + (word >> 16)) & UINT64_C(0x0000ffff0000ffff);
    return (uint32_t)(word * 10000 + (word >> 32));
}

/* The place of the first marked byte. */
static inline int word_first(uint64_t marks) {
    return (int)(((marks & (0 - marks)) >> 7) * UINT64_C(0x0001020304050607) >> 56);
}

#endif
