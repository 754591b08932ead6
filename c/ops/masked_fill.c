/* Where the mask is 0, replaces the score with one so low that softmax gives it no weight. */
#include <math.h>

#include "ops/ops.h"
#include "tape/explain.h"

static void forward(Tensor *out) {
    const float *scores = out->inputs[0]->values;
    const float *mask = out->inputs[1]->values;
    const float fill = out->number;
    float *restrict result = out->values;
    for (int i = 0, count = cell_count(out); i < count; i++) {
        const float score = scores[i]; /* read either way, so that the compiler can take four cells at once */
        result[i] = mask[i] == 0 ? fill : score;
    }
}

/* A hidden score was thrown away, so it gets no gradient. */
static void backward(const Tensor *out) {
    const float *mask = out->inputs[1]->values;
    const float *incoming = out->gradient;
    float *restrict gradient = gradient_of(out->inputs[0]);
    for (int i = 0, count = cell_count(out); i < count; i++) {
        const float passed = incoming[i];
        gradient[i] += mask[i] == 0 ? 0 : passed;
    }
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    explain_cell(e, "input", out->inputs[0], cell);
    explain_cell(e, "mask", out->inputs[1], cell);
    explain_number(e, "fill", out->number);
}

const Op masked_fill_op = {"masked_fill", 2, 2, shape_of_inputs, forward, backward, explain};

Tensor *masked_fill(Tape *t, const char *name, Tensor *scores, Tensor *mask) {
    static const float fills[] = {
        [GF_FILL_MINUS_BILLION] = HIDDEN_SCORE, [GF_FILL_ZERO] = 0, [GF_FILL_MINUS_INFINITY] = -INFINITY};
    const float fill = fills[t->conditions->mask_fill];
    return record(t, name, &(Tensor){.op = &masked_fill_op, .inputs = {scores, mask}, .number = fill});
}
