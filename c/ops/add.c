/* out = left + right. */
#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static void forward(Tensor *out) {
    const float *left = out->inputs[0]->values;
    const float *right = out->inputs[1]->values;
    float *restrict result = out->values;
    for (int i = 0, count = cell_count(out); i < count; i++) result[i] = left[i] + right[i];
}

/* Both sides get the whole gradient. That is how residual sums carry it to the first layer undimmed. */
static void backward(const Tensor *out) {
    add_row(gradient_of(out->inputs[0]), out->gradient, cell_count(out));
    add_row(gradient_of(out->inputs[1]), out->gradient, cell_count(out));
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    explain_cell(e, "left", out->inputs[0], cell);
    explain_cell(e, "right", out->inputs[1], cell);
}

const Op add_op = {"add", 2, 2, shape_of_inputs, forward, backward, explain};

Tensor *add(Tape *t, const char *name, Tensor *left, Tensor *right) {
    return record(t, name, &(Tensor){.op = &add_op, .inputs = {left, right}});
}
