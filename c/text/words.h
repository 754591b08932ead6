/* Cuts text into words, the stretches that a token never crosses: a run of letters with the apostrophe that may
 * follow it, a run of Chinese characters, or any other single character. Learning and encoding both start here. */
#ifndef GF_TEXT_WORDS_H
#define GF_TEXT_WORDS_H

#include "text/unicode.h"

/* A symbol is a character in its plain form, plus this bit if a space belongs before it. */
#define WORD_START (1 << 24)
/* Longer runs are cut, which keeps the cost of encoding proportional to the length of the text. */
#define MAX_WORD 64

static inline int32_t character_of(int32_t symbol) { return symbol & ~WORD_START; }

/* Chinese has no spaces, and those around punctuation follow from the style. */
static inline bool can_start_word(CharacterKind kind) { return kind != KIND_HAN && !is_punctuation(kind); }

typedef struct {
    int32_t symbols[MAX_WORD];
    int from[MAX_WORD], to[MAX_WORD]; /* the bytes of the text that each symbol came from */
    int length;
    CharacterKind kind;
    int32_t typed;    /* the first character as it was typed */
    bool after_space; /* as it was typed */
    int capitals;     /* how many of its letters were capitals */
} Word;

typedef struct {
    int32_t plain, typed;
    CharacterKind kind;
    int from, to;
    bool after_space;
} Character;

typedef struct {
    CharacterKind kind;
    int32_t first;
    int length;
} PastWord;

typedef struct {
    const char *text;
    int length;
    Character next;   /* of kind KIND_SPACE at the end of the text */
    PastWord past[2]; /* the last word, and the one before it */
} WordReader;

WordReader read_words(const char *text, int length);
/* False at the end of the text. */
bool next_word(WordReader *reader, Word *word);

/* Where the line that starts at `from` ends. */
int line_end(const char *text, int length, int from);

#endif
