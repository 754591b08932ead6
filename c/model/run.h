/* One checked pass over a batch: forward, and with labels the loss and backward. */
#ifndef GF_MODEL_RUN_H
#define GF_MODEL_RUN_H

#include "model/parts.h"

typedef struct {
    float smoothing;
    int label_count;    /* what the summed loss is divided by */
    bool softmax_twice; /* a mistake: probabilities given to a loss that expects logits */
} Loss;

bool check_conditions(const GfConditions *conditions);
bool check_token(const char *subject, int id, int vocabulary);
bool check_sentences(const char *subject, const GfSentences *sentences, int vocabulary, int max_length);
/* Checks everything about a run, its overrides included, without computing any of it. */
bool check_run(const Model *model, const GfBatch *batch, const GfConditions *conditions);
/* How many of the batch's labels count towards its loss. */
int count_labels(const GfSentences *labels);

/* For a batch that has passed check_run. Gradients are added to those that the model already has. */
bool run_batch(Tape *t, Model *model, const GfBatch *batch, const GfConditions *conditions, Loss loss);
/* Of a run with labels. */
float loss_of(const Tape *t);

#endif
