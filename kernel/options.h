/* What a field may cost, and which guesses are worth trying on it.
 * A field's cost is the sum of the guesses needed for each of its codes. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "rank.h"

enum {
    EXACT = 0,                 /* the width of a search that leaves out no guess that could win */
    UNBOUNDED = (1 << 24) - 1, /* more than any field costs */
    UNLIMITED = 64,            /* the guesses allowed for each code, when there is no limit */
    ESTIMATE_BITS = 16,
};

static inline int one_fewer(int guesses) { return guesses - (guesses != UNLIMITED); }

/* What a part costs, judged by its size alone. */
typedef struct {
    int most_parts;    /* that any guess can make, the win included */
    int64_t *excess;   /* [c]: a part of c codes costs at least c + this */
    int64_t *estimate; /* [c]: what it is likely to cost, in fixed point */
} Prices;

/* For this field and any part of it. False if the call has failed. */
bool list_prices(Call *call, const Field *field, Prices *prices);

static inline int least_cost(const Prices *prices, int count) {
    return count + prices->excess[count];
}

/* By this measure, a guess for n codes costs at least 2n - 1 + its rank's cost. */
static inline Measure by_lower_bound(const Prices *prices) {
    int bend = prices->most_parts;
    return (Measure){.shape = TABLE, .table = prices->excess, .bend = bend, .miss = 1};
}

static inline uint64_t mix(uint64_t x) {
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

Option appraise(const Prices *prices, const Field *field, Code guess);
/* For qsort: the most promising first. */
int by_promise(const void *left, const void *right);

/* Up to `width` guesses, the most promising first, and no two with the same parts. At width EXACT,
 * all that may cost less than `limit`. The caller releases them. NULL if the call has failed. */
Option *list_options(Call *call, const Prices *prices, const Field *field, int width, int limit,
                     int *count);

/* A guess that cannot win costs at least 2n. So a code left that tells all the others apart
 * (2n - 1), or all but two (2n), is the best guess there is. Returns that cost, or 0. */
int try_codes_left(const Prices *prices, const Field *field, Code *choice);
/* The cost if two guesses must find every code, or UNBOUNDED if they cannot. */
int cost_in_two(Call *call, const Field *field, Code *choice);

#endif
