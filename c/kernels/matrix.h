/* The matrix product, where nearly all of a Transformer's time goes. */
#ifndef GF_KERNELS_MATRIX_H
#define GF_KERNELS_MATRIX_H

#include <stdbool.h>
#include <stddef.h>

/* The product works on this many columns at a time. */
#define PANEL 8

/* A view of numbers that live elsewhere. */
typedef struct {
    float *values;
    int rows, columns; /* as stored, before any transposing */
    int row_step;      /* from a value to the one below it */
    int panel_step;    /* from a value to the one PANEL columns to its right */
    bool transposed;
} Matrix;

/* Row after row, as in PyTorch. */
static inline Matrix row_major(float *values, int rows, int columns) {
    return (Matrix){values, rows, columns, columns, PANEL, false};
}

/* Panel after panel: the order in which the product reads its right side. The last panel is padded. */
static inline Matrix in_panels(float *values, int rows, int columns) {
    return (Matrix){values, rows, columns, PANEL, rows * PANEL, false};
}

static inline int padded_to_panels(int columns) { return (columns + PANEL - 1) / PANEL * PANEL; }

static inline Matrix transposed(Matrix m) {
    m.transposed = !m.transposed;
    return m;
}

/* By stored row and column. */
static inline float *matrix_cell(const Matrix *m, unsigned row, unsigned column) {
    return m->values + ((size_t)row * m->row_step) + ((size_t)(column / PANEL) * m->panel_step) + (column % PANEL);
}

/* In both, a is row-major (transposed or not), b is any view, and out is not transposed. */
void multiply(Matrix out, Matrix a, Matrix b, const float *bias); /* out = a b + bias in each row; bias may be NULL */
void multiply_add(Matrix out, Matrix a, Matrix b);                /* out += a b */

#endif
