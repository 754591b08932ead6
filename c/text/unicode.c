#include "text/unicode.h"

#include <stddef.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

int32_t read_utf8(const char *text, int length, int *at) {
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    int32_t first = (unsigned char)text[(*at)++];
    if (first < 0x80) return first;
    if (first < 0xC0 || first > 0xF4) return REPLACEMENT_CHARACTER;
    int following = 1 + (first >= 0xE0) + (first >= 0xF0);
    int32_t character = first & (0x3F >> following);
    for (int i = 0; i < following; i++) {
        if (*at == length || (text[*at] & 0xC0) != 0x80) return REPLACEMENT_CHARACTER;
        character = character << 6 | (text[(*at)++] & 0x3F);
    }
    return character < smallest[following] || character > 0x10FFFF ? REPLACEMENT_CHARACTER : character;
}

char *write_utf8(char *out, int32_t character) {
    static const int32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *out++ = (char)(lead[following] | character >> (6 * following));
    while (following--) *out++ = (char)(0x80 | (character >> (6 * following) & 0x3F));
    return out;
}

/* Capitals from `first` to `last` lie `distance` before their small letters. At distance 1 the two alternate. */
static const struct {
    int32_t first, last, distance;
} CAPITALS[] = {
    /* Latin */
    {0xC0, 0xD6, 32},
    {0xD8, 0xDE, 32},
    {0x100, 0x12E, 1},
    {0x132, 0x136, 1},
    {0x139, 0x147, 1},
    {0x14A, 0x176, 1},
    {0x178, 0x178, -121},
    {0x179, 0x17D, 1},
    {0x18F, 0x18F, 202},
    {0x1A0, 0x1A4, 1},
    {0x1AF, 0x1AF, 1},
    {0x1CD, 0x1DB, 1},
    {0x1DE, 0x1EE, 1},
    {0x1F8, 0x21E, 1},
    {0x222, 0x232, 1},
    {0x1E00, 0x1E94, 1},
    {0x1EA0, 0x1EFE, 1},
    /* Greek */
    {0x386, 0x386, 38},
    {0x388, 0x38A, 37},
    {0x38C, 0x38C, 64},
    {0x38E, 0x38F, 63},
    {0x391, 0x3A1, 32},
    {0x3A3, 0x3AB, 32},
    /* Cyrillic and Armenian */
    {0x400, 0x40F, 80},
    {0x410, 0x42F, 32},
    {0x460, 0x480, 1},
    {0x48A, 0x4BE, 1},
    {0x4C1, 0x4CD, 1},
    {0x4D0, 0x52E, 1},
    {0x531, 0x556, 48},
};
#define LAST_CASED 0x1EFF

static bool is_capital_in(size_t range, int32_t character) {
    int32_t first = CAPITALS[range].first;
    return character >= first && character <= CAPITALS[range].last &&
           (CAPITALS[range].distance != 1 || (character - first) % 2 == 0);
}

int32_t lower_case(int32_t character) {
    if (character < 0x80) return character >= 'A' && character <= 'Z' ? character + 32 : character;
    for (size_t i = 0; character <= LAST_CASED && i < COUNT(CAPITALS); i++)
        if (is_capital_in(i, character)) return character + CAPITALS[i].distance;
    return character;
}

int32_t upper_case(int32_t character) {
    if (character < 0x80) return character >= 'a' && character <= 'z' ? character - 32 : character;
    for (size_t i = 0; character <= LAST_CASED && i < COUNT(CAPITALS); i++)
        if (is_capital_in(i, character - CAPITALS[i].distance)) return character - CAPITALS[i].distance;
    return character;
}

int32_t plain_form(int32_t character) {
    switch (character) {
    case U'‘':
    case U'’':
    case U'‚':
    case U'‛':
    case U'ʼ':
    case U'′':
    case '`': return '\'';
    case U'“':
    case U'”':
    case U'„':
    case U'‟':
    case U'«':
    case U'»':
    case U'「':
    case U'」': return '"';
    case U'‐':
    case U'‒':
    case U'–':
    case U'−': return '-';
    case U'―': return U'—';
    case U'。': return '.';
    case U'ς': return U'σ';
    case U'İ': return 'i';
    case U'ẞ': return U'ß';
    default: return lower_case(character);
    }
}

/* The first range that holds a character decides. What is in none is a letter. */
static const struct {
    int32_t first, last;
    CharacterKind kind;
} KINDS[] = {
    {0x3400, 0x9FFF, KIND_HAN},       {0x00, 0x20, KIND_SPACE},
    {0x7F, 0xA0, KIND_SPACE},         {0xAD, 0xAD, KIND_INVISIBLE},
    {0x21, 0xBF, KIND_SIGN},          {U'×', U'×', KIND_SIGN},
    {U'÷', U'÷', KIND_SIGN},          {0x660, 0x669, KIND_DIGIT}, /* Arabic */
    {0x966, 0x96F, KIND_DIGIT},                                   /* Devanagari */
    {0x1680, 0x1680, KIND_SPACE},     {0x2000, 0x200A, KIND_SPACE},
    {0x200B, 0x200F, KIND_INVISIBLE}, {0x2028, 0x2029, KIND_SPACE},
    {0x202A, 0x202E, KIND_INVISIBLE}, {0x202F, 0x202F, KIND_SPACE},
    {0x2060, 0x206F, KIND_INVISIBLE}, {WORD_START_SIGN, WORD_START_SIGN, KIND_SPACE},
    {0x3000, 0x3000, KIND_SPACE},     {0x3005, 0x3007, KIND_HAN},
    {0x2010, 0x303F, KIND_SIGN},      {0x3040, 0x312F, KIND_HAN}, /* kana and bopomofo */
    {0xF900, 0xFAFF, KIND_HAN},       {0xFE00, 0xFE0F, KIND_INVISIBLE},
    {0xFEFF, 0xFEFF, KIND_INVISIBLE}, {0xFFF0, 0xFFFF, KIND_SIGN},
    {0x1F000, 0x1FFFF, KIND_SIGN}, /* emoji */
    {0x20000, 0x3FFFF, KIND_HAN},
};

CharacterKind kind_of(int32_t character) {
    if (character >= 'a' && character <= 'z') return KIND_LETTER;
    if (character >= '0' && character <= '9') return KIND_DIGIT;
    switch (character) {
    case '"': return KIND_QUOTE;
    case '(':
    case '[':
    case '{':
    case U'¿':
    case U'¡':
    case U'《':
    case U'〈':
    case U'【':
    case U'『': return KIND_OPENING;
    case '.':
    case ',':
    case '?':
    case '!':
    case ':':
    case ';':
    case '%':
    case ')':
    case ']':
    case '}':
    case U'、':
    case U'》':
    case U'〉':
    case U'】':
    case U'』':
    case 0x60C:
    case 0x61F:
    case 0x964: return KIND_CLOSING;
    default: break;
    }
    for (size_t i = 0; i < COUNT(KINDS); i++)
        if (character >= KINDS[i].first && character <= KINDS[i].last) return KINDS[i].kind;
    return KIND_LETTER;
}
