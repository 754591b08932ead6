/* out = max(0, x). */
#include "ops/ops.h"
#include "tape/explain.h"

static void forward(Tensor *out) {
    const float *x = out->inputs[0]->values;
    float *restrict result = out->values;
    for (int i = 0, count = cell_count(out); i < count; i++) result[i] = x[i] < 0 ? 0 : x[i]; /* NaN passes */
}

/* A unit that was off had no effect, so it gets no gradient. */
static void backward(const Tensor *out) {
    const float *x = out->inputs[0]->values;
    const float *incoming = out->gradient;
    float *restrict gradient = gradient_of(out->inputs[0]);
    for (int i = 0, count = cell_count(out); i < count; i++) {
        const float passed = incoming[i];
        gradient[i] += x[i] > 0 ? passed : 0;
    }
}

static void explain(const Tensor *out, int cell, GfExplanation *e) { explain_cell(e, "input", out->inputs[0], cell); }

const Op relu_op = {"relu", 1, 1, shape_of_inputs, forward, backward, explain};

Tensor *relu(Tape *t, const char *name, Tensor *x) { return record(t, name, &(Tensor){.op = &relu_op, .inputs = {x}}); }
