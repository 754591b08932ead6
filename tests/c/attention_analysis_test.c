/* Every small size, in buffers of exactly that size, so that the sanitizers see any step outside them. */
#include <stdlib.h>

#include "check.h"
#include "glassformer.h"

static float *filled(int count, float value) {
    float *values = malloc(count * sizeof *values);
    for (int i = 0; i < count; i++) values[i] = value;
    return values;
}

static void check_size(int queries, int keys) {
    float *weights = filled(queries * keys, 1 / (float)keys);
    float *mask = filled(queries * keys, 1);
    const GfHeadMeasures *measures = gf_head_measures(weights, mask, queries, keys, true);
    CHECK(measures->habit == (keys > 1 ? GF_HEAD_DIFFUSE : GF_HEAD_NO_CHOICE));
    CHECK_CLOSE(measures->one_key, keys > 1 ? 1.0 / keys : 0, 1e-6);
    free(mask);
    free(weights);

    const int heads = queries;
    float *open = filled(heads * keys * keys, 1);
    CHECK(gf_mask_verdict(open, heads, keys)->leaks == heads * keys * (keys - 1) / 2);
    free(open);
}

int main(void) {
    for (int queries = 1; queries <= 5; queries++)
        for (int keys = 1; keys <= 5; keys++) check_size(queries, keys);
    return 0;
}
