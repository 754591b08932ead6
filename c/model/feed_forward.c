/* Attention moves information between tokens. The feed-forward then works on each token by itself. */
#include "model/parts.h"

Tensor *feed_forward(Tape *t, const FeedForward *w, Tensor *x) {
    Tensor *hidden = linear(t, "hidden", x, &w->widen); /* [batch, token, hidden] */
    /* Without this bend between them, the two linear layers would amount to one. */
    Tensor *activated = dropout(t, "activated_dropped", relu(t, "activated", hidden));
    return linear(t, "output", activated, &w->narrow); /* [batch, token, width] */
}
