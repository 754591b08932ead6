#include "kernels/adam.h"

#include "kernels/lanes.h"

/* The averages of a rare word's row shrink at every step. Left alone they would become denormal, and slow. */
ALWAYS_INLINE Lanes without_dust(Lanes x) {
    return simde_wasm_v128_andnot(x, simde_wasm_f32x4_lt(simde_wasm_f32x4_abs(x), splat(1e-30F)));
}

void adam_update(const AdamStep *step, float *weights, const float *gradient, float *first, float *second, int count) {
    const AdamStep s = *step;
    for (int i = 0; i < count; i += LANES) {
        Lanes g = times(load(gradient + i), splat(s.gradient_factor));
        Lanes average = times_plus(load(first + i), splat(s.beta1), times(g, splat(1 - s.beta1)));
        Lanes square = times_plus(load(second + i), splat(s.beta2), times(times(g, g), splat(1 - s.beta2)));
        store(first + i, without_dust(average));
        store(second + i, without_dust(square));

        /* Dividing by the gradient's usual size gives every weight a step of about `rate`. */
        Lanes usual_size = plus(simde_wasm_f32x4_sqrt(times(square, splat(s.second_correction))), splat(s.epsilon));
        Lanes change = simde_wasm_f32x4_div(times(average, splat(-s.rate * s.first_correction)), usual_size);
        store(weights + i, times_plus(load(weights + i), splat(s.decay), change));
    }
}
