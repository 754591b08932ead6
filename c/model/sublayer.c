/* The wrapping of every attention and feed-forward. The branch does not replace the stream: it adds to it.
 *
 *     pre-norm:   stream + dropout(branch(norm(stream)))
 *     post-norm:  norm(stream + dropout(branch(stream)))
 */
#include "model/parts.h"

Sublayer begin_sublayer(Tape *t, const char *name, const Norm *w, Tensor *stream) {
    enter(t, name);
    stream = same(t, "input", stream);
    Tensor *x = t->conditions->norm_order == GF_PRE_NORM ? norm(t, "norm", stream, w) : stream;
    return (Sublayer){w, stream, x};
}

Tensor *end_sublayer(Tape *t, Sublayer sublayer, Tensor *branch) {
    branch = dropout(t, "output_dropped", branch);
    Tensor *x = t->conditions->no_residuals ? same(t, "sum", branch) : add(t, "sum", sublayer.stream, branch);
    if (t->conditions->norm_order == GF_POST_NORM) x = norm(t, "norm", x, sublayer.norm);
    x = same(t, "result", x);
    leave(t);
    return x;
}
