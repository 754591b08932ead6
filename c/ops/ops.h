/* The ops that the model is written in. Each file here holds one op's shape, forward, backward and explain.
 * Each function below computes a tensor at once, and records it on the tape as `name`. */
#ifndef GF_OPS_OPS_H
#define GF_OPS_OPS_H

#include "tape/backward.h"

typedef struct {
    Tensor *weight; /* [outputs, inputs] */
    Tensor *bias;   /* [outputs] */
} Linear;

typedef struct {
    Tensor *gain, *bias; /* [width] */
} Norm;

/* Numbers from outside. NULL gives zeros. */
Tensor *given(Tape *t, const char *name, Shape shape, const float *values);
Tensor *given_ints(Tape *t, const char *name, Shape shape, const int *values);
/* first, first + 1, ... along each row. */
Tensor *counting(Tape *t, const char *name, Shape shape, int first);
/* x under a second name, so that it can be looked at or overridden in this place alone. */
Tensor *same(Tape *t, const char *name, Tensor *x);

Tensor *lookup(Tape *t, const char *name, Tensor *table, Tensor *ids);
Tensor *sinusoid(Tape *t, const char *name, int positions, int width, float base);
Tensor *scale(Tape *t, const char *name, Tensor *x, float factor);
Tensor *add(Tape *t, const char *name, Tensor *left, Tensor *right);
Tensor *relu(Tape *t, const char *name, Tensor *x);
/* At the job's rate. At 0 it returns x and records nothing. */
Tensor *dropout(Tape *t, const char *name, Tensor *x);
Tensor *linear(Tape *t, const char *name, Tensor *x, const Linear *w);
Tensor *norm(Tape *t, const char *name, Tensor *x, const Norm *w);
Tensor *softmax(Tape *t, const char *name, Tensor *x);

Tensor *split_heads(Tape *t, const char *name, Tensor *x, int heads);
Tensor *merge_heads(Tape *t, const char *name, Tensor *x);
Tensor *matmul(Tape *t, const char *name, Tensor *a, Tensor *b);
Tensor *matmul_transposed(Tape *t, const char *name, Tensor *a, Tensor *b);
/* Row i of the batch is row parents[i] of `past`, followed by row i of `latest`. */
Tensor *append_tokens(Tape *t, const char *name, Tensor *past, const int *parents, Tensor *latest);
Tensor *last_token(Tape *t, const char *name, Tensor *x);

/* `kind` is tril_op or triu_op. */
Tensor *triangle(Tape *t, const char *name, const Op *kind, Shape shape, int diagonal);
bool in_triangle(const Op *kind, int row, int column, double diagonal);
/* Hides the keys that are padding, and those that `pattern` hides if there is one. */
Tensor *attention_mask(Tape *t, const char *name, Shape shape, Tensor *key_lengths, Tensor *pattern);
Tensor *masked_fill(Tape *t, const char *name, Tensor *scores, Tensor *mask);

/* `probabilities` is the softmax of `logits`. */
Tensor *cross_entropy(Tape *t, const char *name, Tensor *logits, Tensor *labels, Tensor *probabilities,
                      float smoothing);
Tensor *mean_loss(Tape *t, const char *name, Tensor *losses, int count);

/* The ops that a board can apply by name. */
// clang-format off
#define BOARD_OPS(X) \
    X(given) X(same) X(lookup) X(sinusoid) X(scale) X(add) X(relu) X(dropout) X(linear) X(norm) X(softmax) \
    X(split_heads) X(merge_heads) X(matmul) X(matmul_transposed) X(tril) X(triu) X(masked_fill) \
    X(cross_entropy) X(mean_loss)
// clang-format on

#define DECLARE_OP(name) extern const Op name##_op;
BOARD_OPS(DECLARE_OP)

/* The `shape` of every op that works cell by cell: its inputs have one shape, and so does its result. */
bool shape_of_inputs(Tensor *out);

#endif
