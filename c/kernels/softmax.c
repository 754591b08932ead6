#include <math.h>

#include "kernels/lanes.h"
#include "kernels/rows.h"

/* e^x for x <= 0. Split x into n ln 2 + r with a whole n: then e^x = 2^n e^r, where 2^n is an exponent field
 * and r is small enough for a short Taylor series. NaN stays NaN, and e^-1e9 is exactly 0. */
ALWAYS_INLINE Lanes exponential(Lanes x) {
    /* Floats this large have no fraction, so the sum rounds, and leaves n + 127 in its lowest bits. */
    const Lanes rounder = splat(0x1.8p23F + 127);
    Lanes rounded = times_plus(x, splat(1.44269504F), rounder);
    Lanes n = minus(rounded, rounder);
    /* ln 2 comes in two parts, since n times the first is exact. */
    Lanes r = times_plus(n, splat(-0.693359375F), x);
    r = times_plus(n, splat(2.12194440e-4F), r);

    Lanes series = times_plus(splat(1.0F / 720), r, splat(1.0F / 120));
    series = times_plus(series, r, splat(1.0F / 24));
    series = times_plus(series, r, splat(1.0F / 6));
    series = times_plus(series, r, splat(1.0F / 2));
    series = times_plus(series, r, splat(1));
    series = times_plus(series, r, splat(1));

    /* Cutting off at 1e-30 keeps denormal numbers, which are very slow on many processors, out of later products. */
    Lanes negligible = simde_wasm_f32x4_lt(x, splat(-69));
    return simde_wasm_v128_andnot(times(series, simde_wasm_i32x4_shl(rounded, 23)), negligible);
}

void softmax_row(float *out, const float *x, int count) {
    /* Taking the largest from every score changes nothing, and keeps e^x from overflowing. */
    const Lanes largest = splat(row_largest(x, count));
    Lanes total = splat(0);
    const int whole = count - (count % LANES);
    for (int i = 0; i < whole; i += LANES) {
        const Lanes power = exponential(minus(load(x + i), largest));
        store(out + i, power);
        total = plus(total, power);
    }
    Lanes rest = splat(0);
    if (whole < count) rest = exponential(minus(load_some(x + whole, count - whole, splat(-INFINITY)), largest));

    const Lanes share = splat(1 / sum_of_lanes(plus(total, rest)));
    for (int i = 0; i < whole; i += LANES) store(out + i, times(load(out + i), share));
    store_some(out + whole, count - whole, times(rest, share));
}

/* Raising one score raises its own share and lowers all the others: dx = out * (dout - sum(out * dout)). */
void softmax_row_backward(float *x_gradient, const float *out, const float *out_gradient, int count) {
    const Lanes zero = splat(0);
    const Lanes average = splat(row_dot(out, out_gradient, count));
    for (int i = 0; i < count; i += LANES) {
        const int left = count - i;
        Lanes above_average = minus(load_some(out_gradient + i, left, zero), average);
        Lanes so_far = load_some(x_gradient + i, left, zero);
        store_some(x_gradient + i, left, times_plus(load_some(out + i, left, zero), above_average, so_far));
    }
}
