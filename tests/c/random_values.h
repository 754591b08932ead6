#ifndef GF_TESTS_RANDOM_VALUES_H
#define GF_TESTS_RANDOM_VALUES_H

#include <stdlib.h>

#include "check.h"
#include "kernels/random.h"

/* From -1 to 1, in a block of exactly this size so that the sanitizer sees any overrun. */
static inline float *random_values(Random *random, int count) {
    float *values = calloc(count, sizeof *values);
    CHECK(values != NULL);
    for (int i = 0; i < count; i++) values[i] = (2 * random_uniform(random)) - 1;
    return values;
}

#endif
