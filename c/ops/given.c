/* Tensors that no op computes: ids, weights, and numbers written on a board. */
#include <string.h>

#include "ops/ops.h"

static void copy_floats(Tensor *out) {
    const size_t bytes = (size_t)stored_count(out) * sizeof(float);
    if (out->data)
        memcpy(out->values, out->data, bytes);
    else
        memset(out->values, 0, bytes);
}

/* A float holds every id exactly, so ids need no second kind of tensor. */
static void copy_ints(Tensor *out) {
    const int *values = out->data;
    for (int i = 0, count = cell_count(out); i < count; i++) out->values[i] = (float)values[i];
}

static void count_up(Tensor *out) {
    for (int i = 0, count = cell_count(out); i < count; i++)
        out->values[i] = (float)(out->option + (i % size_of(out, -1)));
}

const Op given_op = {.name = "given", .forward = copy_floats};
static const Op given_ints_op = {.name = "given", .forward = copy_ints};
static const Op counting_op = {.name = "given", .forward = count_up};

Tensor *given(Tape *t, const char *name, Shape shape, const float *values) {
    return record(t, name, &(Tensor){.op = &given_op, .shape = shape, .data = values});
}

Tensor *given_ints(Tape *t, const char *name, Shape shape, const int *values) {
    return record(t, name, &(Tensor){.op = &given_ints_op, .shape = shape, .data = values});
}

Tensor *counting(Tape *t, const char *name, Shape shape, int first) {
    return record(t, name, &(Tensor){.op = &counting_op, .shape = shape, .option = first});
}
