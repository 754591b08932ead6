/* The whole Transformer. The encoder reads the source once. The decoder reads the output so far, looks back at what
 * the encoder made of the source, and predicts the next token at every position. */
#include "model/parts.h"

/* In both kinds of layer, x is [batch, token, width] from start to end. */
static Tensor *encoder_layer(Tape *t, const Layer *w, Tensor *x, Tensor *mask) {
    Sublayer s = begin_sublayer(t, "self_attention", &w->self_attention.norm, x);
    x = end_sublayer(t, s, attention(t, &w->self_attention, s.x, s.x, mask, NULL));

    s = begin_sublayer(t, "feed_forward", &w->feed_forward.norm, x);
    return end_sublayer(t, s, feed_forward(t, &w->feed_forward, s.x));
}

Memory encoder(Tape *t, const Model *model, const GfSentences *source) {
    const Stack *w = &model->encoder;
    enter(t, "encoder");
    Tensor *x = embed(t, w, source, GF_AXIS_SOURCE, 0);
    Tensor *lengths = sentence_lengths(t, source);
    Tensor *mask = padding_mask(t, "self_attention", model->config.heads, x, (Memory){x, lengths});
    for (int layer = 0; layer < w->depth; layer++) {
        enter_layer(t, layer);
        x = encoder_layer(t, &w->layers[layer], x, mask);
        leave(t);
    }
    x = norm(t, "norm", x, &w->norm);
    leave(t);
    return (Memory){x, lengths};
}

/* What every decoder layer is given besides x. */
typedef struct {
    Tensor *memory; /* NULL once the cache holds its keys and values */
    Tensor *self_mask, *cross_mask;
    KeyValueCache *self_cache, *cross_cache;
} Surroundings;

static Tensor *decoder_layer(Tape *t, const Layer *w, Tensor *x, const Surroundings *in) {
    Sublayer s = begin_sublayer(t, "self_attention", &w->self_attention.norm, x);
    x = end_sublayer(t, s, attention(t, &w->self_attention, s.x, s.x, in->self_mask, in->self_cache));

    s = begin_sublayer(t, "cross_attention", &w->cross_attention.norm, x);
    x = end_sublayer(t, s, attention(t, &w->cross_attention, s.x, in->memory, in->cross_mask, in->cross_cache));

    s = begin_sublayer(t, "feed_forward", &w->feed_forward.norm, x);
    return end_sublayer(t, s, feed_forward(t, &w->feed_forward, s.x));
}

Prediction decoder(Tape *t, const Model *model, const DecoderInput *target, Memory memory) {
    const Stack *w = &model->decoder;
    DecoderCache *cache = target->cache;
    KeyValueCache *source_cache = target->source_cache;
    const int past_tokens = cache ? cache->past_tokens : 0;

    enter(t, "decoder");
    Tensor *x = embed(t, w, target->sentences, GF_AXIS_TARGET, past_tokens);
    Surroundings in = {.memory = source_cache && source_cache->keys ? NULL : memory.vectors};
    in.self_mask = decoder_mask(t, model->config.heads, x, target);
    in.cross_mask = padding_mask(t, "cross_attention", model->config.heads, x, memory);
    for (int layer = 0; layer < w->depth; layer++) {
        in.self_cache = cache ? &cache->self_attention[layer] : NULL;
        in.cross_cache = source_cache ? &source_cache[layer] : NULL;
        enter_layer(t, layer);
        x = decoder_layer(t, &w->layers[layer], x, &in);
        leave(t);
    }
    x = norm(t, "norm", x, &w->norm);
    if (target->last_only) x = last_token(t, "last", x);
    leave(t);

    enter(t, "output");
    Tensor *logits = linear(t, "logits", x, &model->output); /* [batch, target, vocabulary] */
    Tensor *probabilities = softmax(t, "probabilities", logits);
    leave(t);
    return (Prediction){logits, probabilities};
}
