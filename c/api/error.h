/* How the API reports a refusal. A call that fails returns false, 0 or NULL, changes nothing,
 * and leaves the cause here. The words for each code are in web/engine/problems/. */
#ifndef GF_API_ERROR_H
#define GF_API_ERROR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a function that the wasm module exports. */
#define GF_API __attribute__((used, visibility("default")))

typedef struct {
    const char *code;    /* such as "out_of_range" */
    const char *subject; /* what was wrong, such as "width"; may be empty */
    float value;         /* what it was */
    float low, high;     /* what is allowed */
} GfError;

GF_API const GfError *gf_error(void);

/* Memory for the arguments and results of a call. */
GF_API void *gf_allocate(size_t bytes);
GF_API void gf_release(void *memory);

/* For the core's own use. Each returns false on failure, so that checks chain with &&. */
bool fail(const char *code, const char *subject, double value, double low, double high);
bool check_range(const char *subject, double value, double low, double high);
/* Passes when a job of this many bytes is within the 2 GB that the core may use. */
bool check_memory(const char *subject, double bytes);
/* Like gf_allocate, for `count` things that start as zeros. */
void *allocate_zeros(size_t count, size_t size);

#endif
