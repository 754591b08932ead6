/* Looking at tensors: listing them, reading them, and explaining one cell. */
#ifndef GF_API_TENSORS_H
#define GF_API_TENSORS_H

#include "api/error.h"

#define GF_MAX_RANK 4

/* Named tensors in the order in which they were computed: a run, a model's weights, or a board. */
typedef struct GfTape GfTape;
typedef struct GfTensor GfTensor;

typedef enum { GF_ACTIVATION, GF_PARAMETER, GF_BUFFER } GfTensorKind;

typedef enum {
    GF_AXIS_BATCH,
    GF_AXIS_SOURCE,
    GF_AXIS_TARGET,
    GF_AXIS_WIDTH,
    GF_AXIS_HEAD,
    GF_AXIS_HEAD_WIDTH,
    GF_AXIS_HIDDEN,
    GF_AXIS_SOURCE_VOCABULARY,
    GF_AXIS_TARGET_VOCABULARY,
    GF_AXIS_POSITION,
} GfAxis;

GF_API GfTape *gf_tape_create(void);
GF_API void gf_tape_free(GfTape *tape);

GF_API int gf_tensor_count(const GfTape *tape);
GF_API GfTensor *gf_tensor_at(const GfTape *tape, int place);
/* A run also finds the weights of its model. */
GF_API GfTensor *gf_tensor_find(const GfTape *tape, const char *name);
GF_API const char *gf_tensor_name(const GfTensor *tensor);

typedef struct {
    const char *name;
    GfTensorKind kind;
    const char *op;
    int overridden;
    int rank;
    const int *shape;
    const GfAxis *axes;
    int input_count;
    GfTensor *const *inputs;
} GfTensorInfo;

GF_API const GfTensorInfo *gf_tensor_info(const GfTensor *tensor);

typedef enum { GF_VALUES, GF_GRADIENT } GfPart;

/* Of the finite values, leaving out masked scores. */
typedef struct {
    float low, high;
} GfRange;

/* Copies a block to `out`, row-major: `counts[axis]` places from `starts[axis]` along each axis. */
GF_API const GfRange *gf_tensor_read(const GfTensor *tensor, GfPart part, const int *starts, const int *counts,
                                     float *out);
/* Replaces all of a weight with row-major values. */
GF_API bool gf_tensor_write(GfTensor *tensor, const float *values, int count);

/* A number in a formula. With a tensor, it is that tensor's cell number `index`, counted row-major. */
typedef struct {
    const GfTensor *tensor;
    int index;
    float value;
} GfOperand;

typedef struct {
    const char *name;
    GfOperand operand;
} GfFact;

typedef struct {
    GfOperand left, right;
    float value;
} GfTerm;

typedef struct {
    float value;
    int overridden;
    int fact_count;
    GfFact *facts; /* the named numbers of the op's formula */
    int term_count;
    GfTerm *terms; /* the summands of its sum */
} GfExplanation;

GF_API const GfExplanation *gf_explain(const GfTensor *tensor, const int *index, int rank);

/* A board is a tape on which the caller applies ops one at a time, to numbers of their own. */
typedef struct {
    const char *name;
    const char *op;
    int input_count;
    GfTensor *const *inputs;
    int rank; /* the shape is for ops with no input */
    const int *shape;
    const GfAxis *axes;
    int value_count; /* the values are for "given" */
    const float *values;
    float number;
    int option;
} GfNewTensor;

/* With room for `capacity` values. Free it with gf_tape_free. */
GF_API GfTape *gf_board_create(int capacity);
GF_API GfTensor *gf_board_add(GfTape *board, const GfNewTensor *description);

#endif
