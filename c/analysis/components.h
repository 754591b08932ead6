/* A flat map of rows that have many dimensions. */
#ifndef GF_ANALYSIS_COMPONENTS_H
#define GF_ANALYSIS_COMPONENTS_H

#include "api/error.h"

/* Projects values [rows, width] on their two principal components, the directions in which the rows differ most.
 * Writes points [rows, 2], and explained [2]: each direction's share of the whole variance.
 * A direction has no sign of its own, so its largest entry is made positive. */
GF_API bool gf_principal_components(const float *values, int32_t rows, int32_t width, float *points, float *explained);

#endif
