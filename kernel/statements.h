/* What the prover's files share: sets of statements about the secret, and the rows to prove from.
 *
 * Each bit of a Code is a statement: "position p holds s", or "s appears more than k times".
 * So a Code serves as a set of statements too. */
#ifndef STATEMENTS_H
#define STATEMENTS_H

#include <assert.h>

#include "kernel.h"

enum { MAX_ROWS = 20, MAX_STATEMENTS = 2 * MAX_POSITIONS * MAX_SYMBOLS };
_Static_assert(MAX_ROWS < 31, "a set of rows is a mask in an int32_t");
_Static_assert(MAX_POSITIONS * MAX_SYMBOLS <= 64, "each half of a Code is one word");

static const Code NONE = {0, 0};

static inline Code both(Code a, Code b) { return (Code){a.places & b.places, a.copies & b.copies}; }
static inline Code either(Code a, Code b) { return (Code){a.places | b.places, a.copies | b.copies}; }
static inline Code without(Code a, Code b) { return (Code){a.places & ~b.places, a.copies & ~b.copies}; }
static inline bool any(Code set) { return set.places | set.copies; }
static inline int size(Code set) { return exact(set, set) + shared(set, set); }
static inline Code places_in(Code set) { return (Code){set.places, 0}; }
static inline Code copies_in(Code set) { return (Code){0, set.copies}; }

static inline uint64_t at_position(int p) { return ((1ull << MAX_SYMBOLS) - 1) << place_bit(p, 0); }
static inline uint64_t first_copies(int s, int count) { return ((1ull << count) - 1) << copy_bit(s, 0); }

static inline Code about_symbol(int s) {
    Code set = {0, first_copies(s, MAX_POSITIONS)};
    for (int p = 0; p < MAX_POSITIONS; p++) set.places |= 1ull << place_bit(p, s);
    return set;
}

/* Statements that are true, and statements that are false. */
typedef struct {
    Code yes, no;
} Facts;

static inline Facts joined(Facts a, Facts b) { return (Facts){either(a.yes, b.yes), either(a.no, b.no)}; }
static inline Facts common(Facts a, Facts b) { return (Facts){both(a.yes, b.yes), both(a.no, b.no)}; }
static inline Facts beyond(Facts a, Facts b) {
    return (Facts){without(a.yes, b.yes), without(a.no, b.no)};
}
static inline Code stated(Facts facts) { return either(facts.yes, facts.no); }

typedef struct {
    const Board *board;
    Code all; /* every statement that the board leaves open */
    int count;
    Code guesses[MAX_ROWS];
    int exact[MAX_ROWS], shared[MAX_ROWS];
} Rows;

Rows no_rows(const Board *board);
void add_row(Rows *rows, Code guess, int exact, int shared);
/* Reads what take_field reads, but keeps every clue. False if the call has failed. */
bool take_rows(Call *call, Rows *rows);
/* Facts travel as their number and then four integers each: a symbol, a position (-1 for the
 * whole code), and the least and the most times that the symbol appears there. */
Facts take_facts(Call *call, const Rows *rows);
void give_facts(Call *call, const Board *board, Facts facts);

#endif
