/* Text to ids. A word that is itself a piece is one token. Any other starts as single characters, and the two
 * neighbours that make the earliest-learned piece are joined, again and again, until no two make a piece. */
#include <string.h>

#include "text/vocabulary.h"

static int id_of(const Tokenizer *tokenizer, const int32_t *symbols, int from, int to) {
    int piece = lexicon_find(&tokenizer->pieces, symbols + from, to - from);
    return piece == NOT_FOUND ? TOKEN_UNKNOWN : piece + SPECIAL_TOKENS;
}

int split_word(const Tokenizer *tokenizer, const int32_t *symbols, int length, GfToken *tokens) {
    tokens[0] = (GfToken){id_of(tokenizer, symbols, 0, length), 0, length};
    if (tokens[0].id != TOKEN_UNKNOWN) return 1;

    int joined[MAX_WORD]; /* the id that tokens i and i + 1 would have together */
    int count = length;
    for (int i = 0; i < count; i++) tokens[i] = (GfToken){id_of(tokenizer, symbols, i, i + 1), i, i + 1};
    for (int i = 0; i + 1 < count; i++) joined[i] = id_of(tokenizer, symbols, i, i + 2);
    for (;;) {
        int best = NOT_FOUND;
        for (int i = 0; i + 1 < count; i++)
            if (joined[i] != TOKEN_UNKNOWN && (best == NOT_FOUND || joined[i] < joined[best])) best = i;
        if (best == NOT_FOUND) return count;

        tokens[best] = (GfToken){joined[best], tokens[best].from, tokens[best + 1].to};
        count--;
        for (int i = best + 1; i < count; i++) tokens[i] = tokens[i + 1];
        for (int i = best + 1; i + 1 < count; i++) joined[i] = joined[i + 1];
        for (int i = best ? best - 1 : 0; i <= best && i + 1 < count; i++)
            joined[i] = id_of(tokenizer, symbols, tokens[i].from, tokens[i + 1].to);
    }
}

/* The tokens of the next word, whose `from` and `to` count bytes. Returns how many: 0 at the end of the text. */
static int next_tokens(const Tokenizer *tokenizer, WordReader *reader, GfToken *tokens) {
    Word word;
    if (!next_word(reader, &word)) return 0;
    if (ignores_spaces(tokenizer)) word.symbols[0] = character_of(word.symbols[0]);
    int count = split_word(tokenizer, word.symbols, word.length, tokens);
    for (int i = 0; i < count; i++)
        tokens[i] = (GfToken){tokens[i].id, word.from[tokens[i].from], word.to[tokens[i].to - 1]};
    return count;
}

int gf_tokenizer_encode(const Tokenizer *tokenizer, const char *text, int length, GfToken *tokens) {
    WordReader reader = read_words(text, length);
    for (int total = 0;;) {
        int count = next_tokens(tokenizer, &reader, tokens + total);
        if (!count) return total;
        total += count;
    }
}

static int encode_ids(const Tokenizer *tokenizer, const char *text, int length, int32_t *ids, int capacity) {
    WordReader reader = read_words(text, length);
    GfToken tokens[MAX_WORD];
    for (int total = 0;;) {
        int count = next_tokens(tokenizer, &reader, tokens);
        if (!count) return total;
        for (int i = 0; i < count && total < capacity; i++) ids[total++] = tokens[i].id;
    }
}

int tokenizer_encode(const Tokenizer *tokenizer, const char *text, int32_t *ids, int capacity) {
    return encode_ids(tokenizer, text, (int)strlen(text), ids, capacity);
}

int gf_tokenizer_encode_lines(const Tokenizer *tokenizer, const char *lines, int length, int32_t *ids,
                              int32_t *offsets) {
    int total = 0;
    for (int from = 0; from <= length;) {
        int end = line_end(lines, length, from);
        *offsets++ = total;
        total += encode_ids(tokenizer, lines + from, end - from, ids + total, end - from);
        from = end + 1;
    }
    *offsets = total;
    return total;
}
