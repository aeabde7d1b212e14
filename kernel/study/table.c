/* What is known of each field met so far. Threads share it without locks.
 *
 * Fields that differ only by a relabelling of symbols and a reordering of positions cost the same,
 * so each is put in a standard form before it is hashed. Where the form is a toss-up, two such
 * fields may get different keys, which wastes time and does no other harm. Unlike fields are
 * confused about once in 2^62 look-ups.
 */
#include "study.h"

#include <stdatomic.h>

enum { WAYS = 4 };

/* `sealed` is the key's check xor `facts`, so an entry torn between two writers matches no key. */
typedef struct {
    _Atomic uint64_t sealed, facts;
} Entry;

typedef struct {
    Entry (*buckets)[WAYS];
    size_t count;
} Table;

/* Large fields are few and dear. Their table can be a file, and so outlive the process. */
enum { LARGE = 100 };
static Table small_fields, large_fields;

void EXPORT(use_tables)(void *small, size_t small_bytes, void *large, size_t large_bytes) {
    small_fields = (Table){small, small_bytes / sizeof *small_fields.buckets};
    large_fields = (Table){large, large_bytes / sizeof *large_fields.buckets};
}

/* ---- Keys ---- */

/* places[i] becomes the number of marks that come before marks[i]. */
static inline void put_in_order(const uint32_t marks[], int count, int places[]) {
    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int j = 0; j < count; j++) place += marks[j] < marks[i] + (j < i);
        places[i] = place;
    }
}

static inline uint32_t stir(uint32_t x) {
    x *= 0x9e3779b1;
    return (x ^ x >> 15) * 0x85ebca6b;
}

static Key key_of(const Field *field) {
    const Board *board = field->board;
    int positions = board->positions, symbols = board->symbols;
    uint32_t tally[64] = {0}; /* [place_bit] */
    for (int i = 0; i < field->count; i++) {
        uint32_t weight = stir(__builtin_popcountll(field->codes[i].copies & 0x41041041041041));
        uint64_t places = field->codes[i].places;
        for (int p = 0; p < positions; p++, places &= places - 1)
            tally[__builtin_ctzll(places)] += weight;
    }
    /* A position is known by its tallies, and a symbol by its tallies in the positions' order. */
    uint32_t symbol_marks[MAX_SYMBOLS] = {0}, position_marks[MAX_POSITIONS] = {0};
    int symbol_places[MAX_SYMBOLS], position_places[MAX_POSITIONS];
    for (int p = 0; p < positions; p++)
        for (int s = 0; s < symbols; s++) symbol_marks[s] += stir(tally[place_bit(p, s)]);
    for (int p = 0; p < positions; p++)
        for (int s = 0; s < symbols; s++)
            position_marks[p] += stir(tally[place_bit(p, s)] + symbol_marks[s]) >> 5;
    put_in_order(position_marks, positions, position_places);
    for (int s = 0; s < symbols; s++) symbol_marks[s] = 0;
    for (int p = 0; p < positions; p++)
        for (int s = 0; s < symbols; s++)
            symbol_marks[s] += stir(tally[place_bit(p, s)] + position_places[p]) >> 4;
    put_in_order(symbol_marks, symbols, symbol_places);

    uint32_t digits[64]; /* [place_bit]: what it adds to the code's number in standard form */
    for (int p = 0; p < positions; p++)
        for (int s = 0; s < symbols; s++)
            digits[place_bit(p, s)] = (symbol_places[s] + 1) << 4 * position_places[p];
    Key key = {0, mix(board->repeats + 2 * symbols)};
    for (int i = 0; i < field->count; i++) {
        uint64_t number = 0, places = field->codes[i].places;
        for (int p = 0; p < positions; p++, places &= places - 1)
            number += digits[__builtin_ctzll(places)];
        uint64_t hash = mix(number);
        key.check += hash;
        key.slot += (hash >> 32) * (uint32_t)hash;
    }
    return key;
}

/* ---- Entries ---- */

enum { COST_BITS = 24, EFFORT_SHIFT = 48, LOOKED_SHIFT = 51, WORTH_SHIFT = 52, MOST_WORTH = 4095 };
_Static_assert(UNBOUNDED == (1 << COST_BITS) - 1, "a bound fills its bits");

static Entry *bucket_of(Part *part, int guesses, uint64_t *check) {
    if (!part->keyed) part->key = key_of(&part->field);
    part->keyed = true;
    const Table *table = part->field.count < LARGE ? &small_fields : &large_fields;
    assert(table->count > 0 && table->count <= UINT32_MAX);
    *check = part->key.check + mix(guesses);
    return table->buckets[(mix(part->key.slot + guesses) >> 32) * table->count >> 32];
}

static uint64_t read_word(_Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

static bool find(Part *part, int guesses, Bounds *found) {
    uint64_t check;
    Entry *bucket = bucket_of(part, guesses, &check);
    for (int way = 0; way < WAYS; way++) {
        uint64_t facts = read_word(&bucket[way].facts);
        if ((read_word(&bucket[way].sealed) ^ facts) != check) continue;
        *found = (Bounds){facts & UNBOUNDED, facts >> COST_BITS & UNBOUNDED,
                          facts >> EFFORT_SHIFT & 7, facts >> LOOKED_SHIFT & 1};
        return true;
    }
    return false;
}

void recall(Part *part) {
    Bounds *bounds = &part->bounds, found;
    /* A limit on the guesses makes nothing cheaper. */
    if (part->guesses != UNLIMITED && find(part, UNLIMITED, &found))
        bounds->low = MAX(bounds->low, found.low);
    if (!find(part, part->guesses, &found)) return;
    *bounds = (Bounds){MAX(bounds->low, found.low), MIN(bounds->high, found.high),
                       MAX(bounds->effort, found.effort), bounds->looked || found.looked};
}

void remember(Part *part) {
    recall(part); /* Another thread may have learnt more. */
    Bounds bounds = part->bounds;
    assert(0 < bounds.low && bounds.low <= bounds.high && bounds.high <= UNBOUNDED);
    uint64_t check, least = UINT64_MAX;
    Entry *bucket = bucket_of(part, part->guesses, &check), *entry = bucket;
    for (int way = 0; way < WAYS && least; way++) { /* Its own entry, or the smallest field's. */
        uint64_t facts = read_word(&bucket[way].facts);
        bool own = (read_word(&bucket[way].sealed) ^ facts) == check;
        uint64_t worth = own ? 0 : 1 + (facts >> WORTH_SHIFT);
        if (worth < least) entry = &bucket[way];
        least = MIN(least, worth);
    }
    uint64_t facts = bounds.low | (uint64_t)bounds.high << COST_BITS |
                     (uint64_t)bounds.effort << EFFORT_SHIFT |
                     (uint64_t)bounds.looked << LOOKED_SHIFT |
                     (uint64_t)MIN(part->field.count, MOST_WORTH) << WORTH_SHIFT;
    atomic_store_explicit(&entry->facts, facts, memory_order_relaxed);
    atomic_store_explicit(&entry->sealed, facts ^ check, memory_order_relaxed);
}

/* ---- Claims ---- */

/* A claim that is lost or mistaken only changes the order of the work. */
static _Atomic uint64_t claims[1 << 12];

static _Atomic uint64_t *claim_slot(const Part *part, Code guess, uint64_t *mark) {
    assert(part->keyed);
    *mark = mix(part->key.check + guess.places);
    return &claims[*mark % (sizeof claims / sizeof *claims)];
}

bool claim(const Part *part, Code guess) {
    uint64_t mark;
    _Atomic uint64_t *slot = claim_slot(part, guess, &mark);
    return atomic_exchange(slot, mark) != mark;
}

void unclaim(const Part *part, Code guess) {
    uint64_t mark;
    _Atomic uint64_t *slot = claim_slot(part, guess, &mark);
    atomic_compare_exchange_strong(slot, &mark, 0);
}
