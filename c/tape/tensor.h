/* A tensor knows its name, its shape, and the op and inputs that made it. */
#ifndef GF_TAPE_TENSOR_H
#define GF_TAPE_TENSOR_H

#include "api/tensors.h"
#include "kernels/matrix.h"

#define MAX_INPUTS 3
#define MAX_NAME 128
/* What a mask writes over a hidden score, unless it is told otherwise. */
#define HIDDEN_SCORE (-1e9F)

typedef GfTensor Tensor;

/* "decoder.1.feed_forward" is "feed_forward" inside "1" inside "decoder". A run never spells its names out. */
typedef struct Name {
    const struct Name *outer;
    const char *part;
} Name;

typedef struct {
    int rank;
    int sizes[GF_MAX_RANK];
    GfAxis axes[GF_MAX_RANK];
} Shape;

/* One file of ops/ each. */
typedef struct {
    const char *name;
    int least_inputs, most_inputs;
    /* Works out out->shape, and says whether the inputs fit together. NULL where the caller gives the shape. */
    bool (*shape)(Tensor *out);
    void (*forward)(Tensor *out);
    /* Adds to the gradients of the inputs, given out->gradient. NULL where no gradient flows. */
    void (*backward)(const Tensor *out);
    /* Lists what went into one cell, counted row-major. */
    void (*explain)(const Tensor *out, int cell, GfExplanation *explanation);
} Op;

struct GfTensor {
    const Op *op;
    Tensor *inputs[MAX_INPUTS];
    /* The op's settings. `data` lasts only until forward returns. */
    float number;
    int option;
    const void *data;

    Name name;
    Shape shape;
    GfTensorKind kind;
    bool packed;   /* a linear layer's weight, stored as the matrix product wants it: see weight_matrix */
    bool borrowed; /* shares its first input's values and gradient */
    bool has_gradient;
    float *values;
    float *gradient;
    bool *overridden; /* for each cell; NULL where no override names this tensor */
};

/* Counting from the end where `axis` is negative, as PyTorch does. */
static inline int size_of(const Tensor *x, int axis) { return x->shape.sizes[axis < 0 ? x->shape.rank + axis : axis]; }

/* How many rows there are along the last axis. */
static inline int row_count(const Tensor *x) {
    int count = 1;
    for (int axis = 0; axis < x->shape.rank - 1; axis++) count *= x->shape.sizes[axis];
    return count;
}

static inline int cell_count(const Tensor *x) { return row_count(x) * size_of(x, -1); }

/* Row number `row` of x's values, or of anything else in x's shape. */
static inline float *row_of(const Tensor *x, float *values, int row) { return values + ((size_t)row * size_of(x, -1)); }

/* How many floats hold x, padding included. A double, since a job that will be refused can overflow an int. */
double stored_count(const Tensor *x);
bool same_shape(const Tensor *a, const Tensor *b);

/* The values or gradient of a weight [outputs, inputs], seen as the matrix [inputs, outputs] that x is multiplied by.
 */
Matrix weight_matrix(const Tensor *weight, float *values);
/* Where the cell that is number `cell` in row-major order is stored. */
size_t stored_at(const Tensor *x, int cell);

/* The tensor whose values and gradient x shows. */
static inline Tensor *owner_of(const Tensor *x) {
    while (x->borrowed) x = x->inputs[0];
    return (Tensor *)x;
}

/* In `pattern`, * stands for any one part. */
bool name_matches(const Name *name, const char *pattern);
uint32_t name_hash(const Name *name);

#endif
