/* Multi-head attention. Each token of x asks a question (its query). Each token of the memory offers a key, to be
 * matched against that, and a value, to be handed over in proportion to the match. In self-attention the memory is x.
 */
#include <math.h>

#include "model/parts.h"

/* Keys and values of earlier tokens come from the cache, and those of the new ones go into it. */
static void use_cache(Tape *t, KeyValueCache *cache, Tensor **k, Tensor **v) {
    if (!*k) {
        *k = cache->keys;
        *v = cache->values;
    } else if (cache->keys) {
        *k = append_tokens(t, "k_cached", cache->keys, cache->parents, *k);
        *v = append_tokens(t, "v_cached", cache->values, cache->parents, *v);
    }
    if (t->planning) return; /* a plan's tensors have no values to keep */
    cache->keys = *k;
    cache->values = *v;
}

/* x [batch, query, width] attends over memory [batch, key, width]. The memory is NULL if the cache has it all. */
Tensor *attention(Tape *t, const Attention *w, Tensor *x, Tensor *memory, Tensor *mask, KeyValueCache *cache) {
    Tensor *q =
        split_heads(t, "q_heads", linear(t, "q", x, &w->query), w->heads); /* [batch, head, query, head_width] */
    Tensor *k = NULL;                                                      /* [batch, head, key, head_width] */
    Tensor *v = NULL;
    if (memory) {
        k = split_heads(t, "k_heads", linear(t, "k", memory, &w->key), w->heads);
        v = split_heads(t, "v_heads", linear(t, "v", memory, &w->value), w->heads);
    }
    if (cache) use_cache(t, cache, &k, &v);

    /* A sum of head_width products grows like sqrt(head_width). Unscaled, softmax would give one key everything. */
    const float factor = t->conditions->no_attention_scale ? 1 : 1 / sqrtf((float)size_of(q, -1));
    Tensor *scores = matmul_transposed(t, "scores", q, k); /* [batch, head, query, key] */
    Tensor *scaled = scale(t, "scaled", scores, factor);
    Tensor *masked = masked_fill(t, "masked", scaled, same(t, "mask", mask));
    Tensor *weights = dropout(t, "weights_dropped", softmax(t, "weights", masked));

    Tensor *context = matmul(t, "context", weights, v); /* [batch, head, query, head_width] */
    Tensor *merged = merge_heads(t, "merged", context); /* [batch, query, width] */
    return linear(t, "output", merged, &w->output);     /* the first place where the heads mix */
}
