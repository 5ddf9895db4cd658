/* The self-check notices how the thread is set to compute. */
#include "check.h"

#include <fenv.h>
#include <hitzone.h>

static void test_rounding(void) {
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int i = 0; i < 3; i++) {
        fesetround(modes[i]);
        hitzone_status status = hitzone_self_check();
        fesetround(FE_TONEAREST);
        CHECK(status == HITZONE_ERROR_ROUNDING);
    }
}

#if defined(__SSE2__) || defined(_M_X64)
#include <xmmintrin.h>

static void test_flushing(void) {
    const unsigned usual = _mm_getcsr(), flush_results = 0x8000, flush_inputs = 0x40;
    _mm_setcsr(usual | flush_results);
    CHECK(hitzone_self_check() == HITZONE_ERROR_FLUSH_TO_ZERO);
    _mm_setcsr(usual | flush_inputs);
    CHECK(hitzone_self_check() == HITZONE_ERROR_FLUSH_TO_ZERO);
    _mm_setcsr(usual);
}
#else
static void test_flushing(void) {
    puts("skipped: flush-to-zero is tested on x86 only");
}
#endif

int main(void) {
    test_rounding();
    test_flushing();
    CHECK(hitzone_self_check() == HITZONE_OK);
    return check_report();
}
