#include "tape/tensor.h"

#include <string.h>

#include "kernels/random.h"

double stored_count(const Tensor *x) {
    double count = x->packed ? padded_to_panels(size_of(x, 0)) : size_of(x, 0);
    for (int axis = 1; axis < x->shape.rank; axis++) count *= size_of(x, axis);
    return count;
}

bool same_shape(const Tensor *a, const Tensor *b) {
    bool same = a->shape.rank == b->shape.rank;
    for (int axis = 0; same && axis < a->shape.rank; axis++) same = size_of(a, axis) == size_of(b, axis);
    return same;
}

Matrix weight_matrix(const Tensor *weight, float *values) {
    const int outputs = size_of(weight, 0);
    const int inputs = size_of(weight, 1);
    return weight->packed ? in_panels(values, inputs, outputs) : transposed(row_major(values, outputs, inputs));
}

size_t stored_at(const Tensor *x, int cell) {
    if (!x->packed) return cell;
    const Matrix stored = weight_matrix(x, x->values);
    return matrix_cell(&stored, cell % stored.rows, cell / stored.rows) - x->values;
}

/* From the last part to the first, since that is where names differ most. */
bool name_matches(const Name *name, const char *pattern) {
    size_t left = strlen(pattern);
    for (; name; name = name->outer) {
        const bool any = left > 0 && pattern[left - 1] == '*';
        const size_t length = any ? 1 : strlen(name->part);
        if (length > left || (!any && memcmp(pattern + left - length, name->part, length) != 0)) return false;
        left -= length;
        if (name->outer && (left == 0 || pattern[--left] != '.')) return false;
    }
    return left == 0;
}

uint32_t name_hash(const Name *name) {
    uint32_t hash = 0;
    for (; name; name = name->outer)
        for (const char *letter = name->part; *letter; letter++) hash = scramble(hash + (uint8_t)*letter);
    return hash;
}
