/* Seeded random numbers with no hidden state: the same seed and counter always give the same number.
 * That is what lets a resumed run, or another worker, draw exactly what an unbroken run would. */
#ifndef GF_KERNELS_RANDOM_H
#define GF_KERNELS_RANDOM_H

#include <stdint.h>

#define SCRAMBLE_FIRST 0x21F0AAADU
#define SCRAMBLE_SECOND 0x735A2D97U

/* Every input bit flips about half of the output bits. */
static inline uint32_t scramble(uint32_t x) {
    x = (x ^ (x >> 16)) * SCRAMBLE_FIRST;
    x = (x ^ (x >> 15)) * SCRAMBLE_SECOND;
    return x ^ (x >> 15);
}

/* A seed for one of many independent uses of `seed`. */
static inline uint32_t derive_seed(uint32_t seed, uint32_t use) { return scramble(scramble(seed + 0x9E3779B9U) + use); }

typedef struct {
    uint32_t seed, drawn;
} Random;

static inline uint32_t random_bits(Random *random) { return derive_seed(random->seed, random->drawn++); }

/* In [0, 1). */
static inline float random_uniform(Random *random) { return (float)(random_bits(random) >> 8) * 0x1p-24F; }

/* In 0 .. count - 1. */
static inline int random_below(Random *random, int count) {
    return (int)(((uint64_t)random_bits(random) * (uint64_t)count) >> 32);
}

#endif
