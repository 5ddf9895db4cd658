/* One character of UTF-8 at a time. */
#ifndef HITZONE_CLI_READ_UTF8_H
#define HITZONE_CLI_READ_UTF8_H

#include <stddef.h>
#include <stdint.h>

#define UTF8_INVALID 0x110000u

/* Takes the character at *at, which is before `end`. Where that is malformed, takes one byte and
   returns UTF8_INVALID. */
static inline uint32_t utf8_take(const char **at, const char *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*at)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    int more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || end - *at < more) {
        return UTF8_INVALID;
    }
    uint32_t code = bytes[0] & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return UTF8_INVALID;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < least[more] || code >= UTF8_INVALID || (code >= 0xd800 && code < 0xe000)) {
        return UTF8_INVALID;
    }
    *at += more;
    return code;
}

/* Writes up to four bytes, and returns the place after them. */
static inline char *utf8_put(char *out, uint32_t code) {
    static const uint32_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead[more] | code >> (6 * more));
    while (more-- > 0) {
        *out++ = (char)(0x80 | (code >> (6 * more) & 0x3f));
    }
    return out;
}

#endif
