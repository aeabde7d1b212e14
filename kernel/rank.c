/* Nearly all of the kernel's time is spent here.
 *
 * The field is sliced into bits, one for each code. Guesses are taken a family at a time,
 * because a code shares as many symbols with one rearrangement as with another. So the shared
 * counts are added up once per family, sorting the codes into `tiers`. The tiers' sizes alone
 * bound the cost, and most families end there.
 *
 * For the rest, each byte lane of a vector holds one guess, and each bit of the lane one code.
 * A table look-up per position gives the codes that match there, an adder turns those into
 * exact counts, and a population count gives the size of each part. A vector is dropped as soon
 * as the tiers counted so far put all its guesses out of reach. The few guesses that survive
 * are weighed one by one, so the result does not depend on the width of the vectors.
 */
#include "rank.h"
#include "simd.h"
#include "symmetry.h"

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
    (((n) & 1 ? sum[0] : ~sum[0]) & ((n) & 2 ? sum[1] : ~sum[1]) & ((n) & 4 ? sum[2] : ~sum[2]))

enum { TIERS = MAX_POSITIONS + 1, NO_COPY = 63 };

/* A 16-bit number for each lane: even lanes in the first half, odd lanes in the second. */
typedef struct {
    Words half[2];
} Counts;

typedef struct {
    const Field *field;
    const Symmetry *symmetry;
    const Measure *measure;
    Shortlist *list;
    int words, bytes; /* the length of a set of codes */
    int shift;        /* sizes lose this many bits before they are multiplied, to fit Counts */

    uint8_t (*placed)[MAX_POSITIONS][16]; /* [byte][position][symbol]: the codes with it there */
    uint64_t (*holding)[64];              /* [word][copy_bit]: the codes with that copy */
    uint64_t *tiers;                      /* [shared][word], for the current family */
    int tier_sizes[TIERS];
    Bytes (*exacts)[3]; /* [byte]: exact counts as a sum, for the current vector */
} Scan;

/* ---- One guess at a time ---- */

static bool precedes(Ranked a, Ranked b) {
    if (a.cost != b.cost) return a.cost < b.cost;
    if (a.misses != b.misses) return b.misses;
    return a.guess.places < b.guess.places;
}

void consider(Shortlist *list, Ranked entry) {
    int place = list->count;
    while (place > 0 && precedes(entry, list->entries[place - 1])) place--;
    if (entry.cost > list->ceiling || place == list->room) return;
    if (place > 0 && !precedes(list->entries[place - 1], entry)) return; /* already listed */
    list->count = MIN(list->count + 1, list->room);
    Ranked *slot = &list->entries[place];
    memmove(slot + 1, slot, (list->count - 1 - place) * sizeof *slot);
    *slot = entry;
}

/* The highest cost that could still be listed, for a guess that comes no earlier than `lowest`. */
static int64_t reach(const Shortlist *list, bool misses, Code lowest) {
    if (list->count < list->room) return list->ceiling;
    Ranked last = list->entries[list->count - 1];
    return last.cost - !precedes((Ranked){last.cost, misses, lowest}, last);
}

static int64_t cost_of(const Measure *measure, const int sizes[], int win) {
    int64_t cost = 0;
    if (measure->shape == LARGEST)
        for (int f = 0; f <= win; f++) cost = MAX(cost, sizes[f]);
    else if (measure->shape == SQUARES)
        for (int f = 0; f <= win; f++)
            cost += (int64_t)MAX(sizes[f] - 1, 0) * (sizes[f] + measure->lean);
    else if (measure->table)
        for (int f = 0; f <= win; f++) cost += measure->table[sizes[f]];
    else
        for (int f = 0; f <= win; f++) cost += MAX(sizes[f] - 1, 0);
    return sizes[win] ? cost : cost + measure->miss;
}

Ranked weigh(const Field *field, const Measure *measure, Code guess) {
    int sizes[MAX_FEEDBACKS], win = field->board->win;
    count_parts(field, guess, sizes);
    return (Ranked){cost_of(measure, sizes, win), !sizes[win], guess};
}

static void symbols_of(const Board *board, int index, uint8_t symbols[]) {
    for (int p = 0; p < board->positions; p++) symbols[p] = board->columns[p][index];
}

/* Only the first two or three guesses on the largest boards face a field too large for Counts,
 * and those have few guesses that are not twins. */
static void rank_slowly(Call *call, const Field *field, const Symmetry *symmetry,
                        const Measure *measure, const Family *family, Shortlist *list) {
    uint64_t weighed[MAX_ORDERS];
    for (int i = 0, count = 0; i < family->count && !halted(call); i++) {
        uint8_t symbols[MAX_POSITIONS];
        symbols_of(field->board, family->first + i, symbols);
        Code twin = lowest_twin(symmetry, symbols);
        bool seen = false;
        for (int j = 0; j < count && !seen; j++) seen = weighed[j] == twin.places;
        if (seen) continue;
        weighed[count++] = twin.places;
        consider(list, weigh(field, measure, twin));
    }
}

/* ---- A vector of guesses at a time ---- */

static bool slice(Call *call, Scan *scan) {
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

/* Tier 0 is left out: its codes all give the same feedback, so only their number matters. */
INLINE void sort_into_tiers(Scan *scan, const Family *family) {
    int bits[MAX_POSITIONS], sizes[TIERS] = {0};
    uint64_t copies = family->lowest.copies;
    for (int i = 0; i < MAX_POSITIONS; i++, copies &= copies - 1)
        bits[i] = __builtin_ctzll(copies | 1ull << NO_COPY);
    for (int w = 0, words = scan->words; w < words; w++) {
        uint64_t held[MAX_POSITIONS], sum[3];
        for (int i = 0; i < MAX_POSITIONS; i++) held[i] = scan->holding[w][bits[i]];
        ADD_SIX(uint64_t, held, sum);
        for (int t = 1; t < TIERS; t++)
            sizes[t] += __builtin_popcountll(scan->tiers[t * words + w] = EQUALS(sum, t));
    }
    scan->tier_sizes[0] = scan->field->count;
    for (int t = 1; t < TIERS; t++) scan->tier_sizes[0] -= scan->tier_sizes[t] = sizes[t];
}

/* The least that a tier can cost: its codes spread evenly over the exact counts 0 to t. */
INLINE int64_t least_cost(const Scan *scan, Shape shape, int t) {
    int64_t size = scan->tier_sizes[t], parts = t + 1, crowd = MAX(size - parts, 0);
    if (shape == LARGEST) return (uint32_t)(size + t) / parts;
    if (shape == CROWDING) return crowd;
    return crowd * (size + scan->measure->lean * parts) / parts;
}

INLINE void count_exacts(Scan *scan, int first) {
    const Board *board = scan->field->board;
    Bytes guesses[MAX_POSITIONS];
    for (int p = 0; p < MAX_POSITIONS; p++) /* A position that the board lacks matches nothing. */
        guesses[p] = load(board->columns[p < board->positions ? p : 0] + first);
    uint8_t(*placed)[MAX_POSITIONS][16] = scan->placed;
    Bytes(*exacts)[3] = scan->exacts;
    for (int b = 0, bytes = scan->bytes; b < bytes; b++) {
        Bytes matches[MAX_POSITIONS];
        for (int p = 0; p < MAX_POSITIONS; p++) matches[p] = look_up(placed[b][p], guesses[p]);
        ADD_SIX(Bytes, matches, exacts[b]);
    }
}

/* Fills parts[0] to parts[t]. The first is what the others leave, so it needs no counting. */
INLINE void count_tier(const Scan *scan, int t, Counts parts[]) {
    enum { RUN = 255 / 8 }; /* bytes that can be counted before a lane could overflow */
    const uint8_t *tier = (const uint8_t *)&scan->tiers[t * scan->words];
    Counts totals[TIERS] = {0};
    for (int b = 0; b < scan->bytes;) {
        Bytes counts[TIERS] = {0};
        for (int end = MIN(b + RUN, scan->bytes); b < end; b++) {
            const Bytes *exacts = scan->exacts[b];
            Bytes sum[3] = {exacts[0], exacts[1], t < 4 ? (Bytes){0} : exacts[2]};
            for (int e = 1; e <= t; e++) counts[e] += count_bits(EQUALS(sum, e) & tier[b]);
        }
        for (int e = 1; e <= t; e++) {
            totals[e].half[0] += (Words)counts[e] & 0xff;
            totals[e].half[1] += (Words)counts[e] >> 8;
        }
    }
    for (int h = 0; h < 2; h++) {
        Words rest = (Words){0} + (uint16_t)scan->tier_sizes[t];
        for (int e = 1; e <= t; e++) rest -= parts[e].half[h] = totals[e].half[h];
        parts[0].half[h] = rest;
    }
}

/* Counts a tier's parts and adds them to `cost`, which never exceeds the true, scaled cost. */
INLINE void add_tier(const Scan *scan, Shape shape, int t, Counts parts[], Counts *cost) {
    parts += feedback(t, 0);
    count_tier(scan, t, parts);
    for (int h = 0; h < 2; h++) {
        Words sum = cost->half[h];
        for (int e = 0; e <= t; e++) {
            Words size = parts[e].half[h], crowd = size + (Words)(size != 0);
            if (shape == LARGEST) {
                Words larger = (Words)(size > sum);
                sum = (size & larger) | (sum & ~larger);
            } else if (shape == CROWDING) {
                sum += crowd;
            } else {
                uint16_t lean = scan->measure->lean;
                sum += (crowd >> scan->shift) * ((size + lean) >> scan->shift);
            }
        }
        cost->half[h] = sum;
    }
}

INLINE uint64_t lanes_within(Counts cost, int64_t limit) {
    uint16_t most = MIN(limit, UINT16_MAX);
    Words even = (Words)(cost.half[0] <= most), odd = (Words)(cost.half[1] <= most);
    return limit < 0 ? 0 : true_lanes((Bytes)((even & 0xff) | (odd & 0xff00)));
}

static void consider_lanes(const Scan *scan, const Family *family, int first, uint64_t lanes,
                           const Counts parts[]) {
    const Board *board = scan->field->board;
    for (; lanes; lanes &= lanes - 1) {
        int lane = __builtin_ctzll(lanes), sizes[MAX_FEEDBACKS] = {scan->tier_sizes[0]};
        for (int t = 1; t <= board->positions; t++)
            for (int f = feedback(t, 0); f <= feedback(t, t) && scan->tier_sizes[t]; f++)
                sizes[f] = parts[f].half[lane % 2][lane / 2];
        int64_t cost = cost_of(scan->measure, sizes, board->win);
        bool misses = !sizes[board->win];
        if (cost > reach(scan->list, misses, family->lowest)) continue;
        uint8_t symbols[MAX_POSITIONS];
        symbols_of(board, first + lane, symbols);
        consider(scan->list, (Ranked){cost, misses, lowest_twin(scan->symmetry, symbols)});
    }
}

/* The list's reach, in the units of the shape's own formula. Negative if there is none. */
INLINE int64_t family_reach(const Scan *scan, const Family *family) {
    bool misses = !scan->tier_sizes[scan->field->board->positions];
    int64_t most = reach(scan->list, misses, family->lowest) - misses * scan->measure->miss;
    return most < 0 ? -1 : most >> scan->measure->table_shift;
}

INLINE void rank_family(Scan *scan, Shape shape, const Family *family) {
    sort_into_tiers(scan, family);
    int64_t least[TIERS], family_least = 0;
    for (int t = 0; t < TIERS; t++) {
        least[t] = least_cost(scan, shape, t);
        family_least = shape == LARGEST ? MAX(family_least, least[t]) : family_least + least[t];
    }

    for (int done = 0; done < family->count; done += LANES) {
        int64_t most = family_reach(scan, family), uncounted = family_least;
        if (family_least > most) return;
        count_exacts(scan, family->first + done);
        uint64_t lanes = UINT64_MAX >> (64 - MIN(family->count - done, LANES));
        Counts parts[MAX_FEEDBACKS], cost = {0};
        /* Written out so that each tier's loops unroll, with those that usually cost most first. */
#define ADD_TIER(t)                                                                         \
    if (lanes && scan->tier_sizes[t]) {                                                     \
        add_tier(scan, shape, t, parts, &cost);                                             \
        uncounted -= least[t];                                                              \
        lanes &= lanes_within(cost, shape == LARGEST ? most : (most - uncounted) >> 2 * scan->shift); \
    }
        ADD_TIER(2) ADD_TIER(3) ADD_TIER(4) ADD_TIER(1) ADD_TIER(5) ADD_TIER(6)
        if (lanes) consider_lanes(scan, family, family->first + done, lanes, parts);
    }
}

void rank(Call *call, const Field *field, const Measure *measure, Shortlist *list) {
    Symmetry symmetry;
    find_symmetry(field, &symmetry);
    const Board *board = field->board;
    int64_t count = field->count, leaning = count + measure->lean;
    bool fits = leaning <= UINT16_MAX;
    Scan scan = {field, &symmetry, measure, list};
    if (fits && !slice(call, &scan)) return;
    if (measure->shape == SQUARES)
        while (count * leaning >> 2 * scan.shift > UINT16_MAX) scan.shift++;

    for (int i = 0; i < board->family_count; i++) {
        const Family *family = &board->families[i];
        if (i % 16 == 0 && halted(call)) break;
        if (!leads_its_twins(&symmetry, family)) continue;
        if (!fits) rank_slowly(call, field, &symmetry, measure, family, list);
        else if (measure->shape == LARGEST) rank_family(&scan, LARGEST, family);
        else if (measure->shape == CROWDING) rank_family(&scan, CROWDING, family);
        else rank_family(&scan, SQUARES, family);
    }
    if (fits) release(call, scan.placed);
}
