/* Assertions for the C tests. A failed check prints its place and ends the program. */
#ifndef GF_TESTS_CHECK_H
#define GF_TESTS_CHECK_H

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check_true(condition, #condition, __FILE__, __LINE__)
/* Within tolerance x (1 + |expected|). NaN is close to nothing. */
#define CHECK_CLOSE(actual, expected, tolerance) check_close(actual, expected, tolerance, #actual, __FILE__, __LINE__)

static inline void check_true(bool holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s is false\n", file, line, text);
    _Exit(EXIT_FAILURE); /* exit() would bury the message under a leak report */
}

static inline void check_close(double actual, double expected, double tolerance, const char *text, const char *file,
                               int line) {
    if (actual == expected || (isfinite(expected) && fabs(actual - expected) <= tolerance * (1 + fabs(expected))))
        return;
    fprintf(stderr, "%s:%d: %s is %.9g, not %.9g\n", file, line, text, actual, expected);
    _Exit(EXIT_FAILURE);
}

#endif
