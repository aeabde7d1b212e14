/* Branch and bound over the game tree, as wide as can be afforded.
 *
 * A search of width w tries the w guesses that an estimate likes best, and searches their parts
 * more narrowly. Width 1 is greedy play. At width EXACT it tries every guess that its lower
 * bound does not rule out, and so finds the optimum.
 */
#include "search.h"
#include "logs.h"

#include <stdlib.h>
#include <string.h>

enum { EXACT = 0, MAX_WIDTH = 1024, UNBOUNDED = INT32_MAX / 2 };
enum { ESTIMATE_BITS = 16, MEMO_SLOTS = 1 << 15 };

/* What an earlier search of the same codes found. */
typedef struct {
    uint64_t key;
    int cost;
    bool settled; /* otherwise the cost is at least this */
} Memo;

struct Search {
    Call *call;
    int most_parts;
    int64_t *excess;   /* [c]: c codes cost at least 2c - 1, and at least c + this */
    int64_t *estimate; /* [c]: what c codes are likely to cost, in fixed point */
    Memo *memos;
    uint64_t salt; /* changes with each question, so that no answer depends on an earlier one */
};

/* ---- What a part may cost, from its size alone ---- */

static int count_feedbacks(const Board *board) {
    int least_shared = board->repeats ? 0 : MAX(2 * board->positions - board->symbols, 0);
    return board->win - feedback(least_shared, 0); /* with the win, without all-but-one exact */
}

/* At best one code is found at once, one in each part by the second guess, and so on. */
static void list_bounds(Search *search, int last) {
    int64_t guesses = 1, found = 0, room = 1;
    search->excess[0] = 0;
    for (int c = 1; c <= last; c++, found++) {
        if (found == room) guesses++, found = 0, room *= search->most_parts - 1;
        search->excess[c] = search->excess[c - 1] + guesses - 1;
    }
}

/* The mean for c codes is close to 2 - 1/c + slope * log2((c + knee) / (2 + knee)). */
static void list_estimates(Search *search, const Board *board, const int64_t *logs, int knee, int last) {
    int slope = 1000 * 130 / 100 * 16 / (logs[search->most_parts] >> (LOG_BITS - 4));
    for (int64_t c = 0; c <= last; c++) {
        int64_t depth = c > 2 ? (logs[c + knee] - logs[2 + knee]) * slope / 1000 : 0;
        search->estimate[c] = (MAX(2 * c - 1, 0) << ESTIMATE_BITS) + (c * depth >> (LOG_BITS - ESTIMATE_BITS));
    }
}

Search *start_search(Call *call, const Field *field) {
    int last = field->count, knee = count_feedbacks(field->board) / 2;
    Search *search = allocate(call, 1, sizeof *search);
    if (!search) return NULL;
    *search = (Search){call, count_feedbacks(field->board)};
    search->excess = allocate(call, last + 1, sizeof(int64_t));
    search->estimate = allocate(call, last + 1, sizeof(int64_t));
    search->memos = allocate(call, MEMO_SLOTS, sizeof(Memo));
    int64_t *logs = list_logs(call, last + MAX_FEEDBACKS + 2);
    if (halted(call)) return NULL;
    memset(search->memos, 0, MEMO_SLOTS * sizeof(Memo));
    list_bounds(search, last);
    list_estimates(search, field->board, logs, knee, last);
    release(call, logs);
    return search;
}

static int least_cost(const Search *search, int count) { return count + search->excess[count]; }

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
    uint64_t parts; /* a hash of the parts, whatever feedback each gives */
} Option;

static Option appraise(const Search *search, const Field *field, Code guess) {
    int sizes[MAX_FEEDBACKS] = {0};
    uint64_t hashes[MAX_FEEDBACKS] = {0};
    for (int i = 0; i < field->count; i++) {
        int f = score(field->codes[i], guess);
        sizes[f]++;
        hashes[f] += mix(i + 1);
    }
    Option option = {guess, (int64_t)field->count << ESTIMATE_BITS, field->count};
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

/* Guesses that might cost less than `limit`, the most promising first, no two with the same
 * parts. The caller releases them. NULL if the call has failed. */
static Option *list_options(Search *search, const Field *field, int width, int limit, int *count) {
    Call *call = search->call;
    int n = field->count, lean = 40 + n / 2;
    Measure measure = {SQUARES, lean, .miss = lean};
    Shortlist list = {.room = 4 * width + n / 16, .ceiling = INT64_MAX};
    list.room = MIN(list.room, 4 * width + 64);
    if (width == EXACT) {
        measure = (Measure){CROWDING, .table = search->excess, .miss = 1};
        list = (Shortlist){.room = field->board->size, .ceiling = limit - 2 * n};
    }
    Option *options = allocate(call, list.room, sizeof *options);
    list.entries = allocate(call, list.room, sizeof *list.entries);
    Symmetry *symmetry = allocate(call, 1, sizeof *symmetry);
    if (halted(call)) return NULL;
    find_symmetry(field, symmetry);
    rank(call, field, symmetry, &measure, &list);

    for (int i = 0; i < list.count; i++) options[i] = appraise(search, field, list.entries[i].guess);
    release(call, list.entries);
    qsort(options, list.count, sizeof *options, by_promise);
    *count = 0;
    for (int i = 0; i < list.count && (width == EXACT || *count < width); i++)
        if (*count == 0 || options[i].parts != options[*count - 1].parts)
            options[(*count)++] = options[i];
    return halted(call) ? NULL : options;
}

/* ---- The search ---- */

/* Each of these returns the cost if it is below `limit`, and otherwise `limit` or more. */
static int field_cost(Search *search, const Field *field, int width, int limit);

static int guess_cost(Search *search, const Field *field, Code guess, int width, int limit) {
    Split *parts = split(search->call, field, guess);
    if (!parts) return limit;
    int cost = field->count;
    for (int i = 0; i < parts->count; i++) cost += least_cost(search, parts->parts[i].count);
    for (int i = 0; i < parts->count && cost < limit; i++) {
        cost -= least_cost(search, parts->parts[i].count);
        cost += field_cost(search, &parts->parts[i], width, limit - cost);
    }
    release(search->call, parts);
    return cost;
}

/* A guess that cannot win costs at least 2n. So a code that tells all the others apart (2n - 1),
 * or all but two (2n), is the best guess there is. Returns that cost, or 0. */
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

static int choose(Search *search, const Field *field, int width, int limit, Code *choice) {
    int count, cost = try_codes_left(search, field, choice);
    if (cost) return cost;
    if (limit <= 2 * field->count) return limit;
    Option *options = list_options(search, field, width, limit, &count);
    if (!options) return limit;
    int narrower = width == EXACT ? EXACT : MAX(width / 4, 1);
    for (int i = 0; i < count; i++) {
        if (options[i].least >= limit) continue;
        cost = guess_cost(search, field, options[i].guess, narrower, limit);
        if (cost < limit) limit = cost, *choice = options[i].guess;
    }
    release(search->call, options);
    return limit;
}

static int field_cost(Search *search, const Field *field, int width, int limit) {
    if (field->count <= 2) return 2 * field->count - 1;
    uint64_t key = width;
    for (int i = 0; i < field->count; i++) key += mix(field->codes[i].places);
    Memo *memo = &search->memos[key % MEMO_SLOTS];
    if (width != EXACT) key ^= search->salt;
    if (memo->key == key && (memo->settled || memo->cost >= limit)) return memo->cost;
    Code choice;
    int cost = choose(search, field, width, limit, &choice);
    *memo = (Memo){key, cost, cost < limit};
    return cost;
}

/* ---- How wide to search ---- */

static int affordable_width(const Field *field, int64_t budget) {
    if (field->board->size <= 1296 && field->board->positions <= 4) return EXACT;
    int64_t width = budget / field->board->size / field->count;
    return MIN(width, 8) + 1;
}

Code best_guess(Search *search, const Field *field) {
    Code choice = field->codes[0];
    int count, width = affordable_width(field, 400000000);
    search->salt = mix(search->salt + 1);
    if (width != 1) {
        choose(search, field, width, UNBOUNDED, &choice);
    } else if (!try_codes_left(search, field, &choice)) {
        Option *options = list_options(search, field, width, UNBOUNDED, &count);
        if (!options) return choice;
        choice = options[0].guess;
        release(search->call, options);
    }
    return choice;
}

/* field, guess -> the field's cost if that guess is played now */
ENTRY(guess_cost) {
    Field field;
    if (!take_field(call, &field)) return;
    Code guess = take_code(call, field.board);
    Search *search = start_search(call, &field);
    if (!search) return;
    if (affordable_width(&field, 0) == EXACT) give(call, guess_cost(search, &field, guess, EXACT, UNBOUNDED));
    else if ((int64_t)field.count * field.board->size <= 50000000) give(call, guess_cost(search, &field, guess, 1, UNBOUNDED));
    else give(call, appraise(search, &field, guess).estimate >> ESTIMATE_BITS);
}
