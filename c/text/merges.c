/* Byte-pair encoding: the most frequent pair of neighbouring pieces becomes a new piece, again and again.
 * Counting afresh for every merge would take minutes. So each pair keeps a list of the places where it occurs,
 * and a merge corrects only the counts beside those places. */
#include <string.h>

#include "text/vocabulary.h"

/* Without a limit, whole Chinese phrases become tokens and hide the alignment between words. */
#define MAX_HAN_PIECE 4
#define NONE (-1)

/* One for each symbol of each distinct word. */
typedef struct {
    int32_t piece;          /* that starts here: NONE inside a merged piece, or for a character left out */
    int32_t previous, next; /* places in the same word, or NONE */
    int32_t weight;         /* how often the word occurs */
} Place;

typedef struct {
    Lexicon *pieces;
    Place *places;
    Lexicon pairs;
    List counts;      /* by pair */
    List latest;      /* by pair: its newest occurrence + 1 */
    List occurrences; /* two values each: a place, and the pair's occurrence before this one + 1 */
    List queued;      /* by pair: the count under which it waits in the heap */
    List raised;      /* pairs whose count has passed that */
    List heap;        /* two values each: a count and a pair, with the largest count on top */
} Merger;

static bool ranks_above(const List *heap, int a, int b) {
    const int32_t *first = heap->at + (ptrdiff_t)2 * a;
    const int32_t *second = heap->at + (ptrdiff_t)2 * b;
    return first[0] != second[0] ? first[0] > second[0] : first[1] < second[1];
}

static void swap_entries(List *heap, int a, int b) {
    for (int i = 0; i < 2; i++) {
        int32_t held = heap->at[(2 * a) + i];
        heap->at[(2 * a) + i] = heap->at[(2 * b) + i];
        heap->at[(2 * b) + i] = held;
    }
}

/* Queues a pair under its present count. One that occurs only once is not worth a token. */
static bool enqueue(Merger *m, int pair) {
    m->queued.at[pair] = m->counts.at[pair];
    if (m->counts.at[pair] < 2) return true;
    if (!list_add(&m->heap, m->counts.at[pair]) || !list_add(&m->heap, pair)) return false;
    for (int i = (m->heap.count / 2) - 1; i && ranks_above(&m->heap, i, (i - 1) / 2); i = (i - 1) / 2)
        swap_entries(&m->heap, i, (i - 1) / 2);
    return true;
}

static void drop_top(List *heap) {
    heap->count -= 2;
    int size = heap->count / 2;
    swap_entries(heap, 0, size);
    for (int i = 0, child = 1; child < size; i = child, child = (2 * i) + 1) {
        if (child + 1 < size && ranks_above(heap, child + 1, child)) child++;
        if (!ranks_above(heap, child, i)) return;
        swap_entries(heap, i, child);
    }
}

/* The two pieces that start at a place, unless they may not be merged. */
static bool pair_at(const Merger *m, int place, int32_t pair[2]) {
    if (place == NONE || m->places[place].next == NONE) return false;
    pair[0] = m->places[place].piece;
    pair[1] = m->places[m->places[place].next].piece;
    if (pair[0] == NONE || pair[1] == NONE) return false;
    return entry_length(m->pieces, pair[0]) + entry_length(m->pieces, pair[1]) <= MAX_HAN_PIECE ||
           kind_of(character_of(*entry_symbols(m->pieces, pair[0]))) != KIND_HAN;
}

static bool count_pair(Merger *m, int place) {
    int32_t pieces[2];
    if (!pair_at(m, place, pieces)) return true;
    int pair = lexicon_add(&m->pairs, pieces, 2);
    if (pair == NOT_FOUND || !list_extend(&m->counts, pair + 1) || !list_extend(&m->latest, pair + 1) ||
        !list_extend(&m->queued, pair + 1) || !list_add(&m->occurrences, place) ||
        !list_add(&m->occurrences, m->latest.at[pair]))
        return false;
    m->latest.at[pair] = m->occurrences.count / 2;
    bool was_raised = m->counts.at[pair] > m->queued.at[pair];
    m->counts.at[pair] += m->places[place].weight;
    return was_raised || list_add(&m->raised, pair);
}

static void uncount_pair(Merger *m, int place) {
    int32_t pieces[2];
    if (pair_at(m, place, pieces)) m->counts.at[lexicon_find(&m->pairs, pieces, 2)] -= m->places[place].weight;
}

static bool merge_at(Merger *m, int place, int piece) {
    Place *left = &m->places[place];
    Place *right = &m->places[left->next];
    uncount_pair(m, left->previous);
    uncount_pair(m, place);
    uncount_pair(m, left->next);
    left->piece = piece;
    left->next = right->next;
    right->piece = NONE;
    if (left->next != NONE) m->places[left->next].previous = place;
    return count_pair(m, left->previous) && count_pair(m, place);
}

static bool merge_everywhere(Merger *m, int pair) {
    int32_t parts[2];
    memcpy(parts, entry_symbols(&m->pairs, pair), sizeof parts);
    int32_t symbols[MAX_WORD];
    int length = 0;
    for (int part = 0; part < 2; part++)
        for (int i = 0; i < entry_length(m->pieces, parts[part]); i++)
            symbols[length++] = entry_symbols(m->pieces, parts[part])[i];
    int piece = lexicon_add(m->pieces, symbols, length);
    if (piece == NOT_FOUND) return false;

    for (int occurrence = m->latest.at[pair]; occurrence; occurrence = m->occurrences.at[(2 * occurrence) - 1]) {
        int place = m->occurrences.at[(2 * occurrence) - 2];
        int32_t now[2]; /* an earlier merge may have taken either half */
        if (pair_at(m, place, now) && now[0] == parts[0] && now[1] == parts[1] && !merge_at(m, place, piece))
            return false;
    }
    return true;
}

static bool merge_until(Merger *m, int limit) {
    while (lexicon_size(m->pieces) < limit) {
        while (m->raised.count) {
            int pair = m->raised.at[--m->raised.count];
            if (m->counts.at[pair] > m->queued.at[pair] && !enqueue(m, pair)) return false;
        }
        if (!m->heap.count) break;
        int count = m->heap.at[0];
        int pair = m->heap.at[1];
        drop_top(&m->heap);
        /* A count that has fallen is put right only when it comes to the top. */
        if (count == m->counts.at[pair] && !merge_everywhere(m, pair)) return false;
        if (!enqueue(m, pair)) return false;
    }
    return true;
}

bool learn_merges(Lexicon *pieces, int limit, const Lexicon *words, const List *word_counts) {
    int places = words->symbols.count;
    if (!check_memory("vocabulary", (double)places * sizeof(Place))) return false;
    Merger m = {.pieces = pieces, .places = gf_allocate((size_t)places * sizeof(Place))};
    if (!m.places) return false;
    bool ok = true;
    for (int word = 0; ok && word < lexicon_size(words); word++) {
        int first = entry_start(words, word);
        int last = words->ends.at[word] - 1;
        for (int i = first; i <= last; i++)
            m.places[i] = (Place){lexicon_find(pieces, &words->symbols.at[i], 1), i > first ? i - 1 : NONE,
                                  i < last ? i + 1 : NONE, word_counts->at[word]};
        for (int i = first; ok && i < last; i++) ok = count_pair(&m, i);
    }
    ok = ok && merge_until(&m, limit);

    gf_release(m.places);
    lexicon_free(&m.pairs);
    List *lists[] = {&m.counts, &m.latest, &m.occurrences, &m.queued, &m.raised, &m.heap};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) list_free(lists[i]);
    return ok;
}
