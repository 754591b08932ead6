/* Learns a tokenizer from sentences: count the words, choose the alphabet, merge, and note how people write. */
#include <stdlib.h>

#include "text/vocabulary.h"

/* An alphabet up to this size is kept whole if it fits at all. A larger one leaves a third of the ids to merges. */
#define SMALL_ALPHABET 256

/* How a word is written inside a sentence, where its capitals are its own. */
enum { WRITTEN_SMALL, WRITTEN_CAPITAL, WRITTEN_ALL_CAPITALS, WAYS_WRITTEN };

typedef struct {
    Lexicon words;
    List counts;  /* by word */
    List written; /* [word, WAYS_WRITTEN] */
    /* Each of these is the uses for, less the uses against. */
    int han, capital_starts, spaced_marks;
    int quotes[QUOTES_COUNT];
} Census;

static void count_style(Census *census, const Word *word, bool starts_sentence) {
    int32_t first = character_of(word->symbols[0]);
    if (word->kind == KIND_HAN) census->han += word->length;
    if (word->kind == KIND_LETTER) census->han--;
    if (word->kind == KIND_LETTER && starts_sentence) census->capital_starts += word->capitals ? 1 : -1;
    if (first == '?' || first == '!') census->spaced_marks += word->after_space ? 1 : -1;
    if (word->typed == '"')
        census->quotes[QUOTES_STRAIGHT]++;
    else if (word->typed == U'«' || word->typed == U'»')
        census->quotes[QUOTES_ANGLED]++;
    else if (word->kind == KIND_QUOTE)
        census->quotes[QUOTES_CURLY]++;
}

static int way_written(const Word *word) {
    if (word->capitals > 1 && word->capitals == word->length) return WRITTEN_ALL_CAPITALS;
    return lower_case(word->typed) != word->typed ? WRITTEN_CAPITAL : WRITTEN_SMALL;
}

static bool count_sentence(Census *census, const char *text, int length) {
    WordReader reader = read_words(text, length);
    bool starts_sentence = true;
    for (Word word; next_word(&reader, &word);) {
        int entry = lexicon_add(&census->words, word.symbols, word.length);
        if (entry == NOT_FOUND || !list_extend(&census->counts, entry + 1) ||
            !list_extend(&census->written, (entry + 1) * WAYS_WRITTEN))
            return false;
        census->counts.at[entry]++;
        if (!starts_sentence) census->written.at[(entry * WAYS_WRITTEN) + way_written(&word)]++;
        count_style(census, &word, starts_sentence);
        if (ends_sentence(word.symbols[0]))
            starts_sentence = true;
        else if (!is_punctuation(word.kind))
            starts_sentence = false;
    }
    return true;
}

static GfTextStyle usual_style(const Census *census) {
    GfTextStyle style = {SPACING_WORDS, QUOTES_STRAIGHT, census->capital_starts > 0};
    if (census->spaced_marks > 0) style.spacing = SPACING_FRENCH;
    if (census->han > 0) style.spacing = SPACING_HAN;
    for (int quotes = 0; quotes < QUOTES_COUNT; quotes++)
        if (census->quotes[quotes] > census->quotes[style.quotes]) style.quotes = quotes;
    return style;
}

/* Of {count, character}. */
static int most_frequent_first(const void *a, const void *b) {
    const int32_t *first = a;
    const int32_t *second = b;
    return first[0] != second[0] ? second[0] - first[0] : first[1] - second[1];
}

/* Gives {count, character} for every character, most frequent first. */
static bool rank_characters(const Census *census, List *ranking) {
    Lexicon characters = {0};
    bool ok = true;
    for (int word = 0; ok && word < lexicon_size(&census->words); word++) {
        for (int i = 0; ok && i < entry_length(&census->words, word); i++) {
            int32_t character = character_of(entry_symbols(&census->words, word)[i]);
            int at = 2 * lexicon_add(&characters, &character, 1);
            ok = at >= 0 && list_extend(ranking, at + 2);
            if (!ok) break;
            ranking->at[at] += census->counts.at[word];
            ranking->at[at + 1] = character;
        }
    }
    lexicon_free(&characters);
    if (ok && ranking->at) qsort(ranking->at, (size_t)ranking->count / 2, 2 * sizeof(int32_t), most_frequent_first);
    return ok;
}

/* A letter gets two pieces, "a" and "▁a", so that once seen it is known anywhere in a word. */
static bool choose_alphabet(Lexicon *pieces, int limit, const Census *census) {
    int room = limit < SMALL_ALPHABET ? limit : SMALL_ALPHABET;
    if (room < limit * 2 / 3) room = limit * 2 / 3;
    List ranking = {0};
    bool ok = rank_characters(census, &ranking);
    for (int i = 1; ok && i < ranking.count; i += 2) {
        int32_t forms[] = {ranking.at[i], ranking.at[i] | WORD_START};
        int count = can_start_word(kind_of(forms[0])) ? 2 : 1;
        if (lexicon_size(pieces) + count > room) break;
        for (int form = 0; ok && form < count; form++) ok = lexicon_add(pieces, &forms[form], 1) != NOT_FOUND;
    }
    list_free(&ranking);
    return ok;
}

/* Passes the ways in which each word is written on to its pieces: [piece, WAYS_WRITTEN]. */
static void count_written_pieces(const Tokenizer *tokenizer, const Census *census, int32_t *written) {
    const Lexicon *words = &census->words;
    for (int word = 0; word < lexicon_size(words); word++) {
        if (kind_of(character_of(*entry_symbols(words, word))) != KIND_LETTER) continue;
        GfToken tokens[MAX_WORD];
        int count = split_word(tokenizer, entry_symbols(words, word), entry_length(words, word), tokens);
        for (int i = 0; i < count; i++) {
            for (int way = 0; way < WAYS_WRITTEN && tokens[i].id != TOKEN_UNKNOWN; way++) {
                int piece_way = i > 0 && way == WRITTEN_CAPITAL ? WRITTEN_SMALL : way;
                written[((tokens[i].id - SPECIAL_TOKENS) * WAYS_WRITTEN) + piece_way] +=
                    census->written.at[(word * WAYS_WRITTEN) + way];
            }
        }
    }
}

/* A piece keeps its capitals if it has them in over three uses out of four: Tom, I, TV. */
static bool learn_spelling(Tokenizer *tokenizer, const Census *census) {
    const Lexicon *pieces = &tokenizer->pieces;
    List written = {0};
    if (!list_extend(&tokenizer->spelling, pieces->symbols.count) ||
        !list_extend(&written, lexicon_size(pieces) * WAYS_WRITTEN))
        return false;
    count_written_pieces(tokenizer, census, written.at);
    for (int piece = 0; piece < lexicon_size(pieces); piece++) {
        const int32_t *uses = written.at + ((ptrdiff_t)piece * WAYS_WRITTEN);
        bool first = uses[WRITTEN_CAPITAL] + uses[WRITTEN_ALL_CAPITALS] > 3 * uses[WRITTEN_SMALL];
        bool all = uses[WRITTEN_ALL_CAPITALS] > 3 * (uses[WRITTEN_SMALL] + uses[WRITTEN_CAPITAL]);
        for (int i = 0; i < entry_length(pieces, piece); i++) {
            int32_t character = character_of(entry_symbols(pieces, piece)[i]);
            tokenizer->spelling.at[entry_start(pieces, piece) + i] =
                all || (first && i == 0) ? upper_case(character) : character;
        }
    }
    list_free(&written);
    return true;
}

Tokenizer *gf_tokenizer_learn(const char *lines, int length, int size) {
    if (!check_range("vocabulary", size, MIN_VOCABULARY, MAX_VOCABULARY)) return NULL;
    Tokenizer *tokenizer = new_tokenizer();
    if (!tokenizer) return NULL;
    Census census = {0};
    bool ok = true;
    for (int from = 0; ok && from < length;) {
        int end = line_end(lines, length, from);
        ok = count_sentence(&census, lines + from, end - from);
        from = end + 1;
    }
    tokenizer->style = usual_style(&census);
    int limit = size - SPECIAL_TOKENS;
    ok = ok && (lexicon_size(&census.words) > 0 || fail("no_text", "", 0, 0, 0)) &&
         choose_alphabet(&tokenizer->pieces, limit, &census) &&
         learn_merges(&tokenizer->pieces, limit, &census.words, &census.counts) && learn_spelling(tokenizer, &census);

    lexicon_free(&census.words);
    list_free(&census.counts);
    list_free(&census.written);
    if (ok) return tokenizer;
    gf_tokenizer_free(tokenizer);
    return NULL;
}
