/* LayerNorm: each token's vector gets mean 0 and spread 1, and then a learned gain and bias per dimension. */
#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static bool shape(Tensor *out) {
    out->shape = out->inputs[0]->shape;
    return cell_count(out->inputs[1]) == size_of(out, -1) && cell_count(out->inputs[2]) == size_of(out, -1);
}

static bool is_pytorch(const Tensor *out) { return out->option == GF_NORM_PYTORCH; }

static void forward(Tensor *out) {
    for (int token = 0, tokens = row_count(out); token < tokens; token++)
        norm_row(row_of(out, out->values, token), row_of(out, out->inputs[0]->values, token), out->inputs[1]->values,
                 out->inputs[2]->values, size_of(out, -1), is_pytorch(out));
}

static void backward(const Tensor *out) {
    float *x_gradient = gradient_of(out->inputs[0]);
    NormGradients gradients = {.gain = gradient_of(out->inputs[1]), .bias = gradient_of(out->inputs[2])};
    for (int token = 0, tokens = row_count(out); token < tokens; token++) {
        gradients.x = row_of(out, x_gradient, token);
        norm_row_backward(gradients, row_of(out, out->inputs[0]->values, token), out->inputs[1]->values,
                          row_of(out, out->gradient, token), size_of(out, -1), is_pytorch(out));
    }
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const Tensor *x = out->inputs[0];
    const int width = size_of(out, -1);
    const int first = cell - (cell % width);
    const Spread spread = row_spread(x->values + first, width, is_pytorch(out));
    for (int i = first; i < first + width; i++) {
        const double centred = x->values[i] - spread.mean;
        explain_term(e, cell_of(x, i), centred * centred);
    }
    explain_cell(e, "input", x, cell);
    explain_cell(e, "gain", out->inputs[1], cell % width);
    explain_cell(e, "bias", out->inputs[2], cell % width);
    explain_number(e, "mean", spread.mean);
    explain_number(e, "squares", spread.squares);
    explain_number(e, "count", spread.count);
    explain_number(e, "variance", spread.squares / spread.count);
    explain_number(e, "epsilon", spread.epsilon);
    explain_number(e, "divisor", spread.divisor);
    explain_number(e, "pytorch", is_pytorch(out));
}

const Op norm_op = {"norm", 3, 3, shape, forward, backward, explain};

Tensor *norm(Tape *t, const char *name, Tensor *x, const Norm *w) {
    const int formula = t->conditions->norm_formula;
    return record(t, name, &(Tensor){.op = &norm_op, .inputs = {x, w->gain, w->bias}, .option = formula});
}
