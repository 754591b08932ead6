/* Turns each row of scores into positive shares that sum to 1. */
#include <math.h>

#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static void forward(Tensor *out) {
    for (int row = 0, rows = row_count(out); row < rows; row++)
        softmax_row(row_of(out, out->values, row), row_of(out, out->inputs[0]->values, row), size_of(out, -1));
}

static void backward(const Tensor *out) {
    float *x_gradient = gradient_of(out->inputs[0]);
    for (int row = 0, rows = row_count(out); row < rows; row++)
        softmax_row_backward(row_of(out, x_gradient, row), row_of(out, out->values, row),
                             row_of(out, out->gradient, row), size_of(out, -1));
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const Tensor *x = out->inputs[0];
    const int count = size_of(out, -1);
    const int first = cell - (cell % count);
    const double largest = row_largest(x->values + first, count);
    double total = 0;
    for (int i = first; i < first + count; i++) {
        const double power = exp(x->values[i] - largest);
        explain_term(e, cell_of(x, i), power);
        total += power;
    }
    explain_cell(e, "input", x, cell);
    explain_number(e, "largest", largest);
    explain_number(e, "exponential", e->terms[cell - first].value);
    explain_number(e, "total", total);
}

const Op softmax_op = {"softmax", 1, 1, shape_of_inputs, forward, backward, explain};

Tensor *softmax(Tape *t, const char *name, Tensor *x) {
    return record(t, name, &(Tensor){.op = &softmax_op, .inputs = {x}});
}
