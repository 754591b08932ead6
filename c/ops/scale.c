/* out = x * factor. */
#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static void forward(Tensor *out) {
    const float *x = out->inputs[0]->values;
    const float factor = out->number;
    float *restrict result = out->values;
    for (int i = 0, count = cell_count(out); i < count; i++) result[i] = x[i] * factor;
}

static void backward(const Tensor *out) {
    add_scaled_row(gradient_of(out->inputs[0]), out->gradient, out->number, cell_count(out));
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    explain_cell(e, "input", out->inputs[0], cell);
    explain_number(e, "factor", out->number);
}

const Op scale_op = {"scale", 1, 1, shape_of_inputs, forward, backward, explain};

Tensor *scale(Tape *t, const char *name, Tensor *x, float factor) {
    return record(t, name, &(Tensor){.op = &scale_op, .inputs = {x}, .number = factor});
}
