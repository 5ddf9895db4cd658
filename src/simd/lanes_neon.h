/* Four lanes, on every AArch64. */
#ifndef HZ_LANES_NEON_H
#define HZ_LANES_NEON_H

#include "pack_tables.h"

#if HZ_HAS_NEON
#include <arm_neon.h>

typedef float32x4_t hz_neon_floats;
typedef uint32x4_t hz_neon_ints;
typedef uint32x4_t hz_neon_mask;

#define hz_neon_width 4U
#define hz_neon_target
#define hz_neon_load vld1q_f32
#define hz_neon_store vst1q_f32
#define hz_neon_splat vdupq_n_f32
#define hz_neon_of(LANE) ((float32x4_t){LANE(0), LANE(1), LANE(2), LANE(3)})
#define hz_neon_gather(AT)                                                                         \
    ((float32x4_t){hz_read_float(AT(0)), hz_read_float(AT(1)), hz_read_float(AT(2)),               \
                   hz_read_float(AT(3))})
#define hz_neon_pair(at) vreinterpret_f32_u8(vld1_u8((const uint8_t *)(at)))
#define hz_neon_gather_pairs(AT, x, y)                                                             \
    hz_neon_unzip(vcombine_f32(hz_neon_pair(AT(0)), hz_neon_pair(AT(1))),                          \
                  vcombine_f32(hz_neon_pair(AT(2)), hz_neon_pair(AT(3))), x, y)
#define hz_neon_add vaddq_f32
#define hz_neon_sub vsubq_f32
#define hz_neon_mul vmulq_f32
#define hz_neon_div vdivq_f32
#define hz_neon_sqrt vsqrtq_f32
#define hz_neon_min vminq_f32
#define hz_neon_max vmaxnmq_f32
#define hz_neon_abs vabsq_f32
#define hz_neon_mul_add(a, b, c) vfmaq_f32(c, a, b)
#define hz_neon_less_product(a, b, c) vfmsq_f32(c, a, b)

#define hz_neon_less vcltq_f32
#define hz_neon_at_most vcleq_f32
#define hz_neon_equal vceqq_f32
#define hz_neon_both vandq_u32
#define hz_neon_either vorrq_u32
#define hz_neon_select vbslq_f32
#define hz_neon_bits(mask) vaddvq_u32(vandq_u32(mask, ((uint32x4_t){1, 2, 4, 8})))
#define hz_neon_signs(a) hz_neon_bits(vcltzq_f32(a))
#define hz_neon_count hz_count_of_four

#define hz_neon_load_ints vld1q_u32
#define hz_neon_store_ints vst1q_u32
#define hz_neon_splat_int vdupq_n_u32
#define hz_neon_as_ints vreinterpretq_u32_f32
#define hz_neon_as_floats vreinterpretq_f32_u32
#define hz_neon_add_ints vaddq_u32
#define hz_neon_and_ints vandq_u32
#define hz_neon_equal_ints vceqq_u32
#define hz_neon_pack(a, bits)                                                                      \
    vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(a), vld1q_u8(hz_pack_bytes[bits])))

HZ_INLINE void hz_neon_unzip(float32x4_t low, float32x4_t high, float32x4_t *x, float32x4_t *y) {
    *x = vuzp1q_f32(low, high);
    *y = vuzp2q_f32(low, high);
}

#endif
#endif
