/* The first half of a training step: from examples to a gradient. */
#include "train/trainer.h"

#include <stdlib.h>

#include "kernels/random.h"
#include "kernels/rows.h"

#define MOST_STEPS 100000000
#define MOST_RATE 1000

/* Separate streams of random numbers from the one seed. */
enum { FOR_EXAMPLES, FOR_DROPOUT };

static bool check_settings(const GfTraining *s) {
    return check_range("steps", s->steps, 1, MOST_STEPS) &&
           check_range("warmup_steps", s->warmup_steps, 0, MOST_STEPS) &&
           check_range("learning_rate", s->learning_rate, 0, MOST_RATE) && check_range("beta1", s->beta1, 0, 0.9999F) &&
           check_range("beta2", s->beta2, 0, 0.9999F) && check_range("epsilon", s->epsilon, 1e-12F, 1) &&
           check_range("weight_decay", s->weight_decay, 0, 1) && check_range("clip", s->clip, 0, 1e6) &&
           check_range("label_smoothing", s->label_smoothing, 0, 1) &&
           check_range("shards", s->shards, 1, GF_MAX_SHARDS);
}

Trainer *gf_trainer_create(Model *model, const GfTraining *settings, const GfConditions *conditions) {
    /* The weights, their gradient, and Adam's two averages. */
    const double bytes = 4.0 * sizeof(float) * model->parameter_floats;
    if (!check_settings(settings) || !check_conditions(conditions) || !check_memory("training", bytes)) return NULL;
    Trainer *trainer = allocate_zeros(1, sizeof *trainer);
    if (!trainer) return NULL;
    trainer->model = model;
    trainer->settings = *settings;
    trainer->conditions = *conditions;
    trainer->conditions.override_count = 0;
    trainer->first = gf_model_create(&model->config);
    trainer->second = gf_model_create(&model->config);
    if (trainer->first && trainer->second && clear_gradients(model)) return trainer;
    gf_trainer_free(trainer);
    return NULL;
}

static void replace_examples(Trainer *trainer, TaskExamples *task, PairExamples *pairs) {
    task_examples_free(trainer->task);
    pair_examples_free(trainer->pairs);
    trainer->task = task;
    trainer->pairs = pairs;
}

void gf_trainer_free(Trainer *trainer) {
    if (!trainer) return;
    replace_examples(trainer, NULL, NULL);
    tape_release(&trainer->tape);
    gf_model_free(trainer->first);
    gf_model_free(trainer->second);
    free(trainer);
}

bool gf_trainer_use_task(Trainer *trainer, int task) {
    TaskExamples *examples = task_examples_create(task, &trainer->model->config, &trainer->settings);
    if (examples) replace_examples(trainer, examples, NULL);
    return examples != NULL;
}

bool gf_trainer_use_pairs(Trainer *trainer, const GfPairs *pairs) {
    PairExamples *examples = pair_examples_create(pairs, &trainer->model->config, &trainer->settings);
    if (examples) replace_examples(trainer, NULL, examples);
    return examples != NULL;
}

/* Adds one shard's part of the step's loss and gradient. */
static bool learn_from(Trainer *trainer, const GfBatch *batch, int shard, int labels_in_step) {
    GfConditions conditions = trainer->conditions;
    conditions.seed = derive_seed(derive_seed(derive_seed(conditions.seed, FOR_DROPOUT), trainer->step), shard);
    const Loss loss = {trainer->settings.label_smoothing, labels_in_step, trainer->settings.softmax_twice};
    if (!check_run(trainer->model, batch, &conditions) ||
        !run_batch(&trainer->tape, trainer->model, batch, &conditions, loss))
        return false;
    trainer->loss += loss_of(&trainer->tape);
    return true;
}

static bool begin_gradient(Trainer *trainer, bool keep_gradients) {
    trainer->tape.keeps_gradients = keep_gradients;
    trainer->loss = 0;
    return clear_gradients(trainer->model);
}

bool gf_trainer_gradient(Trainer *trainer, int worker, int workers, bool keep_gradients) {
    const int shard_count = trainer->settings.shards;
    if (!trainer->task && !trainer->pairs) return fail("no_examples", "", 0, 0, 0);
    if (!check_range("workers", workers, 1, shard_count) || !check_range("worker", worker, 0, workers - 1))
        return false;
    Shard shards[GF_MAX_SHARDS];
    const uint32_t seed = derive_seed(trainer->conditions.seed, FOR_EXAMPLES);
    if (trainer->task)
        task_shards(trainer->task, seed, trainer->step, shards, shard_count);
    else
        pair_shards(trainer->pairs, seed, trainer->step, shards, shard_count);

    int labels = 0;
    for (int shard = 0; shard < shard_count; shard++)
        for (int i = 0; i < shards[shard].count; i++) labels += shards[shard].examples[i].target_length + 1;

    bool learned = begin_gradient(trainer, keep_gradients);
    for (int shard = worker; learned && shard < shard_count; shard += workers) {
        GfBatch *batch = batch_of(shards[shard], trainer->settings.unshifted_target);
        learned = batch && learn_from(trainer, batch, shard, labels);
        free(batch);
    }
    return learned;
}

bool gf_trainer_batch_gradient(Trainer *trainer, const GfBatch *batch) {
    if (!batch->labels) return fail("empty_input", "labels", 0, 0, 0);
    return check_run(trainer->model, batch, &trainer->conditions) && begin_gradient(trainer, false) &&
           learn_from(trainer, batch, 0, count_labels(batch->labels));
}

bool gf_trainer_add_gradient(Trainer *trainer, const float *values, int start, int count) {
    const int floats = trainer->model->parameter_floats;
    if (!check_range("count", count, 0, floats) || !check_range("index", start, 0, floats - count)) return false;
    add_row(trainer->model->gradient + start, values, count);
    return true;
}

const GfTrainerState *gf_trainer_state(Trainer *trainer) {
    static GfTrainerState state;
    state = (GfTrainerState){
        .step = trainer->step,
        .loss = trainer->loss,
        .tape = &trainer->tape,
        .first = &trainer->first->weights,
        .second = &trainer->second->weights,
        .gradient = trainer->model->gradient,
        .gradient_floats = trainer->model->parameter_floats,
        .pairs_used = trainer->pairs ? trainer->pairs->count : 0,
        .steps_per_epoch = trainer->pairs ? trainer->pairs->steps_per_epoch : 0,
    };
    return &state;
}

bool gf_trainer_seek(Trainer *trainer, int step, float learning_rate) {
    if (!check_range("steps", step, 0, MOST_STEPS) || !check_range("learning_rate", learning_rate, 0, MOST_RATE))
        return false;
    trainer->step = step;
    trainer->settings.learning_rate = learning_rate;
    return true;
}
