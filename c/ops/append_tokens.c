/* Joins the cached keys or values [beam, head, token, head_width] to the newest token's.
 * Only cached generation uses it, which is neither trained nor looked into, so it has no backward and no explain. */
#include "kernels/rows.h"
#include "ops/ops.h"

static bool shape(Tensor *out) {
    out->shape = out->inputs[1]->shape;
    out->shape.sizes[2] += size_of(out->inputs[0], 2);
    return true;
}

static void forward(Tensor *out) {
    const Tensor *past = out->inputs[0];
    const Tensor *latest = out->inputs[1];
    const int *parents = out->data;
    const int heads = size_of(out, 1);
    const int past_cells = size_of(past, 2) * size_of(past, 3);
    const int latest_cells = size_of(latest, 2) * size_of(latest, 3);
    float *to = out->values;
    for (int beam = 0; beam < size_of(out, 0); beam++) {
        for (int head = 0; head < heads; head++, to += past_cells + latest_cells) {
            copy_row(to, past->values + ((size_t)((parents[beam] * heads) + head) * past_cells), past_cells);
            copy_row(to + past_cells, latest->values + ((size_t)((beam * heads) + head) * latest_cells), latest_cells);
        }
    }
}

static const Op append_tokens_op = {"append_tokens", 2, 2, shape, forward, NULL, NULL};

Tensor *append_tokens(Tape *t, const char *name, Tensor *past, const int *parents, Tensor *latest) {
    return record(t, name, &(Tensor){.op = &append_tokens_op, .inputs = {past, latest}, .data = parents});
}
