/* The tape: each op computes at once, and leaves its tensor here under a name.
 *
 * A job is a function that calls ops. It is called twice. The first call is a plan, in which ops only work out their
 * shapes; that tells how much memory the job needs, so it can be refused before it starts. The second call has exactly
 * that memory, so no op can fail, and the model's code needs no error handling. */
#ifndef GF_TAPE_TAPE_H
#define GF_TAPE_TAPE_H

#include "api/model.h"
#include "tape/tensor.h"

typedef GfTape Tape;

struct GfTape {
    /* Set by the caller before a job. */
    const Tape *weights;            /* where to look for a name that is not on this tape */
    const GfConditions *conditions; /* lasts only as long as the job */
    bool wants_gradients;
    bool keeps_gradients; /* those of the activations too, for looking at */

    Tensor *tensors;
    int tensor_count, tensor_room;
    Name *scopes;
    int scope_count;
    const Name *scope; /* what the names of new tensors start with */

    bool planning;
    void *arena; /* one block, which the next job reuses */
    size_t arena_size;
    char *storage; /* the part of it after the tensors and scopes */
    double stored_bytes;
};

typedef void Job(Tape *t, void *arguments);

/* Calls the job without computing anything. The plan lasts until the next one. */
const Tape *plan_job(const Tape *t, Job *job, void *arguments);
/* Plans the job, makes room and runs it. If it is refused, the tape keeps what it had. */
bool run_job(Tape *t, const char *subject, Job *job, void *arguments);
/* Empties the tape, with room for this much. */
bool tape_reserve(Tape *t, const char *subject, int tensors, int scopes, double stored_bytes);
void tape_release(Tape *t);

/* Names made between these two calls start with `part`. */
void enter(Tape *t, const char *part);
void enter_layer(Tape *t, int layer);
void leave(Tape *t);

/* Computes a tensor from its op, inputs and settings, and keeps it. */
Tensor *record(Tape *t, const char *name, const Tensor *description);
/* Memory that lasts as long as the tensors do. NULL in a plan. */
void *tape_take(Tape *t, double bytes);

#endif
