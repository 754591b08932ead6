/* A tokenizer to and from the list of pieces that a model file stores. */
#include "text/vocabulary.h"

#include <string.h>

Tokenizer *new_tokenizer(void) {
    Tokenizer *tokenizer = gf_allocate(sizeof *tokenizer);
    if (tokenizer) *tokenizer = (Tokenizer){0};
    return tokenizer;
}

void gf_tokenizer_free(Tokenizer *tokenizer) {
    if (!tokenizer) return;
    lexicon_free(&tokenizer->pieces);
    list_free(&tokenizer->spelling);
    gf_release(tokenizer);
}

int gf_tokenizer_size(const Tokenizer *tokenizer) { return SPECIAL_TOKENS + lexicon_size(&tokenizer->pieces); }

const GfTextStyle *gf_tokenizer_style(const Tokenizer *tokenizer) { return &tokenizer->style; }

static bool add_piece(Tokenizer *tokenizer, const char *text, int bytes) {
    int id = gf_tokenizer_size(tokenizer);
    int32_t symbols[MAX_WORD];
    int length = 0;
    int32_t mark = 0;
    for (int at = 0; at < bytes;) {
        int32_t character = read_utf8(text, bytes, &at);
        if (character == WORD_START_SIGN && length == 0 && !mark) {
            mark = WORD_START;
            continue;
        }
        if (length == MAX_WORD) return fail("bad_piece", "", id, 0, MAX_WORD);
        if (!list_add(&tokenizer->spelling, character)) return false;
        symbols[length++] = plain_form(character);
    }
    if (length == 0) return fail("bad_piece", "", id, 0, MAX_WORD);
    symbols[0] |= mark;
    int piece = lexicon_add(&tokenizer->pieces, symbols, length);
    if (piece == NOT_FOUND) return false;
    return piece + SPECIAL_TOKENS == id || fail("repeated_piece", "", id, piece + SPECIAL_TOKENS, 0);
}

Tokenizer *gf_tokenizer_create(const char *pieces, const GfTextStyle *style) {
    if (!check_range("spacing", style->spacing, 0, SPACING_COUNT - 1) ||
        !check_range("quotes", style->quotes, 0, QUOTES_COUNT - 1))
        return NULL;
    Tokenizer *tokenizer = new_tokenizer();
    if (!tokenizer) return NULL;
    tokenizer->style = *style;
    for (const char *piece = pieces;; piece++) {
        int bytes = (int)strcspn(piece, " ");
        if (!check_range("vocabulary", gf_tokenizer_size(tokenizer) + 1, 0, MAX_VOCABULARY) ||
            !add_piece(tokenizer, piece, bytes)) {
            gf_tokenizer_free(tokenizer);
            return NULL;
        }
        piece += bytes;
        if (!*piece) return tokenizer;
    }
}

char *gf_tokenizer_pieces(const Tokenizer *tokenizer) {
    const Lexicon *pieces = &tokenizer->pieces;
    char *text = gf_allocate((size_t)(pieces->symbols.count + lexicon_size(pieces)) * UTF8_MAX_BYTES);
    if (!text) return NULL;
    char *out = text;
    for (int piece = 0; piece < lexicon_size(pieces); piece++) {
        if (piece) *out++ = ' ';
        if (*entry_symbols(pieces, piece) & WORD_START) out = write_utf8(out, WORD_START_SIGN);
        for (int i = entry_start(pieces, piece); i < pieces->ends.at[piece]; i++)
            out = write_utf8(out, tokenizer->spelling.at[i]);
    }
    *out = '\0';
    return text;
}
