/* Kernels that work along one row of `count` floats. A backward kernel adds to the gradient that it is given. */
#ifndef GF_KERNELS_ROWS_H
#define GF_KERNELS_ROWS_H

#include <stdbool.h>

void copy_row(float *to, const float *from, int count);
void add_row(float *to, const float *from, int count);
void add_scaled_row(float *to, const float *from, float factor, int count);
float row_sum(const float *x, int count);
float row_dot(const float *a, const float *b, int count);
/* Passes over NaN. */
float row_largest(const float *x, int count);
/* How many values at the start of the row are at most `limit`. NaN is not. */
int count_at_most(const float *x, int count, float limit);

typedef struct {
    float low, high;
} Range;

/* Passes over what is not finite, and over `ignored`. With nothing left, low is above high. */
Range row_range(const float *x, int count, float ignored);

void softmax_row(float *out, const float *x, int count);
void softmax_row_backward(float *x_gradient, const float *out, const float *out_gradient, int count);

typedef struct {
    float mean;
    float squares; /* the sum of (x - mean)^2 */
    float count;   /* what that is divided by: n - 1, or n in PyTorch's formula */
    float epsilon;
    float root;    /* the square root that was taken */
    float divisor; /* the root with epsilon: beside it, or under it in PyTorch's formula */
} Spread;

Spread row_spread(const float *x, int count, bool pytorch);
void norm_row(float *out, const float *x, const float *gain, const float *bias, int count, bool pytorch);

typedef struct {
    float *x, *gain, *bias;
} NormGradients;

void norm_row_backward(NormGradients gradients, const float *x, const float *gain, const float *out_gradient, int count,
                       bool pytorch);

#endif
