/* Each id picks a row of a table: [rows, width] and [batch, token] give [batch, token, width]. */
#include <math.h>

#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static bool shape(Tensor *out) {
    const Tensor *table = out->inputs[0];
    const Tensor *ids = out->inputs[1];
    if (table->shape.rank != 2 || ids->shape.rank == GF_MAX_RANK) return false;
    out->shape = ids->shape;
    out->shape.sizes[ids->shape.rank] = size_of(table, 1);
    out->shape.axes[ids->shape.rank] = table->shape.axes[1];
    out->shape.rank++;
    return true;
}

/* -1 where there is no such row. Input is checked before a run, but an override can write any id. */
static int table_row(const Tensor *out, int token) {
    const float id = out->inputs[1]->values[token];
    return id >= 0 && id < (float)size_of(out->inputs[0], 0) ? (int)id : -1;
}

static void forward(Tensor *out) {
    const Tensor *table = out->inputs[0];
    const int width = size_of(out, -1);
    for (int token = 0, tokens = row_count(out); token < tokens; token++) {
        float *vector = row_of(out, out->values, token);
        const int row = table_row(out, token);
        if (row >= 0)
            copy_row(vector, row_of(table, table->values, row), width);
        else
            for (int i = 0; i < width; i++) vector[i] = NAN;
    }
}

/* Only the rows that were looked up learn anything. */
static void backward(const Tensor *out) {
    Tensor *table = out->inputs[0];
    if (table->kind == GF_BUFFER) return; /* the positional table is constant */
    float *gradient = gradient_of(table);
    for (int token = 0, tokens = row_count(out); token < tokens; token++)
        add_row(row_of(table, gradient, table_row(out, token)), row_of(out, out->gradient, token), size_of(out, -1));
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const int width = size_of(out, -1);
    const int row = table_row(out, cell / width);
    explain_cell(e, "id", out->inputs[1], cell / width);
    if (row >= 0)
        explain_cell(e, "entry", out->inputs[0], (row * width) + (cell % width));
    else
        explain_number(e, "entry", NAN);
}

const Op lookup_op = {"lookup", 2, 2, shape, forward, backward, explain};

Tensor *lookup(Tape *t, const char *name, Tensor *table, Tensor *ids) {
    return record(t, name, &(Tensor){.op = &lookup_op, .inputs = {table, ids}});
}
