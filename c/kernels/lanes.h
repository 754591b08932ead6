/* Four floats at once. SIMDe turns these calls into WebAssembly SIMD, or into SSE or NEON in a native build. */
#ifndef GF_KERNELS_LANES_H
#define GF_KERNELS_LANES_H

#include <simde/wasm/relaxed-simd.h>
#include <simde/wasm/simd128.h>

#define LANES 4
/* For helpers whose arguments are constants at the call: once inlined, their loops and branches vanish. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef simde_v128_t Lanes;

ALWAYS_INLINE Lanes splat(float x) { return simde_wasm_f32x4_splat(x); }
ALWAYS_INLINE Lanes load(const float *from) { return simde_wasm_v128_load(from); }
ALWAYS_INLINE Lanes load_splat(const float *from) { return simde_wasm_v128_load32_splat(from); }
ALWAYS_INLINE void store(float *to, Lanes x) { simde_wasm_v128_store(to, x); }
ALWAYS_INLINE Lanes plus(Lanes a, Lanes b) { return simde_wasm_f32x4_add(a, b); }
ALWAYS_INLINE Lanes minus(Lanes a, Lanes b) { return simde_wasm_f32x4_sub(a, b); }
ALWAYS_INLINE Lanes times(Lanes a, Lanes b) { return simde_wasm_f32x4_mul(a, b); }
/* Both give a where b is NaN. */
ALWAYS_INLINE Lanes smaller(Lanes a, Lanes b) { return simde_wasm_f32x4_pmin(a, b); }
ALWAYS_INLINE Lanes larger(Lanes a, Lanes b) { return simde_wasm_f32x4_pmax(a, b); }

/* a * b + c: one fused instruction in the relaxed build, and two in the plain one. */
ALWAYS_INLINE Lanes times_plus(Lanes a, Lanes b, Lanes c) { return simde_wasm_f32x4_relaxed_madd(a, b, c); }

/* Loads up to four floats and no more than `left`. The other lanes come from `filler`. */
ALWAYS_INLINE Lanes load_some(const float *from, int left, Lanes filler) {
    if (__builtin_expect(left >= LANES, 1)) return load(from);
    if (left > 0) filler = simde_wasm_f32x4_replace_lane(filler, 0, from[0]);
    if (left > 1) filler = simde_wasm_f32x4_replace_lane(filler, 1, from[1]);
    if (left > 2) filler = simde_wasm_f32x4_replace_lane(filler, 2, from[2]);
    return filler;
}

ALWAYS_INLINE void store_some(float *to, int left, Lanes x) {
    if (__builtin_expect(left >= LANES, 1)) {
        store(to, x);
        return;
    }
    if (left > 0) to[0] = simde_wasm_f32x4_extract_lane(x, 0);
    if (left > 1) to[1] = simde_wasm_f32x4_extract_lane(x, 1);
    if (left > 2) to[2] = simde_wasm_f32x4_extract_lane(x, 2);
}

ALWAYS_INLINE float sum_of_lanes(Lanes x) {
    x = plus(x, simde_wasm_i32x4_shuffle(x, x, 2, 3, 0, 1));
    x = plus(x, simde_wasm_i32x4_shuffle(x, x, 1, 0, 3, 2));
    return simde_wasm_f32x4_extract_lane(x, 0);
}

ALWAYS_INLINE float largest_lane(Lanes x) {
    x = larger(x, simde_wasm_i32x4_shuffle(x, x, 2, 3, 0, 1));
    x = larger(x, simde_wasm_i32x4_shuffle(x, x, 1, 0, 3, 2));
    return simde_wasm_f32x4_extract_lane(x, 0);
}

#endif
