#ifndef GF_KERNELS_ADAM_H
#define GF_KERNELS_ADAM_H

/* The numbers that are the same for every weight in one step. */
typedef struct {
    float gradient_factor; /* below 1 when the gradient is clipped */
    float beta1, beta2, epsilon;
    float first_correction, second_correction; /* 1 / (1 - beta^step): the averages start at 0, and so run low */
    float rate;
    float decay; /* what is left of a weight after weight decay */
} AdamStep;

/* Moves `count` weights, a multiple of 4. `first` and `second` are running averages of the gradient and its square. */
void adam_update(const AdamStep *step, float *weights, const float *gradient, float *first, float *second, int count);

#endif
