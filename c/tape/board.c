/* A board: the caller applies the ops one at a time. Unlike the model's own calls, each of these is checked. */
#include <string.h>

#include "ops/ops.h"

#define BOARD_TENSORS 256
#define MOST_BOARD_VALUES (1 << 28)
/* Beside its values a tensor has its name, and both are rounded up to cache lines. */
#define BYTES_PER_TENSOR (MAX_NAME + 128)

Tape *gf_board_create(int capacity) {
    if (!check_range("capacity", capacity, 1, MOST_BOARD_VALUES)) return NULL;
    Tape *board = gf_tape_create();
    const double bytes = ((double)capacity * sizeof(float)) + (BOARD_TENSORS * BYTES_PER_TENSOR);
    if (board && tape_reserve(board, "run", BOARD_TENSORS, 0, bytes)) return board;
    gf_tape_free(board);
    return NULL;
}

#define OP_ADDRESS(name) &name##_op,

static const Op *find_op(const char *name) {
    static const Op *const ops[] = {BOARD_OPS(OP_ADDRESS) NULL};
    for (const Op *const *op = ops; *op; op++)
        if (strcmp((*op)->name, name) == 0) return *op;
    fail("unknown_op", name, 0, 0, 0);
    return NULL;
}

static bool take_shape(Tensor *x, const GfNewTensor *description) {
    if (!check_range("rank", description->rank, 1, GF_MAX_RANK)) return false;
    x->shape.rank = description->rank;
    for (int axis = 0; axis < description->rank; axis++) {
        if (!check_range("size", description->shape[axis], 1, MOST_BOARD_VALUES) ||
            !check_range("axis", description->axes[axis], GF_AXIS_BATCH, GF_AXIS_POSITION))
            return false;
        x->shape.sizes[axis] = description->shape[axis];
        x->shape.axes[axis] = description->axes[axis];
    }
    return true;
}

static bool describe(Tensor *x, const GfNewTensor *description) {
    const int inputs = description->input_count;
    if (inputs < x->op->least_inputs || inputs > x->op->most_inputs)
        return fail("shapes_do_not_fit", description->name, 0, 0, 0);
    for (int input = 0; input < inputs; input++) x->inputs[input] = description->inputs[input];
    if (inputs == 0 && !take_shape(x, description)) return false;
    if (x->op->shape && !x->op->shape(x)) return fail("shapes_do_not_fit", description->name, 0, 0, 0);
    return x->op != &given_op || description->value_count == stored_count(x) ||
           fail("wrong_size", description->name, description->value_count, 0, stored_count(x));
}

static bool check_room(const Tape *board, const Tensor *x) {
    const double used = (double)(board->storage - (char *)board->arena) + board->stored_bytes;
    const double room = ((double)board->arena_size - used - BYTES_PER_TENSOR) / sizeof(float);
    return check_range("tensors", board->tensor_count + 1, 1, board->tensor_room) &&
           check_range("values", stored_count(x), 1, room);
}

Tensor *gf_board_add(Tape *board, const GfNewTensor *description) {
    Tensor x = {
        .op = find_op(description->op),
        .number = description->number,
        .option = description->option,
        .data = description->values,
    };
    const size_t length = strlen(description->name);
    if (!x.op || !check_range("name", (double)length, 1, MAX_NAME - 1) || !describe(&x, description) ||
        !check_room(board, &x))
        return NULL;
    char *name = memcpy(tape_take(board, MAX_NAME), description->name, length + 1);
    return record(board, name, &x);
}
