#include "tape/explain.h"

#include <stdlib.h>

#define MOST_FACTS 16

void explain_number(GfExplanation *e, const char *name, double value) {
    e->facts[e->fact_count++] = (GfFact){name, {.value = (float)value}};
}

float explain_cell(GfExplanation *e, const char *name, const Tensor *x, int cell) {
    const GfOperand operand = cell_of(x, cell);
    e->facts[e->fact_count++] = (GfFact){name, operand};
    return operand.value;
}

void explain_term(GfExplanation *e, GfOperand from, double value) {
    e->terms[e->term_count++] = (GfTerm){.left = from, .value = (float)value};
}

void explain_dot_product(GfExplanation *e, const Tensor *a, int a_cell, const Tensor *b, int b_cell, int b_step) {
    double sum = 0;
    for (int i = 0; i < size_of(a, -1); i++) {
        const GfOperand left = cell_of(a, a_cell + i);
        const GfOperand right = cell_of(b, b_cell + (i * b_step));
        e->terms[e->term_count++] = (GfTerm){left, right, left.value * right.value};
        sum += (double)left.value * right.value;
    }
    explain_number(e, "sum", sum);
}

/* A sum runs along the last axis of the first input, or over all of it where the result is one number. */
static int most_terms(const Tensor *x) {
    if (!x->inputs[0]) return 0;
    return cell_count(x) == 1 ? cell_count(x->inputs[0]) : size_of(x->inputs[0], -1);
}

const GfExplanation *gf_explain(const Tensor *x, const int *index, int rank) {
    static GfFact facts[MOST_FACTS];
    static GfExplanation explanation;
    if (!check_range("rank", rank, x->shape.rank, x->shape.rank)) return NULL;
    int cell = 0;
    for (int axis = 0; axis < rank; axis++) {
        if (!check_range("index", index[axis], 0, size_of(x, axis) - 1)) return NULL;
        cell = (cell * size_of(x, axis)) + index[axis];
    }
    GfTerm *terms = gf_allocate(most_terms(x) * sizeof *terms);
    if (!terms) return NULL;
    free(explanation.terms);
    explanation = (GfExplanation){
        .value = cell_of(x, cell).value,
        .overridden = x->overridden && x->overridden[cell],
        .facts = facts,
        .terms = terms,
    };
    if (x->op->explain) x->op->explain(x, cell, &explanation);
    return &explanation;
}
