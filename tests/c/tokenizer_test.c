/* Seeded fuzzing of the tokenizer. Every buffer has exactly the promised size, so that the sanitizers see any overrun.
 */
#include <string.h>

#include "check.h"
#include "kernels/random.h"
#include "text/tokenizer.h"
#include "text/words.h"
#include "train/tasks.h"

#define MAX_TEXT 1500
#define ROUNDS 300

static const char *const FRAGMENTS[] = {
    "a",
    "a",
    "b",
    "ab",
    "The",
    "TV",
    "É",
    "σ",
    "Σ",
    "я",
    "1",
    "20",
    " ",
    " ",
    " ",
    "\n",
    "'",
    "’",
    "\"",
    "«",
    ".",
    "...",
    ",",
    "?",
    ":",
    "(",
    ")",
    "-",
    "猫",
    "我们",
    "。",
    "▁",
    "🙂",
    "\xCC\x81",
    "\xE2\x80\x8B",
    "\xE7\x8C",
    "\xF4\x90\x80\x80",
};

/* Fragments, long runs of one fragment, and now and then any byte. Not ended by a zero. */
static char *random_text(Random *random, int *length) {
    char text[MAX_TEXT];
    int wanted = random_below(random, MAX_TEXT);
    for (*length = 0; *length < wanted;) {
        const char *fragment = FRAGMENTS[random_below(random, sizeof FRAGMENTS / sizeof FRAGMENTS[0])];
        for (int times = random_below(random, 100) ? 1 : 150; times; times--)
            for (const char *c = fragment; *c && *length < wanted; c++) text[(*length)++] = *c;
        if (!random_below(random, 30)) text[*length - 1] = (char)random_bits(random);
    }
    char *exact = gf_allocate((size_t)*length);
    memcpy(exact, text, (size_t)*length);
    return exact;
}

static void check_encoding(const Tokenizer *tokenizer, const Tokenizer *copy, const char *text, int length) {
    GfToken *tokens = gf_allocate((size_t)length * sizeof *tokens);
    GfToken *again = gf_allocate((size_t)length * sizeof *again);
    int count = gf_tokenizer_encode(tokenizer, text, length, tokens);
    CHECK(gf_tokenizer_encode(copy, text, length, again) == count);
    for (int i = 0; i < count; i++) {
        CHECK(tokens[i].id >= TOKEN_UNKNOWN && tokens[i].id < gf_tokenizer_size(tokenizer));
        CHECK(tokens[i].id == again[i].id);
        CHECK(tokens[i].from >= (i ? tokens[i - 1].to : 0) && tokens[i].from < tokens[i].to && tokens[i].to <= length);
    }
    gf_release(again);

    int lines = 1;
    for (int i = 0; i < length; i++) lines += text[i] == '\n';
    int32_t *ids = gf_allocate((size_t)length * sizeof *ids);
    int32_t *offsets = gf_allocate((size_t)(lines + 1) * sizeof *offsets);
    count = gf_tokenizer_encode_lines(tokenizer, text, length, ids, offsets);
    CHECK(offsets[0] == 0 && offsets[lines] == count);
    for (int line = 0, from = 0; line < lines; line++) {
        int end = line_end(text, length, from);
        CHECK(gf_tokenizer_encode(tokenizer, text + from, end - from, tokens) == offsets[line + 1] - offsets[line]);
        for (int i = offsets[line]; i < offsets[line + 1]; i++) CHECK(ids[i] == tokens[i - offsets[line]].id);
        from = end + 1;
    }
    gf_release(tokens);
    gf_release(ids);
    gf_release(offsets);
}

/* An untrained model writes any ids in any order. */
static void check_decoding(const Tokenizer *tokenizer, Random *random) {
    int32_t ids[40];
    int count = random_below(random, 40);
    for (int i = 0; i < count; i++) ids[i] = random_below(random, gf_tokenizer_size(tokenizer));
    char *text = gf_tokenizer_decode(tokenizer, ids, count);
    CHECK(text && text[0] != ' ' && !strstr(text, "  "));
    gf_release(text);
    ids[0] = gf_tokenizer_size(tokenizer);
    CHECK(!gf_tokenizer_decode(tokenizer, ids, 1));
}

static void fuzz_learned(Random *random) {
    int length;
    char *text = random_text(random, &length);
    int size = MIN_VOCABULARY + random_below(random, 400);
    Tokenizer *tokenizer = gf_tokenizer_learn(text, length, size);
    if (tokenizer) {
        CHECK(gf_tokenizer_size(tokenizer) <= size);
        char *pieces = gf_tokenizer_pieces(tokenizer);
        GfTextStyle style = *gf_tokenizer_style(tokenizer);
        Tokenizer *copy = gf_tokenizer_create(pieces, &style);
        CHECK(copy);
        check_encoding(tokenizer, copy, text, length);
        gf_release(text);
        text = random_text(random, &length);
        check_encoding(tokenizer, copy, text, length);
        gf_tokenizer_free(copy);

        style = (GfTextStyle){random_below(random, SPACING_COUNT), random_below(random, QUOTES_COUNT), 1};
        copy = gf_tokenizer_create(pieces, &style);
        check_decoding(copy, random);
        gf_tokenizer_free(copy);
        gf_release(pieces);
    } else {
        CHECK(strcmp(gf_error()->code, "no_text") == 0);
    }
    gf_tokenizer_free(tokenizer);
    gf_release(text);
}

/* The vocabulary of a damaged file is refused or safe to use. Returns whether it was accepted. */
static bool fuzz_stored(Random *random) {
    int length;
    char *text = random_text(random, &length);
    char pieces[120] = {0};
    memcpy(pieces, text, (size_t)length % sizeof pieces);
    GfTextStyle style = {random_below(random, SPACING_COUNT + 1), random_below(random, QUOTES_COUNT + 1), 1};
    Tokenizer *tokenizer = gf_tokenizer_create(pieces, &style);
    bool accepted = tokenizer != NULL;
    if (accepted) {
        check_encoding(tokenizer, tokenizer, text, length);
        check_decoding(tokenizer, random);
        gf_release(gf_tokenizer_pieces(tokenizer));
    }
    gf_tokenizer_free(tokenizer);
    gf_release(text);
    return accepted;
}

/* A stored piece is found again by its plain form, so a capital must never change that form. */
static void check_every_character(void) {
    for (int32_t character = 0; character <= 0x10FFFF; character += character < 0x3100 ? 1 : 97) {
        char bytes[UTF8_MAX_BYTES];
        int length = (int)(write_utf8(bytes, character) - bytes);
        int at = 0;
        CHECK(read_utf8(bytes, length, &at) == character && at == length);
        int32_t plain = plain_form(character);
        CHECK(plain_form(plain) == plain && plain_form(upper_case(plain)) == plain);
    }
}

static void check_task_limits(Task task) {
    Tokenizer *tokenizers[] = {gf_task_tokenizer(task, false), gf_task_tokenizer(task, true)};
    for (uint32_t seed = 0; seed < 2000; seed++) {
        char source[TASK_TEXT_BYTES];
        char target[TASK_TEXT_BYTES];
        int32_t ids[TASK_MAX_TOKENS + 1];
        task_example(task, seed, seed % 2, source, target);
        CHECK(tokenizer_encode(tokenizers[0], source, ids, TASK_MAX_TOKENS + 1) <= TASK_MAX_TOKENS);
        CHECK(tokenizer_encode(tokenizers[1], target, ids, TASK_MAX_TOKENS + 1) <= TASK_MAX_TOKENS);
        CHECK(tokenizer_encode(tokenizers[0], source, ids + TASK_MAX_TOKENS, 1) == 1);
    }
    gf_tokenizer_free(tokenizers[0]);
    gf_tokenizer_free(tokenizers[1]);
}

int main(void) {
    check_every_character();
    for (int task = 0; task < TASK_COUNT; task++) check_task_limits((Task)task);
    CHECK(!gf_task_tokenizer(TASK_COUNT, false));

    Random random = {.seed = 1};
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        fuzz_learned(&random);
        accepted += fuzz_stored(&random);
    }
    CHECK(accepted > ROUNDS / 10 && accepted < ROUNDS);
    return 0;
}
