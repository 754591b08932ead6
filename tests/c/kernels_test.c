/* Each kernel against a plain loop in double precision, over every remainder of the vector, tile and panel sizes. */
#include <string.h>

#include "kernels/adam.h"
#include "kernels/matrix.h"
#include "kernels/rows.h"
#include "random_values.h"

#define TOLERANCE 2e-6

static Random dice = {.seed = 1};

enum { TRANSPOSED = 1, IN_PANELS = 2 };

static Matrix random_matrix(int rows, int columns, int layout) {
    const int stored_rows = layout & TRANSPOSED ? columns : rows;
    const int stored_columns = layout & TRANSPOSED ? rows : columns;
    const int room = stored_rows * (layout & IN_PANELS ? padded_to_panels(stored_columns) : stored_columns);
    const Matrix m =
        (layout & IN_PANELS ? in_panels : row_major)(random_values(&dice, room), stored_rows, stored_columns);
    return layout & TRANSPOSED ? transposed(m) : m;
}

static double at(const Matrix *m, int i, int j) {
    return *(m->transposed ? matrix_cell(m, j, i) : matrix_cell(m, i, j));
}

static void check_product(int rows, int depth, int columns, int layouts) {
    const Matrix a = random_matrix(rows, depth, layouts & TRANSPOSED);
    const Matrix b = random_matrix(depth, columns, layouts >> 2);
    const Matrix out = random_matrix(rows, columns, layouts & IN_PANELS);
    float *bias = (rows + columns) % 2 ? random_values(&dice, columns) : NULL;
    multiply(out, a, b, bias);
    multiply_add(out, a, b);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            double sum = bias ? bias[column] : 0;
            for (int k = 0; k < depth; k++) sum += 2 * at(&a, row, k) * at(&b, k, column);
            CHECK_CLOSE(at(&out, row, column), sum, TOLERANCE * sqrt(depth));
        }
    }
    free(a.values);
    free(b.values);
    free(out.values);
    free(bias);
}

static void check_sums(int count) {
    float *a = random_values(&dice, count);
    float *b = random_values(&dice, count);
    float *mixed = random_values(&dice, count);
    copy_row(mixed, a, count);
    add_row(mixed, b, count);
    add_scaled_row(mixed, a, 3, count);
    double sum = 0;
    double dot = 0;
    double largest = -INFINITY;
    for (int i = 0; i < count; i++) {
        CHECK_CLOSE(mixed[i], (4.0 * a[i]) + b[i], TOLERANCE);
        sum += a[i];
        dot += (double)a[i] * b[i];
        largest = a[i] > largest ? a[i] : largest;
    }
    CHECK_CLOSE(row_sum(a, count), sum, TOLERANCE);
    CHECK_CLOSE(row_dot(a, b, count), dot, TOLERANCE);
    CHECK(row_largest(a, count) == largest);
    free(a);
    free(b);
    free(mixed);
}

static void check_range_and_search(int count) {
    const float odd_values[] = {NAN, INFINITY, -INFINITY, -7};
    float *x = random_values(&dice, count);
    for (int place = count - 1; place >= 0; place--) {
        CHECK(count_at_most(x, place, 5) == place);
        x[place] = place % 2 ? NAN : 6;
        CHECK(count_at_most(x, count, 5) == place);

        x[place] = odd_values[(place + count) % 4];
        Range wanted = {INFINITY, -INFINITY};
        for (int i = 0; i < place; i++) wanted = (Range){fminf(wanted.low, x[i]), fmaxf(wanted.high, x[i])};
        const Range found = row_range(x, count, -7);
        CHECK(found.low == wanted.low && found.high == wanted.high);
    }
    free(x);
}

static void check_softmax(int count) {
    float *x = random_values(&dice, count);
    float *out = random_values(&dice, count);
    double total = 0;
    for (int i = 0; i < count; i++) {
        x[i] = floorf(x[i] * 30 * 256) / 256; /* so that the differences are exact, and only exp can err */
        total += exp((double)x[i]);
    }
    softmax_row(out, x, count);
    for (int i = 0; i < count; i++) CHECK_CLOSE(out[i] / (exp((double)x[i]) / total), 1, 3e-7);

    x[count - 1] = NAN;
    softmax_row(out, x, count);
    for (int i = 0; i < count; i++) CHECK(isnan(out[i]));
    for (int i = 0; i < count; i++) x[i] = -INFINITY;
    softmax_row(out, x, count);
    for (int i = 0; i < count; i++) CHECK(isnan(out[i]));
    for (int i = 0; i < count; i++) x[i] = i == 0 ? 2 : -1e9F;
    softmax_row(out, x, count);
    for (int i = 0; i < count; i++) CHECK(out[i] == (i == 0));
    free(x);
    free(out);
}

static void check_norm(int count, bool pytorch) {
    float *x = random_values(&dice, count);
    float *gain = random_values(&dice, count);
    float *bias = random_values(&dice, count);
    float *out = random_values(&dice, count);
    double mean = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) mean += (double)x[i] / count;
    for (int i = 0; i < count; i++) squares += (x[i] - mean) * (x[i] - mean);
    const double divisor = pytorch ? sqrt((squares / count) + 1e-5) : sqrt(squares / (count - 1)) + 1e-6;
    norm_row(out, x, gain, bias, count, pytorch);
    for (int i = 0; i < count; i++) CHECK_CLOSE(out[i], (gain[i] * (x[i] - mean) / divisor) + bias[i], TOLERANCE);
    free(x);
    free(gain);
    free(bias);
    free(out);
}

static void check_adam(void) {
    enum { COUNT = 12 };
    const AdamStep step = {0.5F, 0.9F, 0.98F, 1e-8F, 2, 3, 0.1F, 0.99F};
    float *before = random_values(&dice, 4 * COUNT);
    float(*old)[COUNT] = (float(*)[COUNT])before; /* weights, gradient, first, second */
    float now[4][COUNT];
    for (int i = 0; i < COUNT; i++) old[3][i] = fabsf(old[3][i]);
    memcpy(now, old, sizeof now);
    adam_update(&step, now[0], now[1], now[2], now[3], COUNT);
    for (int i = 0; i < COUNT; i++) {
        const double g = 0.5 * old[1][i];
        const double first = (0.9 * old[2][i]) + (0.1 * g);
        const double second = (0.98 * old[3][i]) + (0.02 * g * g);
        CHECK_CLOSE(now[2][i], first, TOLERANCE);
        CHECK_CLOSE(now[3][i], second, TOLERANCE);
        CHECK_CLOSE(now[0][i], (0.99 * old[0][i]) - (0.1 * 2 * first / (sqrt(3 * second) + 1e-8)), TOLERANCE);
    }
    free(before);
}

int main(void) {
    for (int layouts = 0; layouts < 16; layouts++) {
        for (int rows = 1; rows <= 13; rows++)
            for (int columns = 1; columns <= 25; columns++)
                check_product(rows, 1 + ((rows + columns) % 9), columns, layouts);
        check_product(7, 1030, 19, layouts); /* deeper than one block */
        check_product(2, 513, 33, layouts);
        check_product(9, 1030, 267, layouts); /* wider than what the scouts take at once */
        for (int columns = 26; columns <= 73; columns++) check_product(1, 9 * columns, columns, layouts);
    }
    for (int count = 1; count <= 37; count++) {
        check_sums(count);
        check_range_and_search(count);
        check_softmax(count);
        check_norm(count + 1, false);
        check_norm(count + 1, true);
    }
    check_adam();
    return 0;
}
