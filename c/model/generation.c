/* Choosing tokens. All three strategies are one search: greedy is a beam of 1, and sampling is a beam of 1 that draws
 * its token instead of taking the best. A prefix that ends leaves the beam, which is then one narrower. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/random.h"
#include "kernels/rows.h"
#include "model/predictor.h"
#include "model/run.h"
#include "model/sampling.h"

#define NONE (-1)

typedef struct {
    const GfDecoding *decoding;
    Predictor predictor;
    int vocabulary;
    float *chances; /* [vocabulary], when sampling */
    Ranked *ranked;

    Prefixes prefixes, longer;
    int ends[GF_MAX_BEAMS]; /* the candidate that each prefix ends in */
    int width;              /* how many prefixes may go on */
    GfCandidate *candidates;
    int candidate_count;
} Search;

static GfCandidate candidate(const Search *s, int prefix, int token) {
    const int parent = s->ends[prefix];
    const float probability = s->predictor.probabilities[((size_t)prefix * s->vocabulary) + token];
    return (GfCandidate){
        .step = s->prefixes.length - 1,
        .parent = parent,
        .token = token,
        .probability = probability,
        .chance = s->chances ? s->chances[token] : probability,
        .score = (parent == NONE ? 0 : s->candidates[parent].score) + logf(probability),
    };
}

/* Scores that have rounded to the same float are told apart by the last token. */
static bool is_better(const GfCandidate *a, const GfCandidate *b) {
    return a->score > b->score || (!(a->score < b->score) && a->probability > b->probability);
}

/* Fills `best` with up to `wanted` continuations of all the prefixes, best first, and returns how many. */
static int shortlist(const Search *s, GfCandidate *best, int wanted) {
    int count = 0;
    for (int prefix = 0; prefix < s->prefixes.count; prefix++) {
        const float *probabilities = s->predictor.probabilities + ((size_t)prefix * s->vocabulary);
        float too_low = -INFINITY; /* spares nearly every token its logarithm */
        for (int token = 0; token < s->vocabulary; token++) {
            token += count_at_most(probabilities + token, s->vocabulary - token, too_low);
            if (token == s->vocabulary) break;
            const GfCandidate next = candidate(s, prefix, token);
            if (count == wanted && !is_better(&next, &best[count - 1])) {
                too_low = probabilities[token];
                continue;
            }
            int place = count < wanted ? count++ : count - 1;
            for (; place > 0 && is_better(&next, &best[place - 1]); place--) best[place] = best[place - 1];
            best[place] = next;
        }
    }
    return count;
}

/* The token that is forced or drawn at this step, or NONE to take the best. */
static int chosen_token(Search *s) {
    const GfDecoding *d = s->decoding;
    const int step = s->prefixes.length - 1;
    if (s->chances) sampling_chances(s->chances, s->ranked, s->predictor.probabilities, s->vocabulary, d);
    if (step < d->forced_count) return d->forced[step];
    return s->chances ? draw_token(s->chances, s->vocabulary, random_uniform(&(Random){d->seed, step})) : NONE;
}

static void add_candidates(Search *s) {
    const int chosen = chosen_token(s);
    GfCandidate *best = s->candidates + s->candidate_count;
    int count = shortlist(s, best, s->decoding->candidates > s->width ? s->decoding->candidates : s->width);
    bool any_kept = false;
    for (int i = 0; i < count; i++) {
        best[i].kept = chosen == NONE ? i < s->width : best[i].token == chosen;
        any_kept = any_kept || best[i].kept;
    }
    if (!any_kept) {
        best[count] = candidate(s, 0, chosen);
        best[count++].kept = true;
    }
    s->candidate_count += count;
}

/* The kept candidates from `first` on become the next step's prefixes, except those that end the sentence. */
static void extend_prefixes(Search *s, int first) {
    const int length = s->prefixes.length;
    int ends[GF_MAX_BEAMS];
    int count = 0;
    for (int i = first; i < s->candidate_count; i++) {
        const GfCandidate *c = &s->candidates[i];
        if (!c->kept) continue;
        if (c->token == s->decoding->end) {
            s->width--;
            continue;
        }
        int prefix = 0;
        while (s->ends[prefix] != c->parent) prefix++;
        memcpy(s->longer.tokens[count], s->prefixes.tokens[prefix], length * sizeof(int));
        s->longer.tokens[count][length] = c->token;
        s->prefixes.parents[count] = prefix;
        ends[count++] = i;
    }
    for (int i = 0; i < count; i++) {
        memcpy(s->prefixes.tokens[i], s->longer.tokens[i], (length + 1) * sizeof(int));
        s->ends[i] = ends[i];
    }
    s->prefixes.count = count;
    s->prefixes.length++;
}

/* Every token lowers a path's score, so paths are compared per token. Otherwise the shortest would always win. */
static int best_ending(const Search *s) {
    int best = NONE;
    bool best_finished = false;
    float best_score = 0;
    for (int i = 0; i < s->candidate_count; i++) {
        const GfCandidate *c = &s->candidates[i];
        const bool finished = c->token == s->decoding->end;
        if (!c->kept || !(finished || c->step == s->prefixes.length - 2)) continue;
        const float score = c->score / (float)(c->step + 1);
        if (best != NONE && (finished == best_finished ? !(score > best_score) : best_finished)) continue;
        best = i;
        best_finished = finished;
        best_score = score;
    }
    return best;
}

static bool search(Search *s, const GfSentences *source) {
    const GfDecoding *d = s->decoding;
    s->width = d->strategy == GF_BEAM ? d->beams : 1;
    s->candidates = gf_allocate((size_t)d->max_tokens * (d->candidates + s->width + 1) * sizeof *s->candidates);
    if (!s->candidates) return false;
    if (d->strategy == GF_SAMPLE) {
        s->chances = gf_allocate(s->vocabulary * sizeof *s->chances);
        s->ranked = gf_allocate(s->vocabulary * sizeof *s->ranked);
        if (!s->chances || !s->ranked) return false;
    }
    if (!predictor_start(&s->predictor, source, s->width)) return false;

    s->prefixes.count = s->prefixes.length = 1;
    s->prefixes.tokens[0][0] = d->start;
    s->ends[0] = NONE;
    while (s->prefixes.count > 0 && s->prefixes.length <= d->max_tokens) {
        if (!predict(&s->predictor, &s->prefixes)) return false;
        const int first = s->candidate_count;
        add_candidates(s);
        extend_prefixes(s, first);
    }
    return true;
}

static bool check_decoding(const GfDecoding *d, const GfConfig *config) {
    for (int i = 0; i < d->forced_count; i++)
        if (!check_token("target", d->forced[i], config->target_vocabulary)) return false;
    return check_range("strategy", d->strategy, GF_GREEDY, GF_SAMPLE) &&
           (d->end == NONE || check_token("target", d->end, config->target_vocabulary)) &&
           check_range("max_tokens", d->max_tokens, 1, config->max_length) &&
           check_range("candidates", d->candidates, 0, GF_MAX_CANDIDATES) &&
           (d->strategy != GF_BEAM || check_range("beams", d->beams, 1, GF_MAX_BEAMS)) &&
           (d->strategy != GF_SAMPLE ||
            (check_range("temperature", d->temperature, 0.01F, 100) &&
             check_range("top_k", d->top_k, 0, GF_MAX_VOCABULARY) && check_range("top_p", d->top_p, 0, 1)));
}

static const GfGeneration *result_of(Search *s) {
    static int tokens[GF_MAX_LENGTH];
    static GfGeneration result;
    const int last = best_ending(s);
    for (int i = last; i != NONE; i = s->candidates[i].parent) {
        s->candidates[i].on_path = true;
        tokens[s->candidates[i].step] = s->candidates[i].token;
    }
    free(result.candidates);
    result = (GfGeneration){
        .token_count = s->candidates[last].step + 1,
        .tokens = tokens,
        .finished = s->candidates[last].token == s->decoding->end,
        .used_cache = s->predictor.cached,
        .candidate_count = s->candidate_count,
        .candidates = s->candidates,
    };
    s->candidates = NULL;
    return &result;
}

const GfGeneration *gf_generate(Model *model, const GfSentences *source, const GfDecoding *decoding,
                                const GfConditions *conditions) {
    const GfBatch first_step = {.source = source, .target = &(GfSentences){1, 1, &decoding->start, (int[]){1}}};
    if (!check_run(model, &first_step, conditions) || !check_decoding(decoding, &model->config)) return NULL;
    Search *s = allocate_zeros(1, sizeof *s);
    if (!s) return NULL;
    s->decoding = decoding;
    s->vocabulary = model->config.target_vocabulary;
    s->predictor.model = model;
    s->predictor.conditions = conditions;
    s->predictor.cached = !decoding->no_cache && can_use_cache(conditions);

    const GfGeneration *result = search(s, source) ? result_of(s) : NULL;
    predictor_release(&s->predictor);
    free(s->candidates);
    free(s->chances);
    free(s->ranked);
    free(s);
    return result;
}
