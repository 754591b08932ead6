/* Every small size, in buffers of exactly that size, so that the sanitizers see any step outside them. */
#include <math.h>
#include <stdlib.h>

#include "check.h"
#include "glassformer.h"

static void check_size(int rows, int width) {
    const int count = rows * width;
    float *values = malloc(count * sizeof *values);
    for (int i = 0; i < count; i++) values[i] = (float)((i * 7) % 5) - 2;

    float *points = malloc(sizeof *points * 2 * rows);
    float explained[2];
    CHECK(gf_principal_components(values, rows, width, points, explained));
    CHECK(explained[0] + 1e-5 >= explained[1] && explained[0] + explained[1] <= 1 + 1e-5);

    values[count - 1] = NAN;
    int32_t bins[3];
    CHECK(gf_histogram(values, count, -2, 2, 3, bins));
    CHECK(bins[0] + bins[1] + bins[2] == count - 1);

    int32_t *places = malloc(width * sizeof *places);
    CHECK(gf_top_k(values, count, width, false, places) == width);
    for (int i = 1; i < width; i++) CHECK(!(values[places[i]] > values[places[i - 1]]));

    free(places);
    free(points);
    free(values);
}

int main(void) {
    for (int rows = 1; rows <= 7; rows++)
        for (int width = 1; width <= 7; width++) check_size(rows, width);
    return 0;
}
