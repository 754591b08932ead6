/* Sets a random share of the cells to 0, and multiplies the rest by 1 / (1 - rate) so that the average stays put.
 * A cell's fate is a hash of the seed and its place. Backward can thus find it again without storing it, and a
 * sentence keeps its pattern as it grows. */
#include "kernels/random.h"
#include "ops/ops.h"
#include "tape/explain.h"

static bool shape(Tensor *out) { return shape_of_inputs(out) && out->number >= 0 && out->number < 1; }

static uint32_t row_seed(const Tensor *out, int row) {
    uint32_t place = 0;
    for (int axis = out->shape.rank - 2; axis >= 0; row /= size_of(out, axis--))
        place = (place * 4099) + (row % size_of(out, axis)); /* a prime past the longest such axis */
    return derive_seed(out->option, place);
}

static inline bool is_kept(uint32_t seed, int column, float rate) {
    return (int)(scramble(seed + column) >> 8) >= (int)(rate * 0x1p24F);
}

static inline float multiplier(uint32_t seed, int column, float rate) {
    const float factor = 1 / (1 - rate);
    return is_kept(seed, column, rate) ? factor : 0;
}

static void forward(Tensor *out) {
    const float rate = out->number;
    for (int row = 0, rows = row_count(out); row < rows; row++) {
        const uint32_t seed = row_seed(out, row);
        const float *x = row_of(out, out->inputs[0]->values, row);
        float *restrict result = row_of(out, out->values, row);
        for (int i = 0, count = size_of(out, -1); i < count; i++) result[i] = x[i] * multiplier(seed, i, rate);
    }
}

static void backward(const Tensor *out) {
    const float rate = out->number;
    float *x_gradient = gradient_of(out->inputs[0]);
    for (int row = 0, rows = row_count(out); row < rows; row++) {
        const uint32_t seed = row_seed(out, row);
        const float *incoming = row_of(out, out->gradient, row);
        float *restrict gradient = row_of(out, x_gradient, row);
        for (int i = 0, count = size_of(out, -1); i < count; i++)
            gradient[i] += incoming[i] * multiplier(seed, i, rate);
    }
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const int columns = size_of(out, -1);
    explain_cell(e, "input", out->inputs[0], cell);
    explain_number(e, "rate", out->number);
    explain_number(e, "kept", is_kept(row_seed(out, cell / columns), cell % columns, out->number));
    explain_number(e, "factor", 1 / (1 - out->number));
}

const Op dropout_op = {"dropout", 1, 1, shape, forward, backward, explain};

Tensor *dropout(Tape *t, const char *name, Tensor *x) {
    if (t->conditions->dropout == 0) return x;
    const int seed = (int)derive_seed(t->conditions->seed, name_hash(&x->name));
    return record(t, name,
                  &(Tensor){.op = &dropout_op, .inputs = {x}, .number = t->conditions->dropout, .option = seed});
}
