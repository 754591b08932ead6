/* Training. A step is gf_trainer_gradient and then gf_trainer_update.
 *
 * What a step learns from depends only on the seed and the step's number. Several workers can therefore share a step:
 * each holds the same weights and finds the gradient of its own shards, they add these up, and all make the same
 * update. */
#ifndef GF_API_TRAINING_H
#define GF_API_TRAINING_H

#include "api/model.h"

#define GF_MAX_SHARDS 64
#define GF_MAX_PAIRS 1000000

typedef struct GfTrainer GfTrainer;

typedef struct {
    int steps, warmup_steps;
    float learning_rate; /* the peak: the rate climbs to it during the warm-up, and then falls in a line to 0 */
    int constant_rate;   /* stays at the peak instead */
    float beta1, beta2, epsilon;
    float weight_decay;
    float clip; /* the longest that the gradient may be; 0 for no limit */
    float label_smoothing;
    int batch_sentences; /* for a task */
    int batch_tokens;    /* for sentence pairs, padding included */
    int shards;          /* a step's batch is run in this many parts */
    /* Two mistakes. */
    int unshifted_target; /* the decoder is given the very tokens that it should predict */
    int softmax_twice;
} GfTraining;

/* Sentence i is ids[offsets[i]] up to ids[offsets[i + 1]], with no start or end token. */
typedef struct {
    int count;
    const int *source_ids, *source_offsets;
    const int *target_ids, *target_offsets;
} GfPairs;

/* The conditions give the switches, the dropout rate and the seed; overrides are left out. */
GF_API GfTrainer *gf_trainer_create(GfModel *model, const GfTraining *settings, const GfConditions *conditions);
GF_API void gf_trainer_free(GfTrainer *trainer);

/* What to learn from. `task` is a Task of train/tasks.h. The pairs are copied, less any that are too long. */
GF_API bool gf_trainer_use_task(GfTrainer *trainer, int task);
GF_API bool gf_trainer_use_pairs(GfTrainer *trainer, const GfPairs *pairs);

/* Finds the loss and gradient of every `workers`-th shard of this step, from shard `worker`.
 * Keeping the activations' gradients, to look at them on the trainer's tape, is a little slower. */
GF_API bool gf_trainer_gradient(GfTrainer *trainer, int worker, int workers, bool keep_gradients);
/* The same for a batch of the caller's, which has labels. */
GF_API bool gf_trainer_batch_gradient(GfTrainer *trainer, const GfBatch *batch);
/* Adds part of another worker's gradient, from place `start` of GfTrainerState.gradient. */
GF_API bool gf_trainer_add_gradient(GfTrainer *trainer, const float *values, int start, int count);

typedef struct {
    int step; /* how many are done */
    float loss;
    float rate;
    float gradient_norm;
    float clip_factor;                         /* 1 where the gradient was short enough */
    float first_correction, second_correction; /* Adam divides its averages by these */
} GfStepReport;

/* `other_loss` is the other workers' part. If the loss or the gradient is not finite, the weights stay as they are. */
GF_API const GfStepReport *gf_trainer_update(GfTrainer *trainer, float other_loss);

/* One weight's update, term by term. */
typedef struct {
    float before, gradient, clipped;
    float first_before, first, first_corrected;
    float second_before, second, second_corrected;
    float decay, change, after; /* after = before + decay + change */
} GfWeightUpdate;

/* Each update from now on records what it does to this cell of a parameter, counted row-major. */
GF_API const GfWeightUpdate *gf_trainer_watch(GfTrainer *trainer, const GfTensor *weight, int cell);

typedef struct {
    int step;
    float loss;    /* this worker's part of the step under way */
    GfTape *tape;  /* the last shard's run */
    GfTape *first; /* Adam's averages, named and shaped like the weights */
    GfTape *second;
    float *gradient;
    int gradient_floats;
    int pairs_used, steps_per_epoch; /* 0 for a task */
} GfTrainerState;

GF_API const GfTrainerState *gf_trainer_state(GfTrainer *trainer);
/* For resuming, and for changing the peak rate on the way. */
GF_API bool gf_trainer_seek(GfTrainer *trainer, int step, float learning_rate);

#endif
