#include "analysis/similarity.h"

#include <math.h>

void gf_cosine_similarity(const float *a, int32_t a_rows, const float *b, int32_t b_rows, int32_t width,
                          float *cosines) {
    for (ptrdiff_t i = 0; i < a_rows; i++) {
        for (ptrdiff_t j = 0; j < b_rows; j++) {
            double product = 0;
            double a_squares = 0;
            double b_squares = 0;
            for (ptrdiff_t d = 0; d < width; d++) {
                double x = a[i * width + d];
                double y = b[j * width + d];
                product += x * y;
                a_squares += x * x;
                b_squares += y * y;
            }
            double lengths = sqrt(a_squares * b_squares);
            cosines[i * b_rows + j] = lengths == 0 ? 0 : (float)(product / lengths);
        }
    }
}

static bool ranks_above(float a, float b, bool by_magnitude) {
    if (isnan(b)) return !isnan(a);
    return by_magnitude ? fabsf(a) > fabsf(b) : a > b;
}

int32_t gf_top_k(const float *values, int32_t count, int32_t k, bool by_magnitude, int32_t *places) {
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
        /* Insertion: once the list is full, most values are turned away by a single comparison. */
        int32_t slot = found;
        for (; slot > 0 && ranks_above(values[i], values[places[slot - 1]], by_magnitude); slot--) {
            if (slot < k) places[slot] = places[slot - 1];
        }
        if (slot < k) places[slot] = i;
        if (found < k) found++;
    }
    return found;
}
