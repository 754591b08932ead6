#include "tape/tape.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ops/ops.h"
#include "tape/overrides.h"

#define CACHE_LINE 64
/* The deepest model, with dropout on and every weight overridden, has about 1,600 tensors. */
#define MOST_TENSORS 4096
#define MOST_SCOPES 1024

Tape *gf_tape_create(void) {
    Tape *t = gf_allocate(sizeof *t);
    if (t) *t = (Tape){0};
    return t;
}

void tape_release(Tape *t) {
    free(t->arena);
    *t = (Tape){0};
}

void gf_tape_free(Tape *t) {
    if (t) tape_release(t);
    free(t);
}

const Tape *plan_job(const Tape *t, Job *job, void *arguments) {
    static Tensor tensors[MOST_TENSORS];
    static Name scopes[MOST_SCOPES];
    static Tape plan;
    plan = (Tape){.weights = t->weights, .conditions = t->conditions, .wants_gradients = t->wants_gradients};
    plan.planning = true;
    plan.tensors = tensors;
    plan.scopes = scopes;
    job(&plan, arguments);
    return &plan;
}

bool tape_reserve(Tape *t, const char *subject, int tensors, int scopes, double stored_bytes) {
    const size_t records = (tensors * sizeof(Tensor)) + (scopes * sizeof(Name));
    const double needed = (double)records + CACHE_LINE + stored_bytes;
    if (!check_memory(subject, needed)) return false;
    if (needed > (double)t->arena_size) {
        /* Jobs often grow a token at a time, so a small arena grows with room to spare. */
        const size_t size = (size_t)(needed + (t->arena ? fmin(needed / 2, 32e6) : 0));
        void *arena = gf_allocate(size);
        if (!arena) return false;
        free(t->arena);
        t->arena = arena;
        t->arena_size = size;
    }
    t->tensors = t->arena;
    t->scopes = (Name *)(t->tensors + tensors);
    t->storage = (char *)t->arena + records;
    t->storage += -(uintptr_t)t->storage % CACHE_LINE;
    t->tensor_room = tensors;
    t->tensor_count = t->scope_count = 0;
    t->scope = NULL;
    t->stored_bytes = 0;
    return true;
}

bool run_job(Tape *t, const char *subject, Job *job, void *arguments) {
    const Tape *plan = plan_job(t, job, arguments);
    if (!tape_reserve(t, subject, plan->tensor_count, plan->scope_count, plan->stored_bytes)) return false;
    job(t, arguments);
    return true;
}

void *tape_take(Tape *t, double bytes) {
    const double start = t->stored_bytes;
    t->stored_bytes += ceil(bytes / CACHE_LINE) * CACHE_LINE;
    if (t->planning) return NULL;
    /* The last cache line is cleared, so that the gaps between parameters hold no stray numbers. */
    memset(t->storage + (size_t)t->stored_bytes - CACHE_LINE, 0, CACHE_LINE);
    return t->storage + (size_t)start;
}

void enter(Tape *t, const char *part) {
    Name *scope = &t->scopes[t->scope_count++];
    *scope = (Name){t->scope, part};
    t->scope = scope;
}

void enter_layer(Tape *t, int layer) {
    static const char *const numbers[GF_MAX_LAYERS] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"};
    enter(t, numbers[layer]);
}

void leave(Tape *t) { t->scope = t->scope->outer; }

static Tensor *keep(Tape *t, Name name, const Tensor *description) {
    Tensor *out = &t->tensors[t->tensor_count++];
    *out = *description;
    out->name = name;
    if (out->op->shape) out->op->shape(out);

    const bool overridden = is_overridden(t, out);
    out->borrowed = out->op == &same_op && !overridden;
    if (out->borrowed) {
        out->values = out->inputs[0]->values;
        return out;
    }
    const double count = stored_count(out);
    out->values = tape_take(t, count * sizeof(float));
    /* The plan leaves room for a gradient, which the backward walk takes when it needs it. */
    if (t->planning && t->wants_gradients && out->op->backward) tape_take(t, count * sizeof(float));
    if (overridden) out->overridden = tape_take(t, count * sizeof(bool));
    if (t->planning) return out;

    out->op->forward(out);
    if (overridden) apply_overrides(t, out);
    return out;
}

/* An override of a weight goes into a copy on this tape, so that the model is never damaged. */
static Tensor *weight_to_use(Tape *t, Tensor *weight) {
    if (!weight || weight->kind == GF_ACTIVATION || !is_overridden(t, weight)) return weight;
    const Tensor copy = {.op = &given_op,
                         .data = weight->values,
                         .shape = weight->shape,
                         .kind = weight->kind,
                         .packed = weight->packed};
    return keep(t, weight->name, &copy);
}

Tensor *record(Tape *t, const char *name, const Tensor *description) {
    if (!t->conditions || t->conditions->override_count == 0) return keep(t, (Name){t->scope, name}, description);
    Tensor changed = *description;
    for (int input = 0; input < MAX_INPUTS; input++) changed.inputs[input] = weight_to_use(t, changed.inputs[input]);
    return keep(t, (Name){t->scope, name}, &changed);
}
