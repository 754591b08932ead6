/* Batching by length. A shard holds sentences of nearly one length, so little work goes into padding. A step takes
 * several shards at random, so it still sees short and long sentences together. */
#include <stdlib.h>
#include <string.h>

#include "kernels/random.h"
#include "model/run.h"
#include "train/examples.h"

#define MOST_BATCH_TOKENS 1000000

static int compare_lengths(const Example *a, const Example *b) {
    if (a->target_length != b->target_length) return a->target_length - b->target_length;
    /* Source lengths go up and down in turn, so that they do not jump where the target length changes. */
    return a->target_length % 2 == 0 ? a->source_length - b->source_length : b->source_length - a->source_length;
}

static int by_length_then_place(const void *left, const void *right) {
    const Example *a = left;
    const Example *b = right;
    const int order = compare_lengths(a, b);
    return order != 0 ? order : (int)(a->source - b->source);
}

/* With the start or end token. */
static int longer_side(const Example *e) {
    return 1 + (e->source_length > e->target_length ? e->source_length : e->target_length);
}

static void cut_into_shards(PairExamples *p) {
    p->cut_count = 0;
    for (int start = 0, end = 0; start < p->count; start = end) {
        for (int longest = 0; end < p->count && end - start < GF_MAX_BATCH; end++) {
            if (longer_side(&p->shuffled[end]) > longest) longest = longer_side(&p->shuffled[end]);
            if (end > start && (end - start + 1) * longest > p->shard_tokens) break;
        }
        p->cuts[p->cut_count++] = (Shard){p->shuffled + start, end - start};
    }
}

static void start_epoch(PairExamples *p, uint32_t seed, int epoch) {
    Random random = {.seed = derive_seed(seed, epoch)};
    /* Each pair changes places with a random earlier one of its own length: Fisher and Yates's shuffle. */
    for (int i = 0, first_equal = 0; i < p->count; i++) {
        if (compare_lengths(&p->sorted[first_equal], &p->sorted[i]) != 0) first_equal = i;
        const int other = first_equal + random_below(&random, i - first_equal + 1);
        p->shuffled[i] = p->shuffled[other];
        p->shuffled[other] = p->sorted[i];
    }
    cut_into_shards(p);
    for (int i = 1; i < p->cut_count; i++) {
        const int other = random_below(&random, i + 1);
        const Shard moved = p->cuts[other];
        p->cuts[other] = p->cuts[i];
        p->cuts[i] = moved;
    }
    p->epoch = epoch;
}

void pair_shards(PairExamples *from, uint32_t seed, int step, Shard *shards, int shard_count) {
    if (step / from->steps_per_epoch != from->epoch) start_epoch(from, seed, step / from->steps_per_epoch);
    const int first = step % from->steps_per_epoch * shard_count;
    for (int shard = 0; shard < shard_count; shard++) shards[shard] = from->cuts[(first + shard) % from->cut_count];
}

static bool check_side(const char *subject, const int *ids, const int *offsets, int count, int vocabulary) {
    for (int i = 0; i < count; i++)
        if (!check_range("offset", offsets[i], 0, offsets[i + 1])) return false;
    for (int i = 0; i < offsets[count]; i++)
        if (!check_token(subject, ids[i], vocabulary)) return false;
    return true;
}

static bool copy_pairs(PairExamples *p, const GfPairs *pairs, int max_length) {
    const int source_tokens = pairs->source_offsets[pairs->count];
    const int target_tokens = pairs->target_offsets[pairs->count];
    p->tokens = allocate_zeros((size_t)source_tokens + target_tokens, sizeof *p->tokens);
    p->sorted = allocate_zeros(pairs->count, sizeof *p->sorted);
    p->shuffled = allocate_zeros(pairs->count, sizeof *p->shuffled);
    p->cuts = allocate_zeros(pairs->count, sizeof *p->cuts);
    if (!p->tokens || !p->sorted || !p->shuffled || !p->cuts) return false;
    memcpy(p->tokens, pairs->source_ids, source_tokens * sizeof(int));
    memcpy(p->tokens + source_tokens, pairs->target_ids, target_tokens * sizeof(int));
    for (int i = 0; i < pairs->count; i++) {
        const Example example = {
            .source = p->tokens + pairs->source_offsets[i],
            .target = p->tokens + source_tokens + pairs->target_offsets[i],
            .source_length = pairs->source_offsets[i + 1] - pairs->source_offsets[i],
            .target_length = pairs->target_offsets[i + 1] - pairs->target_offsets[i],
        };
        if (example.source_length > 0 && longer_side(&example) <= max_length) p->sorted[p->count++] = example;
    }
    return p->count > 0 || fail("no_pair_fits", "pairs", pairs->count, 0, max_length);
}

PairExamples *pair_examples_create(const GfPairs *pairs, const GfConfig *config, const GfTraining *settings) {
    if (!check_range("pairs", pairs->count, 1, GF_MAX_PAIRS) ||
        !check_range("batch_tokens", settings->batch_tokens, 1, MOST_BATCH_TOKENS) ||
        !check_side("source", pairs->source_ids, pairs->source_offsets, pairs->count, config->source_vocabulary) ||
        !check_side("target", pairs->target_ids, pairs->target_offsets, pairs->count, config->target_vocabulary))
        return NULL;
    PairExamples *p = allocate_zeros(1, sizeof *p);
    if (!p || !copy_pairs(p, pairs, config->max_length)) {
        pair_examples_free(p);
        return NULL;
    }
    qsort(p->sorted, p->count, sizeof *p->sorted, by_length_then_place);
    p->shard_tokens = settings->batch_tokens / settings->shards;
    /* The lengths, and so the number of shards, are the same in every epoch. */
    start_epoch(p, 0, -1);
    p->steps_per_epoch = (p->cut_count + settings->shards - 1) / settings->shards;
    return p;
}

void pair_examples_free(PairExamples *examples) {
    if (!examples) return;
    free(examples->tokens);
    free(examples->sorted);
    free(examples->shuffled);
    free(examples->cuts);
    free(examples);
}
