/* The second half of a training step: from the gradient to new weights, by AdamW. */
#include <math.h>

#include "kernels/adam.h"
#include "kernels/rows.h"
#include "train/trainer.h"

/* Early gradients are wild, so the rate starts low. Late in training, small steps let the weights settle. */
static float rate_at(const GfTraining *s, int step) {
    if (step < s->warmup_steps) return s->learning_rate * (float)(step + 1) / (float)s->warmup_steps;
    if (s->constant_rate) return s->learning_rate;
    return step < s->steps ? s->learning_rate * (float)(s->steps - step) / (float)(s->steps - s->warmup_steps) : 0;
}

static float gradient_norm(const Model *model) {
    double squares = 0;
    for (const Tensor *w = model->weights.tensors; w->kind == GF_PARAMETER; w++)
        squares += row_dot(w->gradient, w->gradient, (int)stored_count(w));
    return (float)sqrt(squares);
}

/* Moves the floats of one parameter, and notes what happens to the watched one if it is among them. */
static void update_weights(Trainer *trainer, const AdamStep *step, size_t start, size_t end) {
    float *weights = trainer->model->parameters;
    float *first = trainer->first->parameters;
    float *second = trainer->second->parameters;
    const float *gradient = trainer->model->gradient;
    const size_t i = trainer->watched;
    const bool watching = trainer->watching && i >= start && i < end;
    GfWeightUpdate *u = &trainer->update;
    if (watching) *u = (GfWeightUpdate){.before = weights[i], .first_before = first[i], .second_before = second[i]};

    adam_update(step, weights + start, gradient + start, first + start, second + start, (int)(end - start));

    if (!watching) return;
    u->gradient = gradient[i];
    u->clipped = gradient[i] * step->gradient_factor;
    u->first = first[i];
    u->first_corrected = first[i] * step->first_correction;
    u->second = second[i];
    u->second_corrected = second[i] * step->second_correction;
    u->after = weights[i];
    u->decay = u->before * (step->decay - 1);
    u->change = u->after - u->before - u->decay;
}

const GfStepReport *gf_trainer_update(Trainer *trainer, float other_loss) {
    static GfStepReport report;
    const GfTraining *s = &trainer->settings;
    const Model *model = trainer->model;
    const float length = gradient_norm(model);
    report = (GfStepReport){
        .step = trainer->step + 1,
        .loss = trainer->loss + other_loss,
        .rate = rate_at(s, trainer->step),
        .gradient_norm = length,
        .clip_factor = s->clip > 0 && length > s->clip ? s->clip / length : 1,
        .first_correction = (float)(1 - pow(s->beta1, trainer->step + 1)),
        .second_correction = (float)(1 - pow(s->beta2, trainer->step + 1)),
    };
    if (!isfinite(report.loss) || !isfinite(length)) {
        fail("diverged", "", report.step, 0, s->learning_rate);
        return NULL;
    }

    AdamStep step = {
        .gradient_factor = report.clip_factor,
        .beta1 = s->beta1,
        .beta2 = s->beta2,
        .epsilon = s->epsilon,
        .first_correction = 1 / report.first_correction,
        .second_correction = 1 / report.second_correction,
        .rate = report.rate,
    };
    for (const Tensor *w = model->weights.tensors; w->kind == GF_PARAMETER; w++) {
        /* Decay keeps the matrices small. Gains and biases are few, and 0 is no natural value for a gain. */
        step.decay = w->shape.rank == 2 ? 1 - (report.rate * s->weight_decay) : 1;
        update_weights(trainer, &step, w->values - model->parameters, w[1].values - model->parameters);
    }
    trainer->step++;
    return &report;
}

const GfWeightUpdate *gf_trainer_watch(Trainer *trainer, const Tensor *weight, int cell) {
    const Tape *weights = &trainer->model->weights;
    if (weight < weights->tensors || weight >= weights->tensors + weights->tensor_count ||
        weight->kind != GF_PARAMETER) {
        fail("no_gradient", gf_tensor_name(weight), 0, 0, 0);
        return NULL;
    }
    if (!check_range("index", cell, 0, cell_count(weight) - 1)) return NULL;
    trainer->watching = true;
    trainer->watched = (weight->values - trainer->model->parameters) + stored_at(weight, cell);
    return &trainer->update;
}
