/* What a mask allows, and how a head spends its weight. */
#ifndef GF_ANALYSIS_ATTENTION_H
#define GF_ANALYSIS_ATTENTION_H

#include "api/error.h"

/* Counted over all heads. A mask with no leak and no empty row is causal. */
typedef struct {
    int32_t leaks;       /* cells that show a key later than their query */
    int32_t hidden_past; /* cells that hide the query's own key or an earlier one */
    int32_t empty_rows;
    int32_t leak_query, leak_key; /* the first leak, or -1 */
    int32_t empty_query;          /* the first empty row, or -1 */
} GfMaskVerdict;

/* mask [heads, tokens, tokens], where 0 hides. */
GF_API const GfMaskVerdict *gf_mask_verdict(const float *mask, int32_t heads, int32_t tokens);

typedef enum {
    GF_HEAD_MIXED,
    GF_HEAD_DIFFUSE,
    GF_HEAD_PREVIOUS,
    GF_HEAD_SAME,
    GF_HEAD_NEXT,
    GF_HEAD_ONE_KEY,
    GF_HEAD_FOCUSED,
    GF_HEAD_NO_CHOICE,
} GfHeadHabit;

/* Each is a mean over the queries that have a choice, that is two or more keys to look at, and lies in 0..1. */
typedef struct {
    float previous, same, next; /* the weight on that key, over the queries that have one */
    float one_key;              /* the weight on the key that gets most in all */
    float peak;                 /* the largest weight of the row */
    float evenness;             /* the row's entropy, over that of equal weights */
    /* Diffuse if the evenness is over 0.8; else the first of the five weights above that is over a half. */
    GfHeadHabit habit;
} GfHeadMeasures;

/* weights and mask [queries, keys]. `aligned` says that query i and key i are the same token. */
GF_API const GfHeadMeasures *gf_head_measures(const float *weights, const float *mask, int32_t queries, int32_t keys,
                                              bool aligned);

/* The middle step of softmax, which the model itself never stores. */
GF_API void gf_exponentials(const float *values, int32_t count, float *results);

#endif
