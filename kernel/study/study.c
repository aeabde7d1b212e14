/* The study library's entry points. */
#include "study.h"

/* Reads a field that is not empty, and the guesses allowed. False if the call has failed. */
static bool take_part(Call *call, Study *study, Part *part) {
    *study = (Study){.call = call};
    *part = (Part){.bounds = {.low = 1, .high = UNBOUNDED}};
    if (!take_field(call, &part->field)) return false;
    part->guesses = take(call, 1, UNLIMITED);
    if (part->field.count == 0) call->error = BAD_REQUEST;
    if (halted(call) || !list_prices(call, &part->field, &study->prices)) return false;
    part->spread = study->prices.most_parts + 1;
    recall(part);
    return true;
}

static void give_choice(Call *call, Part *part, Code choice, int cost) {
    if (halted(call)) return;
    remember(part);
    give_code(call, part->field.board, choice);
    give(call, cost);
}

/* field, guesses, limit -> an optimal guess and its cost; the cost is `limit` if none is less */
ENTRY(prove) {
    Study study;
    Part part;
    if (!take_part(call, &study, &part)) return;
    int wanted = take(call, 1, UNBOUNDED), limit = MIN(wanted, part.bounds.high + 1);
    Code choice = part.field.codes[0];
    int cost = choose_exactly(&study, &part, limit, &choice);
    part.bounds.low = MAX(part.bounds.low, cost);
    if (cost < limit) part.bounds.high = cost;
    give_choice(call, &part, choice, cost);
}

/* field, guesses, effort -> a good guess and its cost, which is UNBOUNDED if none was found */
ENTRY(race) {
    Study study;
    Part part;
    if (!take_part(call, &study, &part)) return;
    Code choice = part.field.codes[0];
    int cost = choose_by_race(&study, &part, take(call, 1, 7), &choice);
    part.bounds.high = MIN(part.bounds.high, cost);
    give_choice(call, &part, choice, cost);
}
