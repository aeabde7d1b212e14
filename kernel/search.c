/* The `best` strategy: branch and bound over the game tree, as wide as can be afforded.
 *
 * A search of width w tries the w guesses that an estimate likes best, and searches their parts
 * more narrowly. Width 1 is greedy play. Width EXACT tries every guess that a lower bound does
 * not rule out, and so finds the optimum.
 */
#include "search.h"
#include "logs.h"

#include <stdlib.h>
#include <string.h>

enum {
    EXACT = 0,
    NARROWING = 16, /* a part is searched this many times more narrowly than its field */
    UNBOUNDED = INT32_MAX / 2,
    ESTIMATE_BITS = 16,
    MEMO_SLOTS = 1 << 15,
};

/* What is known of the cost of some set of codes. */
typedef struct {
    uint64_t key;
    int cost;
    bool settled; /* otherwise it costs at least this */
} Memo;

struct Search {
    Call *call;
    int most_parts;    /* that any guess can make, the win included */
    int64_t *excess;   /* [c]: a part of c codes costs at least c + this */
    int64_t *estimate; /* [c]: what it is likely to cost, in fixed point */
    Memo *memos;
    uint64_t question; /* part of each key, so that no advice depends on what was asked before */
};

/* ---- What a part costs, judged by its size alone ---- */

/* At best one code is found by the first guess, one in each part by the second, and so on. */
static void list_bounds(Search *search, int last) {
    int64_t guesses = 1, room = 1, found = 0;
    search->excess[0] = 0;
    for (int c = 1; c <= last; c++, found++) {
        if (found == room) {
            guesses++;
            room *= search->most_parts - 1;
            found = 0;
        }
        search->excess[c] = search->excess[c - 1] + guesses - 1;
    }
}

static int least_cost(const Search *search, int count) { return count + search->excess[count]; }

/* Fitted to the coach's own play on twenty boards, the mean number of guesses for c codes is
 * 2 - 1/c + 1.25 log((c + KNEE) / (2 + KNEE)), in logarithms to the base `most_parts`. */
enum { KNEE = 5 };
static void list_estimates(Search *search, const int64_t *logs, int last) {
    search->estimate[0] = 0;
    for (int64_t c = 1; c <= last; c++) {
        int64_t log = MAX(logs[c + KNEE] - logs[2 + KNEE], 0) << ESTIMATE_BITS;
        int64_t extra = log * 5 / 4 / logs[search->most_parts];
        search->estimate[c] = ((2 * c - 1) << ESTIMATE_BITS) + c * extra;
    }
}

Search *start_search(Call *call, const Field *field) {
    const Board *board = field->board;
    Search *search = allocate(call, 1, sizeof *search);
    if (!search) return NULL;
    /* Without repeats, codes may have to share symbols. None is ever all but one exact. */
    int least_shared = board->repeats ? 0 : MAX(2 * board->positions - board->symbols, 0);
    *search = (Search){call, .most_parts = board->win - feedback(least_shared, 0)};
    search->excess = allocate(call, field->count + 1, sizeof(int64_t));
    search->estimate = allocate(call, field->count + 1, sizeof(int64_t));
    search->memos = allocate(call, MEMO_SLOTS, sizeof(Memo));
    int64_t *logs = list_logs(call, field->count + KNEE + MAX_FEEDBACKS);
    if (halted(call)) return NULL;
    memset(search->memos, 0, MEMO_SLOTS * sizeof(Memo));
    list_bounds(search, field->count);
    list_estimates(search, logs, field->count);
    release(call, logs);
    return search;
}

/* ---- Which guesses to try ---- */

static uint64_t mix(uint64_t x) {
    x = (x ^ x >> 31) * 0x9e3779b97f4a7c15;
    x = (x ^ x >> 29) * 0xbf58476d1ce4e5b9;
    return x ^ x >> 32;
}

typedef struct {
    Code guess;
    int64_t estimate;
    int least;
    uint64_t parts; /* a hash of the parts, whatever feedback leads to each */
} Option;

static Option appraise(const Search *search, const Field *field, Code guess) {
    int sizes[MAX_FEEDBACKS] = {0};
    uint64_t hashes[MAX_FEEDBACKS] = {0};
    for (int i = 0; i < field->count; i++) {
        int f = score(field->codes[i], guess);
        sizes[f]++;
        hashes[f] += mix(i + 1);
    }
    Option option = {guess, (int64_t)field->count << ESTIMATE_BITS, field->count, 0};
    for (int f = 0; f < field->board->win; f++) {
        option.estimate += search->estimate[sizes[f]];
        option.least += least_cost(search, sizes[f]);
        option.parts += mix(hashes[f]);
    }
    return option;
}

static int by_promise(const void *left, const void *right) {
    const Option *a = left, *b = right;
    if (a->estimate != b->estimate) return a->estimate < b->estimate ? -1 : 1;
    if (a->parts != b->parts) return a->parts < b->parts ? -1 : 1;
    return (a->guess.places > b->guess.places) - (a->guess.places < b->guess.places);
}

/* By this measure, a guess for n codes costs at least 2n - 1 + its rank's cost. */
static Measure by_lower_bound(const Search *search) {
    return (Measure){TABLE, .table = search->excess, .bend = search->most_parts, .miss = 1};
}

/* The guesses worth trying, the most promising first, and no two with the same parts.
 * The caller releases them. NULL if the call has failed. */
static Option *list_options(Search *search, const Field *field, int width, int limit, int *count) {
    Call *call = search->call;
    /* Vectors cannot add up estimates quickly. A parabola of about the same shape picks a few
     * more guesses than are wanted, and the estimate then sorts those. */
    int n = field->count, lean = 40 + n / 2;
    Measure measure = {SQUARES, lean, .miss = lean};
    Shortlist list = {.room = 3 * width + MIN(n / 16, 64), .ceiling = INT64_MAX};
    if (width == EXACT) {
        measure = by_lower_bound(search);
        list = (Shortlist){.room = field->board->size, .ceiling = limit - 2 * n};
    }
    Option *options = allocate(call, list.room, sizeof *options);
    list.entries = allocate(call, list.room, sizeof *list.entries);
    if (halted(call)) return NULL;
    rank(call, field, &measure, &list);
    for (int i = 0; i < list.count && !halted(call); i++)
        options[i] = appraise(search, field, list.entries[i].guess);
    if (halted(call)) return NULL;
    release(call, list.entries);

    qsort(options, list.count, sizeof *options, by_promise);
    *count = 0;
    for (int i = 0; i < list.count && (width == EXACT || *count < width); i++)
        if (*count == 0 || options[i].parts != options[*count - 1].parts)
            options[(*count)++] = options[i];
    return options;
}

/* A guess that cannot win costs at least 2n. So a code left that tells all the others apart
 * (2n - 1), or all but two (2n), is the best guess there is. Returns that cost, or 0. */
static int try_codes_left(const Search *search, const Field *field, Code *choice) {
    int n = field->count, cost = 0;
    for (int i = 0; i < n && n <= search->most_parts + 1; i++) {
        uint32_t seen = 0;
        for (int j = 0; j < n; j++) seen |= 1u << score(field->codes[i], field->codes[j]);
        int clashes = n - __builtin_popcount(seen);
        if (clashes == 0 || (clashes == 1 && !cost)) {
            *choice = field->codes[i];
            cost = 2 * n - 1 + clashes;
        }
        if (clashes == 0) break;
    }
    return cost;
}

/* ---- The search ---- */

/* The one slot where these codes can be remembered, and the key that it would then hold.
 * Two sets share a key once in 2^64. An optimum stays true from one question to the next. */
static Memo *find_memo(const Search *search, const Field *field, int width, uint64_t *key) {
    uint64_t hash = width;
    for (int i = 0; i < field->count; i++) hash += mix(field->codes[i].places);
    *key = width == EXACT ? hash : hash ^ mix(search->question);
    return &search->memos[hash % MEMO_SLOTS];
}

/* A far tighter bound on the optimum than least_cost, for the price of ranking once. */
static int lower_bound(Search *search, const Field *field) {
    if (field->count <= 2) return 2 * field->count - 1;
    uint64_t key;
    Memo *memo = find_memo(search, field, EXACT, &key);
    if (memo->key == key) return memo->cost;
    Ranked best = {0};
    *memo = (Memo){key, try_codes_left(search, field, &best.guess), true};
    if (memo->cost == 0) {
        Measure measure = by_lower_bound(search);
        rank(search->call, field, &measure, &(Shortlist){&best, .room = 1, .ceiling = INT64_MAX});
        *memo = (Memo){key, 2 * field->count - 1 + best.cost, false};
    }
    return memo->cost;
}

static int narrower(int width) { return width == EXACT ? EXACT : MAX(width / NARROWING, 1); }

/* The next three return the cost if it is below `limit`, and otherwise `limit` or more. */
static int field_cost(Search *search, const Field *field, int width, int limit);

static int guess_cost(Search *search, const Field *field, Code guess, int width, int limit) {
    Split *after = split(search->call, field, guess);
    if (!after) return limit;
    /* Each part's share of the cost starts as a bound, and is tightened while there is hope. */
    int cost = field->count, shares[MAX_FEEDBACKS];
    for (int i = 0; i < after->count; i++)
        cost += shares[i] = least_cost(search, after->parts[i].count);
    for (int i = 0; i < after->count && cost < limit && width != 1; i++) {
        cost -= shares[i];
        cost += shares[i] = lower_bound(search, &after->parts[i]);
    }
    for (int i = 0; i < after->count && cost < limit; i++) {
        cost -= shares[i];
        cost += field_cost(search, &after->parts[i], width, limit - cost);
    }
    release(search->call, after);
    return cost;
}

static int choose(Search *search, const Field *field, int width, int limit, Code *choice) {
    int count, cost = try_codes_left(search, field, choice);
    if (cost) return cost;
    if (limit <= 2 * field->count) return limit;
    if (width == EXACT) { /* Greedy play is quick, and sets a mark that few guesses can beat. */
        cost = choose(search, field, 1, limit, choice);
        limit = MIN(limit, cost);
    }
    Option *options = list_options(search, field, width, limit, &count);
    if (!options) return limit;
    for (int i = 0; i < count && !halted(search->call); i++) {
        if (options[i].least >= limit) continue;
        cost = guess_cost(search, field, options[i].guess, narrower(width), limit);
        if (cost < limit) {
            limit = cost;
            *choice = options[i].guess;
        }
    }
    release(search->call, options);
    return limit;
}

static int field_cost(Search *search, const Field *field, int width, int limit) {
    if (field->count <= 2) return 2 * field->count - 1;
    uint64_t key;
    Memo *memo = find_memo(search, field, width, &key);
    if (memo->key == key && (memo->settled || memo->cost >= limit)) return memo->cost;
    Code choice;
    int cost = choose(search, field, width, limit, &choice);
    *memo = (Memo){key, cost, cost < limit};
    return cost;
}

/* ---- How wide to search ---- */

/* How many guesses can be played out through this field. The budget counts work, not time, so
 * advice is the same on every device. It is about a quarter of a second of WebAssembly. */
static int affordable_width(const Field *field) {
    enum { BUDGET = 400 * 1000 * 1000, WIDEST = 24 };
    const Board *board = field->board;
    if (board->positions <= 4 && board->size <= 1296) return EXACT;
    int work_per_code = board->size / 4 + board->family_count * 8 + 2000;
    return MAX(MIN(BUDGET / work_per_code / MAX(field->count, 1), WIDEST), 1);
}

Code best_guess(Search *search, const Field *field) {
    int count, width = affordable_width(field);
    Code choice = field->codes[0];
    search->question++;
    if (width != 1) {
        choose(search, field, width, UNBOUNDED, &choice);
        return choice;
    }
    Option *options = list_options(search, field, 1, UNBOUNDED, &count);
    if (!options) return choice;
    choice = options[0].guess;
    release(search->call, options);
    return choice;
}

/* field, guess -> the field's cost if that guess is played now, as best_guess would judge it */
ENTRY(guess_cost) {
    Field field;
    if (!take_field(call, &field)) return;
    Code guess = take_code(call, field.board);
    Search *search = start_search(call, &field);
    if (!search) return;
    int width = affordable_width(&field);
    if (width == 1) give(call, appraise(search, &field, guess).estimate >> ESTIMATE_BITS);
    else give(call, guess_cost(search, &field, guess, narrower(width), UNBOUNDED));
}

/* field, width -> the best guess found at that width, and its cost. For the opening book. */
ENTRY(study) {
    Field field;
    if (!take_field(call, &field)) return;
    int width = take(call, EXACT, 1 << 16);
    if (field.count == 0) call->error = BAD_REQUEST;
    Search *search = start_search(call, &field);
    if (!search) return;
    Code choice = field.codes[0];
    int cost = choose(search, &field, width, UNBOUNDED, &choice);
    give_code(call, field.board, choice);
    give(call, cost);
}
