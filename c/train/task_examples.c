#include <stdlib.h>

#include "kernels/random.h"
#include "text/tokenizer.h"
#include "train/examples.h"
#include "train/tasks.h"

struct TaskExamples {
    Task task;
    Tokenizer *source_tokenizer, *target_tokenizer;
    int count;
    Example *examples;
    int (*tokens)[2][TASK_MAX_TOKENS];
};

static bool check_model_fits(const TaskExamples *e, const GfConfig *config) {
    return check_range("source_vocabulary", config->source_vocabulary, gf_tokenizer_size(e->source_tokenizer),
                       GF_MAX_VOCABULARY) &&
           check_range("target_vocabulary", config->target_vocabulary, gf_tokenizer_size(e->target_tokenizer),
                       GF_MAX_VOCABULARY) &&
           check_range("max_length", config->max_length, TASK_MAX_TOKENS + 1, GF_MAX_LENGTH);
}

TaskExamples *task_examples_create(int task, const GfConfig *config, const GfTraining *settings) {
    if (!check_range("task", task, 0, TASK_COUNT - 1) ||
        !check_range("batch", settings->batch_sentences, settings->shards, GF_MAX_BATCH))
        return NULL;
    TaskExamples *e = allocate_zeros(1, sizeof *e);
    if (!e) return NULL;
    e->task = task;
    e->count = settings->batch_sentences;
    e->source_tokenizer = gf_task_tokenizer(task, false);
    e->target_tokenizer = gf_task_tokenizer(task, true);
    e->examples = allocate_zeros(e->count, sizeof *e->examples);
    e->tokens = allocate_zeros(e->count, sizeof *e->tokens);
    if (e->source_tokenizer && e->target_tokenizer && e->examples && e->tokens && check_model_fits(e, config)) return e;
    task_examples_free(e);
    return NULL;
}

void task_shards(TaskExamples *from, uint32_t seed, int step, Shard *shards, int shard_count) {
    for (int i = 0; i < from->count; i++) {
        char source[TASK_TEXT_BYTES];
        char target[TASK_TEXT_BYTES];
        task_example(from->task, derive_seed(derive_seed(seed, step), i), false, source, target);
        from->examples[i] = (Example){
            .source = from->tokens[i][0],
            .target = from->tokens[i][1],
            .source_length = tokenizer_encode(from->source_tokenizer, source, from->tokens[i][0], TASK_MAX_TOKENS),
            .target_length = tokenizer_encode(from->target_tokenizer, target, from->tokens[i][1], TASK_MAX_TOKENS),
        };
    }
    for (int shard = 0; shard < shard_count; shard++) {
        const int start = shard * from->count / shard_count;
        shards[shard] = (Shard){from->examples + start, ((shard + 1) * from->count / shard_count) - start};
    }
}

void task_examples_free(TaskExamples *examples) {
    if (!examples) return;
    gf_tokenizer_free(examples->source_tokenizer);
    gf_tokenizer_free(examples->target_tokenizer);
    free(examples->examples);
    free(examples->tokens);
    free(examples);
}
