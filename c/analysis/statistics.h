/* Summaries of many numbers. Each leaves NaN and infinity out, unless it says otherwise. */
#ifndef GF_ANALYSIS_STATISTICS_H
#define GF_ANALYSIS_STATISTICS_H

#include "api/error.h"

typedef struct {
    int32_t count; /* of all values, finite or not */
    float mean;
    float spread; /* the standard deviation, dividing by n - 1 */
    float min, max;
    float rms;    /* the root of the mean square */
    float length; /* the root of the sum of squares */
    float sum;
    int32_t zeros;
    int32_t non_finite;
} GfStatistics;

/* values [rows, columns] -> results [rows]. */
GF_API void gf_statistics(const float *values, int32_t rows, int32_t columns, GfStatistics *results);

/* Counts the values in each of `bins` equal parts of low..high, both ends included. */
GF_API bool gf_histogram(const float *values, int32_t count, float low, float high, int32_t bins, int32_t *counts);

/* differences = a - b, and exactly 0 where the two are the same, even if both are infinite or NaN.
 * Returns the place of the largest in size. NaN counts as larger than any number. */
GF_API int32_t gf_difference(const float *a, const float *b, int32_t count, float *differences);

#endif
