#include <math.h>

#include "kernels/lanes.h"
#include "kernels/rows.h"

Spread row_spread(const float *x, int count, bool pytorch) {
    Spread spread = {
        .mean = row_sum(x, count) / (float)count,
        .count = (float)(pytorch ? count : count - 1),
        .epsilon = pytorch ? 1e-5F : 1e-6F,
    };
    const Lanes mean = splat(spread.mean);
    Lanes squares = splat(0);
    for (int i = 0; i < count; i += LANES) {
        Lanes centred = minus(load_some(x + i, count - i, mean), mean);
        squares = times_plus(centred, centred, squares);
    }
    spread.squares = sum_of_lanes(squares);
    const float variance = spread.squares / spread.count;
    spread.root = sqrtf(pytorch ? variance + spread.epsilon : variance);
    spread.divisor = pytorch ? spread.root : spread.root + spread.epsilon;
    return spread;
}

void norm_row(float *out, const float *x, const float *gain, const float *bias, int count, bool pytorch) {
    const Spread spread = row_spread(x, count, pytorch);
    const Lanes mean = splat(spread.mean);
    const Lanes shrink = splat(1 / spread.divisor);
    for (int i = 0; i < count; i += LANES) {
        const int left = count - i;
        Lanes standard = times(minus(load_some(x + i, left, mean), mean), shrink);
        store_some(out + i, left,
                   times_plus(standard, load_some(gain + i, left, mean), load_some(bias + i, left, mean)));
    }
}

ALWAYS_INLINE void add_some(float *to, int left, Lanes x) { store_some(to, left, plus(load_some(to, left, x), x)); }

/* Each x reaches the output three ways: by itself, through the mean, and through the divisor. */
void norm_row_backward(NormGradients gradients, const float *x, const float *gain, const float *out_gradient, int count,
                       bool pytorch) {
    const Spread spread = row_spread(x, count, pytorch);
    const Lanes zero = splat(0);
    const Lanes mean = splat(spread.mean);
    const Lanes shrink = splat(1 / spread.divisor);

    Lanes total = zero;
    Lanes total_along_x = zero;
    for (int i = 0; i < count; i += LANES) {
        const int left = count - i;
        Lanes incoming = load_some(out_gradient + i, left, zero);
        Lanes standard = times(minus(load_some(x + i, left, mean), mean), shrink);
        Lanes gained = times(incoming, load_some(gain + i, left, zero));
        total = plus(total, gained);
        total_along_x = times_plus(gained, standard, total_along_x);
        add_some(gradients.gain + i, left, times(incoming, standard));
        add_some(gradients.bias + i, left, incoming);
    }

    const Lanes through_mean = splat(sum_of_lanes(total) / (float)count);
    /* The root has no slope at 0. PyTorch takes it as 0 there, and so do we. */
    const Lanes through_divisor =
        splat(spread.root > 0 ? -sum_of_lanes(total_along_x) / (spread.root * spread.count) : 0);
    for (int i = 0; i < count; i += LANES) {
        const int left = count - i;
        Lanes centred = minus(load_some(x + i, left, mean), mean);
        Lanes gained = times(load_some(out_gradient + i, left, zero), load_some(gain + i, left, zero));
        add_some(gradients.x + i, left,
                 times(times_plus(centred, through_divisor, minus(gained, through_mean)), shrink));
    }
}
