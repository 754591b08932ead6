/* Drawing the next token by chance. */
#ifndef GF_MODEL_SAMPLING_H
#define GF_MODEL_SAMPLING_H

#include "api/generation.h"

typedef struct {
    int token;
    float probability;
} Ranked;

/* Applies temperature, top-k and top-p, in that order. `chances` and the scratch `ranked` are [vocabulary]. */
void sampling_chances(float *chances, Ranked *ranked, const float *probabilities, int vocabulary,
                      const GfDecoding *decoding);
/* The token on which `dart`, from 0 to 1, lands when the chances are laid end to end. */
int draw_token(const float *chances, int vocabulary, float dart);

#endif
