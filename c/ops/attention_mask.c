/* The whole mask [batch, head, query, key]: 1 where the pattern allows a key and that key is no padding.
 * This is broadcasting written out. The lengths [batch] are the same for every head and query, and the pattern,
 * [query, key] or [head, query, key], is the same for every sentence. */
#include <math.h>

#include "ops/ops.h"
#include "tape/explain.h"

enum { INVERTED = 1, PADDING_SHOWS = 2 };

/* Rows count through [batch, head, query]. */
static int length_cell(const Tensor *out, int row) {
    return row / (size_of(out, 1) * size_of(out, 2)) % size_of(out->inputs[0], 0);
}

static float real_keys(const Tensor *out, int row) {
    return out->option & PADDING_SHOWS ? INFINITY : out->inputs[0]->values[length_cell(out, row)];
}

static bool allows(int option, float pattern) { return (pattern != 0) != ((option & INVERTED) != 0); }

static void forward(Tensor *out) {
    const Tensor *pattern = out->inputs[1];
    const int keys = size_of(out, -1);
    const int option = out->option;
    const int sentence_rows = size_of(out, 1) * size_of(out, 2);
    const int pattern_rows = pattern ? row_count(pattern) : 1;
    for (int first = 0, rows = row_count(out); first < rows; first += sentence_rows) {
        const float real = real_keys(out, first);
        for (int row = 0; row < sentence_rows; row++) {
            float *restrict mask = row_of(out, out->values, first + row);
            for (int key = 0; key < keys; key++) mask[key] = (float)key < real ? 1 : 0;
            if (!pattern) continue;
            const float *wanted = row_of(pattern, pattern->values, row % pattern_rows);
            for (int key = 0; key < keys; key++) mask[key] *= allows(option, wanted[key]) ? 1.0F : 0.0F;
        }
    }
}

static void explain(const Tensor *out, int cell, GfExplanation *e) {
    const Tensor *pattern = out->inputs[1];
    const int row = cell / size_of(out, -1);
    const int key = cell % size_of(out, -1);
    explain_number(e, "query", row % size_of(out, 2));
    explain_number(e, "key", key);
    explain_cell(e, "length", out->inputs[0], length_cell(out, row));
    explain_number(e, "real", (float)key < real_keys(out, row));
    const bool allowed =
        !pattern || allows(out->option, explain_cell(e, "pattern", pattern, cell % cell_count(pattern)));
    explain_number(e, "allowed", allowed);
}

static const Op attention_mask_op = {"attention_mask", 1, 2, NULL, forward, NULL, explain};

Tensor *attention_mask(Tape *t, const char *name, Shape shape, Tensor *key_lengths, Tensor *pattern) {
    const int option =
        (t->conditions->mask_inverted ? INVERTED : 0) | (t->conditions->no_padding_mask ? PADDING_SHOWS : 0);
    return record(
        t, name,
        &(Tensor){.op = &attention_mask_op, .inputs = {key_lengths, pattern}, .shape = shape, .option = option});
}
