/* Nearly all of the kernel's time is spent here.
 *
 * Guesses are taken a family at a time, because a code shares as many symbols with one
 * rearrangement as with another. So the shared counts are added up once per family, which sorts
 * the codes into "tiers". The tiers' sizes alone bound the cost, and most families end there.
 *
 * For the rest, each byte lane of a vector holds one guess, and each bit of the lane one code.
 * A table look-up per position gives the codes that match there, an adder turns those into
 * exact counts, and a population count gives the size of each part. A vector is dropped as soon
 * as the tiers counted so far put all its guesses out of reach.
 *
 * Vectors only ever rule guesses out. The few that survive are weighed one by one, so the result
 * does not depend on how wide a vector is.
 */
#include "rank.h"
#include "simd.h"
#include "symmetry.h"

/* So that a constant shape or tier is folded in, and the loops over it unroll. */
#define INLINE static inline __attribute__((always_inline))

/* Adds six one-bit numbers in every bit at once, to sum[0] + 2 sum[1] + 4 sum[2]. */
#define ADD_SIX(type, in, sum)                                                          \
    do {                                                                                \
        type left = in[0] ^ in[1] ^ in[2], left_twos = MAJORITY(in[0], in[1], in[2]);   \
        type right = in[3] ^ in[4] ^ in[5], right_twos = MAJORITY(in[3], in[4], in[5]); \
        sum[0] = left ^ right;                                                          \
        sum[1] = left_twos ^ right_twos ^ (left & right);                               \
        sum[2] = MAJORITY(left_twos, right_twos, (left & right));                       \
    } while (0)
#define MAJORITY(a, b, c) ((a & b) | ((a ^ b) & c))
/* The bits where such a sum is n. */
#define EQUALS(sum, n) \
    ((n & 1 ? sum[0] : ~sum[0]) & (n & 2 ? sum[1] : ~sum[1]) & (n & 4 ? sum[2] : ~sum[2]))

enum { TIERS = MAX_POSITIONS + 1 };
_Static_assert(MAX_POSITIONS == 6, "ADD_SIX adds one bit for each position");
_Static_assert(MAX_SYMBOLS <= 16, "a symbol is an index for look_up");

/* A 32-bit number for each byte lane: lane 4i + q is quarter[q][i]. */
typedef struct {
    Words quarter[4];
} Counts;

typedef struct {
    const Field *field;
    const Symmetry *symmetry;
    const Measure *measure;
    Shortlist *list;
    int shift; /* sizes lose this many bits before they are multiplied, so as to fit Counts */

    /* Sets of the field's codes, one bit to a code. */
    int words, bytes;                     /* the length of a set */
    uint8_t (*placed)[MAX_POSITIONS][16]; /* [byte][position][symbol]: those with it there */
    uint64_t (*holding)[64];              /* [word][copy_bit]: those with that copy */
    uint64_t *tiers;                      /* [shared][word], for the current family */
    int tier_sizes[TIERS];
    Bytes (*exacts)[3]; /* [byte]: the sum of the matches, for the current vector of guesses */
} Scan;

static bool slice_field(Call *call, Scan *scan) {
    const Field *field = scan->field;
    scan->words = (field->count + 63) / 64;
    scan->bytes = (field->count + 7) / 8;
    scan->placed = allocate(call, scan->bytes, sizeof *scan->placed);
    scan->holding = allocate(call, scan->words, sizeof *scan->holding);
    scan->tiers = allocate(call, scan->words, TIERS * sizeof *scan->tiers);
    scan->exacts = allocate(call, scan->bytes, sizeof *scan->exacts);
    if (halted(call)) return false;
    memset(scan->placed, 0, scan->bytes * sizeof *scan->placed);
    memset(scan->holding, 0, scan->words * sizeof *scan->holding);
    for (int i = 0; i < field->count; i++) {
        for (int p = 0; p < field->board->positions; p++)
            scan->placed[i / 8][p][symbol_at(field->codes[i], p)] |= 1 << i % 8;
        for (uint64_t copies = field->codes[i].copies; copies; copies &= copies - 1)
            scan->holding[i / 64][__builtin_ctzll(copies)] |= 1ull << i % 64;
    }
    return true;
}

/* ---- Families ---- */

/* The list's reach, in the units of the shape's own formula. Negative if there is none. */
INLINE int64_t family_reach(const Scan *scan, const Family *family, bool misses) {
    misses |= scan->list->only_misses;
    int64_t most = reach(scan->list, misses, family->lowest) - misses * scan->measure->miss;
    return most < 0 ? -1 : most >> scan->measure->table_shift;
}

/* One bit for each of the next LANES families, clear if its tiers are too crowded to be listed.
 * With few codes, this is much quicker than sort_into_tiers for each of them. */
static uint64_t screen_families(const Scan *scan, int first) {
    const Field *field = scan->field;
    const Board *board = field->board;
    uint64_t lanes = first_lanes(board->family_count - first);
    int64_t most = family_reach(scan, &board->families[first], false);
    if (most < 0) return 0;
    /* In SQUARES, each code that must share a part costs at least this much. */
    if (scan->measure->shape == SQUARES) most /= scan->measure->lean + 2;
    if (field->count > LANES || most >= field->count) return lanes;

    Bytes sizes[TIERS] = {0}, crowd = {0};
    for (int i = 0; i < field->count; i++) {
        Bytes shared = {0};
        for (uint64_t copies = field->codes[i].copies; copies; copies &= copies - 1) {
            unsigned bit = __builtin_ctzll(copies);
            uint8_t k = bit % MAX_POSITIONS; /* A true comparison is -1, so this counts. */
            shared -= (Bytes)(load(board->copies[bit / MAX_POSITIONS] + first) > k);
        }
        for (uint8_t t = 0; t < TIERS; t++) sizes[t] -= (Bytes)(shared == t);
    }
    bool largest = scan->measure->shape == LARGEST;
    for (int t = 0; t < TIERS; t++) { /* Tier t has t + 1 parts. */
        uint8_t room = MIN((t + 1) * (largest ? most : 1), UINT8_MAX);
        crowd += (sizes[t] - room) & (Bytes)(sizes[t] > room);
    }
    return lanes & true_lanes((Bytes)(crowd <= (uint8_t)(largest ? 0 : most)));
}

/* Tier 0 needs no set: its codes all give the same feedback. */
INLINE void sort_into_tiers(Scan *scan, const Family *family) {
    int bits[MAX_POSITIONS], sizes[TIERS] = {0};
    uint64_t copies = family->lowest.copies;
    for (int i = 0; i < MAX_POSITIONS; i++, copies &= copies - 1)
        bits[i] = __builtin_ctzll(copies | 1ull << 63); /* No code has bit 63: it pads the sum. */
    for (int w = 0, words = scan->words; w < words; w++) {
        uint64_t held[MAX_POSITIONS], sum[3];
        for (int i = 0; i < MAX_POSITIONS; i++) held[i] = scan->holding[w][bits[i]];
        ADD_SIX(uint64_t, held, sum);
        for (int t = 1; t < TIERS; t++) {
            scan->tiers[t * words + w] = EQUALS(sum, t);
            sizes[t] += __builtin_popcountll(EQUALS(sum, t));
        }
    }
    sizes[0] = scan->field->count;
    for (int t = 1; t < TIERS; t++) sizes[0] -= sizes[t];
    memcpy(scan->tier_sizes, sizes, sizeof sizes);
}

/* The least that a tier can cost: its codes spread evenly over the exact counts 0 to t. */
INLINE int64_t least_for_tier(const Scan *scan, Shape shape, int t) {
    int64_t size = scan->tier_sizes[t], parts = t + 1, crowd = MAX(size - parts, 0);
    if (shape == LARGEST) return (uint32_t)(size + t) / (uint32_t)parts;
    if (shape == CROWDING) return crowd;
    if (shape == TABLE) return crowd + MAX(size - scan->measure->bend * parts, 0);
    return (uint64_t)crowd * (size + scan->measure->lean * parts) / parts;
}

/* ---- A vector of guesses from one family ---- */

INLINE void count_exacts(Scan *scan, int first) {
    const Board *board = scan->field->board;
    assert(first < board->size); /* The columns are padded for the rest of the vector. */
    Bytes guesses[MAX_POSITIONS];
    for (int p = 0; p < MAX_POSITIONS; p++) /* A position that the board lacks matches nothing. */
        guesses[p] = load(board->columns[p < board->positions ? p : 0] + first);
    uint8_t (*placed)[MAX_POSITIONS][16] = scan->placed;
    Bytes(*exacts)[3] = scan->exacts;
    for (int b = 0, bytes = scan->bytes; b < bytes; b++) {
        Bytes matches[MAX_POSITIONS];
        for (int p = 0; p < MAX_POSITIONS; p++) matches[p] = look_up(placed[b][p], guesses[p]);
        ADD_SIX(Bytes, matches, exacts[b]);
    }
}

/* Fills parts[0] to parts[t]. The first is what the others leave, so it needs no counting. */
INLINE void count_tier(const Scan *scan, int t, Counts parts[]) {
    enum { RUN = UINT8_MAX / 8 }; /* bytes that can be counted before a lane could overflow */
    const uint8_t *tier = (const uint8_t *)&scan->tiers[t * scan->words];
    Counts totals[TIERS] = {0};
    for (int b = 0; b < scan->bytes;) {
        Bytes counts[TIERS] = {0};
        for (int end = MIN(b + RUN, scan->bytes); b < end; b++) {
            const Bytes *exacts = scan->exacts[b];
            Bytes sum[3] = {exacts[0], exacts[1], t < 4 ? (Bytes){0} : exacts[2]};
            for (int e = 1; e <= t; e++) counts[e] += count_bits(EQUALS(sum, e) & tier[b]);
        }
        for (int e = 1; e <= t; e++)
            for (int q = 0; q < 4; q++) totals[e].quarter[q] += (Words)counts[e] >> 8 * q & 0xff;
    }
    for (int q = 0; q < 4; q++) {
        Words rest = (Words){0} + (uint32_t)scan->tier_sizes[t];
        for (int e = 1; e <= t; e++) rest -= parts[e].quarter[q] = totals[e].quarter[q];
        parts[0].quarter[q] = rest;
    }
}

/* What is known so far of a vector of guesses. */
typedef struct {
    uint64_t lanes; /* those still in reach */
    int64_t slack;  /* how far `cost` may go, given the least that the uncounted tiers add */
    Counts cost;
    Counts parts[MAX_FEEDBACKS];
} Batch;

INLINE void add_tier(const Scan *scan, Shape shape, int t, const int64_t least[], Batch *batch) {
    if (!batch->lanes || !scan->tier_sizes[t]) return;
    Counts *parts = &batch->parts[feedback(t, 0)];
    count_tier(scan, t, parts);
    if (shape != LARGEST) batch->slack += least[t];
    uint32_t most = MIN(batch->slack >> 2 * scan->shift, UINT32_MAX);
    uint32_t lean = scan->measure->lean, bend = scan->measure->bend;

    Words beyond = {0};
    for (int q = 0; q < 4; q++) {
        Words cost = batch->cost.quarter[q];
        for (int e = 0; e <= t; e++) {
            Words size = parts[e].quarter[q], crowd = size + (Words)(size != 0);
            if (shape == LARGEST) cost |= (Words)(size > most);
            if (shape == CROWDING) cost += crowd;
            if (shape == TABLE) cost += crowd + ((size - bend) & (Words)(size > bend));
            if (shape == SQUARES) cost += (crowd >> scan->shift) * ((size + lean) >> scan->shift);
        }
        batch->cost.quarter[q] = cost;
        beyond |= (Words)(cost > most) & 0xffu << 8 * q;
    }
    batch->lanes &= ~true_lanes((Bytes)beyond);
}

static void consider_batch(const Scan *scan, const Family *family, int first, const Batch *batch) {
    const Board *board = scan->field->board;
    for (uint64_t lanes = batch->lanes; lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctzll(lanes), sizes[MAX_FEEDBACKS] = {scan->tier_sizes[0]};
        for (int t = 1; t < TIERS; t++)
            for (int f = feedback(t, 0); f <= feedback(t, t) && scan->tier_sizes[t]; f++)
                sizes[f] = batch->parts[f].quarter[lane % 4][lane / 4];
        int64_t cost = cost_of(scan->measure, sizes, board->win);
        bool misses = !sizes[board->win];
        if (cost > reach(scan->list, misses, family->lowest)) continue;
        uint8_t symbols[MAX_POSITIONS];
        for (int p = 0; p < board->positions; p++) symbols[p] = board->columns[p][first + lane];
        consider(scan->list, (Ranked){cost, misses, lowest_twin(scan->symmetry, symbols)});
    }
}

INLINE void rank_family(Scan *scan, Shape shape, const Family *family) {
    sort_into_tiers(scan, family);
    bool misses = !scan->tier_sizes[scan->field->board->positions];
    int64_t least[TIERS], family_least = 0;
    for (int t = 0; t < TIERS; t++) {
        least[t] = least_for_tier(scan, shape, t);
        family_least = shape == LARGEST ? MAX(family_least, least[t]) : family_least + least[t];
    }

    for (int done = 0; done < family->count; done += LANES) {
        int64_t most = family_reach(scan, family, misses);
        if (family_least > most) return;
        Batch batch;
        batch.lanes = first_lanes(family->count - done);
        batch.slack = shape == LARGEST ? most : most - family_least;
        batch.cost = (Counts){0};
        count_exacts(scan, family->first + done);
        /* The middle tiers are usually the largest, and so rule out the most. */
        add_tier(scan, shape, 2, least, &batch);
        add_tier(scan, shape, 3, least, &batch);
        add_tier(scan, shape, 4, least, &batch);
        add_tier(scan, shape, 1, least, &batch);
        add_tier(scan, shape, 5, least, &batch);
        add_tier(scan, shape, 6, least, &batch);
        if (batch.lanes) consider_batch(scan, family, family->first + done, &batch);
    }
}

void rank(Call *call, const Field *field, const Measure *measure, Shortlist *list) {
    assert(measure->shape != TABLE || measure->table);
    Symmetry symmetry;
    find_symmetry(field, &symmetry);
    Scan scan = {.field = field, .symmetry = &symmetry, .measure = measure, .list = list};
    if (!slice_field(call, &scan)) return;
    int64_t highest_square = (int64_t)field->count * (field->count + measure->lean);
    while (measure->shape == SQUARES && highest_square >> 2 * scan.shift > UINT32_MAX) scan.shift++;

    for (int first = 0; first < field->board->family_count; first += LANES) {
        uint64_t lanes = screen_families(&scan, first);
        for (; lanes && !halted(call); lanes &= lanes - 1) {
            const Family *family = &field->board->families[first + __builtin_ctzll(lanes)];
            if (!leads_its_twins(&symmetry, family)) continue;
            if (measure->shape == LARGEST) rank_family(&scan, LARGEST, family);
            else if (measure->shape == CROWDING) rank_family(&scan, CROWDING, family);
            else if (measure->shape == TABLE) rank_family(&scan, TABLE, family);
            else rank_family(&scan, SQUARES, family);
        }
    }
    release(call, scan.placed);
}
