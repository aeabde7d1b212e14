/* Proofs: the fewest rows that prove a claim, and steps that a person can follow to reach it.
 * This file only searches. coach/proof.py reads the results, and coach/reasons.py words them. */
#include "kernel.h"

enum { MAX_ROWS = 20 };

/* ---- Sets of statements ----
 * Each bit of a Code is a statement about the secret: "position p holds s", or "s appears more
 * than k times". So a Code serves as a set of statements too. */

static Code both(Code a, Code b) { return (Code){a.places & b.places, a.copies & b.copies}; }
static Code either(Code a, Code b) { return (Code){a.places | b.places, a.copies | b.copies}; }
static Code without(Code a, Code b) { return (Code){a.places & ~b.places, a.copies & ~b.copies}; }
static bool any(Code set) { return set.places | set.copies; }
static int size(Code set) { return exact(set, set) + shared(set, set); }

static uint64_t at_position(int p) { return ((1ull << MAX_SYMBOLS) - 1) << place_bit(p, 0); }
static uint64_t first_copies(int s, int count) { return ((1ull << count) - 1) << copy_bit(s, 0); }

static Code about_symbol(int s) {
    Code set = {0, first_copies(s, MAX_POSITIONS)};
    for (int p = 0; p < MAX_POSITIONS; p++) set.places |= 1ull << place_bit(p, s);
    return set;
}

/* Statements that are true, and statements that are false. */
typedef struct {
    Code yes, no;
} Facts;

static Facts joined(Facts a, Facts b) { return (Facts){either(a.yes, b.yes), either(a.no, b.no)}; }
static Facts common(Facts a, Facts b) { return (Facts){both(a.yes, b.yes), both(a.no, b.no)}; }
static Facts beyond(Facts a, Facts b) {
    return (Facts){without(a.yes, b.yes), without(a.no, b.no)};
}
static Code stated(Facts facts) { return either(facts.yes, facts.no); }

typedef struct {
    const Board *board;
    Code all; /* every statement that the board leaves open */
    int count;
    Code guesses[MAX_ROWS];
    int exact[MAX_ROWS], shared[MAX_ROWS];
} Rows;

static void add_row(Rows *rows, Code guess, int exact, int shared) {
    rows->guesses[rows->count] = guess;
    rows->exact[rows->count] = exact;
    rows->shared[rows->count++] = shared;
}

static Rows no_rows(const Board *board) {
    Rows rows = {.board = board};
    for (int s = 0; s < board->symbols; s++) {
        rows.all.copies |= first_copies(s, board->repeats ? board->positions : 1);
        for (int p = 0; p < board->positions; p++) rows.all.places |= 1ull << place_bit(p, s);
    }
    return rows;
}

/* Reads what take_field reads, but keeps every clue. False if the call has failed. */
static bool take_rows(Call *call, Rows *rows) {
    const Board *board = take_board(call);
    if (!board) return false;
    *rows = no_rows(board);
    for (int left = take(call, 0, MAX_ROWS); left > 0; left--) {
        Code guess = take_code(call, board);
        int exact = take(call, 0, board->positions);
        add_row(rows, guess, exact, exact + take(call, 0, board->positions - exact));
    }
    return !halted(call);
}

/* Facts travel as their number and then four integers each: a symbol, a position (-1 for the
 * whole code), and the least and the most times that the symbol appears there. */
static Facts take_facts(Call *call, const Rows *rows) {
    const Board *board = rows->board;
    Facts facts = {0};
    for (int left = take(call, 0, call->unread / 4); left > 0; left--) {
        int s = take(call, 0, board->symbols - 1), p = take(call, -1, board->positions - 1);
        int least = take(call, 0, board->positions), most = take(call, least, board->positions);
        if (p >= 0) {
            (least ? &facts.yes : &facts.no)->places |= 1ull << place_bit(p, s);
        } else {
            facts.yes.copies |= first_copies(s, least);
            facts.no.copies |= about_symbol(s).copies & rows->all.copies & ~first_copies(s, most);
        }
    }
    return facts;
}

static void give_fact(Call *call, int symbol, int position, int least, int most) {
    give(call, symbol), give(call, position), give(call, least), give(call, most);
}

static void give_facts(Call *call, const Board *board, Facts facts) {
    Code all = stated(facts);
    int count = exact(all, all);
    for (int s = 0; s < board->symbols; s++) count += copies_of(all.copies, s) > 0;
    give(call, count);
    for (int s = 0; s < board->symbols; s++) {
        int least = 0, most = board->positions;
        for (int k = 0; k < board->positions; k++) {
            if (facts.yes.copies >> copy_bit(s, k) & 1) least = k + 1;
            if (facts.no.copies >> copy_bit(s, k) & 1) most = MIN(most, k);
        }
        if (copies_of(all.copies, s)) give_fact(call, s, -1, least, most);
    }
    for (int p = 0; p < board->positions; p++)
        for (int s = 0; s < board->symbols; s++) {
            int holds = facts.yes.places >> place_bit(p, s) & 1;
            if (all.places >> place_bit(p, s) & 1) give_fact(call, s, p, holds, holds);
        }
}

/* ---- The fewest rows ---- */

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

/* ---- Steps ----
 * All that a person reads from the board has one form: the true statements in one set, less
 * those in another, come to a known number. A step uses one such sum and what is known so far. */

/* The kinds of step, as in coach/proof.py. The simplest to follow come first. */
enum { SCORED, EXACT, POSITION, SYMBOL, UNMOVED, REST, SWAPPED, CHANGED, SUPPOSED, OBVIOUS };

typedef struct {
    int kind;
    int32_t rows;  /* as a mask */
    int subject;   /* the position or symbol that it is about, if any */
    Code sides[2]; /* sides[0] less sides[1] */
    int value;
} Sum;

typedef struct Step {
    const Sum *sum;
    int kind;
    int side;    /* 0 if the sum can go no higher, 1 if it can go no lower */
    int excess;  /* how far past its value the sum has gone: above 0 is a contradiction */
    Facts given; /* what it takes from earlier steps */
    Facts found;
    int inner_count;
    const struct Step *inner; /* for a supposition: the steps from it to a contradiction */
} Step;

enum {
    MAX_SUMS = 2048, /* enough for every pair and triple of rows */
    MAX_SUPPOSITIONS = 12,
    MAX_INNER = 6,
    MAX_STEPS = 2 * MAX_POSITIONS * MAX_SYMBOLS + 2, /* each but the last settles a statement */
};

typedef struct {
    Facts known;
    int step_count;
} Progress;

typedef struct {
    const Rows *rows;
    int sum_count;
    Sum sums[MAX_SUMS];
    const Sum *board_sums; /* those of each position, then of each symbol */
    Progress now;
    Step steps[MAX_STEPS];
    Step kept[MAX_STEPS]; /* the result of `trace` */
    Step inner[MAX_SUPPOSITIONS][MAX_INNER];
} Reasoner;

static void add_sum(Reasoner *r, int kind, int32_t rows, int subject, Code plus, Code minus,
                    int value) {
    plus = both(plus, r->rows->all), minus = both(minus, r->rows->all);
    r->sums[r->sum_count++] = (Sum){kind, rows, subject, {plus, minus}, value};
}

static Code places_in(Code set) { return (Code){set.places, 0}; }
static Code copies_in(Code set) { return (Code){0, set.copies}; }
static const Code NONE = {0, 0};

/* What `more` further rows with no symbol in common leave of the code to the other symbols. */
static void add_rests(Reasoner *r, int32_t set, int next, int more, Code rest, int value) {
    const Rows *rows = r->rows;
    if (more == 0) add_sum(r, REST, set, 0, rest, NONE, value);
    for (int i = next; i < rows->count && more > 0; i++)
        if (rows->shared[i] > 0 && !without(rows->guesses[i], rest).copies)
            add_rests(r, set | 1 << i, i + 1, more - 1, without(rest, rows->guesses[i]),
                      value - rows->shared[i]);
}

/* People compare two guesses only when they are much alike. */
static void add_comparisons(Reasoner *r, int i, int j) {
    const Rows *rows = r->rows;
    int most = MIN(2, rows->board->positions / 2);
    int32_t pair = 1 << i | 1 << j;
    Code new = without(rows->guesses[j], rows->guesses[i]);
    Code old = without(rows->guesses[i], rows->guesses[j]);
    if (new.copies && shared(new, new) <= most)
        add_sum(r, SWAPPED, pair, 0, copies_in(new), copies_in(old),
                rows->shared[j] - rows->shared[i]);
    if (new.places && exact(new, new) <= most)
        add_sum(r, CHANGED, pair, 0, places_in(new), places_in(old),
                rows->exact[j] - rows->exact[i]);
}

static void start(Reasoner *r, const Rows *rows) {
    const Board *board = rows->board;
    r->rows = rows;
    r->sum_count = 0;
    r->now = (Progress){0};
    for (int i = 0; i < rows->count; i++)
        add_sum(r, SCORED, 1 << i, 0, copies_in(rows->guesses[i]), NONE, rows->shared[i]);
    for (int i = 0; i < rows->count; i++)
        add_sum(r, EXACT, 1 << i, 0, places_in(rows->guesses[i]), NONE, rows->exact[i]);
    r->board_sums = &r->sums[r->sum_count];
    for (int p = 0; p < board->positions; p++)
        add_sum(r, POSITION, 0, p, (Code){at_position(p), 0}, NONE, 1);
    for (int s = 0; s < board->symbols; s++)
        add_sum(r, SYMBOL, 0, s, places_in(about_symbol(s)), copies_in(about_symbol(s)), 0);
    for (int i = 0; i < rows->count; i++)
        for (int s = 0; s < board->symbols; s++) {
            Code own = both(rows->guesses[i], about_symbol(s));
            if (any(own) && rows->exact[i] > 0 && rows->exact[i] == rows->shared[i])
                add_sum(r, UNMOVED, 1 << i, s, places_in(own), copies_in(own), 0);
        }
    for (int count = 0; count <= 3; count++)
        add_rests(r, 0, 0, count, copies_in(rows->all), board->positions);
    for (int j = 0; j < rows->count; j++)
        for (int i = 0; i < j; i++) add_comparisons(r, i, j);
}

/* Two of a symbol means at least one, and not two means not three. */
static Facts implied(const Rows *rows, Facts facts) {
    for (int s = 0; s < rows->board->symbols; s++) {
        uint64_t own = first_copies(s, MAX_POSITIONS) & rows->all.copies;
        uint64_t yes = facts.yes.copies & own, no = facts.no.copies & own;
        if (yes) facts.yes.copies |= own & ~0ull >> __builtin_clzll(yes);
        if (no) facts.no.copies |= own & ~0ull << __builtin_ctzll(no);
    }
    return facts;
}

/* What one side of a sum shows. Nothing, if the step has no findings and no excess. */
static Step read_sum(const Reasoner *r, const Sum *sum, int side, Facts known) {
    Code raising = sum->sides[side], lowering = sum->sides[!side];
    Step step = {sum, sum->kind, side, .given = common((Facts){raising, lowering}, known)};
    int slack = (side ? -sum->value : sum->value) - size(step.given.yes) +
                size(without(lowering, known.no));
    step.excess = -slack;
    Code open_raising = without(raising, stated(known));
    Code open_lowering = without(lowering, stated(known));
    if (slack == 0) step.found = (Facts){open_lowering, open_raising};
    if (slack <= 0 || MAX(shared(open_raising, open_raising),
                          shared(open_lowering, open_lowering)) <= slack) return step;
    /* The copies of one symbol come and go in order, so they may overrun the slack together. */
    for (int s = 0; s < r->rows->board->symbols; s++) {
        uint64_t own = first_copies(s, MAX_POSITIONS);
        uint64_t up = open_raising.copies & own, down = open_lowering.copies & own;
        step.found.no.copies |= up & up << slack;
        step.found.yes.copies |= down & down >> slack;
    }
    return step;
}

static bool record(Reasoner *r, Step step) {
    if (!any(without(stated(step.found), stated(r->now.known)))) return false;
    Code settled = stated(r->now.known);
    step.found = (Facts){without(step.found.yes, settled), without(step.found.no, settled)};
    step.found = beyond(implied(r->rows, step.found), r->now.known);
    r->now.known = joined(r->now.known, step.found);
    r->steps[r->now.step_count++] = step;
    return true;
}

/* Takes a step, and then those that go without saying: a filled position holds nothing else,
 * a symbol in place is in the code, and one that is absent or used up is nowhere else. */
static bool learn(Reasoner *r, Step step) {
    if (!record(r, step)) return false;
    const Board *board = r->rows->board;
    for (int i = 0; i < board->positions + board->symbols; i++) {
        Step obvious = read_sum(r, &r->board_sums[i], 0, r->now.known);
        obvious.kind = OBVIOUS;
        record(r, obvious);
    }
    return true;
}

enum { PLAIN, SUBTLE, OBSCURE };

/* How hard a step is to see. An obscure one is never taken: a short supposition says it better. */
static int difficulty(const Reasoner *r, Step step) {
    bool tight = step.excess >= 0;
    switch (step.kind) {
    case SCORED: return tight ? PLAIN : SUBTLE;
    case UNMOVED: return SUBTLE;
    case REST: {
        /* Filling the rest is easy to see only if each other symbol is ruled out altogether. */
        Code limited = step.side ? step.given.no : NONE;
        for (int s = 0; s < r->rows->board->symbols; s++)
            if (r->now.known.no.copies & first_copies(s, 1))
                limited = without(limited, about_symbol(s));
        return tight && size(limited) <= 3 ? SUBTLE : OBSCURE;
    }
    case SWAPPED:
    case CHANGED: {
        bool single = size(step.sum->sides[0]) == 1, alone = !any(stated(step.given));
        return !tight || !(single || alone) ? OBSCURE : single && alone ? PLAIN : SUBTLE;
    }
    default: return PLAIN;
    }
}

static bool contradict(Reasoner *r, Step step) {
    r->steps[r->now.step_count++] = step;
    return false;
}

/* For some rounds, takes every plain step that there is, or else one subtle step. A round builds
 * only on earlier rounds, which keeps the chains short. On a contradiction, that is the last step
 * and the result is false. */
static bool follow(Reasoner *r, int rounds) {
    for (bool learned = true; learned && rounds-- > 0;) {
        Facts known = r->now.known;
        Step subtle = {0};
        learned = false;
        for (int i = 0; i < 2 * r->sum_count; i++) {
            Step step = read_sum(r, &r->sums[i / 2], i % 2, known);
            if (step.excess <= 0 && !any(stated(step.found))) continue;
            int level = difficulty(r, step);
            if (level == OBSCURE) continue;
            /* A contradiction in one row is plainer than one between two. */
            if (step.excess > 0 && step.kind < SWAPPED) return contradict(r, step);
            if (level == PLAIN && step.excess <= 0) learned |= learn(r, step);
            else if (!subtle.sum) subtle = step;
        }
        if (!learned && subtle.excess > 0) return contradict(r, subtle);
        learned = learned || learn(r, subtle);
    }
    return true;
}

/* The inverse of `implied`: only the tightest bounds on each count. */
static Facts tightest(Facts facts) {
    uint64_t firsts = 0;
    for (int s = 0; s < MAX_SYMBOLS; s++) firsts |= first_copies(s, 1);
    facts.yes.copies &= ~((facts.yes.copies & ~firsts) >> 1);
    facts.no.copies &= ~(facts.no.copies << 1 & ~firsts);
    return facts;
}

/* Goes back from `needed` to step `first`, and lists in `kept` the steps worth saying, cut down
 * to what is used of them. Returns how many. `needed` becomes what they take from before. */
static int trace(Reasoner *r, int first, Facts *needed) {
    int count = 0;
    *needed = tightest(*needed);
    for (int i = r->now.step_count - 1; i >= first; i--) {
        Step step = r->steps[i];
        step.found = common(step.found, *needed);
        if (!any(stated(step.found)) && step.excess <= 0) continue;
        /* A bound on one symbol's count does not rest on what was known of that count. */
        for (int s = 0; s < r->rows->board->symbols && step.excess <= 0 && !step.inner; s++) {
            Code own = copies_in(about_symbol(s));
            if (!any(without(stated(step.found), own)))
                step.given = beyond(step.given, (Facts){own, own});
        }
        *needed = joined(beyond(*needed, step.found), tightest(step.given));
        if (step.kind != OBVIOUS) r->kept[count++] = step;
    }
    for (int i = 0; i < count / 2; i++) {
        Step held = r->kept[i];
        r->kept[i] = r->kept[count - 1 - i];
        r->kept[count - 1 - i] = held;
    }
    return count;
}

static bool knows(const Reasoner *r, Facts goal) {
    return !any(stated(beyond(goal, r->now.known)));
}

static int unknown(const Reasoner *r) { return size(without(r->rows->all, stated(r->now.known))); }

/* If `supposed` leads to a contradiction in `longest` steps or fewer, writes them to `inner`. */
static Step refute(Reasoner *r, Facts supposed, int longest, Step inner[]) {
    Progress before = r->now;
    Step step = {.kind = SUPPOSED, .found = {supposed.no, supposed.yes}, .inner = inner};
    learn(r, (Step){.kind = OBVIOUS, .found = supposed});
    if (!follow(r, longest)) {
        int count = trace(r, before.step_count, &step.given);
        if (count <= longest) step.inner_count = count;
        for (int i = 0; i < step.inner_count; i++) inner[i] = r->kept[i];
    }
    r->now = before;
    return step;
}

/* How little a refutation is worth: short ones that settle much are best. */
static int burden(Reasoner *r, Step refutation, Facts goal) {
    Progress before = r->now;
    learn(r, refutation);
    follow(r, MAX_STEPS);
    int result = 6 * refutation.inner_count;
    result += knows(r, goal) ? 3 * trace(r, 0, &goal) : 4 * MAX_STEPS + unknown(r);
    r->now = before;
    return result;
}

/* Learns from the best supposition that fails. False if none does. */
static bool suppose(Reasoner *r, Facts goal, int longest, Step inner[]) {
    Code open = without(r->rows->all, stated(r->now.known));
    Facts best = {0};
    int least = INT32_MAX;
    for (int bit = 0; bit < 128; bit++) {
        Code one = both(open, bit < 64 ? (Code){0, 1ull << bit} : (Code){1ull << (bit - 64), 0});
        for (int denied = 0; denied < 2 && any(one); denied++) {
            Facts supposed = denied ? (Facts){NONE, one} : (Facts){one, NONE};
            Step refutation = refute(r, supposed, longest, inner);
            int cost = refutation.inner_count ? burden(r, refutation, goal) : INT32_MAX;
            if (cost < least) least = cost, best = supposed;
        }
    }
    return least < INT32_MAX && learn(r, refute(r, best, longest, inner));
}

static void give_step(Call *call, const Board *board, const Step *step) {
    give(call, step->kind);
    give(call, step->sum ? step->sum->rows : 0);
    give(call, step->sum ? step->sum->subject : 0);
    give(call, step->side);
    give(call, MAX(step->excess, 0));
    give_facts(call, board, step->given);
    give_facts(call, board, step->found);
    give(call, step->inner_count);
    for (int i = 0; i < step->inner_count; i++) give_step(call, board, &step->inner[i]);
}

/* rows, goal, the most suppositions, the most steps in each -> the number of steps inside
 * suppositions, the number of steps and the steps; or nothing, if the goal is out of reach.
 * If the rows contradict each other, the steps lead to that instead. */
ENTRY(derive) {
    Rows rows;
    if (!take_rows(call, &rows)) return;
    Facts goal = take_facts(call, &rows);
    int most = take(call, 0, MAX_SUPPOSITIONS), longest = take(call, 1, MAX_INNER);
    Reasoner *r = allocate(call, 1, sizeof *r);
    if (halted(call)) return;
    start(r, &rows);
    for (int made = 0;; made++) {
        if (!follow(r, MAX_STEPS)) goal = (Facts){0};
        if (knows(r, goal)) break;
        if (made == most || !suppose(r, goal, longest, r->inner[made])) return;
    }
    int count = trace(r, 0, &goal), supposed = 0;
    for (int i = 0; i < count; i++) supposed += r->kept[i].inner_count;
    give(call, supposed);
    give(call, count);
    for (int i = 0; i < count; i++) give_step(call, rows.board, &r->kept[i]);
}

/* ---- Clues for a puzzle ---- */

static Code random_code(const Board *board, uint64_t *state) {
    *state = *state * 6364136223846793005ull + 1442695040888963407ull;
    return board->codes[(*state >> 32) * board->size >> 32];
}

/* Keeps the codes that `guess` does not tell from the secret, and returns how many. */
static int keep_alike(const Code codes[], int count, Code kept[], Code secret, Code guess) {
    int feedback = score(secret, guess), kept_count = 0;
    for (int i = 0; i < count; i++) {
        Code code = codes[i];
        kept[kept_count] = code;
        kept_count += score(code, guess) == feedback;
    }
    return kept_count;
}

static bool tells_apart(const Code codes[], int count, Code secret, Code guess) {
    for (int i = 0; i < count; i++)
        if (score(codes[i], guess) != score(secret, guess)) return true;
    return false;
}

/* board, secret, seed, choice -> guesses whose clues leave only the secret. Each is the
 * one of `choice` random guesses that lets steps with no supposition settle the most; or, if
 * `choice` is negative, the least. */
ENTRY(deal) {
    enum { PATIENCE = 64 };
    const Board *board = take_board(call);
    if (!board) return;
    Rows rows = no_rows(board);
    Code secret = take_code(call, board);
    uint64_t state = take(call, 0, INT32_MAX);
    int choice = take(call, -1024, 1024), sign = choice < 0 ? -1 : 1, count = board->size;
    choice *= sign;
    Code *left = allocate(call, board->size, sizeof(Code));
    Reasoner *r = allocate(call, 1, sizeof *r);
    if (halted(call)) return;
    const Code *codes = board->codes;

    while (count > 1 && rows.count < MAX_ROWS) {
        Code best = secret; /* on the smallest boards, nothing else may tell the codes apart */
        int least = INT32_MAX;
        for (int drawn = 0, weighed = 0; weighed < choice && drawn < choice + PATIENCE; drawn++) {
            Code guess = random_code(board, &state);
            /* A guess that is all but the secret leaves little to work out. */
            int most_exact = board->positions - (board->positions > 3 && drawn < PATIENCE ? 2 : 1);
            if (exact(secret, guess) > most_exact || !tells_apart(codes, count, secret, guess))
                continue;
            weighed++;
            add_row(&rows, guess, exact(secret, guess), shared(secret, guess));
            start(r, &rows);
            follow(r, MAX_STEPS);
            rows.count--;
            if (sign * unknown(r) < least) least = sign * unknown(r), best = guess;
        }
        add_row(&rows, best, exact(secret, best), shared(secret, best));
        give_code(call, board, best);
        count = keep_alike(codes, count, left, secret, best);
        codes = left;
    }
}
