#include "model/sampling.h"

#include <math.h>

#include "kernels/rows.h"

static bool is_likelier(Ranked a, Ranked b) {
    return a.probability != b.probability ? a.probability > b.probability : a.token < b.token;
}

/* Only the first few of thousands of tokens are wanted in order, so they come off a heap instead of being sorted.
 * In a heap, the token at place i is likelier than those at 2i + 1 and 2i + 2. */
static void sink(Ranked *heap, int count, int place) {
    const Ranked sinking = heap[place];
    for (int child = (2 * place) + 1; child < count; place = child, child = (2 * place) + 1) {
        if (child + 1 < count && is_likelier(heap[child + 1], heap[child])) child++;
        if (!is_likelier(heap[child], sinking)) break;
        heap[place] = heap[child];
    }
    heap[place] = sinking;
}

/* Moves the likeliest token to the place that the heap gives up, at its end. */
static void take_likeliest(Ranked *heap, int *count) {
    const Ranked likeliest = heap[0];
    heap[0] = heap[--*count];
    sink(heap, *count, 0);
    heap[*count] = likeliest;
}

static void cut_the_tail(float *chances, Ranked *ranked, int vocabulary, const GfDecoding *decoding) {
    int count = 0;
    for (int token = 0; token < vocabulary; token++) {
        if (chances[token] > 0) ranked[count++] = (Ranked){token, chances[token]};
        chances[token] = 0;
    }
    for (int place = (count / 2) - 1; place >= 0; place--) sink(ranked, count, place);

    /* From here on, ranked[count - 1] is the likeliest, ranked[count - 2] the next, and so on down to `in_heap`. */
    int in_heap = count;
    const int first_within_k = decoding->top_k > 0 && decoding->top_k < count ? count - decoding->top_k : 0;
    while (first_within_k > 0 && in_heap > first_within_k) take_likeliest(ranked, &in_heap);
    double total = 0;
    for (int i = first_within_k; i < count; i++) total += ranked[i].probability;

    /* Top-p keeps the fewest tokens that together reach p. */
    int first_kept = count;
    double reached = 0;
    while (first_kept > first_within_k && (first_kept == count || reached < decoding->top_p * total)) {
        if (first_kept == in_heap) take_likeliest(ranked, &in_heap);
        reached += ranked[--first_kept].probability;
    }
    for (int i = first_kept; i < count; i++) chances[ranked[i].token] = (float)(ranked[i].probability / reached);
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
