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
#define hz_neon_add vaddq_f32
#define hz_neon_sub vsubq_f32
#define hz_neon_mul vmulq_f32
#define hz_neon_sqrt vsqrtq_f32
#define hz_neon_min vminq_f32
#define hz_neon_max vmaxq_f32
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

#endif
#endif
