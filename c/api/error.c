#include "api/error.h"

#include <stdlib.h>
#include <string.h>

#define MEGABYTE (1024.0 * 1024.0)
#define MEMORY_LIMIT (2048 * MEGABYTE)

static GfError last_error = {.code = "", .subject = ""};
/* A subject may be the caller's own string, which is gone by the time the error is read. */
static char last_subject[128];

const GfError *gf_error(void) { return &last_error; }

bool fail(const char *code, const char *subject, double value, double low, double high) {
    size_t length = 0;
    for (; subject[length] && length + 1 < sizeof last_subject; length++) last_subject[length] = subject[length];
    last_subject[length] = '\0';
    last_error = (GfError){code, last_subject, (float)value, (float)low, (float)high};
    return false;
}

bool check_range(const char *subject, double value, double low, double high) {
    return (value >= low && value <= high) || fail("out_of_range", subject, value, low, high);
}

bool check_memory(const char *subject, double bytes) {
    return bytes < MEMORY_LIMIT || fail("too_much_memory", subject, bytes / MEGABYTE, 0, MEMORY_LIMIT / MEGABYTE);
}

void *gf_allocate(size_t bytes) {
    void *memory = malloc(bytes ? bytes : 1);
    if (!memory) fail("out_of_memory", "", (double)bytes / MEGABYTE, 0, MEMORY_LIMIT / MEGABYTE);
    return memory;
}

void *allocate_zeros(size_t count, size_t size) {
    void *memory = check_memory("run", (double)count * (double)size) ? gf_allocate(count * size) : NULL;
    return memory ? memset(memory, 0, count * size) : NULL;
}

void gf_release(void *memory) { free(memory); }
