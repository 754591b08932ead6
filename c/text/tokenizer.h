/* The subword tokenizer: text to token ids and back. A model has one for each side.
 * Text is UTF-8 in NFKC form. A returned string belongs to the caller, who gives it to gf_release. */
#ifndef GF_TEXT_TOKENIZER_H
#define GF_TEXT_TOKENIZER_H

#include "api/error.h"

enum { TOKEN_PAD, TOKEN_START, TOKEN_END, TOKEN_UNKNOWN, SPECIAL_TOKENS };

#define MIN_VOCABULARY 16
#define MAX_VOCABULARY 100000

typedef enum {
    SPACING_WORDS,  /* spaces between words: English */
    SPACING_FRENCH, /* and before ? ! : ; */
    SPACING_HAN,    /* no spaces, and full-width punctuation */
    SPACING_TOKENS, /* typed spaces are ignored, and one is written after every token: 3 1 4 */
    SPACING_NONE,   /* typed spaces are ignored, and none is written inside a number: 2021-03-03 */
    SPACING_COUNT
} Spacing;

typedef enum { QUOTES_STRAIGHT, QUOTES_CURLY, QUOTES_ANGLED, QUOTES_COUNT } Quotes;

/* What the ids leave out and decoding puts back. */
typedef struct {
    int32_t spacing;  /* a Spacing */
    int32_t quotes;   /* a Quotes */
    int32_t capitals; /* whether sentences start with a capital */
} GfTextStyle;

typedef struct {
    int32_t id;
    int32_t from, to; /* the bytes of the text that it came from */
} GfToken;

typedef struct Tokenizer Tokenizer;

/* Learns at most `size` tokens, the special ones included, from sentences with a line feed between them. */
GF_API Tokenizer *gf_tokenizer_learn(const char *lines, int length, int size);
/* `pieces` spells the tokens after the special ones, with a space between them: "▁the ▁Tom ing ." */
GF_API Tokenizer *gf_tokenizer_create(const char *pieces, const GfTextStyle *style);
GF_API void gf_tokenizer_free(Tokenizer *tokenizer);

GF_API int gf_tokenizer_size(const Tokenizer *tokenizer);
GF_API const GfTextStyle *gf_tokenizer_style(const Tokenizer *tokenizer);
/* As gf_tokenizer_create takes them. */
GF_API char *gf_tokenizer_pieces(const Tokenizer *tokenizer);

/* Encoding adds no start or end token, and never gives more tokens than the text has bytes.
 * Each of these returns how many tokens it wrote. */
GF_API int gf_tokenizer_encode(const Tokenizer *tokenizer, const char *text, int length, GfToken *tokens);
/* Line i gets ids[offsets[i]] up to ids[offsets[i + 1]], so `offsets` holds one more than there are lines. */
GF_API int gf_tokenizer_encode_lines(const Tokenizer *tokenizer, const char *lines, int length, int32_t *ids,
                                     int32_t *offsets);
/* For the core's own use: stops after `capacity` tokens. */
int tokenizer_encode(const Tokenizer *tokenizer, const char *text, int32_t *ids, int capacity);

/* Leaves out padding, start and end tokens. */
GF_API char *gf_tokenizer_decode(const Tokenizer *tokenizer, const int32_t *ids, int count);

#endif
