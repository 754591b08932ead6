#include "text/words.h"

#include <string.h>

#define COMBINING_ACUTE 0x301

/* The first visible character from byte `at` on. */
static Character character_from(const WordReader *reader, int at) {
    Character c = {0};
    while (at < reader->length) {
        c.from = at;
        c.typed = read_utf8(reader->text, reader->length, &at);
        c.to = at;
        /* People type don´t with an accent, which NFKC turns into a space and a combining accent. */
        if (c.typed == COMBINING_ACUTE && c.after_space) return (Character){'\'', '\'', KIND_SIGN, c.from, at, false};
        c.plain = plain_form(c.typed);
        c.kind = kind_of(c.plain);
        if (c.kind == KIND_SPACE)
            c.after_space = true;
        else if (c.kind != KIND_INVISIBLE)
            return c;
    }
    return (Character){.kind = KIND_SPACE, .from = at, .to = at};
}

WordReader read_words(const char *text, int length) {
    WordReader reader = {.text = text, .length = length};
    reader.next = character_from(&reader, 0);
    return reader;
}

static void take(WordReader *reader, Word *word) {
    const Character *c = &reader->next;
    word->symbols[word->length] = c->plain;
    word->from[word->length] = c->from;
    word->to[word->length++] = c->to;
    word->capitals += c->typed != c->plain && lower_case(c->typed) != c->typed;
    reader->next = character_from(reader, c->to);
}

/* "Yes,please" means "Yes, please". Only inside 3.14, 10:30 and p.m. does the lack of a space say something. */
static bool starts_word(const WordReader *reader, const Word *word) {
    PastWord last = reader->past[0];
    PastWord before = reader->past[1];
    if (!can_start_word(word->kind)) return false;
    if (word->after_space || last.kind == KIND_SPACE || last.kind == KIND_HAN) return true;
    if (!is_punctuation(last.kind)) return false;
    if (before.kind != word->kind) return true;
    if (word->kind == KIND_DIGIT) return last.first != '.' && last.first != ',' && last.first != ':';
    return !(word->kind == KIND_LETTER && last.first == '.' && before.length == 1 && word->length == 1);
}

bool next_word(WordReader *reader, Word *word) {
    const Character *next = &reader->next;
    if (next->kind == KIND_SPACE) return false;
    word->length = word->capitals = 0;
    word->kind = next->kind;
    word->typed = next->typed;
    word->after_space = next->after_space;
    take(reader, word);
    if (word->kind == KIND_HAN) {
        while (word->length < MAX_WORD && next->kind == KIND_HAN) take(reader, word);
    } else if (word->kind == KIND_LETTER) {
        while (word->length < MAX_WORD - 1 && next->kind == KIND_LETTER && !next->after_space) take(reader, word);
        if (next->plain == '\'' && !next->after_space) take(reader, word);
    }
    PastWord past = {word->kind, word->symbols[0], word->length};
    if (starts_word(reader, word)) word->symbols[0] |= WORD_START;
    reader->past[1] = reader->past[0];
    reader->past[0] = past;
    return true;
}

int line_end(const char *text, int length, int from) {
    const char *end = memchr(text + from, '\n', (size_t)(length - from));
    return end ? (int)(end - text) : length;
}
