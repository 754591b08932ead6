/* The model's weights, in the shape of the model. Each is also on the `weights` tape, under its name. */
#ifndef GF_MODEL_MODEL_H
#define GF_MODEL_MODEL_H

#include "ops/ops.h"

typedef struct {
    Norm norm;
    Linear query, key, value, output; /* each [width, width] */
    int heads;
} Attention;

typedef struct {
    Norm norm;
    Linear widen;  /* [hidden, width] */
    Linear narrow; /* [width, hidden] */
} FeedForward;

typedef struct {
    Attention self_attention;
    Attention cross_attention; /* in the decoder only */
    FeedForward feed_forward;
} Layer;

/* The encoder or the decoder. */
typedef struct {
    Tensor *embedding; /* [vocabulary, width] */
    Tensor *positions; /* [max_length, width], constant */
    int depth;
    Layer layers[GF_MAX_LAYERS];
    Norm norm;
} Stack;

typedef struct GfModel {
    GfConfig config;
    Stack encoder, decoder;
    Linear output; /* [target vocabulary, width] */

    Tape weights;
    /* The parameters lie end to end, so that a gradient or an optimiser's state is one array in the same layout. */
    float *parameters;
    int parameter_floats;
    float *gradient; /* NULL until something needs it */
} Model;

/* Makes room for the parameters' gradients if there is none, and marks them as empty. */
bool clear_gradients(Model *model);

#endif
