/* The model's side of generation: given some prefixes of one length, how likely is each next token? */
#ifndef GF_MODEL_PREDICTOR_H
#define GF_MODEL_PREDICTOR_H

#include "api/generation.h"
#include "model/parts.h"

typedef struct {
    int count, length;
    int tokens[GF_MAX_BEAMS][GF_MAX_LENGTH + 1]; /* each begins with the start token */
    int parents[GF_MAX_BEAMS];                   /* which prefix of the last step each one continues */
} Prefixes;

typedef struct {
    const Model *model;
    const GfConditions *conditions;
    bool cached;
    Memory memory;
    DecoderCache cache;
    /* These come from the source alone, so no mask of the decoder can change them, and every step may reuse them. */
    KeyValueCache source_cache[GF_MAX_LAYERS];
    /* Every step reads the first step's tape for those, and a cached step reads the last step's too. */
    Tape encoder_tape, first_tape, later_tapes[2];
    float *probabilities; /* [prefix, target vocabulary] */
} Predictor;

/* The cache is right only if an earlier token's vectors never change once a later one arrives. */
bool can_use_cache(const GfConditions *conditions);

/* Runs the encoder. Set `model`, `conditions` and `cached` first, and call predictor_release whatever happens. */
bool predictor_start(Predictor *p, const GfSentences *source, int most_prefixes);
/* Fills p->probabilities. Each call's prefixes are one token longer than the last's. */
bool predict(Predictor *p, const Prefixes *prefixes);
void predictor_release(Predictor *p);

#endif
