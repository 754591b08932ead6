/* The two 16-bit formats in which files keep weights. The core itself computes in float32 only.
 *
 *   float32    sign, 8 exponent bits, 23 fraction bits
 *   bfloat16   sign, 8 exponent bits,  7 fraction bits: the top half of a float32
 *   float16    sign, 5 exponent bits, 10 fraction bits: finer, but it ends at 65504 */
#ifndef GF_FILES_HALF_H
#define GF_FILES_HALF_H

#include "api/error.h"

/* Exact: every 16-bit value is also a float32. */
GF_API void gf_widen_f16(const uint16_t *halves, float *values, int count);
GF_API void gf_widen_bf16(const uint16_t *halves, float *values, int count);

/* Rounds to the nearest float16, ties to even. Returns how many finite values became infinite. */
GF_API int gf_narrow_f16(const float *values, uint16_t *halves, int count);

#endif
