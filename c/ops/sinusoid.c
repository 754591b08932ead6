/* The positional table [position, width]. Dimensions 2i and 2i + 1 are the sine and cosine of one angle, like the tip
 * of a clock hand, and each pair's hand turns more slowly than the last. An odd width ends on a lone sine. */
#include <math.h>

#include "ops/ops.h"
#include "tape/explain.h"

static bool shape(Tensor *out) { return out->shape.rank == 2 && out->number > 0; }

static double radians_per_position(const Tensor *out, int pair) {
    return pow(out->number, -2.0 * pair / size_of(out, 1));
}

static void forward(Tensor *out) {
    for (int dimension = 0; dimension < size_of(out, 1); dimension++) {
        const double speed = radians_per_position(out, dimension / 2);
        for (int position = 0; position < size_of(out, 0); position++) {
            const double angle = position * speed;
            row_of(out, out->values, position)[dimension] = (float)(dimension % 2 == 0 ? sin(angle) : cos(angle));
        }
    }
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const int width = size_of(out, 1);
    const int position = cell / width;
    const int pair = cell % width / 2;
    explain_number(e, "position", position);
    explain_number(e, "dimension", cell % width);
    explain_number(e, "pair", pair);
    explain_number(e, "width", width);
    explain_number(e, "base", out->number);
    explain_number(e, "angle", position * radians_per_position(out, pair));
}

const Op sinusoid_op = {"sinusoid", 0, 0, shape, forward, NULL, explain};

Tensor *sinusoid(Tape *t, const char *name, int positions, int width, float base) {
    const Shape table = {2, {positions, width}, {GF_AXIS_POSITION, GF_AXIS_WIDTH}};
    return record(t, name, &(Tensor){.op = &sinusoid_op, .shape = table, .number = base, .kind = GF_BUFFER});
}
