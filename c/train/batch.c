/* Teacher forcing. The decoder is given the right answer shifted by one place, so that every position learns to predict
 * its next token in the same pass:
 *
 *     source   she   runs   <end>
 *     target   <start>  elle   court
 *     labels   elle     court  <end>
 */
#include "text/tokenizer.h"
#include "train/examples.h"

/* One allocation holds a batch and everything that it points to. */
typedef struct {
    GfBatch batch;
    GfSentences source, target, labels;
    int numbers[];
} Block;

typedef enum { SOURCE, TARGET, LABELS } Part;

/* Writes one part of the batch at `numbers`, and returns where it ends. The padding is already there, as id 0. */
static int *fill(GfSentences *sentences, int *numbers, Shard shard, int length, Part part) {
    int *lengths = numbers;
    int *ids = numbers + shard.count;
    *sentences = (GfSentences){shard.count, length, ids, lengths};
    for (int i = 0; i < shard.count; i++, ids += length) {
        const Example *e = &shard.examples[i];
        const int *tokens = part == SOURCE ? e->source : e->target;
        const int count = part == SOURCE ? e->source_length : e->target_length;
        const int shift = part == TARGET;
        for (int place = 0; place < count; place++) ids[place + shift] = tokens[place];
        ids[shift ? 0 : count] = shift ? TOKEN_START : TOKEN_END;
        lengths[i] = count + 1;
    }
    return ids;
}

GfBatch *batch_of(Shard shard, bool unshifted_target) {
    int source = 0;
    int target = 0;
    for (const Example *e = shard.examples; e < shard.examples + shard.count; e++) {
        if (e->source_length >= source) source = e->source_length + 1;
        if (e->target_length >= target) target = e->target_length + 1;
    }
    Block *block = allocate_zeros(1, sizeof *block + (sizeof(int) * shard.count * (3 + source + (2 * target))));
    if (!block) return NULL;
    int *next = fill(&block->source, block->numbers, shard, source, SOURCE);
    next = fill(&block->target, next, shard, target, unshifted_target ? LABELS : TARGET);
    fill(&block->labels, next, shard, target, LABELS);
    block->batch = (GfBatch){.source = &block->source, .target = &block->target, .labels = &block->labels};
    return &block->batch;
}
