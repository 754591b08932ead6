/* The tokenizer's two containers. Both start as all zeros, and report a lack of memory through `fail`. */
#ifndef GF_TEXT_LEXICON_H
#define GF_TEXT_LEXICON_H

#include <stdbool.h>
#include <stdint.h>

/* An array that grows. */
typedef struct {
    int32_t *at;
    int count, capacity;
} List;

bool list_add(List *list, int32_t value);
/* Adds zeros until the list has at least `count` values. */
bool list_extend(List *list, int count);
void list_free(List *list);

#define NOT_FOUND (-1)

/* Numbers distinct sequences 0, 1, 2, … in the order in which they are added: words, pieces, or pairs of tokens. */
typedef struct {
    List symbols; /* every entry, end to end */
    List ends;    /* where each entry ends in `symbols` */
    List slots;   /* a hash table of entry + 1, with 0 for a free slot */
} Lexicon;

int lexicon_find(const Lexicon *lexicon, const int32_t *symbols, int length);
/* The entry's number, old or new; NOT_FOUND when memory runs out. */
int lexicon_add(Lexicon *lexicon, const int32_t *symbols, int length);
void lexicon_free(Lexicon *lexicon);

static inline int lexicon_size(const Lexicon *lexicon) { return lexicon->ends.count; }
static inline int entry_start(const Lexicon *lexicon, int entry) { return entry ? lexicon->ends.at[entry - 1] : 0; }
static inline int entry_length(const Lexicon *lexicon, int entry) {
    return lexicon->ends.at[entry] - entry_start(lexicon, entry);
}
static inline const int32_t *entry_symbols(const Lexicon *lexicon, int entry) {
    return lexicon->symbols.at + entry_start(lexicon, entry);
}

#endif
