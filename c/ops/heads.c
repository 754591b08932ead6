/* split_heads cuts [batch, token, width] into [batch, head, token, head_width], and merge_heads joins it again.
 * No number changes. Each piece of head_width numbers only moves, so that a head's tokens lie together. */
#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static bool split_shape(Tensor *out) {
    const Shape *x = &out->inputs[0]->shape;
    if (x->rank != 3 || !(out->number >= 1 && out->number <= (float)x->sizes[2])) return false;
    const int heads = (int)out->number;
    out->shape = (Shape){4,
                         {x->sizes[0], heads, x->sizes[1], x->sizes[2] / heads},
                         {x->axes[0], GF_AXIS_HEAD, x->axes[1], GF_AXIS_HEAD_WIDTH}};
    return x->sizes[2] % heads == 0;
}

static bool merge_shape(Tensor *out) {
    const Shape *x = &out->inputs[0]->shape;
    out->shape =
        (Shape){3, {x->sizes[0], x->sizes[2], x->sizes[1] * x->sizes[3]}, {x->axes[0], x->axes[2], GF_AXIS_WIDTH}};
    return x->rank == 4;
}

/* Either way, the input is [batch, rows, columns] of pieces, and the output is [batch, columns, rows]. */
typedef struct {
    int batch, rows, columns, piece;
} Pieces;

static Pieces pieces_of(const Tensor *out) {
    const bool splitting = out->op == &split_heads_op;
    const Tensor *split = splitting ? out : out->inputs[0];
    const int heads = size_of(split, 1);
    const int tokens = size_of(split, 2);
    Pieces p = {size_of(split, 0), splitting ? tokens : heads, splitting ? heads : tokens, size_of(split, 3)};
    /* The mistake of reshaping without the transpose: everything stays where it is. */
    return out->option ? (Pieces){p.batch, 1, heads * tokens, p.piece} : p;
}

/* Where the output's piece at [sentence, column, row] starts in the input. */
static int input_cell(Pieces p, int sentence, int column, int row) {
    return ((((sentence * p.rows) + row) * p.columns) + column) * p.piece;
}

static void forward(Tensor *out) {
    const Pieces p = pieces_of(out);
    const float *x = out->inputs[0]->values;
    float *to = out->values;
    for (int sentence = 0; sentence < p.batch; sentence++)
        for (int column = 0; column < p.columns; column++)
            for (int row = 0; row < p.rows; row++, to += p.piece)
                copy_row(to, x + input_cell(p, sentence, column, row), p.piece);
}

static void backward(const Tensor *out) {
    const Pieces p = pieces_of(out);
    float *gradient = gradient_of(out->inputs[0]);
    const float *incoming = out->gradient;
    for (int sentence = 0; sentence < p.batch; sentence++)
        for (int column = 0; column < p.columns; column++)
            for (int row = 0; row < p.rows; row++, incoming += p.piece)
                add_row(gradient + input_cell(p, sentence, column, row), incoming, p.piece);
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const Pieces p = pieces_of(out);
    const int piece = cell / p.piece;
    const int from = input_cell(p, piece / p.rows / p.columns, piece / p.rows % p.columns, piece % p.rows);
    explain_cell(e, "input", out->inputs[0], from + (cell % p.piece));
}

const Op split_heads_op = {"split_heads", 1, 1, split_shape, forward, backward, explain};
const Op merge_heads_op = {"merge_heads", 1, 1, merge_shape, forward, backward, explain};

Tensor *split_heads(Tape *t, const char *name, Tensor *x, int heads) {
    const int mistake = t->conditions->no_head_transpose;
    return record(t, name, &(Tensor){.op = &split_heads_op, .inputs = {x}, .number = (float)heads, .option = mistake});
}

Tensor *merge_heads(Tape *t, const char *name, Tensor *x) {
    const int mistake = t->conditions->no_head_transpose;
    return record(t, name, &(Tensor){.op = &merge_heads_op, .inputs = {x}, .option = mistake});
}
