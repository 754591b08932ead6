#include "text/lexicon.h"

#include <string.h>

#include "api/error.h"
#include "kernels/random.h"

#define FIRST_CAPACITY 64

bool list_extend(List *list, int count) {
    if (count > list->capacity) {
        int capacity = count > 2 * list->capacity ? count : 2 * list->capacity;
        if (capacity < FIRST_CAPACITY) capacity = FIRST_CAPACITY;
        if (!check_memory("vocabulary", (double)capacity * sizeof(int32_t))) return false;
        int32_t *values = gf_allocate((size_t)capacity * sizeof(int32_t));
        if (!values) return false;
        if (list->at) memcpy(values, list->at, (size_t)list->count * sizeof(int32_t));
        gf_release(list->at);
        list->at = values;
        list->capacity = capacity;
    }
    while (list->count < count) list->at[list->count++] = 0;
    return true;
}

bool list_add(List *list, int32_t value) {
    if (!list_extend(list, list->count + 1)) return false;
    list->at[list->count - 1] = value;
    return true;
}

void list_free(List *list) {
    gf_release(list->at);
    *list = (List){0};
}

/* The slot that holds this sequence, or else the free one where it belongs. */
static int32_t *slot_of(const Lexicon *lexicon, const int32_t *symbols, int length) {
    uint32_t hash = 0;
    for (int i = 0; i < length; i++) hash = (hash + (uint32_t)symbols[i]) * SCRAMBLE_FIRST;
    for (hash = scramble(hash);; hash++) {
        int32_t *slot = &lexicon->slots.at[hash & (uint32_t)(lexicon->slots.count - 1)];
        if (!*slot) return slot;
        if (entry_length(lexicon, *slot - 1) != length) continue;
        const int32_t *held = entry_symbols(lexicon, *slot - 1);
        int same = 0;
        while (same < length && held[same] == symbols[same]) same++;
        if (same == length) return slot;
    }
}

int lexicon_find(const Lexicon *lexicon, const int32_t *symbols, int length) {
    return lexicon->slots.count ? *slot_of(lexicon, symbols, length) - 1 : NOT_FOUND;
}

/* A table that is at most half full keeps searches short. */
static bool make_room(Lexicon *lexicon) {
    int wanted = 2 * lexicon->slots.count;
    if (wanted < FIRST_CAPACITY)
        wanted = FIRST_CAPACITY;
    else if (2 * lexicon_size(lexicon) < lexicon->slots.count)
        return true;
    List slots = {0};
    if (!list_extend(&slots, wanted)) return false;
    list_free(&lexicon->slots);
    lexicon->slots = slots;
    for (int entry = 0; entry < lexicon_size(lexicon); entry++)
        *slot_of(lexicon, entry_symbols(lexicon, entry), entry_length(lexicon, entry)) = entry + 1;
    return true;
}

int lexicon_add(Lexicon *lexicon, const int32_t *symbols, int length) {
    if (!make_room(lexicon)) return NOT_FOUND;
    int32_t *slot = slot_of(lexicon, symbols, length);
    if (*slot) return *slot - 1;
    for (int i = 0; i < length; i++)
        if (!list_add(&lexicon->symbols, symbols[i])) return NOT_FOUND;
    if (!list_add(&lexicon->ends, lexicon->symbols.count)) return NOT_FOUND;
    *slot = lexicon_size(lexicon);
    return *slot - 1;
}

void lexicon_free(Lexicon *lexicon) {
    list_free(&lexicon->symbols);
    list_free(&lexicon->ends);
    list_free(&lexicon->slots);
}
