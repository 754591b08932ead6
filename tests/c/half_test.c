#include "files/half.h"

#include "check.h"

static float widened(uint16_t half) {
    float value;
    gf_widen_f16(&half, &value, 1);
    return value;
}

static uint16_t narrowed(float value) {
    uint16_t half;
    gf_narrow_f16(&value, &half, 1);
    return half;
}

/* Every finite float16 against the format's definition, and the rounding on both sides of every midpoint. */
static void test_every_half(void) {
    for (uint16_t half = 0; half < 0x7C00; half++) {
        const int exponent = half >> 10;
        const int fraction = half & 0x3FF;
        const float value = ldexpf((float)(exponent ? 1024 + fraction : fraction), (exponent ? exponent : 1) - 25);
        CHECK(widened(half) == value && widened(half | 0x8000) == -value);
        CHECK(narrowed(value) == half && narrowed(-value) == (half | 0x8000));
        const float next = half == 0x7BFF ? 65536 : widened(half + 1);
        const float middle = (value + next) / 2;
        CHECK(narrowed(nextafterf(middle, 0)) == half);
        CHECK(narrowed(middle) == half + (half & 1));
        CHECK(narrowed(nextafterf(middle, INFINITY)) == half + 1);
    }
}

static void test_values_that_are_not_finite(void) {
    CHECK(widened(0x7C00) == INFINITY && widened(0xFC00) == -INFINITY && isnan(widened(0x7C01)));
    uint16_t halves[4];
    CHECK(gf_narrow_f16((float[]){-1e9F, INFINITY, NAN, 65519}, halves, 4) == 1);
    CHECK(halves[0] == 0xFC00 && halves[1] == 0x7C00 && isnan(widened(halves[2])) && halves[3] == 0x7BFF);
}

static void test_bfloat16(void) {
    float values[3];
    gf_widen_bf16((uint16_t[]){0x3F80, 0xC049, 0x7F80}, values, 3);
    CHECK(values[0] == 1 && values[1] == -3.140625F && values[2] == INFINITY);
}

int main(void) {
    test_every_half();
    test_values_that_are_not_finite();
    test_bfloat16();
    return 0;
}
