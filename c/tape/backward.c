#include "tape/backward.h"

#include <string.h>

#define MOST_SPARES 32

/* An activation's gradient is needed only until its own op has passed it on. Unless someone wants to look at it, its
 * memory then goes to the next tensor of that size, and so is still in the cache. */
static struct {
    Tape *tape;
    const Tensor *spares[MOST_SPARES];
    int spare_count;
} walk;

static float *new_gradient(const Tensor *x) {
    const int cells = cell_count(x);
    for (int i = walk.spare_count - 1; i >= 0; i--) {
        const Tensor *spare = walk.spares[i];
        if (cell_count(spare) != cells) continue;
        walk.spares[i] = walk.spares[--walk.spare_count];
        return spare->gradient;
    }
    return tape_take(walk.tape, (double)cells * sizeof(float));
}

float *gradient_storage(Tensor *x) {
    x = owner_of(x);
    if (!x->gradient) x->gradient = new_gradient(x);
    return x->gradient;
}

float *gradient_of(Tensor *x) {
    x = owner_of(x);
    if (!x->has_gradient) memset(gradient_storage(x), 0, (size_t)stored_count(x) * sizeof(float));
    x->has_gradient = true;
    return x->gradient;
}

void add_product_to_gradient(Tensor *x, Matrix gradient, Matrix a, Matrix b) {
    x = owner_of(x);
    if (x->has_gradient)
        multiply_add(gradient, a, b);
    else
        multiply(gradient, a, b, NULL);
    x->has_gradient = true;
}

/* The tape is in the order of computation. Going backwards, a tensor's gradient is therefore complete when its turn
 * comes: everything that used it has had its say. */
void backpropagate(Tape *t) {
    walk.tape = t;
    walk.spare_count = 0;
    gradient_of(&t->tensors[t->tensor_count - 1])[0] = 1;
    for (int place = t->tensor_count - 1; place >= 0; place--) {
        Tensor *x = &t->tensors[place];
        if (!x->has_gradient) continue;
        x->op->backward(x);
        if (t->keeps_gradients) continue;
        x->has_gradient = false;
        if (walk.spare_count < MOST_SPARES) walk.spares[walk.spare_count++] = x;
    }
}
