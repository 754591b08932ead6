/* Each op's backward against finite differences: nudge one input up and down, and see how far the result moves. */
#include <string.h>

#include "ops/ops.h"
#include "random_values.h"

#define NUDGE 4e-3F
#define TOLERANCE 2e-3

static Random dice = {.seed = 2};
static Tape tape;

typedef struct {
    Shape shape;
    bool packed;
} Input;

/* An op under test, applied to the inputs x[0], x[1] and x[2]. */
typedef Tensor *Apply(Tape *t, Tensor **x);

typedef struct {
    Apply *apply;
    Tensor *x[MAX_INPUTS];
    Tensor *out;
} Case;

static void run_case(Tape *t, void *arguments) {
    Case *c = arguments;
    c->out = c->apply(t, c->x);
}

/* The one number that is differentiated: the op's cells, each with a weight of its own. */
static double weighted_result(Case *c, const float *weights) {
    CHECK(run_job(&tape, "run", run_case, c));
    double sum = 0;
    for (int i = 0; i < cell_count(c->out); i++) sum += (double)weights[i] * c->out->values[i];
    return sum;
}

static void check_op(Apply *apply, GfConditions conditions, int count, const Input *inputs) {
    Tensor x[MAX_INPUTS];
    Case c = {.apply = apply};
    for (int i = 0; i < count; i++) {
        x[i] = (Tensor){.op = &given_op, .name = {NULL, "x"}, .shape = inputs[i].shape, .packed = inputs[i].packed};
        x[i].values = random_values(&dice, (int)stored_count(&x[i]));
        x[i].gradient = random_values(&dice, (int)stored_count(&x[i]));
        /* Away from 0, where ReLU has no slope. */
        for (int k = 0; k < stored_count(&x[i]); k++) x[i].values[k] += copysignf(0.1F, x[i].values[k]);
        c.x[i] = &x[i];
    }
    tape.conditions = &conditions;
    CHECK(run_job(&tape, "run", run_case, &c));
    float *weights = random_values(&dice, cell_count(c.out));
    c.out->gradient = weights;
    /* Twice, since a backward must add to what is there. */
    c.out->op->backward(c.out);
    c.out->op->backward(c.out);

    for (int i = 0; i < count; i++) {
        for (int cell = 0; cell < cell_count(&x[i]); cell++) {
            const size_t place = stored_at(&x[i], cell);
            const float middle = x[i].values[place];
            x[i].values[place] = middle + NUDGE;
            const double above = weighted_result(&c, weights);
            x[i].values[place] = middle - NUDGE;
            const double below = weighted_result(&c, weights);
            x[i].values[place] = middle;
            CHECK_CLOSE(x[i].gradient[place] / 2, (above - below) / (2 * NUDGE), TOLERANCE);
        }
    }
    for (int i = 0; i < count; i++) {
        free(x[i].values);
        free(x[i].gradient);
    }
    free(weights);
    tape.conditions = NULL;
}

#define SHAPE(...)                                                                                                     \
    {                                                                                                                  \
        .rank = sizeof((int[]){__VA_ARGS__}) / sizeof(int), .sizes = { __VA_ARGS__ }                                   \
    }
#define PLAIN(...)                                                                                                     \
    { SHAPE(__VA_ARGS__), false }
#define CHECK_OP(apply, conditions, ...)                                                                               \
    check_op(apply, conditions, sizeof((Input[]){__VA_ARGS__}) / sizeof(Input), (Input[]){__VA_ARGS__})

static Tensor *ints(Tape *t, const int *values) { return given_ints(t, "ints", (Shape)SHAPE(2, 3), values); }

static Tensor *try_lookup(Tape *t, Tensor **x) { return lookup(t, "out", x[0], ints(t, (int[]){0, 2, 2, 3, 0, 2})); }
static Tensor *try_scale(Tape *t, Tensor **x) { return scale(t, "out", same(t, "alias", x[0]), 1.7F); }
static Tensor *try_add(Tape *t, Tensor **x) { return add(t, "out", x[0], x[1]); }
static Tensor *try_relu(Tape *t, Tensor **x) { return relu(t, "out", x[0]); }
static Tensor *try_dropout(Tape *t, Tensor **x) { return dropout(t, "out", x[0]); }
static Tensor *try_linear(Tape *t, Tensor **x) { return linear(t, "out", x[0], &(Linear){x[1], x[2]}); }
static Tensor *try_norm(Tape *t, Tensor **x) { return norm(t, "out", x[0], &(Norm){x[1], x[2]}); }
static Tensor *try_softmax(Tape *t, Tensor **x) { return softmax(t, "out", x[0]); }
static Tensor *try_split(Tape *t, Tensor **x) { return split_heads(t, "out", x[0], 3); }
static Tensor *try_merge(Tape *t, Tensor **x) { return merge_heads(t, "out", x[0]); }
static Tensor *try_matmul(Tape *t, Tensor **x) { return matmul(t, "out", x[0], x[1]); }
static Tensor *try_scores(Tape *t, Tensor **x) { return matmul_transposed(t, "out", x[0], x[1]); }
static Tensor *try_mean(Tape *t, Tensor **x) { return mean_loss(t, "out", x[0], 5); }

static Tensor *try_fill(Tape *t, Tensor **x) {
    return masked_fill(t, "out", x[0], triangle(t, "mask", &tril_op, x[0]->shape, 0));
}

static Tensor *try_loss(Tape *t, Tensor **x) {
    Tensor *labels = ints(t, (int[]){0, 6, 3, 3, -1, -1});
    return cross_entropy(t, "out", x[0], labels, softmax(t, "probabilities", x[0]), 0.2F);
}

int main(void) {
    const GfConditions usual = {0};
    const GfConditions switched = {
        .norm_formula = GF_NORM_PYTORCH, .no_head_transpose = 1, .dropout = 0.4F, .mask_fill = GF_FILL_ZERO};
    CHECK_OP(try_lookup, usual, PLAIN(4, 5));
    CHECK_OP(try_scale, usual, PLAIN(3, 5));
    CHECK_OP(try_add, usual, PLAIN(3, 5), PLAIN(3, 5));
    CHECK_OP(try_relu, usual, PLAIN(3, 7));
    CHECK_OP(try_dropout, switched, PLAIN(2, 3, 7));
    CHECK_OP(try_linear, usual, PLAIN(2, 4, 11), {SHAPE(13, 11), true}, PLAIN(13));
    CHECK_OP(try_norm, usual, PLAIN(3, 7), PLAIN(7), PLAIN(7));
    CHECK_OP(try_norm, switched, PLAIN(3, 7), PLAIN(7), PLAIN(7));
    CHECK_OP(try_softmax, usual, PLAIN(3, 7));
    CHECK_OP(try_split, usual, PLAIN(2, 4, 15));
    CHECK_OP(try_split, switched, PLAIN(2, 4, 15));
    CHECK_OP(try_merge, usual, PLAIN(2, 3, 4, 5));
    CHECK_OP(try_merge, switched, PLAIN(2, 3, 4, 5));
    CHECK_OP(try_matmul, usual, PLAIN(2, 2, 3, 7), PLAIN(2, 2, 7, 5));
    CHECK_OP(try_scores, usual, PLAIN(2, 2, 3, 5), PLAIN(2, 2, 9, 5));
    CHECK_OP(try_scores, usual, PLAIN(2, 2, 3, 5), PLAIN(1, 2, 9, 5));
    CHECK_OP(try_fill, switched, PLAIN(2, 5, 5));
    CHECK_OP(try_loss, usual, PLAIN(2, 3, 7));
    CHECK_OP(try_mean, usual, PLAIN(2, 3));
    tape_release(&tape);
    return 0;
}
