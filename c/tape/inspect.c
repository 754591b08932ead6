/* Finding tensors, and copying their numbers in and out. */
#include <string.h>

#include "kernels/rows.h"
#include "ops/ops.h"

int gf_tensor_count(const Tape *t) { return t->tensor_count; }

Tensor *gf_tensor_at(const Tape *t, int place) {
    return check_range("place", place, 0, t->tensor_count - 1) ? &t->tensors[place] : NULL;
}

Tensor *gf_tensor_find(const Tape *t, const char *name) {
    for (; t; t = t->weights)
        for (int place = 0; place < t->tensor_count; place++)
            if (name_matches(&t->tensors[place].name, name)) return &t->tensors[place];
    fail("unknown_tensor", name, 0, 0, 0);
    return NULL;
}

/* Spelled from the last part backwards, as that is how the parts are linked. */
const char *gf_tensor_name(const Tensor *x) {
    static char spelled[MAX_NAME + 1];
    char *start = &spelled[MAX_NAME];
    for (const Name *name = &x->name; name; name = name->outer) {
        for (size_t left = strlen(name->part); left > 0; left--) *--start = name->part[left - 1];
        if (name->outer) *--start = '.';
    }
    return start;
}

const GfTensorInfo *gf_tensor_info(const Tensor *x) {
    static GfTensorInfo info;
    info = (GfTensorInfo){
        .name = gf_tensor_name(x),
        .kind = x->kind,
        .op = x->op->name,
        .overridden = x->overridden != NULL,
        .rank = x->shape.rank,
        .shape = x->shape.sizes,
        .axes = x->shape.axes,
        .inputs = x->inputs,
    };
    while (info.input_count < MAX_INPUTS && x->inputs[info.input_count]) info.input_count++;
    return &info;
}

/* How far apart the neighbours in a row are stored. */
static size_t column_step(const Tensor *x) { return x->packed ? PANEL : 1; }

static const float *part_of(const Tensor *x, GfPart part) {
    if (part == GF_VALUES) return x->values;
    const Tensor *owner = owner_of(x);
    if (owner->has_gradient) return owner->gradient;
    fail("no_gradient", gf_tensor_name(x), 0, 0, 0);
    return NULL;
}

const GfRange *gf_tensor_read(const Tensor *x, GfPart part, const int *starts, const int *counts, float *out) {
    static GfRange range;
    const float *values = part_of(x, part);
    if (!values) return NULL;
    const int last = x->shape.rank - 1;
    int rows = 1;
    for (int axis = 0; axis <= last; axis++) {
        if (!check_range("count", counts[axis], 0, size_of(x, axis)) ||
            !check_range("index", starts[axis], 0, size_of(x, axis) - counts[axis]))
            return NULL;
        if (axis < last) rows *= counts[axis];
    }
    const int columns = counts[last];
    const size_t step = column_step(x);
    for (int row = 0; row < rows && columns > 0; row++) {
        int cell = starts[last];
        for (int axis = last - 1, rest = row, stride = 1; axis >= 0; rest /= counts[axis--]) {
            stride *= size_of(x, axis + 1);
            cell += (starts[axis] + (rest % counts[axis])) * stride;
        }
        const float *from = values + stored_at(x, cell);
        float *to = out + ((size_t)row * columns);
        if (step == 1)
            copy_row(to, from, columns);
        else
            for (int column = 0; column < columns; column++) to[column] = from[column * step];
    }
    const Range found = row_range(out, rows * columns, HIDDEN_SCORE);
    range = found.low <= found.high ? (GfRange){found.low, found.high} : (GfRange){0, 0};
    return &range;
}

bool gf_tensor_write(Tensor *x, const float *values, int count) {
    if (count != cell_count(x)) return fail("wrong_size", gf_tensor_name(x), count, 0, cell_count(x));
    const int columns = size_of(x, -1);
    const size_t step = column_step(x);
    for (int cell = 0; cell < count; cell += columns) {
        float *to = x->values + stored_at(x, cell);
        for (int column = 0; column < columns; column++) to[column * step] = values[cell + column];
    }
    if (x->kind == GF_BUFFER) x->op = &given_op; /* the formula no longer explains it */
    return true;
}
