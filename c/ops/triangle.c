/* tril keeps the ones on and below a diagonal, and triu those on and above it.
 * Diagonal 0 is the main one, and a positive diagonal lies to its upper right. */
#include "ops/ops.h"
#include "tape/explain.h"

bool in_triangle(const Op *kind, int row, int column, double diagonal) {
    return kind == &tril_op ? column - row <= diagonal : column - row >= diagonal;
}

static bool has_rows(Tensor *out) { return out->shape.rank >= 2; }

static void forward(Tensor *out) {
    for (int row = 0, rows = row_count(out); row < rows; row++)
        for (int column = 0; column < size_of(out, -1); column++)
            row_of(out, out->values, row)[column] = in_triangle(out->op, row % size_of(out, -2), column, out->option);
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    explain_number(e, "row", cell / size_of(out, -1) % size_of(out, -2));
    explain_number(e, "column", cell % size_of(out, -1));
    explain_number(e, "diagonal", out->option);
}

const Op tril_op = {"tril", 0, 0, has_rows, forward, NULL, explain};
const Op triu_op = {"triu", 0, 0, has_rows, forward, NULL, explain};

Tensor *triangle(Tape *t, const char *name, const Op *kind, Shape shape, int diagonal) {
    return record(t, name, &(Tensor){.op = kind, .shape = shape, .option = diagonal});
}
