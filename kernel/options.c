#include "options.h"
#include "logs.h"

#include <stdlib.h>

/* ---- What a part costs, judged by its size alone ---- */

/* At best one code is found by the first guess, one in each part by the second, and so on. */
static void list_bounds(Prices *prices, int last) {
    assert(prices->most_parts >= 2);
    int64_t guesses = 1, room = 1, found = 0;
    prices->excess[0] = 0;
    for (int c = 1; c <= last; c++, found++) {
        if (found == room) {
            guesses++;
            room *= prices->most_parts - 1;
            found = 0;
        }
        prices->excess[c] = prices->excess[c - 1] + guesses - 1;
    }
}

/* Fitted to the coach's own play on twenty boards, the mean number of guesses for c codes is
 * 2 - 1/c + 1.25 log((c + KNEE) / (2 + KNEE)), in logarithms to the base `most_parts`. */
enum { KNEE = 5 };
static void list_estimates(Prices *prices, const int64_t *logs, int last) {
    prices->estimate[0] = 0;
    for (int64_t c = 1; c <= last; c++) {
        int64_t log = MAX(logs[c + KNEE] - logs[2 + KNEE], 0) << ESTIMATE_BITS;
        int64_t extra = log * 5 / 4 / logs[prices->most_parts];
        prices->estimate[c] = ((2 * c - 1) << ESTIMATE_BITS) + c * extra;
    }
}

bool list_prices(Call *call, const Field *field, Prices *prices) {
    const Board *board = field->board;
    /* One feedback cannot occur: all but one exact, and the last misplaced. */
    prices->most_parts = board->win - lowest_feedback(board);
    prices->excess = allocate(call, field->count + 1, sizeof(int64_t));
    prices->estimate = allocate(call, field->count + 1, sizeof(int64_t));
    int64_t *logs = list_logs(call, field->count + KNEE + MAX_FEEDBACKS);
    if (halted(call)) return false;
    list_bounds(prices, field->count);
    list_estimates(prices, logs, field->count);
    release(call, logs);
    return true;
}

/* ---- Which guesses to try ---- */

Option appraise(const Prices *prices, const Field *field, Code guess) {
    int sizes[MAX_FEEDBACKS] = {0};
    uint64_t hashes[MAX_FEEDBACKS] = {0};
    for (int i = 0; i < field->count; i++) {
        int f = score(field->codes[i], guess);
        sizes[f]++;
        hashes[f] += mix(i + 1);
    }
    Option option = {guess, (int64_t)field->count << ESTIMATE_BITS, field->count, 0};
    for (int f = 0; f < field->board->win; f++) {
        option.estimate += prices->estimate[sizes[f]];
        option.least += least_cost(prices, sizes[f]);
        option.parts += mix(hashes[f]);
    }
    return option;
}

int by_promise(const void *left, const void *right) {
    const Option *a = left, *b = right;
    if (a->estimate != b->estimate) return a->estimate < b->estimate ? -1 : 1;
    if (a->parts != b->parts) return a->parts < b->parts ? -1 : 1;
    return (a->guess.places > b->guess.places) - (a->guess.places < b->guess.places);
}

Option *list_options(Call *call, const Prices *prices, const Field *field, int width, int limit,
                     int *count) {
    /* Vectors cannot add up estimates quickly. A parabola of about the same shape picks a few
     * more guesses than are wanted, and the estimate then sorts those. */
    int n = field->count, lean = 40 + n / 2;
    Measure measure = {.shape = SQUARES, .lean = lean, .miss = lean};
    Shortlist list = {.room = 3 * width + MIN(n / 16, 64), .ceiling = INT64_MAX};
    if (width == EXACT) {
        measure = by_lower_bound(prices);
        list = (Shortlist){.room = field->board->size, .ceiling = limit - 2 * n};
    }
    Option *options = allocate(call, list.room, sizeof *options);
    list.entries = allocate(call, list.room, sizeof *list.entries);
    if (halted(call)) return NULL;
    rank(call, field, &measure, &list);
    for (int i = 0; i < list.count && !halted(call); i++)
        options[i] = appraise(prices, field, list.entries[i].guess);
    if (halted(call)) return NULL;
    release(call, list.entries);

    qsort(options, list.count, sizeof *options, by_promise);
    *count = 0;
    for (int i = 0; i < list.count && (width == EXACT || *count < width); i++)
        if (*count == 0 || options[i].parts != options[*count - 1].parts)
            options[(*count)++] = options[i];
    return options;
}

int try_codes_left(const Prices *prices, const Field *field, Code *choice) {
    int n = field->count, cost = 0;
    for (int i = 0; i < n && n <= prices->most_parts + 1; i++) {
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

int cost_in_two(Call *call, const Field *field, Code *choice) {
    Ranked best = {0};
    Shortlist list = {.entries = &best, .room = 1, .ceiling = 1};
    rank(call, field, &(Measure){.shape = LARGEST}, &list);
    if (list.count == 0) return UNBOUNDED;
    *choice = best.guess;
    return 2 * field->count - 1 + best.misses;
}
