/* One matrix product for each sentence and head, over the last two axes.
 *   matmul_transposed: [..., query, head_width] and [..., key, head_width] give the scores [..., query, key]
 *   matmul:            [..., query, key] and [..., key, head_width] give the mixed values [..., query, head_width]
 * b may have a batch of 1, which every sentence of a then shares: all the beams of a search read one source. */
#include "ops/ops.h"
#include "tape/explain.h"

static bool transposes(const Tensor *out) { return out->op == &matmul_transposed_op; }

static bool shape(Tensor *out) {
    const Tensor *a = out->inputs[0];
    const Tensor *b = out->inputs[1];
    const int rank = a->shape.rank;
    if (rank < 2 || b->shape.rank != rank) return false;
    for (int axis = 0; axis < rank - 2; axis++)
        if (size_of(a, axis) != size_of(b, axis) && !(axis == 0 && size_of(b, 0) == 1)) return false;
    const int kept_axis = transposes(out) ? rank - 2 : rank - 1;
    out->shape = a->shape;
    out->shape.sizes[rank - 1] = b->shape.sizes[kept_axis];
    out->shape.axes[rank - 1] = b->shape.axes[kept_axis];
    return size_of(a, -1) == size_of(b, transposes(out) ? -1 : -2);
}

static int matrix_count(const Tensor *x) { return row_count(x) / size_of(x, -2); }

static Matrix matrix_of(const Tensor *x, float *values, int number) {
    return row_major(row_of(x, values, number * size_of(x, -2)), size_of(x, -2), size_of(x, -1));
}

static void forward(Tensor *out) {
    const Tensor *a = out->inputs[0];
    const Tensor *b = out->inputs[1];
    const int in_b = matrix_count(b);
    for (int i = 0, count = matrix_count(out); i < count; i++) {
        const Matrix right = matrix_of(b, b->values, i % in_b);
        multiply(matrix_of(out, out->values, i), matrix_of(a, a->values, i),
                 transposes(out) ? transposed(right) : right, NULL);
    }
}

static void backward(const Tensor *out) {
    Tensor *a = out->inputs[0];
    Tensor *b = out->inputs[1];
    float *a_gradient = gradient_of(a);
    float *b_gradient = gradient_of(b);
    const int in_b = matrix_count(b);
    for (int i = 0, count = matrix_count(out); i < count; i++) {
        const Matrix incoming = matrix_of(out, out->gradient, i);
        const Matrix left = matrix_of(a, a->values, i);
        const Matrix right = matrix_of(b, b->values, i % in_b);
        multiply_add(matrix_of(a, a_gradient, i), incoming, transposes(out) ? right : transposed(right));
        if (transposes(out))
            multiply_add(matrix_of(b, b_gradient, i % in_b), transposed(incoming), left);
        else
            multiply_add(matrix_of(b, b_gradient, i % in_b), transposed(left), incoming);
    }
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const Tensor *a = out->inputs[0];
    const Tensor *b = out->inputs[1];
    const int depth = size_of(a, -1);
    const int columns = size_of(out, -1);
    const int row = cell / columns;
    const int column = cell % columns;
    const int b_start = row / size_of(out, -2) % matrix_count(b) * depth * columns;
    if (transposes(out))
        explain_dot_product(e, a, row * depth, b, b_start + (column * depth), 1);
    else
        explain_dot_product(e, a, row * depth, b, b_start + column, columns);
}

const Op matmul_op = {"matmul", 2, 2, shape, forward, backward, explain};
const Op matmul_transposed_op = {"matmul_transposed", 2, 2, shape, forward, backward, explain};

Tensor *matmul(Tape *t, const char *name, Tensor *a, Tensor *b) {
    return record(t, name, &(Tensor){.op = &matmul_op, .inputs = {a, b}});
}

Tensor *matmul_transposed(Tape *t, const char *name, Tensor *a, Tensor *b) {
    return record(t, name, &(Tensor){.op = &matmul_transposed_op, .inputs = {a, b}});
}
