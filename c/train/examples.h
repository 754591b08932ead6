/* The examples of one training step, in shards. */
#ifndef GF_TRAIN_EXAMPLES_H
#define GF_TRAIN_EXAMPLES_H

#include "api/training.h"

/* With no start or end token. */
typedef struct {
    const int *source, *target;
    int source_length, target_length;
} Example;

typedef struct {
    const Example *examples;
    int count;
} Shard;

/* Made-up examples of a built-in task, new at every step. */
typedef struct TaskExamples TaskExamples;

TaskExamples *task_examples_create(int task, const GfConfig *config, const GfTraining *settings);
void task_shards(TaskExamples *from, uint32_t seed, int step, Shard *shards, int shard_count);
void task_examples_free(TaskExamples *examples);

/* Sentence pairs, gone through epoch after epoch. */
typedef struct {
    int *tokens;
    Example *sorted, *shuffled; /* [count], by length; in `shuffled`, pairs of equal length are in this epoch's order */
    int count;
    Shard *cuts; /* [cut_count]: all the shards, in this epoch's order */
    int cut_count;
    int shard_tokens;
    int steps_per_epoch;
    int epoch;
} PairExamples;

PairExamples *pair_examples_create(const GfPairs *pairs, const GfConfig *config, const GfTraining *settings);
void pair_shards(PairExamples *from, uint32_t seed, int step, Shard *shards, int shard_count);
void pair_examples_free(PairExamples *examples);

/* A shard as the model takes it. Release it with free(). */
GfBatch *batch_of(Shard shard, bool unshifted_target);

#endif
