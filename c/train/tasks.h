/* The built-in tasks: endless examples that a class can check by eye. */
#ifndef GF_TRAIN_TASKS_H
#define GF_TRAIN_TASKS_H

#include "text/tokenizer.h"

typedef enum {
    TASK_COPY,    /* 3 1 4 1      -> 3 1 4 1 */
    TASK_REVERSE, /* 3 1 4 1      -> 1 4 1 3 */
    TASK_SORT,    /* 3 1 4 1      -> 1 1 3 4 */
    TASK_DATES,   /* 3 March 2021 -> 2021-03-03 */
    TASK_ADD,     /* 127+350      -> 477 */
    TASK_COUNT
} Task;

/* Room for either side of any example: as text with its final zero, and as ids with no start or end token. */
#define TASK_TEXT_BYTES 48
#define TASK_MAX_TOKENS 12

/* The example that this seed stands for. No held-out source is ever a training one, whatever the seeds. */
void task_example(Task task, uint32_t seed, bool held_out, char *source_text, char *target_text);
GF_API bool gf_task_example(Task task, uint32_t seed, bool held_out, char *source_text, char *target_text);

/* A new tokenizer for one side of a task. It ignores spaces, and gives digit d the id SPECIAL_TOKENS + d. */
GF_API Tokenizer *gf_task_tokenizer(Task task, bool target);

#endif
