#include "model/predictor.h"

#include <stdlib.h>

#include "kernels/rows.h"

bool can_use_cache(const GfConditions *c) {
    const bool causal = c->mask == GF_MASK_TRIL && c->mask_diagonal == 0 && !c->mask_inverted;
    /* A score of 0 still gets some weight, and heads cut without the transpose mix later tokens into earlier ones. */
    const bool leaks = c->mask_fill == GF_FILL_ZERO || c->no_head_transpose;
    return causal && !leaks && c->dropout == 0 && c->override_count == 0;
}

/* Such an override names its row by position, so every position needs its row. */
static bool overrides_output(const GfConditions *c) {
    static const Name output = {NULL, "output"};
    for (int i = 0; i < c->override_count; i++)
        if (name_matches(&(Name){&output, "logits"}, c->overrides[i].tensor) ||
            name_matches(&(Name){&output, "probabilities"}, c->overrides[i].tensor))
            return true;
    return false;
}

typedef struct {
    Predictor *predictor;
    const GfSentences *sentences;
    Prediction prediction;
} Step;

static void encode(Tape *t, void *arguments) {
    Step *step = arguments;
    step->predictor->memory = encoder(t, step->predictor->model, step->sentences);
}

static void decode(Tape *t, void *arguments) {
    Step *step = arguments;
    Predictor *p = step->predictor;
    const DecoderInput target = {
        .sentences = step->sentences,
        .cache = p->cached ? &p->cache : NULL,
        .source_cache = p->source_cache,
        .last_only = !overrides_output(p->conditions),
    };
    step->prediction = decoder(t, p->model, &target, p->memory);
}

bool predictor_start(Predictor *p, const GfSentences *source, int most_prefixes) {
    p->probabilities = gf_allocate((size_t)most_prefixes * p->model->config.target_vocabulary * sizeof(float));
    p->encoder_tape.conditions = p->conditions;
    return p->probabilities && run_job(&p->encoder_tape, "run", encode, &(Step){.predictor = p, .sentences = source});
}

/* Runs the decoder, and keeps what it predicts after each sentence's last token, from row `first` on. */
static bool run_decoder(Predictor *p, Tape *t, const GfSentences *sentences, int first) {
    Step step = {.predictor = p, .sentences = sentences};
    t->conditions = p->conditions;
    if (!run_job(t, "run", decode, &step)) return false;
    const Tensor *all = step.prediction.probabilities; /* [batch, target, vocabulary] */
    for (int i = 0; i < sentences->count; i++)
        copy_row(row_of(all, p->probabilities, first + i), row_of(all, all->values, ((i + 1) * size_of(all, 1)) - 1),
                 size_of(all, -1));
    return true;
}

/* What generation means: the whole prefix goes through again, under the model's own mask, right or wrong.
 * Each prefix is a batch of its own, so that overrides and dropout treat it as a run of that sentence would. */
static bool predict_afresh(Predictor *p, const Prefixes *prefixes) {
    Tape *t = prefixes->length == 1 ? &p->first_tape : &p->later_tapes[0];
    for (int i = 0; i < prefixes->count; i++)
        if (!run_decoder(p, t, &(GfSentences){1, prefixes->length, prefixes->tokens[i], &prefixes->length}, i))
            return false;
    return true;
}

/* The shortcut: only the newest token of each prefix goes through. */
static bool predict_from_cache(Predictor *p, const Prefixes *prefixes) {
    const int past = prefixes->length - 1;
    int newest[GF_MAX_BEAMS];
    int lengths[GF_MAX_BEAMS];
    for (int i = 0; i < prefixes->count; i++) {
        newest[i] = prefixes->tokens[i][past];
        lengths[i] = prefixes->length;
    }
    p->cache.past_tokens = past;
    for (int layer = 0; layer < GF_MAX_LAYERS; layer++) p->cache.self_attention[layer].parents = prefixes->parents;
    Tape *t = past == 0 ? &p->first_tape : &p->later_tapes[past % 2];
    return run_decoder(p, t, &(GfSentences){prefixes->count, 1, newest, lengths}, 0);
}

bool predict(Predictor *p, const Prefixes *prefixes) {
    return p->cached ? predict_from_cache(p, prefixes) : predict_afresh(p, prefixes);
}

void predictor_release(Predictor *p) {
    tape_release(&p->encoder_tape);
    tape_release(&p->first_tape);
    tape_release(&p->later_tapes[0]);
    tape_release(&p->later_tapes[1]);
    free(p->probabilities);
}
