/* The fewest rows that prove a claim, from one pass over the codes. */
#include "statements.h"

/* What some code of a set makes true, and which counts some code falls short of. */
typedef struct {
    Code held;
    uint64_t lacked;
} Seen;

/* For every set of rows, what is seen among the codes that fit them. */
static Seen *survey(Call *call, const Rows *rows) {
    uint32_t sets = 1u << rows->count;
    Seen *seen = allocate(call, sets, sizeof *seen);
    if (!seen) return NULL;
    for (uint32_t set = 0; set < sets; set++) seen[set] = (Seen){0};
    for (int i = 0; i < rows->board->size; i++) {
        Code code = rows->board->codes[i];
        uint32_t fitted = 0;
        for (int r = 0; r < rows->count; r++)
            fitted |= ((uint32_t)(exact(code, rows->guesses[r]) == rows->exact[r]) &
                       (shared(code, rows->guesses[r]) == rows->shared[r])) << r;
        seen[fitted] = (Seen){either(seen[fitted].held, code), seen[fitted].lacked | ~code.copies};
    }
    /* A code that fits some rows fits any subset of them. */
    for (uint32_t row = 1; row < sets; row *= 2)
        for (uint32_t set = row; set < sets; set = (set + 1) | row) {
            Seen *fewer = &seen[set - row];
            *fewer = (Seen){either(fewer->held, seen[set].held), fewer->lacked | seen[set].lacked};
        }
    return seen;
}

/* What must not be seen, if `claim` is to hold. */
static Seen against(Facts claim) {
    Seen banned = {claim.no, claim.yes.copies};
    for (int p = 0; p < MAX_POSITIONS; p++)
        if (claim.yes.places & at_position(p))
            banned.held.places |= at_position(p) & ~claim.yes.places;
    return banned;
}

/* The first set that hides all of `banned`: `set` and `more` rows from `next` on. Or -1. */
static int32_t first_set(const Seen *seen, Seen banned, int rows, int32_t set, int next, int more) {
    if (more == 0) {
        bool shows = any(both(seen[set].held, banned.held)) || seen[set].lacked & banned.lacked;
        return shows ? -1 : set;
    }
    for (int r = next; r + more <= rows; r++) {
        int32_t found = first_set(seen, banned, rows, set | 1 << r, r + 1, more - 1);
        if (found >= 0) return found;
    }
    return -1;
}

/* rows, then any number of claims -> for each, the first smallest set of rows that proves it,
 * as a mask, or -1 if all the rows together do not */
ENTRY(fewest_rows) {
    Rows rows;
    const Seen *seen = take_rows(call, &rows) ? survey(call, &rows) : NULL;
    while (call->unread > 0 && !halted(call)) {
        Seen banned = against(take_facts(call, &rows));
        int32_t every = first_set(seen, banned, rows.count, 0, 0, rows.count), found = -1;
        for (int count = 0; every >= 0 && found < 0; count++)
            found = first_set(seen, banned, rows.count, 0, 0, count);
        give(call, found);
    }
}
