#include "analysis/statistics.h"

#include <math.h>

static GfStatistics summarise(const float *values, int32_t count) {
    GfStatistics result = {.count = count};
    double sum = 0;
    double squares = 0;
    int32_t finite = 0;
    for (int32_t i = 0; i < count; i++) {
        float value = values[i];
        if (!isfinite(value)) continue;
        if (finite == 0 || value < result.min) result.min = value;
        if (finite == 0 || value > result.max) result.max = value;
        result.zeros += value == 0;
        sum += value;
        squares += (double)value * value;
        finite++;
    }
    result.non_finite = count - finite;
    if (finite == 0) return result;

    /* A second pass: squares - n * mean^2 would lose a small spread around a large mean. */
    double mean = sum / finite;
    double deviations = 0;
    for (int32_t i = 0; i < count; i++) {
        if (isfinite(values[i])) deviations += (values[i] - mean) * (values[i] - mean);
    }
    result.mean = (float)mean;
    result.spread = finite > 1 ? (float)sqrt(deviations / (finite - 1)) : 0;
    result.rms = (float)sqrt(squares / finite);
    result.length = (float)sqrt(squares);
    result.sum = (float)sum;
    return result;
}

void gf_statistics(const float *values, int32_t rows, int32_t columns, GfStatistics *results) {
    for (int32_t row = 0; row < rows; row++) results[row] = summarise(values + (ptrdiff_t)row * columns, columns);
}

bool gf_histogram(const float *values, int32_t count, float low, float high, int32_t bins, int32_t *counts) {
    if (!check_range("bins", bins, 1, 10000)) return false;
    for (int32_t bin = 0; bin < bins; bin++) counts[bin] = 0;
    for (int32_t i = 0; i < count; i++) {
        if (!isfinite(values[i]) || !(values[i] >= low && values[i] <= high)) continue;
        double place = ((double)values[i] - low) / ((double)high - low) * bins;
        counts[place < bins ? (int32_t)place : bins - 1]++;
    }
    return true;
}

int32_t gf_difference(const float *a, const float *b, int32_t count, float *differences) {
    int32_t largest = 0;
    for (int32_t i = 0; i < count; i++) {
        bool same = a[i] == b[i] || (isnan(a[i]) && isnan(b[i]));
        differences[i] = same ? 0 : a[i] - b[i];
        if (!isnan(differences[largest]) && !(fabsf(differences[i]) <= fabsf(differences[largest]))) largest = i;
    }
    return largest;
}
