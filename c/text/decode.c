/* Ids to text. The ids hold neither capitals nor the spaces around punctuation; the tokenizer's style restores them. */
#include "text/vocabulary.h"

/* One character of the output, before the style is applied. */
typedef struct {
    int32_t character;
    CharacterKind kind; /* a quote has become opening or closing; KIND_SPACE lies beyond both ends */
    bool starts_token, starts_word;
} Glyph;

/* A letter or digit that follows with no space, as in 3.14, 10:30 and p.m. */
static bool is_attached(const Glyph *g) { return (g->kind == KIND_LETTER || g->kind == KIND_DIGIT) && !g->starts_word; }

static bool in_ellipsis(const Glyph *g) {
    return g->character == '.' && (g[-1].character == '.' || g[1].character == '.');
}

/* The dots of "p.m." end no sentence, and neither do those of "Well... yes". */
static bool closes_sentence(const Glyph *g) {
    if (g->character != '.') return ends_sentence(g->character);
    bool after_initial = g[-1].kind == KIND_LETTER && is_attached(g - 1) && g[-2].character == '.';
    return !in_ellipsis(g) && !is_attached(g + 1) && !after_initial;
}

static bool french_space_before(const Glyph *g) {
    int32_t c = g->character;
    if (c == '?' || c == '!') return g[-1].character != '?' && g[-1].character != '!';
    return c == ';' || c == '%' || (c == ':' && !is_attached(g + 1));
}

static bool space_before(const GfTextStyle *style, const Glyph *g) {
    const Glyph *last = g - 1;
    if (last->kind == KIND_SPACE || !g->starts_token) return false;
    if (style->spacing == SPACING_TOKENS) return true;
    if (style->spacing == SPACING_NONE)
        return g->kind == KIND_LETTER || last->kind == KIND_CLOSING ||
               (last->kind == KIND_LETTER && g->kind == KIND_DIGIT);
    if (style->spacing == SPACING_HAN) return g->starts_word && can_start_word(last->kind);

    bool french = style->spacing == SPACING_FRENCH;
    bool spaced_quotes = french && style->quotes == QUOTES_ANGLED;
    if (last->kind == KIND_OPENING) return spaced_quotes && last->character == '"';
    if (g->kind == KIND_OPENING) return last->character != '\'';
    if (g->kind == KIND_CLOSING) return g->character == '"' ? spaced_quotes : french && french_space_before(g);
    return g->kind == KIND_HAN ? last->kind != KIND_HAN : g->starts_word;
}

static int32_t full_width(const Glyph *g) {
    switch (g->character) {
    case '.': return closes_sentence(g) ? U'。' : '.';
    case ',': return is_attached(g + 1) ? ',' : U'，';
    case ':': return is_attached(g + 1) ? ':' : U'：';
    case ';': return U'；';
    case '?': return U'？';
    case '!': return U'！';
    case '(': return U'（';
    case ')': return U'）';
    default: return g->character;
    }
}

static int32_t styled(const GfTextStyle *style, const Glyph *g) {
    static const int32_t quotes[QUOTES_COUNT][2] = {{'"', '"'}, {U'“', U'”'}, {U'«', U'»'}};
    if (g->character == '"') return quotes[style->quotes][g->kind == KIND_CLOSING];
    if (g->character == U'σ' && g[-1].kind == KIND_LETTER && !g->starts_word && !is_attached(g + 1)) return U'ς';
    return style->spacing == SPACING_HAN ? full_width(g) : g->character;
}

static void write_glyphs(const GfTextStyle *style, const Glyph *glyphs, char *out) {
    bool starts_sentence = true;
    for (const Glyph *g = glyphs; g->kind != KIND_SPACE; g++) {
        if (space_before(style, g)) *out++ = ' ';
        int32_t character = styled(style, g);
        if (style->spacing == SPACING_HAN && character == '.' && g[1].character == '.' && g[2].character == '.') {
            character = U'…';
            g += 2;
        }
        out = write_utf8(out, starts_sentence && style->capitals ? upper_case(character) : character);
        if (closes_sentence(g))
            starts_sentence = true;
        else if (g->kind == KIND_LETTER || g->kind == KIND_DIGIT || g->kind == KIND_HAN)
            starts_sentence = false;
    }
    *out = '\0';
}

static void spell_out(const Tokenizer *tokenizer, const int32_t *ids, int count, Glyph *g) {
    const Lexicon *pieces = &tokenizer->pieces;
    bool quoting = false;
    for (int i = 0; i < count; i++) {
        if (ids[i] == TOKEN_UNKNOWN) *g++ = (Glyph){REPLACEMENT_CHARACTER, KIND_SIGN, true, false};
        if (ids[i] < SPECIAL_TOKENS) continue;
        int piece = ids[i] - SPECIAL_TOKENS;
        int first = entry_start(pieces, piece);
        for (int at = first; at < pieces->ends.at[piece]; at++) {
            int32_t symbol = pieces->symbols.at[at];
            CharacterKind kind = kind_of(character_of(symbol));
            if (kind == KIND_SPACE) kind = KIND_SIGN;
            if (kind == KIND_QUOTE) {
                quoting = !quoting;
                kind = quoting ? KIND_OPENING : KIND_CLOSING;
            }
            *g++ = (Glyph){tokenizer->spelling.at[at], kind, at == first, (symbol & WORD_START) != 0};
        }
    }
}

/* The rules look this far to either side of a character. */
#define MARGIN 2

char *gf_tokenizer_decode(const Tokenizer *tokenizer, const int32_t *ids, int count) {
    int size = gf_tokenizer_size(tokenizer);
    double length = 2 * MARGIN;
    for (int i = 0; i < count; i++) {
        if (ids[i] < 0 || ids[i] >= size) {
            fail("unknown_token", "target", ids[i], 0, size - 1);
            return NULL;
        }
        length += ids[i] < SPECIAL_TOKENS ? 1 : entry_length(&tokenizer->pieces, ids[i] - SPECIAL_TOKENS);
    }
    if (!check_memory("target", length * sizeof(Glyph))) return NULL;
    Glyph *glyphs = gf_allocate((size_t)length * sizeof(Glyph));
    char *text = glyphs ? gf_allocate((size_t)length * (1 + UTF8_MAX_BYTES)) : NULL;
    if (text) {
        for (size_t i = 0; i < (size_t)length; i++) glyphs[i] = (Glyph){.kind = KIND_SPACE};
        spell_out(tokenizer, ids, count, glyphs + MARGIN);
        write_glyphs(&tokenizer->style, glyphs + MARGIN, text);
    }
    gf_release(glyphs);
    return text;
}
