/* A model's first, random weights. */
#include <math.h>
#include <string.h>

#include "kernels/random.h"
#include "model/model.h"

#define TURN 6.2831853F

/* Xavier's rule: at this spread a layer neither grows nor shrinks what passes through it, forwards or backwards. */
static float xavier_spread(const Tensor *w) { return sqrtf(2.0F / (float)(size_of(w, 0) + size_of(w, 1))); }

static void fill_uniform(Tensor *w, uint32_t seed, float spread) {
    const float step = sqrtf(3) * spread * 0x1p-31F; /* an even draw from -a to a has spread a / sqrt(3) */
    float *values = w->values;
    for (int i = 0, count = (int)stored_count(w); i < count; i++) values[i] = (float)(int)scramble(seed + i) * step;
}

/* Box and Muller's way from two even draws to a bell curve. */
static void fill_normal(Tensor *w, uint32_t seed, float spread) {
    Random random = {.seed = seed};
    for (int i = 0, count = cell_count(w); i < count; i++) {
        const float radius = sqrtf(-2 * logf(1 - random_uniform(&random)));
        w->values[i] = spread * radius * cosf(TURN * random_uniform(&random));
    }
}

/* The rows are later multiplied by sqrt(width). A spread above 1 / sqrt(width) would then drown the positions. */
static float embedding_spread(const Tensor *table, GfInitialisation kind) {
    if (kind == GF_INIT_LARGE_EMBEDDINGS) return 1;
    return fminf(xavier_spread(table), 1 / sqrtf((float)size_of(table, 1)));
}

/* Each weight draws from a seed of its own. Clones share one: all that have one shape in one kind of sublayer. */
static uint32_t seed_for(const Model *model, const Tensor *w, uint32_t seed, GfInitialisation kind) {
    if (kind != GF_INIT_CLONED || !w->packed || w == model->output.weight)
        return derive_seed(seed, name_hash(&w->name));
    const Name *sublayer = w->name.outer->outer;
    const Name without_layer = {sublayer->outer->outer, sublayer->part};
    return derive_seed(derive_seed(seed, name_hash(&without_layer)), w->shape.axes[0]);
}

bool gf_model_initialise(Model *model, uint32_t seed, GfInitialisation kind) {
    if (!check_range("initialisation", kind, GF_INIT_SOUND, GF_INIT_CLONED)) return false;
    for (Tensor *w = model->weights.tensors; w->kind == GF_PARAMETER; w++) {
        if (w->packed) {
            fill_uniform(w, seed_for(model, w, seed, kind), xavier_spread(w));
        } else if (w->shape.rank == 2) {
            fill_normal(w, seed_for(model, w, seed, kind), embedding_spread(w, kind));
        } else {
            const float start = strcmp(w->name.part, "gain") == 0 ? 1 : 0;
            for (int i = 0; i < size_of(w, 0); i++) w->values[i] = start;
        }
    }
    return true;
}
