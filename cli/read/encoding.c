/* Finds a file's encoding, and turns it into UTF-8. */
#include "source.h"

#include "utf8.h"
#include "word.h"

#include <stdlib.h>

/* Bytes 0x80 to 0xbf. From 0xc0 on is the Russian alphabet, in Unicode's order. */
static const uint16_t windows_1251[64] = {
    0x0402, 0x0403, 0x201a, 0x0453, 0x201e, 0x2026, 0x2020, 0x2021, 0x20ac, 0x2030, 0x0409,
    0x2039, 0x040a, 0x040c, 0x040b, 0x040f, 0x0452, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0xfffd, 0x2122, 0x0459, 0x203a, 0x045a, 0x045c, 0x045b, 0x045f, 0x00a0,
    0x040e, 0x045e, 0x0408, 0x00a4, 0x0490, 0x00a6, 0x00a7, 0x0401, 0x00a9, 0x0404, 0x00ab,
    0x00ac, 0x00ad, 0x00ae, 0x0407, 0x00b0, 0x00b1, 0x0406, 0x0456, 0x0491, 0x00b5, 0x00b6,
    0x00b7, 0x0451, 0x2116, 0x0454, 0x00bb, 0x0458, 0x0405, 0x0455, 0x0457};

static bool take_prefix(span *bytes, const char *prefix, size_t length) {
    bool found = span_length(*bytes) >= length && memcmp(bytes->start, prefix, length) == 0;
    bytes->start += found ? length : 0;
    return found;
}

static const char *foreign_format(span bytes) {
    if (take_prefix(&bytes, "PK\3\4", 4) || take_prefix(&bytes, "\xd0\xcf\x11\xe0", 4)) {
        return "this is a workbook or an archive, not text: save the sheet as CSV";
    }
    if (take_prefix(&bytes, "\x1f\x8b", 2)) {
        return "this file is compressed: unpack it first";
    }
    if (take_prefix(&bytes, "\xff\xfe\0\0", 4) || take_prefix(&bytes, "\0\0\xfe\xff", 4)) {
        return "this file is in UTF-32: save it as UTF-8";
    }
    return NULL;
}

/* Room for three bytes a character, or six for a surrogate pair. */
static char *start_conversion(source *file, size_t characters) {
    file->converted = characters < SIZE_MAX / 4 ? malloc(3 * characters + 1) : NULL;
    return file->converted;
}

static uint32_t take_utf16_unit(span *bytes, int high_byte) {
    const unsigned char *pair = (const unsigned char *)bytes->start;
    bytes->start += 2;
    return (uint32_t)pair[high_byte] << 8 | pair[1 - high_byte];
}

static bool decode_utf16(source *file, span bytes, int high_byte) {
    char *out = start_conversion(file, span_length(bytes) / 2);
    if (!out) {
        return source_out_of_memory(file);
    }
    bool is_whole = true;
    while (is_whole && span_length(bytes) >= 2) {
        uint32_t code = take_utf16_unit(&bytes, high_byte);
        if (code >= 0xd800 && code < 0xe000) {
            uint32_t low = span_length(bytes) >= 2 ? take_utf16_unit(&bytes, high_byte) : 0;
            is_whole = code < 0xdc00 && low >= 0xdc00 && low < 0xe000;
            code = is_whole ? 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00) : '?';
        }
        out = utf8_put(out, code);
    }
    file->text = (span){file->converted, out};
    return (is_whole && span_is_empty(bytes)) ||
           source_fail(file, READ_FAULT_INPUT, out, "a UTF-16 character is broken or cut short",
                       NULL);
}

/* UTF-16 with no mark shows by its digits and line ends, whose high byte is 0. Returns the place of
   that byte in a pair, or -1 for another encoding. */
static int find_high_byte(span bytes) {
    size_t zeros[2] = {0, 0}, pairs = span_length(bytes) < 4096 ? span_length(bytes) / 2 : 2048;
    for (size_t i = 0; i < 2 * pairs; i++) {
        zeros[i % 2] += bytes.start[i] == 0;
    }
    int high = zeros[1] > zeros[0];
    return zeros[high] > pairs / 4 && zeros[1 - high] <= zeros[high] / 8 ? high : -1;
}

static bool is_russian_letter(char byte) {
    return (unsigned char)byte >= 0xc0;
}

/* Russian letters stand beside each other, and accented Latin ones beside plain ones. */
static bool looks_russian(span bytes) {
    size_t together = 0, mixed = 0;
    for (const char *at = bytes.start + 1; at < bytes.end; at++) {
        together += is_russian_letter(at[-1]) && is_russian_letter(at[0]);
        mixed += (is_russian_letter(at[-1]) && is_letter(at[0])) ||
                 (is_letter(at[-1]) && is_russian_letter(at[0]));
    }
    return together >= mixed;
}

static bool decode_windows_1251(source *file, span bytes) {
    char *out = start_conversion(file, span_length(bytes));
    if (!out) {
        return source_out_of_memory(file);
    }
    for (const char *at = bytes.start; at < bytes.end; at++) {
        uint32_t byte = (unsigned char)*at;
        out = utf8_put(out, byte < 0x80   ? byte
                            : byte < 0xc0 ? windows_1251[byte - 0x80]
                                          : byte - 0xc0 + 0x410);
    }
    file->text = (span){file->converted, out};
    file->letters_unsure = !looks_russian(bytes);
    return true;
}

static const char *skip_ascii(const char *at, const char *end) {
    while (end - at >= 8 && !(word_load(at) & WORD_HIGH_BITS)) {
        at += 8;
    }
    while (at < end && (signed char)*at >= 0) {
        at++;
    }
    return at;
}

/* A few pairs of Windows-1251 are valid UTF-8 by chance, so it goes by the majority. */
static bool decode_bytes(source *file, span bytes, bool is_marked_utf8) {
    size_t valid = 0, invalid = 0;
    const char *first_invalid = NULL;
    for (const char *at = bytes.start; (at = skip_ascii(at, bytes.end)) < bytes.end;) {
        if (utf8_take(&at, bytes.end) != UTF8_INVALID) {
            valid++;
        } else if (invalid++ == 0) {
            first_invalid = at - 1;
        }
    }
    if (invalid > valid && !is_marked_utf8) {
        return decode_windows_1251(file, bytes);
    }
    file->text = bytes;
    return !invalid || source_fail(file, READ_FAULT_INPUT, first_invalid,
                                   "this line is not in UTF-8, as the rest of the file is", NULL);
}

bool source_decode(source *file, const void *bytes, size_t size, read_fault *fault) {
    span all = size ? (span){bytes, (const char *)bytes + size} : span_of("");
    *file = (source){.text = all, .fault = fault};
    const char *refusal = foreign_format(all);
    if (refusal) {
        return source_fail(file, READ_FAULT_INPUT, NULL, refusal, NULL);
    }
    if (take_prefix(&all, "\xef\xbb\xbf", 3)) {
        return decode_bytes(file, all, true);
    }
    int high_byte = take_prefix(&all, "\xff\xfe", 2)   ? 1
                    : take_prefix(&all, "\xfe\xff", 2) ? 0
                                                       : find_high_byte(all);
    return high_byte >= 0 ? decode_utf16(file, all, high_byte) : decode_bytes(file, all, false);
}

bool source_check_name(const source *file, span name) {
    if (file->letters_unsure && skip_ascii(name.start, name.end) < name.end) {
        return SOURCE_FAIL(file, READ_FAULT_INPUT, name.start,
                           "\"$\" seems to be in neither UTF-8 nor Windows-1251: save the file as "
                           "UTF-8",
                           name);
    }
    return !memchr(name.start, 0, span_length(name)) ||
           SOURCE_FAIL(file, READ_FAULT_INPUT, name.start, "\"$\" has a NUL inside", name);
}
