/* Which rows point the same way, and which values are the largest. */
#ifndef GF_ANALYSIS_SIMILARITY_H
#define GF_ANALYSIS_SIMILARITY_H

#include "api/error.h"

/* a [a_rows, width], b [b_rows, width] -> cosines [a_rows, b_rows]. A row of zeros is like no other: 0. */
GF_API void gf_cosine_similarity(const float *a, int32_t a_rows, const float *b, int32_t b_rows, int32_t width,
                                 float *cosines);

/* Writes the places of the k largest values, largest first, and returns how many there are.
 * Of two equal values the earlier comes first, and NaN comes last. */
GF_API int32_t gf_top_k(const float *values, int32_t count, int32_t k, bool by_magnitude, int32_t *places);

#endif
