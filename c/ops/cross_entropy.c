/* Each token's loss is its surprise at the right answer: -ln(the probability that it gave the label).
 * Label smoothing spreads a little of the right answer over the whole vocabulary, so that certainty never pays. */
#include <math.h>

#include "kernels/rows.h"
#include "ops/ops.h"
#include "tape/explain.h"

static bool shape(Tensor *out) {
    const Tensor *logits = out->inputs[0];
    out->shape = out->inputs[1]->shape;
    return stored_count(out) * size_of(logits, -1) == stored_count(logits) && same_shape(logits, out->inputs[2]);
}

/* -1 for padding. */
static int label_of(const Tensor *out, int token) {
    const float label = out->inputs[1]->values[token];
    return label >= 0 && label < (float)size_of(out->inputs[0], -1) ? (int)label : -1;
}

typedef struct {
    float at_label, mean;
} Surprise;

/* A tiny probability rounds to 0, which has no logarithm. The likeliest token's never does, and every other token is
 * more surprising than that one by exactly the gap between their logits. */
static Surprise surprise_of(const Tensor *out, int token, int label) {
    const int vocabulary = size_of(out->inputs[0], -1);
    const float *logits = row_of(out->inputs[0], out->inputs[0]->values, token);
    const float *probabilities = row_of(out->inputs[0], out->inputs[2]->values, token);
    const float largest = row_largest(logits, vocabulary);
    const float least = -logf(row_largest(probabilities, vocabulary));
    const float mean_logit = row_sum(logits, vocabulary) / (float)vocabulary;
    return (Surprise){least + (largest - logits[label]), least + (largest - mean_logit)};
}

static void forward(Tensor *out) {
    const float smoothing = out->number;
    for (int token = 0, tokens = cell_count(out); token < tokens; token++) {
        const int label = label_of(out, token);
        const Surprise surprise = label < 0 ? (Surprise){0, 0} : surprise_of(out, token, label);
        out->values[token] = ((1 - smoothing) * surprise.at_label) + (smoothing > 0 ? smoothing * surprise.mean : 0);
    }
}

/* Taken together with the softmax, the gradient of a logit is simply its probability minus what that should be. */
static void backward(const Tensor *out) {
    Tensor *logits = out->inputs[0];
    float *logit_gradient = gradient_of(logits);
    const int vocabulary = size_of(logits, -1);
    const float smoothing = out->number;
    const float spread_evenly = smoothing / (float)vocabulary;
    for (int token = 0, tokens = cell_count(out); token < tokens; token++) {
        const int label = label_of(out, token);
        if (label < 0) continue;
        const float incoming = out->gradient[token];
        const float *probabilities = row_of(logits, out->inputs[2]->values, token);
        float *restrict gradient = row_of(logits, logit_gradient, token);
        for (int i = 0; i < vocabulary; i++) gradient[i] += incoming * (probabilities[i] - spread_evenly);
        gradient[label] -= incoming * (1 - smoothing);
    }
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const int label = label_of(out, cell);
    explain_cell(e, "label", out->inputs[1], cell);
    explain_number(e, "smoothing", out->number);
    if (label < 0) return;
    const Surprise surprise = surprise_of(out, cell, label);
    explain_cell(e, "probability", out->inputs[2], (cell * size_of(out->inputs[2], -1)) + label);
    explain_number(e, "surprise", surprise.at_label);
    explain_number(e, "mean_surprise", surprise.mean);
}

const Op cross_entropy_op = {"cross_entropy", 3, 3, shape, forward, backward, explain};

Tensor *cross_entropy(Tape *t, const char *name, Tensor *logits, Tensor *labels, Tensor *probabilities,
                      float smoothing) {
    return record(t, name,
                  &(Tensor){.op = &cross_entropy_op, .inputs = {logits, labels, probabilities}, .number = smoothing});
}
