#include "files/agreement.h"

#include <float.h>
#include <math.h>

static float cell_error(float theirs, float ours) {
    if (isfinite(theirs) && isfinite(ours)) return fabsf(theirs - ours) / (1 + fabsf(theirs));
    return theirs == ours || (isnan(theirs) && isnan(ours)) ? 0 : INFINITY;
}

void gf_agreement(const float *theirs, const float *ours, int count, float tolerance, GfAgreement *result) {
    *result = (GfAgreement){0};
    for (int i = 0; i < count; i++) {
        float error = cell_error(theirs[i], ours[i]);
        result->differing += error > tolerance;
        result->non_finite += !isfinite(theirs[i]);
        if (error > result->error) {
            result->error = error;
            result->worst = i;
        }
    }
}

void gf_exponentiate(float *values, int count) {
    for (int i = 0; i < count; i++) values[i] = expf(values[i]);
}

void gf_nudge(float *values, int count) {
    for (int i = 0; i < count; i++) values[i] *= 1 + (float)(i % 7 - 3) * FLT_EPSILON;
}
