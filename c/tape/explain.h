/* What an op's `explain` writes with. */
#ifndef GF_TAPE_EXPLAIN_H
#define GF_TAPE_EXPLAIN_H

#include "tape/tensor.h"

static inline GfOperand cell_of(const Tensor *x, int cell) {
    return (GfOperand){x, cell, x->values[stored_at(x, cell)]};
}

void explain_number(GfExplanation *e, const char *name, double value);
/* Returns the cell's value. */
float explain_cell(GfExplanation *e, const char *name, const Tensor *x, int cell);
/* One summand, made from one cell. There is room for as many as the first input's last axis has cells. */
void explain_term(GfExplanation *e, GfOperand from, double value);
/* The terms a[0] b[0], a[1] b[b_step], a[2] b[2 b_step] and so on, from these cells, and their "sum". */
void explain_dot_product(GfExplanation *e, const Tensor *a, int a_cell, const Tensor *b, int b_cell, int b_step);

#endif
