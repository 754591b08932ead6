/* The little of Unicode that the tokenizer needs: UTF-8, letter case, and what kind of thing a character is.
 * Text reaches the core in NFKC form, so accents are already composed and full-width forms already narrow. */
#ifndef GF_TEXT_UNICODE_H
#define GF_TEXT_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

#define UTF8_MAX_BYTES 4
#define REPLACEMENT_CHARACTER 0xFFFD
/* How the start of a word is written in a piece: "▁cat". */
#define WORD_START_SIGN 0x2581

typedef enum {
    KIND_SPACE,
    KIND_INVISIBLE, /* zero-width spaces, soft hyphens: skipped */
    KIND_LETTER,
    KIND_DIGIT,
    KIND_HAN,     /* Chinese characters and kana, written without spaces */
    KIND_OPENING, /* ( [ ¿ */
    KIND_CLOSING, /* . , ? ) */
    KIND_QUOTE,   /* " opens or closes */
    KIND_SIGN     /* - ' + $ and the rest, where the spaces around carry meaning */
} CharacterKind;

/* Reads the character at `*at`, which is below `length`, and steps past it. A broken byte reads as U+FFFD. */
int32_t read_utf8(const char *text, int length, int *at);
/* Returns the position after what it wrote. */
char *write_utf8(char *out, int32_t character);

int32_t lower_case(int32_t character);
int32_t upper_case(int32_t character);
/* The one form that stands for all variants of a character: lower case, straight quotes, a plain hyphen. */
int32_t plain_form(int32_t character);
/* Of a character in its plain form. */
CharacterKind kind_of(int32_t character);

/* Punctuation is spaced by convention, so the spaces typed around it say nothing. */
static inline bool is_punctuation(CharacterKind kind) {
    return kind == KIND_OPENING || kind == KIND_CLOSING || kind == KIND_QUOTE;
}

static inline bool ends_sentence(int32_t character) { return character == '.' || character == '?' || character == '!'; }

#endif
