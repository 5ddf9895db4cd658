/* Four lanes, in WebAssembly with SIMD. */
#ifndef HZ_LANES_WASM128_H
#define HZ_LANES_WASM128_H

#include "pack_tables.h"

#if HZ_HAS_WASM128
#include <wasm_simd128.h>

typedef v128_t hz_wasm128_floats;
typedef v128_t hz_wasm128_ints;
typedef v128_t hz_wasm128_mask;

#define hz_wasm128_width 4U
#define hz_wasm128_target
#define hz_wasm128_load wasm_v128_load
#define hz_wasm128_store wasm_v128_store
#define hz_wasm128_splat wasm_f32x4_splat
#define hz_wasm128_of(LANE) wasm_f32x4_make(LANE(0), LANE(1), LANE(2), LANE(3))
#define hz_wasm128_gather(AT)                                                                      \
    wasm_f32x4_make(hz_read_float(AT(0)), hz_read_float(AT(1)), hz_read_float(AT(2)),              \
                    hz_read_float(AT(3)))
#define hz_wasm128_gather_pairs(AT, x, y)                                                          \
    hz_wasm128_unzip(wasm_v128_load64_lane(AT(1), wasm_v128_load64_zero(AT(0)), 1),                \
                     wasm_v128_load64_lane(AT(3), wasm_v128_load64_zero(AT(2)), 1), x, y)
#define hz_wasm128_add wasm_f32x4_add
#define hz_wasm128_sub wasm_f32x4_sub
#define hz_wasm128_mul wasm_f32x4_mul
#define hz_wasm128_div wasm_f32x4_div
#define hz_wasm128_sqrt wasm_f32x4_sqrt
#define hz_wasm128_min wasm_f32x4_pmin
#define hz_wasm128_max(a, b) wasm_f32x4_pmax(b, a)
#define hz_wasm128_abs wasm_f32x4_abs
#define hz_wasm128_mul_add(a, b, c) wasm_f32x4_add(wasm_f32x4_mul(a, b), c)
#define hz_wasm128_less_product(a, b, c) wasm_f32x4_sub(c, wasm_f32x4_mul(a, b))

#define hz_wasm128_less wasm_f32x4_lt
#define hz_wasm128_at_most wasm_f32x4_le
#define hz_wasm128_equal wasm_f32x4_eq
#define hz_wasm128_both wasm_v128_and
#define hz_wasm128_either wasm_v128_or
#define hz_wasm128_select(mask, a, b) wasm_v128_bitselect(a, b, mask)
#define hz_wasm128_bits(mask) ((unsigned)wasm_i32x4_bitmask(mask))
#define hz_wasm128_signs hz_wasm128_bits
#define hz_wasm128_count(bits) ((unsigned)__builtin_popcount(bits))

#define hz_wasm128_load_ints wasm_v128_load
#define hz_wasm128_store_ints wasm_v128_store
#define hz_wasm128_splat_int(value) wasm_i32x4_splat((int32_t)(value))
#define hz_wasm128_as_ints(a) (a)
#define hz_wasm128_as_floats(a) (a)
#define hz_wasm128_add_ints wasm_i32x4_add
#define hz_wasm128_and_ints wasm_v128_and
#define hz_wasm128_equal_ints wasm_i32x4_eq
#define hz_wasm128_pack(a, bits) wasm_i8x16_swizzle(a, wasm_v128_load(hz_pack_bytes[bits]))

HZ_INLINE void hz_wasm128_unzip(v128_t low, v128_t high, v128_t *x, v128_t *y) {
    *x = wasm_i32x4_shuffle(low, high, 0, 2, 4, 6);
    *y = wasm_i32x4_shuffle(low, high, 1, 3, 5, 7);
}

#endif
#endif
