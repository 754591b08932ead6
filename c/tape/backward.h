/* Backpropagation: the walk back along the tape, and where the ops put their gradients on the way. */
#ifndef GF_TAPE_BACKWARD_H
#define GF_TAPE_BACKWARD_H

#include "tape/tape.h"

/* Finds the gradient of the tape's last tensor, a single number, with respect to everything that it came from. */
void backpropagate(Tape *t);

/* x's gradient, to add to. The first call of a walk clears it. */
float *gradient_of(Tensor *x);
/* The same memory, not cleared: only for making the view below. */
float *gradient_storage(Tensor *x);
/* x's gradient += a b. If it is the first to arrive, it spares the clearing. */
void add_product_to_gradient(Tensor *x, Matrix gradient, Matrix a, Matrix b);

#endif
