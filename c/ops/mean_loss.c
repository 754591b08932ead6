/* The sum of the tokens' losses over their count. The caller gives the count, since padding is no part of it, and
 * since one step's tokens may be spread over several runs. */
#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static bool shape(Tensor *out) {
    out->shape = (Shape){1, {1}, {GF_AXIS_BATCH}};
    return true;
}

static float total(const Tensor *out) { return row_sum(out->inputs[0]->values, cell_count(out->inputs[0])); }

static void forward(Tensor *out) { out->values[0] = total(out) / out->number; }

static void backward(const Tensor *out) {
    float *gradient = gradient_of(out->inputs[0]);
    for (int i = 0, count = cell_count(out->inputs[0]); i < count; i++) gradient[i] += out->gradient[0] / out->number;
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    (void)cell;
    const Tensor *losses = out->inputs[0];
    for (int i = 0, count = cell_count(losses); i < count; i++) explain_term(e, cell_of(losses, i), losses->values[i]);
    explain_number(e, "sum", total(out));
    explain_number(e, "count", out->number);
}

const Op mean_loss_op = {"mean_loss", 1, 1, shape, forward, backward, explain};

Tensor *mean_loss(Tape *t, const char *name, Tensor *losses, int count) {
    return record(t, name, &(Tensor){.op = &mean_loss_op, .inputs = {losses}, .number = (float)count});
}
