/* Keeps each sentence's last token: [batch, token, width] becomes [batch, 1, width].
 * Only generation uses it, which is neither trained nor looked into, so it has no backward and no explain. */
#include "kernels/rows.h"
#include "ops/ops.h"

static bool shape(Tensor *out) {
    out->shape = out->inputs[0]->shape;
    out->shape.sizes[1] = 1;
    return true;
}

static void forward(Tensor *out) {
    const Tensor *x = out->inputs[0];
    for (int sentence = 0; sentence < size_of(x, 0); sentence++)
        copy_row(row_of(out, out->values, sentence), row_of(x, x->values, ((sentence + 1) * size_of(x, 1)) - 1),
                 size_of(x, -1));
}

static const Op last_token_op = {"last_token", 1, 1, shape, forward, NULL, NULL};

Tensor *last_token(Tape *t, const char *name, Tensor *x) {
    return record(t, name, &(Tensor){.op = &last_token_op, .inputs = {x}});
}
