/* Checking a model's sizes, and laying out its weights. */
#include "model/model.h"

#include <stdlib.h>

#define POSITION_BASE 10000

typedef struct {
    int size;
    GfAxis axis;
} Side;

static Tensor *parameter(Tape *t, const char *name, Shape shape, bool packed) {
    return record(t, name, &(Tensor){.op = &given_op, .shape = shape, .kind = GF_PARAMETER, .packed = packed});
}

static Shape vector(Side side) { return (Shape){1, {side.size}, {side.axis}}; }
static Shape table(Side rows, Side columns) { return (Shape){2, {rows.size, columns.size}, {rows.axis, columns.axis}}; }
static Side width_of(const GfConfig *config) { return (Side){config->width, GF_AXIS_WIDTH}; }

static void add_linear(Tape *t, const char *name, Linear *w, Side inputs, Side outputs) {
    enter(t, name);
    w->weight = parameter(t, "weight", table(outputs, inputs), true);
    w->bias = parameter(t, "bias", vector(outputs), false);
    leave(t);
}

static void add_norm(Tape *t, Norm *w, const GfConfig *config) {
    enter(t, "norm");
    w->gain = parameter(t, "gain", vector(width_of(config)), false);
    w->bias = parameter(t, "bias", vector(width_of(config)), false);
    leave(t);
}

static void add_attention(Tape *t, const char *name, Attention *w, const GfConfig *config) {
    const Side width = width_of(config);
    enter(t, name);
    w->heads = config->heads;
    add_norm(t, &w->norm, config);
    add_linear(t, "q", &w->query, width, width);
    add_linear(t, "k", &w->key, width, width);
    add_linear(t, "v", &w->value, width, width);
    add_linear(t, "output", &w->output, width, width);
    leave(t);
}

static void add_feed_forward(Tape *t, FeedForward *w, const GfConfig *config) {
    const Side hidden = {config->feed_forward, GF_AXIS_HIDDEN};
    enter(t, "feed_forward");
    add_norm(t, &w->norm, config);
    add_linear(t, "hidden", &w->widen, width_of(config), hidden);
    add_linear(t, "output", &w->narrow, hidden, width_of(config));
    leave(t);
}

static void add_stack(Tape *t, const char *name, Model *model, Stack *stack, Side vocabulary) {
    const GfConfig *config = &model->config;
    enter(t, name);
    enter(t, "embedding");
    stack->embedding = parameter(t, "table", table(vocabulary, width_of(config)), false);
    leave(t);
    for (int number = 0; number < stack->depth; number++) {
        Layer *layer = &stack->layers[number];
        enter_layer(t, number);
        add_attention(t, "self_attention", &layer->self_attention, config);
        if (stack == &model->decoder) add_attention(t, "cross_attention", &layer->cross_attention, config);
        add_feed_forward(t, &layer->feed_forward, config);
        leave(t);
    }
    add_norm(t, &stack->norm, config);
    leave(t);
}

static void add_positions(Tape *t, const char *name, Stack *stack, const GfConfig *config) {
    enter(t, name);
    enter(t, "position");
    stack->positions = sinusoid(t, "table", config->max_length, config->width, POSITION_BASE);
    leave(t);
    leave(t);
}

static void add_weights(Tape *t, void *arguments) {
    Model *model = arguments;
    const GfConfig *config = &model->config;
    const Side source_words = {config->source_vocabulary, GF_AXIS_SOURCE_VOCABULARY};
    const Side target_words = {config->target_vocabulary, GF_AXIS_TARGET_VOCABULARY};
    model->encoder.depth = config->encoder_layers;
    model->decoder.depth = config->decoder_layers;
    add_stack(t, "encoder", model, &model->encoder, source_words);
    add_stack(t, "decoder", model, &model->decoder, target_words);
    enter(t, "output");
    add_linear(t, "logits", &model->output, width_of(config), target_words);
    leave(t);
    /* Last, so that they do not come between the parameters. */
    add_positions(t, "encoder", &model->encoder, config);
    add_positions(t, "decoder", &model->decoder, config);
}

static bool check_heads(const GfConfig *config) {
    int fewer = config->heads;
    while (config->width % fewer != 0) fewer--;
    return fewer == config->heads || fail("heads_do_not_divide_width", "heads", config->heads, fewer, config->width);
}

static bool check_sizes(const GfConfig *config) {
    /* A single number has no spread to normalise, so the least width is 2. */
    return check_range("width", config->width, 2, GF_MAX_WIDTH) &&
           check_range("heads", config->heads, 1, config->width) && check_heads(config) &&
           check_range("feed_forward", config->feed_forward, 1, GF_MAX_FEED_FORWARD) &&
           check_range("encoder_layers", config->encoder_layers, 1, GF_MAX_LAYERS) &&
           check_range("decoder_layers", config->decoder_layers, 1, GF_MAX_LAYERS) &&
           check_range("source_vocabulary", config->source_vocabulary, 1, GF_MAX_VOCABULARY) &&
           check_range("target_vocabulary", config->target_vocabulary, 1, GF_MAX_VOCABULARY) &&
           check_range("max_length", config->max_length, 1, GF_MAX_LENGTH);
}

int gf_count_parameters(const GfConfig *config) {
    if (!check_sizes(config)) return 0;
    Model sketch = {.config = *config};
    const Tape *plan = plan_job(&sketch.weights, add_weights, &sketch);
    double count = 0;
    for (const Tensor *x = plan->tensors; x < plan->tensors + plan->tensor_count; x++)
        if (x->kind == GF_PARAMETER) count += cell_count(x);
    if (count > GF_MAX_PARAMETERS) return fail("too_many_parameters", "model", count / 1e6, 0, GF_MAX_PARAMETERS / 1e6);
    return (int)count;
}

Model *gf_model_create(const GfConfig *config) {
    Model *model = gf_count_parameters(config) ? gf_allocate(sizeof *model) : NULL;
    if (!model) return NULL;
    *model = (Model){.config = *config};
    if (!run_job(&model->weights, "model", add_weights, model)) {
        free(model);
        return NULL;
    }
    model->parameters = model->encoder.embedding->values;
    model->parameter_floats = (int)(model->encoder.positions->values - model->parameters);
    return model;
}

Tape *gf_model_weights(Model *model) { return &model->weights; }

const GfParameters *gf_model_parameters(Model *model) {
    static GfParameters all;
    all = (GfParameters){model->parameters, model->parameter_floats};
    return &all;
}

void gf_model_free(Model *model) {
    if (!model) return;
    tape_release(&model->weights);
    free(model->gradient);
    free(model);
}

bool clear_gradients(Model *model) {
    if (!model->gradient) model->gradient = allocate_zeros(model->parameter_floats, sizeof(float));
    if (!model->gradient) return false;
    for (Tensor *w = model->weights.tensors; w->kind == GF_PARAMETER; w++) {
        w->gradient = model->gradient + (w->values - model->parameters);
        w->has_gradient = false;
    }
    return true;
}
