#include "analysis/attention.h"

#include <math.h>
#include <stddef.h>

#define DIFFUSE_EVENNESS 0.8F
#define MOST_OF_THE_WEIGHT 0.5F

static int visible_keys(const float *mask_row, int keys) {
    int count = 0;
    for (int key = 0; key < keys; key++) count += mask_row[key] != 0;
    return count;
}

const GfMaskVerdict *gf_mask_verdict(const float *mask, int32_t heads, int32_t tokens) {
    static GfMaskVerdict verdict;
    verdict = (GfMaskVerdict){.leak_query = -1, .leak_key = -1, .empty_query = -1};
    for (int row = 0; row < heads * tokens; row++, mask += tokens) {
        const int query = row % tokens;
        if (visible_keys(mask, tokens) == 0 && verdict.empty_rows++ == 0) verdict.empty_query = query;
        verdict.hidden_past += query + 1 - visible_keys(mask, query + 1);
        for (int key = query + 1; key < tokens; key++) {
            if (mask[key] == 0 || verdict.leaks++ > 0) continue;
            verdict.leak_query = query;
            verdict.leak_key = key;
        }
    }
    return &verdict;
}

typedef struct {
    double sum;
    int count;
} Mean;

static void include(Mean *mean, double value) {
    mean->sum += value;
    mean->count++;
}

static float value_of(Mean mean) { return mean.count ? (float)(mean.sum / mean.count) : 0; }

static double entropy(const float *row, int keys) {
    double sum = 0;
    for (int key = 0; key < keys; key++)
        if (row[key] != 0) sum -= row[key] * logf(row[key]);
    return sum;
}

static float largest(const float *row, int keys) {
    float most = 0;
    for (int key = 0; key < keys; key++) most = fmaxf(most, row[key]);
    return most;
}

static GfHeadHabit habit_of(const GfHeadMeasures *m) {
    if (m->evenness > DIFFUSE_EVENNESS) return GF_HEAD_DIFFUSE;
    if (m->previous > MOST_OF_THE_WEIGHT) return GF_HEAD_PREVIOUS;
    if (m->same > MOST_OF_THE_WEIGHT) return GF_HEAD_SAME;
    if (m->next > MOST_OF_THE_WEIGHT) return GF_HEAD_NEXT;
    if (m->one_key > MOST_OF_THE_WEIGHT) return GF_HEAD_ONE_KEY;
    return m->peak > MOST_OF_THE_WEIGHT ? GF_HEAD_FOCUSED : GF_HEAD_MIXED;
}

const GfHeadMeasures *gf_head_measures(const float *weights, const float *mask, int32_t queries, int32_t keys,
                                       bool aligned) {
    static GfHeadMeasures measures;
    double *received = allocate_zeros(keys, sizeof(double)); /* [key] */
    if (!received) return NULL;
    Mean neighbours[3] = {0}; /* previous, same, next */
    Mean peak = {0};
    Mean evenness = {0};
    for (int query = 0; query < queries; query++, weights += keys, mask += keys) {
        const int visible = visible_keys(mask, keys);
        if (visible < 2) continue;
        for (int side = 0, key = query - 1; aligned && side < 3; side++, key++)
            if (key >= 0 && key < keys) include(&neighbours[side], weights[key]);
        for (int key = 0; key < keys; key++) received[key] += weights[key];
        include(&peak, largest(weights, keys));
        /* A fill of 0 lets weight through to hidden keys, which can take the ratio past 1. */
        const double ratio = entropy(weights, keys) / log(visible);
        include(&evenness, ratio > 1 ? 1 : ratio);
    }
    Mean one_key = {0, peak.count};
    for (int key = 0; key < keys; key++) one_key.sum = fmax(one_key.sum, received[key]);
    gf_release(received);
    measures = (GfHeadMeasures){.previous = value_of(neighbours[0]),
                                .same = value_of(neighbours[1]),
                                .next = value_of(neighbours[2]),
                                .one_key = value_of(one_key),
                                .peak = value_of(peak),
                                .evenness = value_of(evenness)};
    measures.habit = peak.count ? habit_of(&measures) : GF_HEAD_NO_CHOICE;
    return &measures;
}

void gf_exponentials(const float *values, int32_t count, float *results) {
    for (int i = 0; i < count; i++) results[i] = expf(values[i]);
}
