/* The inside of a tokenizer, shared by the files of this folder. */
#ifndef GF_TEXT_VOCABULARY_H
#define GF_TEXT_VOCABULARY_H

#include "text/lexicon.h"
#include "text/tokenizer.h"
#include "text/words.h"

struct Tokenizer {
    /* Piece p has the id p + SPECIAL_TOKENS. Single characters come first, then merged pieces in the order in
     * which they were learned. That order is all that encoding needs to know about the merges. */
    Lexicon pieces;
    List spelling; /* beside pieces.symbols: each character as it is usually written, capitals included */
    GfTextStyle style;
};

static inline bool ignores_spaces(const Tokenizer *tokenizer) {
    return tokenizer->style.spacing == SPACING_TOKENS || tokenizer->style.spacing == SPACING_NONE;
}

/* With no pieces yet. */
Tokenizer *new_tokenizer(void);

/* Splits up to MAX_WORD symbols into tokens, whose `from` and `to` count symbols. Returns how many. */
int split_word(const Tokenizer *tokenizer, const int32_t *symbols, int length, GfToken *tokens);

/* Adds merged pieces to the single characters in `pieces`, until there are `limit` or no pair occurs twice. */
bool learn_merges(Lexicon *pieces, int limit, const Lexicon *words, const List *word_counts);

#endif
