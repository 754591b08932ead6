/* The parts of the forward pass, from the whole model down. `token` is the source axis in the encoder and the target
 * axis in the decoder. */
#ifndef GF_MODEL_PARTS_H
#define GF_MODEL_PARTS_H

#include "model/model.h"

/* What the encoder hands to the decoder. */
typedef struct {
    Tensor *vectors; /* [batch, source, width] */
    Tensor *lengths; /* [batch] */
} Memory;

/* What one attention has worked out for earlier tokens, and need not work out again. */
typedef struct {
    Tensor *keys, *values; /* [batch, head, token, head_width]; NULL at the first step */
    const int *parents;    /* [batch]: which row of those each sentence continues */
} KeyValueCache;

typedef struct {
    int past_tokens;
    KeyValueCache self_attention[GF_MAX_LAYERS];
} DecoderCache;

typedef struct {
    const GfSentences *sentences;
    int mask_cells; /* the caller's own pattern, as in GfBatch */
    const float *mask;
    /* Generation's shortcuts. Each is optional. */
    DecoderCache *cache;         /* with it, `sentences` holds only the newest token, and the cache is updated */
    KeyValueCache *source_cache; /* [layer]: cross-attention's keys and values, which the first step fills in */
    bool last_only;              /* predicts after the last token alone */
} DecoderInput;

typedef struct {
    Tensor *logits, *probabilities; /* [batch, target, target vocabulary] */
} Prediction;

/* transformer.c */
Memory encoder(Tape *t, const Model *model, const GfSentences *source);
Prediction decoder(Tape *t, const Model *model, const DecoderInput *target, Memory memory);

/* embedding.c */
Tensor *embed(Tape *t, const Stack *w, const GfSentences *sentences, GfAxis token, int first_position);

/* masks.c */
Tensor *sentence_lengths(Tape *t, const GfSentences *sentences);
Tensor *padding_mask(Tape *t, const char *attention_name, int heads, const Tensor *x, Memory keys);
Tensor *decoder_mask(Tape *t, int heads, const Tensor *x, const DecoderInput *target);

/* sublayer.c */
typedef struct {
    const Norm *norm;
    Tensor *stream; /* what arrived */
    Tensor *x;      /* what the branch should read */
} Sublayer;

Sublayer begin_sublayer(Tape *t, const char *name, const Norm *w, Tensor *stream);
Tensor *end_sublayer(Tape *t, Sublayer sublayer, Tensor *branch);

/* attention.c */
Tensor *attention(Tape *t, const Attention *w, Tensor *x, Tensor *memory, Tensor *mask, KeyValueCache *cache);

/* feed_forward.c */
Tensor *feed_forward(Tape *t, const FeedForward *w, Tensor *x);

#endif
