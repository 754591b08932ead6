#include "model/sampling.h"

#include <math.h>
#include <stdlib.h>

#include "kernels/rows.h"

static int likelier_first(const void *left, const void *right) {
    const Ranked *a = left;
    const Ranked *b = right;
    if (a->probability != b->probability) return a->probability > b->probability ? -1 : 1;
    return a->token - b->token;
}

static void cut_the_tail(float *chances, Ranked *ranked, int vocabulary, const GfDecoding *decoding) {
    int count = 0;
    for (int token = 0; token < vocabulary; token++)
        if (chances[token] > 0) ranked[count++] = (Ranked){token, chances[token]};
    qsort(ranked, count, sizeof *ranked, likelier_first);

    const int within_k = decoding->top_k > 0 && decoding->top_k < count ? decoding->top_k : count;
    double total = 0;
    for (int i = 0; i < within_k; i++) total += ranked[i].probability;
    /* Top-p keeps the fewest tokens that together reach p. */
    int kept = 0;
    double reached = 0;
    while (kept < within_k && (kept == 0 || reached < decoding->top_p * total)) reached += ranked[kept++].probability;
    for (int i = 0; i < count; i++) chances[ranked[i].token] = i < kept ? (float)(ranked[i].probability / reached) : 0;
}

void sampling_chances(float *chances, Ranked *ranked, const float *probabilities, int vocabulary,
                      const GfDecoding *decoding) {
    /* ln p differs from the logit by the same amount for every token, which softmax ignores. */
    for (int token = 0; token < vocabulary; token++)
        chances[token] = logf(probabilities[token]) / decoding->temperature;
    softmax_row(chances, chances, vocabulary);
    if (decoding->top_k > 0 || decoding->top_p < 1) cut_the_tail(chances, ranked, vocabulary, decoding);
}

int draw_token(const float *chances, int vocabulary, float dart) {
    int last_possible = 0;
    double reached = 0;
    for (int token = 0; token < vocabulary && reached <= dart; token++) {
        if (!(chances[token] > 0)) continue;
        reached += chances[token];
        last_possible = token;
    }
    return last_possible;
}
