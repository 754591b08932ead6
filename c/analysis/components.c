#include "analysis/components.h"

#include <math.h>

enum { COMPONENTS = 2, MOST_ROUNDS = 400 };
static const double SETTLED = 1e-12;

static double dot(const double *a, const double *b, int32_t width) {
    double sum = 0;
    for (int32_t d = 0; d < width; d++) sum += a[d] * b[d];
    return sum;
}

/* to += factor * from. */
static void add_scaled(double *to, const double *from, double factor, int32_t width) {
    for (int32_t d = 0; d < width; d++) to[d] += factor * from[d];
}

/* Returns the sum of squares that is left. */
static double subtract_mean(double *x, const float *values, int32_t rows, int32_t width) {
    double squares = 0;
    for (ptrdiff_t d = 0; d < width; d++) {
        double sum = 0;
        for (ptrdiff_t row = 0; row < rows; row++) sum += values[row * width + d];
        for (ptrdiff_t row = 0; row < rows; row++) {
            x[row * width + d] = values[row * width + d] - sum / rows;
            squares += x[row * width + d] * x[row * width + d];
        }
    }
    return squares;
}

/* Power iteration: multiplying by the covariance again and again turns any vector towards the widest direction. */
static void widest_direction(const double *x, int32_t rows, int32_t width, double *direction, double *next) {
    for (int32_t d = 0; d < width; d++) direction[d] = 1 / (d + 1.618); /* uneven, so no symmetry can cancel it */
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (int32_t d = 0; d < width; d++) next[d] = 0;
        for (ptrdiff_t row = 0; row < rows; row++) {
            add_scaled(next, x + row * width, dot(x + row * width, direction, width), width);
        }
        double length = sqrt(dot(next, next, width));
        double agreement = dot(next, direction, width) / length;
        for (int32_t d = 0; d < width; d++) direction[d] = length > 0 ? next[d] / length : 0;
        if (!(length > 0) || (round > 0 && agreement > 1 - SETTLED)) break;
    }
}

static double sign_of_largest(const double *direction, int32_t width) {
    double largest = 0;
    for (int32_t d = 0; d < width; d++) {
        if (fabs(direction[d]) > fabs(largest)) largest = direction[d];
    }
    return largest < 0 ? -1 : 1;
}

bool gf_principal_components(const float *values, int32_t rows, int32_t width, float *points, float *explained) {
    double bytes = ((double)rows + 2) * width * sizeof(double);
    if (!check_memory("principal_components", bytes)) return false;
    double *x = gf_allocate((size_t)bytes); /* [rows, width], then two vectors [width] */
    if (!x) return false;
    double *direction = x + (ptrdiff_t)rows * width;

    double total = subtract_mean(x, values, rows, width);
    for (int component = 0; component < COMPONENTS; component++) {
        widest_direction(x, rows, width, direction, direction + width);
        double sign = sign_of_largest(direction, width);
        double squares = 0;
        for (ptrdiff_t row = 0; row < rows; row++) {
            double along = dot(x + row * width, direction, width);
            add_scaled(x + row * width, direction, -along, width); /* what is left holds the next component */
            points[row * COMPONENTS + component] = (float)(sign * along);
            squares += along * along;
        }
        explained[component] = total == 0 ? 0 : (float)(squares / total);
    }
    gf_release(x);
    return true;
}
