/* Seeded fuzzing of the API under the sanitizers: arguments that are mostly sound, and now and then anything at all.
 * Every call must either work or name its cause. */
#include <limits.h>
#include <string.h>

#include "glassformer.h"
#include "random_values.h"

#define ROUNDS 400
#define MOST_IDS 64
#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

static Random dice = {.seed = 3};
static int worked, refused;

static int below(int count) { return random_below(&dice, count); }
static int rarely(void) { return below(6) == 0; }

static int whole(int low, int high) {
    static const int wild[] = {0, -1, -2, 13, 513, 1025, INT_MAX, INT_MIN};
    return below(150) == 0 ? wild[below(COUNT(wild))] : low + below(high - low + 1);
}

static float real(float low, float high) {
    static const float wild[] = {NAN, INFINITY, -INFINITY, -1, 1, 1e30F};
    return below(20) == 0 ? wild[below(COUNT(wild))] : low + ((high - low) * random_uniform(&dice));
}

static bool tally(bool ok) {
    CHECK(ok || strlen(gf_error()->code) > 0);
    worked += ok;
    refused += !ok;
    return ok;
}

typedef struct {
    GfSentences sentences;
    int ids[MOST_IDS], lengths[MOST_IDS];
} Sentences;

static const GfSentences *sentences(Sentences *s, int count, int length) {
    for (int i = 0; i < count * length; i++) s->ids[i] = whole(0, 4);
    for (int i = 0; i < count; i++) s->lengths[i] = whole(1, length);
    s->sentences = (GfSentences){count, length, s->ids, s->lengths};
    return &s->sentences;
}

static GfConditions conditions(GfOverride *overrides) {
    static const char *const names[] = {"encoder.ids",
                                        "decoder.lengths",
                                        "decoder.position.ids",
                                        "*.*.self_attention.mask",
                                        "*.0.feed_forward.sum",
                                        "*.*.*.q.weight",
                                        "*.*.*.weights",
                                        "output.probabilities",
                                        "*.position.table",
                                        "*.*.*.input",
                                        "*.*",
                                        "",
                                        "no.such"};
    for (int i = 0; i < 2; i++) {
        overrides[i] = (GfOverride){names[below(COUNT(names))], {0}, whole(0, 3), rarely() ? real(-9, 99) : 0};
        for (int axis = 0; axis < GF_MAX_RANK; axis++) overrides[i].index[axis] = whole(-1, 1);
    }
    GfConditions c = {.override_count = below(2) * below(3), .overrides = overrides};
    c.norm_order = whole(0, 1);
    c.norm_formula = whole(0, 1);
    c.mask = below(2) * whole(0, 3);
    c.mask_diagonal = rarely() * whole(-2, 2);
    c.mask_fill = whole(0, 2);
    c.dropout = rarely() ? real(0, 0.9F) : 0;
    int *switches[] = {&c.mask_inverted, &c.no_padding_mask, &c.no_positions, &c.no_residuals, &c.no_head_transpose};
    for (int i = 0; i < COUNT(switches); i++) *switches[i] = rarely();
    return c;
}

static void look_at(const GfTape *tape) {
    static float values[1 << 16];
    for (int look = 0; look < 12; look++) {
        const GfTensor *x = gf_tensor_at(tape, whole(0, gf_tensor_count(tape)));
        if (!x) continue;
        const GfTensorInfo info = *gf_tensor_info(x);
        int starts[GF_MAX_RANK] = {0};
        int counts[GF_MAX_RANK] = {0};
        for (int axis = 0; axis < info.rank; axis++) {
            starts[axis] = whole(0, info.shape[axis] - 1);
            counts[axis] = whole(0, 2);
        }
        tally(gf_tensor_read(x, below(2), starts, counts, values));
        tally(gf_explain(x, starts, info.rank));
    }
}

static void try_model(GfModel *model, GfTape *tape) {
    static const float mask[4 * MOST_IDS];
    Sentences source;
    Sentences target;
    Sentences labels;
    GfOverride overrides[2];
    const int count = 1 + below(3);
    const int length = 1 + below(6);
    GfBatch batch = {.source = sentences(&source, count, 1 + below(6)), .target = sentences(&target, count, length)};
    if (below(2)) batch.labels = sentences(&labels, count, length + (below(20) == 0));
    if (rarely()) batch.mask = mask;
    batch.mask_cells = length * length * (1 + below(2));
    const GfConditions c = conditions(overrides);
    if (tally(gf_run(tape, model, &batch, &c))) look_at(tape);

    const int forced[] = {whole(0, 4), whole(0, 4)};
    const GfDecoding decoding = {whole(0, 2),   whole(0, 4), whole(-1, 4), whole(1, 6), whole(1, 16),
                                 real(0.1F, 2), whole(0, 7), real(0, 1),   0,           whole(0, 9),
                                 rarely(),      below(3),    forced};
    const GfGeneration *generation = gf_generate(model, sentences(&source, 1, length), &decoding, &c);
    if (tally(generation)) CHECK(generation->token_count >= 1 && generation->token_count <= decoding.max_tokens);

    GfTraining settings = {
        .steps = whole(1, 9), .warmup_steps = whole(0, 3), .learning_rate = real(0, 0.1F), .epsilon = 1e-8F};
    settings.batch_sentences = whole(1, 4);
    settings.batch_tokens = whole(1, 30);
    settings.shards = whole(1, 3);
    settings.softmax_twice = rarely();
    settings.unshifted_target = rarely();
    GfTrainer *trainer = gf_trainer_create(model, &settings, &c);
    if (!tally(trainer)) return;
    const int offsets[] = {0, below(3), 3, 9, 12};
    sentences(&source, 2, 6);
    tally(rarely() ? gf_trainer_use_task(trainer, whole(0, 4))
                   : gf_trainer_use_pairs(trainer, &(GfPairs){4, source.ids, offsets, source.ids, offsets}));
    tally(gf_trainer_watch(trainer, gf_tensor_at(gf_model_weights(model), below(20)), whole(0, 3)));
    for (int step = 0; step < 2; step++)
        if (tally(gf_trainer_gradient(trainer, 0, whole(1, 2), step == 1))) tally(gf_trainer_update(trainer, 0));
    look_at(gf_trainer_state(trainer)->tape);
    gf_trainer_free(trainer);
}

static void try_board(void) {
    static const char *const ops[] = {"given",
                                      "given",
                                      "given",
                                      "same",
                                      "lookup",
                                      "sinusoid",
                                      "scale",
                                      "add",
                                      "relu",
                                      "dropout",
                                      "linear",
                                      "norm",
                                      "softmax",
                                      "split_heads",
                                      "merge_heads",
                                      "matmul",
                                      "matmul_transposed",
                                      "tril",
                                      "masked_fill",
                                      "cross_entropy",
                                      "mean_loss",
                                      "no_such"};
    static const GfAxis axes[GF_MAX_RANK];
    GfTape *board = gf_board_create(whole(20, 500));
    float *values = random_values(&dice, 16);
    for (int step = 0; board && step < 100; step++) {
        const int shape[] = {whole(1, 2), whole(1, 2), whole(1, 2), whole(1, 2)};
        GfTensor *inputs[3] = {0};
        const int known = gf_tensor_count(board);
        GfNewTensor next = {"x",
                            ops[below(COUNT(ops))],
                            known ? below(4) : 0,
                            inputs,
                            whole(1, 4),
                            shape,
                            axes,
                            1 << below(5),
                            values,
                            real(0, 3),
                            whole(0, 1)};
        for (int i = 0; i < next.input_count; i++) inputs[i] = gf_tensor_at(board, below(known));
        tally(gf_board_add(board, &next));
    }
    if (board) look_at(board);
    gf_tape_free(board);
    free(values);
}

int main(void) {
    for (int round = 0; round < ROUNDS; round++) {
        const int heads = 1 + below(3);
        const GfConfig config = {
            heads * (1 + below(4)),      whole(heads, heads), whole(1, 9), whole(1, 2), whole(1, 2),
            rarely() ? 30 : whole(5, 7), whole(5, 30),        whole(5, 14)};
        GfModel *model = gf_model_create(&config);
        GfTape *tape = gf_tape_create();
        if (tally(model) && tally(gf_model_initialise(model, round, whole(0, 2)))) try_model(model, tape);
        gf_tape_free(tape);
        gf_model_free(model);
        try_board();
    }
    CHECK(worked > 10 * ROUNDS && refused > 10 * ROUNDS);
    return 0;
}
