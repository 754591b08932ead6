#include "model/run.h"

#include <stdlib.h>

#include "tape/overrides.h"

#define MOST_OVERRIDES 65536

typedef struct {
    const Model *model;
    const GfBatch *batch;
    const int *labels; /* [batch, target], with -1 at the padding */
    Loss loss;
} Pass;

static void forward_pass(Tape *t, void *arguments) {
    const Pass *pass = arguments;
    const GfBatch *batch = pass->batch;
    const Memory memory = encoder(t, pass->model, batch->source);
    const DecoderInput target = {.sentences = batch->target, .mask_cells = batch->mask_cells, .mask = batch->mask};
    Prediction prediction = decoder(t, pass->model, &target, memory);
    if (!batch->labels) return;

    enter(t, "loss");
    if (pass->loss.softmax_twice)
        prediction = (Prediction){prediction.probabilities, softmax(t, "probabilities", prediction.probabilities)};
    const Shape shape = {2, {batch->target->count, batch->target->length}, {GF_AXIS_BATCH, GF_AXIS_TARGET}};
    Tensor *labels = given_ints(t, "labels", shape, pass->labels);
    Tensor *losses =
        cross_entropy(t, "per_token", prediction.logits, labels, prediction.probabilities, pass->loss.smoothing);
    mean_loss(t, "mean", losses, pass->loss.label_count);
    leave(t);
}

bool check_conditions(const GfConditions *c) {
    return check_range("norm_order", c->norm_order, GF_PRE_NORM, GF_POST_NORM) &&
           check_range("norm_formula", c->norm_formula, GF_NORM_SAMPLE, GF_NORM_PYTORCH) &&
           check_range("mask", c->mask, GF_MASK_TRIL, GF_MASK_NONE) &&
           check_range("mask_fill", c->mask_fill, GF_FILL_MINUS_BILLION, GF_FILL_MINUS_INFINITY) &&
           check_range("dropout", c->dropout, 0, 0.99F) &&
           check_range("overrides", c->override_count, 0, MOST_OVERRIDES);
}

bool check_token(const char *subject, int id, int vocabulary) {
    return (id >= 0 && id < vocabulary) || fail("unknown_token", subject, id, 0, vocabulary - 1);
}

static bool check_lengths(const char *subject, const GfSentences *s, int max_length) {
    if (s->count < 1 || s->length < 1) return fail("empty_input", subject, 0, 0, 0);
    if (s->length > max_length) return fail("too_long", subject, s->length, 1, max_length);
    if (!check_range("batch", s->count, 1, GF_MAX_BATCH)) return false;
    for (int i = 0; i < s->count; i++) {
        if (s->lengths[i] < 1) return fail("empty_input", subject, 0, 0, 0);
        if (!check_range("length", s->lengths[i], 1, s->length)) return false;
    }
    return true;
}

bool check_sentences(const char *subject, const GfSentences *s, int vocabulary, int max_length) {
    if (!check_lengths(subject, s, max_length)) return false;
    for (int i = 0; i < s->count * s->length; i++)
        if (!check_token(subject, s->ids[i], vocabulary)) return false;
    return true;
}

static int label_at(const GfSentences *labels, int cell) {
    return cell % labels->length < labels->lengths[cell / labels->length] ? labels->ids[cell] : -1;
}

int count_labels(const GfSentences *labels) {
    int count = 0;
    for (int cell = 0; cell < labels->count * labels->length; cell++) count += label_at(labels, cell) >= 0;
    return count;
}

static bool check_labels(const GfSentences *labels, const GfSentences *target, const GfConfig *config) {
    if (!check_lengths("labels", labels, config->max_length)) return false;
    if (labels->count != target->count) return fail("batch_mismatch", "labels", labels->count, 0, target->count);
    if (labels->length != target->length) return fail("wrong_size", "labels", labels->length, 0, target->length);
    for (int cell = 0; cell < labels->count * labels->length; cell++)
        if (label_at(labels, cell) != -1 && !check_token("labels", labels->ids[cell], config->target_vocabulary))
            return false;
    return count_labels(labels) > 0 || fail("empty_input", "labels", 0, 0, 0);
}

static bool check_batch(const GfBatch *batch, const GfConfig *config) {
    const GfSentences *target = batch->target;
    if (!check_sentences("source", batch->source, config->source_vocabulary, config->max_length) ||
        !check_sentences("target", target, config->target_vocabulary, config->max_length))
        return false;
    if (target->count != batch->source->count)
        return fail("batch_mismatch", "target", target->count, 0, batch->source->count);
    const int square = target->length * target->length;
    if (batch->mask && batch->mask_cells != square && batch->mask_cells != square * config->heads)
        return fail("mask_shape", "mask", batch->mask_cells, square, square * config->heads);
    return !batch->labels || check_labels(batch->labels, target, config);
}

bool check_run(const Model *model, const GfBatch *batch, const GfConditions *conditions) {
    if (!check_conditions(conditions) || !check_batch(batch, &model->config)) return false;
    Pass pass = {.model = model, .batch = batch};
    return conditions->override_count == 0 ||
           check_overrides(plan_job(&(Tape){.conditions = conditions}, forward_pass, &pass));
}

/* An overridden value has no op to go back through. */
static bool wants_gradients(const GfBatch *batch, const GfConditions *conditions) {
    return batch->labels && conditions->override_count == 0;
}

bool run_batch(Tape *t, Model *model, const GfBatch *batch, const GfConditions *conditions, Loss loss) {
    const int label_cells = batch->labels ? batch->labels->count * batch->labels->length : 0;
    int *labels = gf_allocate(label_cells * sizeof *labels);
    if (!labels) return false;
    for (int cell = 0; cell < label_cells; cell++) labels[cell] = label_at(batch->labels, cell);

    t->conditions = conditions;
    t->wants_gradients = wants_gradients(batch, conditions);
    const bool ran = run_job(t, "run", forward_pass, &(Pass){model, batch, labels, loss});
    t->conditions = NULL;
    free(labels);
    if (!ran) return false;
    t->weights = &model->weights;
    if (t->wants_gradients) backpropagate(t);
    return true;
}

float loss_of(const Tape *t) { return t->tensors[t->tensor_count - 1].values[0]; }

bool gf_run(Tape *t, Model *model, const GfBatch *batch, const GfConditions *conditions) {
    if (!check_run(model, batch, conditions)) return false;
    if (wants_gradients(batch, conditions) && !clear_gradients(model)) return false;
    t->keeps_gradients = true;
    const Loss loss = {.label_count = batch->labels ? count_labels(batch->labels) : 0};
    return run_batch(t, model, batch, conditions, loss);
}
