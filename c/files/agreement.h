/* How closely someone else's tensor agrees with ours. */
#ifndef GF_FILES_AGREEMENT_H
#define GF_FILES_AGREEMENT_H

#include "api/error.h"

typedef struct {
    int32_t differing;  /* the number of cells whose error is over the tolerance */
    int32_t non_finite; /* the number of their cells that are NaN or infinite */
    int32_t worst;      /* the first cell with the largest error */
    float error;        /* that error, |theirs - ours| / (1 + |theirs|); infinite if only one side is finite */
} GfAgreement;

/* NaN agrees with NaN: both sides then computed the same thing. */
GF_API void gf_agreement(const float *theirs, const float *ours, int count, float tolerance, GfAgreement *result);

/* Turns log-probabilities into probabilities, in place. */
GF_API void gf_exponentiate(float *values, int count);

/* Moves each value up or down by a few parts in ten million, as another order of rounding might have. */
GF_API void gf_nudge(float *values, int count);

#endif
