/* Eight lanes, with AVX2 and FMA. */
#ifndef HZ_LANES_AVX2_H
#define HZ_LANES_AVX2_H

#include "lanes_sse2.h"

#if HZ_HAS_AVX
#include <immintrin.h>

typedef __m256 hz_avx2_floats;
typedef __m256i hz_avx2_ints;
typedef __m256 hz_avx2_mask;

#if defined(__GNUC__)
#define hz_avx2_target __attribute__((target("avx2,fma,popcnt")))
#else
#define hz_avx2_target
#endif

#define hz_avx2_width 8U
#define hz_avx2_load _mm256_loadu_ps
#define hz_avx2_store _mm256_storeu_ps
#define hz_avx2_splat _mm256_set1_ps
#define hz_avx2_four(a, b, c, d)                                                                   \
    _mm_setr_ps(hz_read_float(a), hz_read_float(b), hz_read_float(c), hz_read_float(d))
#define hz_avx2_gather(AT)                                                                         \
    _mm256_setr_m128(hz_avx2_four(AT(0), AT(1), AT(2), AT(3)),                                     \
                     hz_avx2_four(AT(4), AT(5), AT(6), AT(7)))
#define hz_avx2_gather_pairs(AT, x, y)                                                             \
    hz_avx2_unzip(                                                                                 \
        _mm256_setr_m128(hz_sse2_two_pairs(AT(0), AT(1)), hz_sse2_two_pairs(AT(4), AT(5))),        \
        _mm256_setr_m128(hz_sse2_two_pairs(AT(2), AT(3)), hz_sse2_two_pairs(AT(6), AT(7))), x, y)
#define hz_avx2_add _mm256_add_ps
#define hz_avx2_sub _mm256_sub_ps
#define hz_avx2_mul _mm256_mul_ps
#define hz_avx2_div _mm256_div_ps
#define hz_avx2_sqrt _mm256_sqrt_ps
#define hz_avx2_min _mm256_min_ps
#define hz_avx2_max _mm256_max_ps
#define hz_avx2_of(LANE)                                                                           \
    _mm256_setr_ps(LANE(0), LANE(1), LANE(2), LANE(3), LANE(4), LANE(5), LANE(6), LANE(7))
#define hz_avx2_abs(a) _mm256_andnot_ps(_mm256_set1_ps(-0.0F), a)
#define hz_avx2_mul_add _mm256_fmadd_ps
#define hz_avx2_less_product _mm256_fnmadd_ps

#define hz_avx2_less(a, b) _mm256_cmp_ps(a, b, _CMP_LT_OQ)
#define hz_avx2_at_most(a, b) _mm256_cmp_ps(a, b, _CMP_LE_OQ)
#define hz_avx2_equal(a, b) _mm256_cmp_ps(a, b, _CMP_EQ_OQ)
#define hz_avx2_both _mm256_and_ps
#define hz_avx2_either _mm256_or_ps
#define hz_avx2_select(mask, a, b) _mm256_blendv_ps(b, a, mask)
#define hz_avx2_bits(mask) ((unsigned)_mm256_movemask_ps(mask))
#define hz_avx2_signs hz_avx2_bits
#define hz_avx2_count(bits) ((unsigned)_mm_popcnt_u32(bits))

#define hz_avx2_load_ints(from) _mm256_loadu_si256((const __m256i *)(from))
#define hz_avx2_store_ints(to, a) _mm256_storeu_si256((__m256i *)(to), a)
#define hz_avx2_splat_int(value) _mm256_set1_epi32((int)(value))
#define hz_avx2_as_ints _mm256_castps_si256
#define hz_avx2_as_floats _mm256_castsi256_ps
#define hz_avx2_add_ints _mm256_add_epi32
#define hz_avx2_and_ints _mm256_and_si256
#define hz_avx2_equal_ints(a, b) _mm256_castsi256_ps(_mm256_cmpeq_epi32(a, b))
#define hz_avx2_pack(a, bits)                                                                      \
    _mm256_permutevar8x32_epi32(a, hz_avx2_load_ints(hz_pack_orders[bits]))

HZ_INLINE hz_avx2_target void hz_avx2_unzip(__m256 low, __m256 high, __m256 *x, __m256 *y) {
    *x = _mm256_shuffle_ps(low, high, 0x88);
    *y = _mm256_shuffle_ps(low, high, 0xdd);
}

#endif
#endif
