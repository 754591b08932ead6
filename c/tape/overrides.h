/* Overrides: changing a tensor, by name, between the op that makes it and the ops that use it. */
#ifndef GF_TAPE_OVERRIDES_H
#define GF_TAPE_OVERRIDES_H

#include "tape/tape.h"

bool is_overridden(const Tape *t, const Tensor *x);
void apply_overrides(const Tape *t, Tensor *x);
/* Passes when every override names something in the plan that it can be applied to. */
bool check_overrides(const Tape *plan);

#endif
