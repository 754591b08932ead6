/* From token ids [batch, token] to the vectors that enter the first layer [batch, token, width]. */
#include <math.h>

#include "model/parts.h"

Tensor *embed(Tape *t, const Stack *w, const GfSentences *sentences, GfAxis token, int first_position) {
    const GfConditions *switches = t->conditions;
    const Shape shape = {2, {sentences->count, sentences->length}, {GF_AXIS_BATCH, token}};
    const float width = (float)size_of(w->embedding, 1);
    Tensor *ids = given_ints(t, "ids", shape, sentences->ids);

    /* The table starts small. Scaling brings its rows to about the size of the positions, which lie in -1 .. 1. */
    enter(t, "embedding");
    Tensor *rows = lookup(t, "rows", w->embedding, ids);
    Tensor *words = scale(t, "scaled", rows, switches->no_embedding_scale ? 1 : sqrtf(width));
    leave(t);

    /* Attention treats its tokens as a set. Adding each one's place is what tells the model their order. */
    enter(t, "position");
    Tensor *places = lookup(t, "rows", w->positions, counting(t, "ids", shape, first_position));
    Tensor *x = switches->no_positions ? same(t, "sum", words) : add(t, "sum", words, places);
    x = dropout(t, "sum_dropped", x);
    leave(t);
    return x;
}
