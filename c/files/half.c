#include "files/half.h"

#include <math.h>

typedef union {
    float value;
    uint32_t bits;
} Float32;

enum {
    HALF_SIGN = 0x8000,
    HALF_INFINITY = 0x7C00,
    HALF_NAN = 0x7E00,
    HALF_SMALLEST_NORMAL = 0x0400,
    EXTRA_BITS = 23 - 10,             /* the fraction bits that float16 lacks */
    EXPONENT_SHIFT = (127 - 15) << 23 /* the difference between the two exponent biases */
};

static float widen(uint16_t half) {
    uint32_t size = half & ~HALF_SIGN;
    Float32 result = {.bits = (size << EXTRA_BITS) + EXPONENT_SHIFT};
    /* Below the normal range, the bits simply count steps of 2^-24. */
    if (size < HALF_SMALLEST_NORMAL) result.value = (float)size * 0x1p-24F;
    if (size >= HALF_INFINITY) result.value = size == HALF_INFINITY ? INFINITY : NAN;
    result.bits |= (uint32_t)(half & HALF_SIGN) << 16;
    return result.value;
}

static uint32_t narrow_size(float size) {
    if (isnan(size)) return HALF_NAN;
    if (size >= 65520.0F) return HALF_INFINITY; /* halfway from 65504 to the next step */
    if (size < 0x1p-14F) return (uint32_t)rintf(size * 0x1p24F);
    uint32_t bits = (Float32){.value = size}.bits - EXPONENT_SHIFT;
    /* Add just under half a step, or just half if the last kept bit is odd: a tie then goes to even.
     * A carry out of the fraction raises the exponent, which is right too. */
    uint32_t odd = (bits >> EXTRA_BITS) & 1;
    return (bits + (1U << (EXTRA_BITS - 1)) - 1 + odd) >> EXTRA_BITS;
}

void gf_widen_f16(const uint16_t *halves, float *values, int count) {
    for (int i = 0; i < count; i++) values[i] = widen(halves[i]);
}

void gf_widen_bf16(const uint16_t *halves, float *values, int count) {
    for (int i = 0; i < count; i++) values[i] = (Float32){.bits = (uint32_t)halves[i] << 16}.value;
}

int gf_narrow_f16(const float *values, uint16_t *halves, int count) {
    int overflows = 0;
    for (int i = 0; i < count; i++) {
        uint32_t size = narrow_size(fabsf(values[i]));
        overflows += size == HALF_INFINITY && isfinite(values[i]);
        halves[i] = (uint16_t)(size | (signbit(values[i]) ? HALF_SIGN : 0));
    }
    return overflows;
}
