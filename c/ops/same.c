/* out = x. The tape lets the two share their values and gradient, so this copies only when it is overridden. */
#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

bool shape_of_inputs(Tensor *out) {
    out->shape = out->inputs[0]->shape;
    return !out->inputs[1] || same_shape(out, out->inputs[1]);
}

static void forward(Tensor *out) { copy_row(out->values, out->inputs[0]->values, cell_count(out)); }

static void explain(const Tensor *out, int cell, GfExplanation *e) { explain_cell(e, "input", out->inputs[0], cell); }

const Op same_op = {"same", 1, 1, shape_of_inputs, forward, NULL, explain};

Tensor *same(Tape *t, const char *name, Tensor *x) { return record(t, name, &(Tensor){.op = &same_op, .inputs = {x}}); }
