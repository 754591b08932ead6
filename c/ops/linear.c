/* out = x W^T + bias: [..., inputs] becomes [..., outputs]. Every token goes through the same weights. */
#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static bool shape(Tensor *out) {
    const Tensor *x = out->inputs[0];
    const Tensor *weight = out->inputs[1];
    const Tensor *bias = out->inputs[2];
    out->shape = x->shape;
    out->shape.sizes[x->shape.rank - 1] = size_of(weight, 0);
    out->shape.axes[x->shape.rank - 1] = weight->shape.axes[0];
    return weight->shape.rank == 2 && size_of(weight, 1) == size_of(x, -1) &&
           (!bias || cell_count(bias) == size_of(weight, 0));
}

/* One row per token, whichever sentence it is in. */
static Matrix token_rows(const Tensor *x, float *values) { return row_major(values, row_count(x), size_of(x, -1)); }

static void forward(Tensor *out) {
    const Tensor *x = out->inputs[0];
    const Tensor *weight = out->inputs[1];
    const Tensor *bias = out->inputs[2];
    multiply(token_rows(out, out->values), token_rows(x, x->values), weight_matrix(weight, weight->values),
             bias ? bias->values : NULL);
}

static void backward(const Tensor *out) {
    Tensor *x = out->inputs[0];
    Tensor *weight = out->inputs[1];
    const Matrix incoming = token_rows(out, out->gradient); /* [token, outputs] */

    add_product_to_gradient(x, token_rows(x, gradient_storage(x)), incoming,
                            transposed(weight_matrix(weight, weight->values)));
    add_product_to_gradient(weight, weight_matrix(weight, gradient_storage(weight)),
                            transposed(token_rows(x, x->values)), incoming);
    float *bias_gradient = gradient_of(out->inputs[2]);
    for (int token = 0; token < incoming.rows; token++)
        add_row(bias_gradient, row_of(out, out->gradient, token), incoming.columns);
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const int inputs = size_of(out->inputs[0], -1);
    const int token = cell / size_of(out, -1);
    const int output = cell % size_of(out, -1);
    explain_dot_product(e, out->inputs[0], token * inputs, out->inputs[1], output * inputs, 1);
    if (out->inputs[2]) explain_cell(e, "bias", out->inputs[2], output);
}

const Op linear_op = {"linear", 2, 3, shape, forward, backward, explain};

Tensor *linear(Tape *t, const char *name, Tensor *x, const Linear *w) {
    return record(t, name, &(Tensor){.op = &linear_op, .inputs = {x, w->weight, w->bias}});
}
