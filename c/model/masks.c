/* Which keys each query may look at. A mask is [batch, head, query, key], and 0 hides. */
#include "model/parts.h"

Tensor *sentence_lengths(Tape *t, const GfSentences *sentences) {
    return given_ints(t, "lengths", (Shape){1, {sentences->count}, {GF_AXIS_BATCH}}, sentences->lengths);
}

/* For queries made from x [batch, query, width]. */
static Shape mask_shape(const Tensor *x, int heads, int keys, GfAxis key_axis) {
    return (Shape){
        4, {size_of(x, 0), heads, size_of(x, 1), keys}, {GF_AXIS_BATCH, GF_AXIS_HEAD, x->shape.axes[1], key_axis}};
}

/* The whole source is known from the start, so only its padding is hidden. */
Tensor *padding_mask(Tape *t, const char *attention_name, int heads, const Tensor *x, Memory keys) {
    enter(t, attention_name);
    const Shape shape = mask_shape(x, heads, size_of(keys.vectors, 1), GF_AXIS_SOURCE);
    Tensor *mask = attention_mask(t, "mask", shape, keys.lengths, NULL);
    leave(t);
    return mask;
}

/* tril with diagonal 0 is the causal pattern: a token sees itself and the past. The others are there to be tried. */
static Tensor *pattern(Tape *t, int heads, const DecoderInput *target) {
    const int length = target->sentences->length;
    const int diagonal = t->conditions->mask_diagonal;
    const Shape square = {2, {length, length}, {GF_AXIS_TARGET, GF_AXIS_TARGET}};
    const Shape per_head = {3, {heads, length, length}, {GF_AXIS_HEAD, GF_AXIS_TARGET, GF_AXIS_TARGET}};
    if (target->cache) return NULL; /* the newest token has no future to hide */
    if (target->mask)
        return given(t, "pattern", target->mask_cells == length * length ? square : per_head, target->mask);
    switch (t->conditions->mask) {
    case GF_MASK_TRIL: return triangle(t, "pattern", &tril_op, square, diagonal);
    case GF_MASK_TRIU: return triangle(t, "pattern", &triu_op, square, diagonal);
    case GF_MASK_ZEROS: return given(t, "pattern", square, NULL);
    default: return NULL;
    }
}

Tensor *decoder_mask(Tape *t, int heads, const Tensor *x, const DecoderInput *target) {
    const int keys = target->sentences->length + (target->cache ? target->cache->past_tokens : 0);
    Tensor *lengths = sentence_lengths(t, target->sentences);
    enter(t, "self_attention");
    Tensor *mask =
        attention_mask(t, "mask", mask_shape(x, heads, keys, GF_AXIS_TARGET), lengths, pattern(t, heads, target));
    leave(t);
    return mask;
}
