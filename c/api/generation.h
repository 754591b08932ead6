/* Writing an output token by token. */
#ifndef GF_API_GENERATION_H
#define GF_API_GENERATION_H

#include "api/model.h"

#define GF_MAX_BEAMS 16
#define GF_MAX_CANDIDATES 64

typedef enum { GF_GREEDY, GF_BEAM, GF_SAMPLE } GfStrategy;

typedef struct {
    GfStrategy strategy;
    int start, end; /* token ids; an end of -1 never comes */
    int max_tokens;
    int beams;
    float temperature;
    int top_k;   /* 0 cuts nothing */
    float top_p; /* 1 cuts nothing */
    uint32_t seed;
    int candidates; /* how many alternatives to keep at each step */
    int no_cache;
    int forced_count;
    const int *forced; /* the output's first tokens, whatever the model thinks of them */
} GfDecoding;

/* A token that was considered at one step. */
typedef struct {
    int step;
    int parent; /* the candidate that it follows, or -1 */
    int token;
    float probability; /* from the model */
    float chance;      /* of being drawn, after temperature, top-k and top-p */
    float score;       /* the log-probability of the path that ends here */
    int kept;          /* chosen, or still in the beam */
    int on_path;       /* part of the output */
} GfCandidate;

typedef struct {
    int token_count;
    int *tokens;
    int finished; /* the last token is the end token */
    int used_cache;
    int candidate_count;
    GfCandidate *candidates;
} GfGeneration;

/* `source` holds one sentence. */
GF_API const GfGeneration *gf_generate(GfModel *model, const GfSentences *source, const GfDecoding *decoding,
                                       const GfConditions *conditions);

#endif
