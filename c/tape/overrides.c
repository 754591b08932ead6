#include "tape/overrides.h"

#include <string.h>

#include "ops/ops.h"

bool is_overridden(const Tape *t, const Tensor *x) {
    for (int i = 0; t->conditions && i < t->conditions->override_count; i++)
        if (name_matches(&x->name, t->conditions->overrides[i].tensor)) return true;
    return false;
}

static float new_value(const GfOverride *override, const Tensor *x, int cell, int row, int column) {
    switch (override->action) {
    case GF_BYPASS: return x->inputs[(int) override->value]->values[cell];
    case GF_TRIL: return in_triangle(&tril_op, row, column, override->value);
    case GF_TRIU: return in_triangle(&triu_op, row, column, override->value);
    default: return override->value;
    }
}

static void apply(const GfOverride *override, Tensor *x) {
    /* Axes of size 1 go in front, so that one set of loops serves every rank. */
    int size[GF_MAX_RANK];
    int start[GF_MAX_RANK];
    int end[GF_MAX_RANK];
    for (int axis = 0, own = x->shape.rank - GF_MAX_RANK; axis < GF_MAX_RANK; axis++, own++) {
        const int place = own < 0 ? GF_WHOLE_AXIS : override->index[own];
        size[axis] = own < 0 ? 1 : size_of(x, own);
        if (place >= size[axis]) return; /* the output may not have grown that far yet */
        start[axis] = place == GF_WHOLE_AXIS ? 0 : place;
        end[axis] = place == GF_WHOLE_AXIS ? size[axis] : place + 1;
    }
    for (int i = start[0]; i < end[0]; i++)
        for (int j = start[1]; j < end[1]; j++)
            for (int row = start[2]; row < end[2]; row++)
                for (int column = start[3]; column < end[3]; column++) {
                    const int cell = (((((i * size[1]) + j) * size[2]) + row) * size[3]) + column;
                    x->values[stored_at(x, cell)] = new_value(override, x, cell, row, column);
                    x->overridden[cell] = true;
                }
}

void apply_overrides(const Tape *t, Tensor *x) {
    memset(x->overridden, 0, cell_count(x) * sizeof(bool));
    for (int i = 0; i < t->conditions->override_count; i++)
        if (name_matches(&x->name, t->conditions->overrides[i].tensor)) apply(&t->conditions->overrides[i], x);
}

static bool can_bypass(const Tensor *x, float input) {
    return input >= 0 && input < MAX_INPUTS && x->inputs[(int)input] && !x->inputs[(int)input]->packed &&
           same_shape(x, x->inputs[(int)input]);
}

static bool check_override(const Tape *plan, const GfOverride *override) {
    if (!check_range("action", override->action, GF_SET, GF_TRIU)) return false;
    for (int axis = 0; axis < GF_MAX_RANK; axis++)
        if (override->index[axis] != GF_WHOLE_AXIS && !check_range("index", override->index[axis], 0, INT32_MAX))
            return false;
    bool found = false;
    for (const Tensor *x = plan->tensors; x < plan->tensors + plan->tensor_count; x++) {
        if (!name_matches(&x->name, override->tensor)) continue;
        found = true;
        if (override->action == GF_BYPASS && !can_bypass(x, override->value))
            return fail("cannot_bypass", override->tensor, override->value, 0, 0);
    }
    return found || fail("unknown_tensor", override->tensor, 0, 0, 0);
}

bool check_overrides(const Tape *plan) {
    for (int i = 0; i < plan->conditions->override_count; i++)
        if (!check_override(plan, &plan->conditions->overrides[i])) return false;
    return true;
}
