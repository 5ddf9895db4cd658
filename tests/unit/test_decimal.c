/* The C library, in the C locale, is the reference. */
#include "check.h"

#include "text/decimal.h"

#include <stdlib.h>

static void check_reads_as_strtof(const char *text) {
    float value = -1;
    if (!CHECK(hz_decimal_read(text, strlen(text), &value) &&
               hz_float_bits(value) == hz_float_bits(strtof(text, NULL)))) {
        printf("  %s gave %a\n", text, value);
    }
}

static void test_spellings(void) {
    static const char *const good[] = {"0",
                                       "000",
                                       "0.",
                                       ".0",
                                       "1.e1",
                                       "1E+2",
                                       "0.001",
                                       "1e-45",
                                       "7e-46",
                                       "7.1e-46",
                                       "1e-47",
                                       "1e39",
                                       "1e40",
                                       "0e99999",
                                       "16777217",
                                       "16777219",
                                       "1e-99999999999999999999999",
                                       "1e99999999999999999999999",
                                       "340282356779733661637539395458142568447",
                                       "340282356779733661637539395458142568448"};
    static const char *const bad[] = {"",      ".",     "e1",   ".e1", "1e", "1e+",
                                      "1e1.5", "1.2.3", "0x10", "1f",  "-1"};
    for (size_t i = 0; i < sizeof good / sizeof *good; i++) {
        check_reads_as_strtof(good[i]);
    }
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        float value;
        CHECK(!hz_decimal_read(bad[i], strlen(bad[i]), &value));
    }
    static char many[5020];
    snprintf(many, sizeof many, "0.%05000de5001", 15);
    check_reads_as_strtof(many);
    snprintf(many, sizeof many, "16777217%05000de-5000", 1);
    check_reads_as_strtof(many);
}

/* Exactly halfway to the next float, a little more, and cut off at every length. */
static void check_reads_near_halfway(float value, uint64_t *seed) {
    char text[200];
    double halfway = ((double)value + nextafterf(value, INFINITY)) / 2;
    snprintf(text, sizeof text, "%.150e", halfway);
    check_reads_as_strtof(text);
    text[draw_int(seed, 115, 151)] = '1';
    check_reads_as_strtof(text);
    snprintf(text, sizeof text, "%.*e", draw_int(seed, 0, 40), halfway);
    check_reads_as_strtof(text);
}

static int significant_digits(const char *text) {
    int count = 0;
    for (int seen = 0; *text && *text != 'e'; text++) {
        seen += (*text > '0' && *text <= '9') || (*text == '0' && seen > 0);
        count = *text > '0' && *text <= '9' ? seen : count;
    }
    return count;
}

static void check_writes_shortest(float value) {
    char text[HZ_DECIMAL_ROOM + 1] = {0};
    char other[40];
    hz_decimal_write(value, text);
    int digits = significant_digits(text);
    bool holds = CHECK(strtof(text, NULL) == value);
    snprintf(other, sizeof other, "%.*e", digits - 1, value);
    holds &= CHECK(strtof(other, NULL) != value || strtod(other, NULL) == strtod(text, NULL));
    snprintf(other, sizeof other, "%.*e", digits - 2, value);
    holds &= CHECK(digits == 1 || strtof(other, NULL) != value);
    if (!holds) {
        printf("  %a was written %s\n", value, text);
    }
}

static bool written_as(float value, const char *want) {
    char text[HZ_DECIMAL_ROOM + 1] = {0};
    return hz_decimal_write(value, text) == strlen(want) && strcmp(text, want) == 0;
}

int main(int argc, char **argv) {
    test_spellings();
    uint64_t seed = 11;
    long count = argc > 1 ? strtol(argv[1], NULL, 10) : 20000;
    for (long i = 0; i < count; i++) {
        float value = hz_bits_float((uint32_t)draw_int(&seed, 1, 0x7f7ffffe));
        check_reads_near_halfway(value, &seed);
        check_writes_shortest(value);
        check_writes_shortest((float)draw_int(&seed, 1, 999999) / 100);
    }
    for (int power = -149; power < 128; power++) {
        check_reads_near_halfway(nextafterf(ldexpf(1, power), 0), &seed);
        check_writes_shortest(ldexpf(1, power));
    }
    CHECK(written_as(0, "0") && written_as(-0.0F, "-0") && written_as(-1.5F, "-1.5"));
    CHECK(written_as(1e9F, "1000000000") && written_as(1e10F, "1e10"));
    CHECK(written_as(1e-5F, "0.00001") && written_as(1.5e-6F, "1.5e-6"));
    CHECK(written_as(FLT_MAX, "3.4028235e38") && written_as(1e-45F, "1e-45"));
    CHECK(written_as(0x1p90F, "1.2379401e27")); /* the nearest 8 digits do not read back */
    return check_report();
}
