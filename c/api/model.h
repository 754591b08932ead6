/* Building a model and running it. */
#ifndef GF_API_MODEL_H
#define GF_API_MODEL_H

#include "api/tensors.h"

#define GF_MAX_LENGTH 512
#define GF_MAX_WIDTH 1024
#define GF_MAX_FEED_FORWARD 65536
#define GF_MAX_LAYERS 12
#define GF_MAX_VOCABULARY 1000000
#define GF_MAX_PARAMETERS 150000000
#define GF_MAX_BATCH 4096

typedef struct GfModel GfModel;

typedef struct {
    int width, heads, feed_forward;
    int encoder_layers, decoder_layers;
    int source_vocabulary, target_vocabulary;
    int max_length;
} GfConfig;

typedef enum {
    GF_INIT_SOUND,            /* Xavier weights, and embeddings no louder than the positions */
    GF_INIT_LARGE_EMBEDDINGS, /* a mistake: embeddings drawn from N(0, 1), and then scaled up */
    GF_INIT_CLONED,           /* a mistake: one layer copied, so that Wq = Wk = Wv = Wo in every layer */
} GfInitialisation;

/* Checks the sizes without building anything. */
GF_API int gf_count_parameters(const GfConfig *config);
/* Every parameter starts at 0. */
GF_API GfModel *gf_model_create(const GfConfig *config);
GF_API bool gf_model_initialise(GfModel *model, uint32_t seed, GfInitialisation kind);
GF_API GfTape *gf_model_weights(GfModel *model);
GF_API void gf_model_free(GfModel *model);

/* All the parameters as one array, in the kernels' own order: for copying between models of one size, not for files. */
typedef struct {
    float *values;
    int count;
} GfParameters;

GF_API const GfParameters *gf_model_parameters(GfModel *model);

typedef enum { GF_PRE_NORM, GF_POST_NORM } GfNormOrder;
typedef enum { GF_NORM_SAMPLE, GF_NORM_PYTORCH } GfNormFormula;
typedef enum { GF_MASK_TRIL, GF_MASK_TRIU, GF_MASK_ZEROS, GF_MASK_NONE } GfMaskKind;
typedef enum { GF_FILL_MINUS_BILLION, GF_FILL_ZERO, GF_FILL_MINUS_INFINITY } GfMaskFill;

typedef enum {
    GF_SET,    /* writes `value` */
    GF_BYPASS, /* copies the op's input number `value` */
    GF_TRIL,   /* writes ones and zeros, with `value` as the diagonal */
    GF_TRIU,
} GfAction;

#define GF_WHOLE_AXIS (-1)

/* A change to a tensor, made as soon as it is computed. */
typedef struct {
    const char *tensor; /* a name, where * stands for any one part */
    int index[GF_MAX_RANK];
    GfAction action;
    float value;
} GfOverride;

/* How the weights are wired together for one job. All zeros is the model as it should be. */
typedef struct {
    GfNormOrder norm_order;
    GfNormFormula norm_formula;
    GfMaskKind mask; /* the pattern of the decoder's self-attention */
    int mask_diagonal;
    int mask_inverted; /* reads that pattern as "1 hides" */
    GfMaskFill mask_fill;
    int no_padding_mask, no_embedding_scale, no_positions, no_attention_scale, no_residuals, no_head_transpose;
    float dropout;
    uint32_t seed; /* decides which cells dropout removes */
    int override_count;
    const GfOverride *overrides;
} GfConditions;

typedef struct {
    int count, length;
    const int *ids;     /* [count, length] */
    const int *lengths; /* [count]: where each sentence's padding starts */
} GfSentences;

typedef struct {
    const GfSentences *source, *target;
    const GfSentences *labels; /* optional: the right next tokens, in the target's shape; -1 is ignored */
    int mask_cells;            /* optional: the decoder's own pattern, [target, target] or [head, target, target] */
    const float *mask;
} GfBatch;

/* Records a forward pass on `tape`. With labels it also finds the loss and, unless there are overrides, every gradient.
 * The tape points at the model's weights, so it must not be read once the model is freed. */
GF_API bool gf_run(GfTape *tape, GfModel *model, const GfBatch *batch, const GfConditions *conditions);

#endif
