/* The steps to a goal, with suppositions where plain steps run out. coach/teach/ words them. */
#include "steps.h"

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

typedef struct {
    Facts facts;
    bool whole; /* whether all of them are wanted, or any one will do */
} Goal;

/* Whether the goal is reached. If so, `reached` is all of it, or the part that was found first. */
static bool reaches(const Reasoner *r, Goal goal, Facts *reached) {
    *reached = goal.facts;
    if (goal.whole) return !any(stated(beyond(goal.facts, r->now.known)));
    for (int i = 0; i < r->now.step_count; i++) {
        Facts found = common(r->steps[i].found, tightest(goal.facts));
        Code all = stated(found); /* x & -x is the lowest bit of x */
        Code one = all.copies ? (Code){0, all.copies & -all.copies}
                              : (Code){all.places & -all.places, 0};
        *reached = common(found, (Facts){one, one});
        if (any(one)) return true;
    }
    return false;
}

/* If `supposed` leads to a contradiction in `longest` steps or fewer, writes them to `inner`. */
static Step refute(Reasoner *r, Facts supposed, int longest, Step inner[]) {
    assert(longest <= MAX_INNER);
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
static int burden(Reasoner *r, Step refutation, Goal goal) {
    Progress before = r->now;
    learn(r, refutation);
    follow(r, MAX_STEPS);
    int result = 6 * refutation.inner_count;
    Facts reached;
    result += reaches(r, goal, &reached) ? 3 * trace(r, 0, &reached) : 4 * MAX_STEPS + unknown(r);
    r->now = before;
    return result;
}

/* Learns from the best supposition that fails. False if none does. */
static bool suppose(Reasoner *r, Goal goal, int longest, Step inner[]) {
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

/* All that a step shows from its own premises: a reader who sees more follow than the coach says
 * takes it for a mistake. Only a bare ceiling, such as "at most two 4s", waits until it is `used`. */
static Facts conclusion(const Reasoner *r, Step step, Facts used) {
    Facts given = implied(r->rows, step.given), found = step.found;
    for (int side = 0; side < 2; side++)
        found = joined(found, read_sum(r, step.sum, side, given).found);
    if (step.kind == SCORED && step.sum->value == r->rows->board->positions)
        found.no = without(copies_in(r->rows->all), step.sum->sides[0]); /* it is the whole code */
    found = implied(r->rows, found);
    for (int s = 0; s < r->rows->board->symbols; s++) {
        uint64_t own = first_copies(s, MAX_POSITIONS);
        bool fixed = found.no.copies & own & (found.yes.copies << 1 | first_copies(s, 1));
        if (!fixed && !(used.no.copies & own)) found.no.copies &= ~own;
    }
    return found;
}

/* Gives each step its whole conclusion, and drops those that then add nothing. Returns how many
 * are left. */
static int complete(const Reasoner *r, Step steps[], int count) {
    Facts used = {0}, said = {0};
    for (int i = 0; i < count; i++) used = joined(used, steps[i].found);
    int left = 0;
    for (int i = 0; i < count; i++) {
        Step step = steps[i];
        if (step.inner) {
            step.inner_count = complete(r, step.inner, step.inner_count);
        } else if (step.excess <= 0) {
            if (!any(stated(beyond(step.found, said)))) continue;
            step.found = conclusion(r, step, used);
        }
        said = joined(said, step.found);
        steps[left++] = step;
    }
    return left;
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

/* rows, known facts, goal, whether all of it is wanted, kinds of step, the most suppositions, the
 * most steps in each -> the number of steps inside suppositions, the number of other steps, what
 * was reached, and the steps; or nothing, if the goal is out of reach.
 * If the rows contradict each other, the steps lead to that instead. */
ENTRY(derive) {
    Rows rows;
    if (!take_rows(call, &rows)) return;
    Facts known = take_facts(call, &rows), reached;
    Goal goal = {.facts = take_facts(call, &rows)};
    goal.whole = take(call, 0, 1);
    int32_t kinds = take(call, 0, EVERY_KIND);
    int most = take(call, 0, MAX_SUPPOSITIONS), longest = take(call, 1, MAX_INNER);
    Reasoner *r = allocate(call, 1, sizeof *r);
    if (halted(call)) return;
    if (!(kinds >> SUPPOSED & 1)) most = 0;
    start_reasoning(r, &rows, kinds);
    learn(r, (Step){.kind = OBVIOUS, .found = known});
    for (int made = 0;; made++) {
        if (!follow(r, MAX_STEPS)) goal = (Goal){.whole = true};
        if (reaches(r, goal, &reached)) break;
        if (made == most || !suppose(r, goal, longest, r->inner[made])) return;
    }
    Facts needed = reached;
    int count = trace(r, 0, &needed), supposed = 0;
    for (int i = 0; i < count; i++) supposed += r->kept[i].inner_count;
    count = complete(r, r->kept, count);
    give(call, supposed);
    give(call, count);
    give_facts(call, rows.board, reached);
    for (int i = 0; i < count; i++) give_step(call, rows.board, &r->kept[i]);
}
