#include "kernels/rows.h"

#include <math.h>

#include "kernels/lanes.h"

/* Not memcpy: in WebAssembly that is a call out to the browser, which costs more than a short row does. */
void copy_row(float *to, const float *from, int count) {
    int i = 0;
    for (; i + LANES <= count; i += LANES) store(to + i, load(from + i));
    if (i < count) store_some(to + i, count - i, load_some(from + i, count - i, splat(0)));
}

void add_row(float *to, const float *from, int count) { add_scaled_row(to, from, 1, count); }

void add_scaled_row(float *to, const float *from, float factor, int count) {
    int i = 0;
    for (; i + LANES <= count; i += LANES) store(to + i, times_plus(load(from + i), splat(factor), load(to + i)));
    if (i == count) return;
    const Lanes rest = load_some(from + i, count - i, splat(0));
    store_some(to + i, count - i, times_plus(rest, splat(factor), load_some(to + i, count - i, rest)));
}

/* The three sums below keep two running totals, so that one addition need not wait for the last. */

float row_sum(const float *x, int count) {
    Lanes even = splat(0);
    Lanes odd = splat(0);
    int i = 0;
    for (; i + (2 * LANES) <= count; i += 2 * LANES) {
        even = plus(even, load(x + i));
        odd = plus(odd, load(x + i + LANES));
    }
    for (; i < count; i += LANES) even = plus(even, load_some(x + i, count - i, splat(0)));
    return sum_of_lanes(plus(even, odd));
}

float row_dot(const float *a, const float *b, int count) {
    Lanes even = splat(0);
    Lanes odd = splat(0);
    int i = 0;
    for (; i + (2 * LANES) <= count; i += 2 * LANES) {
        even = times_plus(load(a + i), load(b + i), even);
        odd = times_plus(load(a + i + LANES), load(b + i + LANES), odd);
    }
    for (; i < count; i += LANES)
        even = times_plus(load_some(a + i, count - i, splat(0)), load_some(b + i, count - i, splat(0)), even);
    return sum_of_lanes(plus(even, odd));
}

float row_largest(const float *x, int count) {
    const Lanes lowest = splat(-INFINITY);
    Lanes even = lowest;
    Lanes odd = lowest;
    int i = 0;
    for (; i + (2 * LANES) <= count; i += 2 * LANES) {
        even = larger(even, load(x + i));
        odd = larger(odd, load(x + i + LANES));
    }
    for (; i < count; i += LANES) even = larger(even, load_some(x + i, count - i, lowest));
    return largest_lane(larger(even, odd));
}

int count_at_most(const float *x, int count, float limit) {
    const Lanes limits = splat(limit);
    int i = 0;
    while (i + (2 * LANES) <= count &&
           simde_wasm_i32x4_all_true(simde_wasm_v128_and(simde_wasm_f32x4_le(load(x + i), limits),
                                                         simde_wasm_f32x4_le(load(x + i + LANES), limits))))
        i += 2 * LANES;
    while (i < count && x[i] <= limit) i++;
    return i;
}

/* Turns what must not count into NaN, which `smaller` and `larger` pass over. x - x is NaN for an infinite x. */
ALWAYS_INLINE Lanes counted(Lanes x, Lanes ignored) {
    return simde_wasm_v128_or(minus(x, minus(x, x)), simde_wasm_f32x4_eq(x, ignored));
}

Range row_range(const float *x, int count, float ignored) {
    const Lanes unwanted = splat(ignored);
    Lanes low = splat(INFINITY);
    Lanes high = splat(-INFINITY);
    int i = 0;
    for (; i + LANES <= count; i += LANES) {
        const Lanes values = counted(load(x + i), unwanted);
        low = smaller(low, values);
        high = larger(high, values);
    }
    const Lanes rest = counted(load_some(x + i, count - i, unwanted), unwanted);
    return (Range){-largest_lane(simde_wasm_f32x4_neg(smaller(low, rest))), largest_lane(larger(high, rest))};
}
