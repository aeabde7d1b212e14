/* The strategies by name: asked for one guess, or played against every code left. */
#include "logs.h"
#include "search.h"

/* In the order of STRATEGIES in coach/engine/strategy.py. */
enum { BEST, KNUTH, ENTROPY, EXPECTED_SIZE, MOST_PARTS };

typedef struct {
    Call *call;
    Search *search;  /* for BEST */
    Measure measure; /* for the others */
} Player;

/* Reads a field that is not empty, then a strategy. False if the call has failed. */
static bool take_player(Call *call, Field *field, Player *player) {
    if (!take_field(call, field)) return false;
    int strategy = take(call, BEST, MOST_PARTS);
    if (field->count == 0) call->error = BAD_REQUEST;
    if (halted(call)) return false;

    *player = (Player){.call = call};
    if (strategy == BEST) player->search = start_search(call, field);
    if (strategy == KNUTH) player->measure.shape = LARGEST;
    if (strategy == EXPECTED_SIZE) player->measure.shape = SQUARES;
    if (strategy == MOST_PARTS) player->measure.shape = CROWDING;
    if (strategy == ENTROPY) { /* The most entropy is the least sum of c log2(c). */
        int64_t *table = list_logs(call, field->count);
        for (int c = 0; table && c <= field->count; c++) table[c] *= c;
        player->measure = (Measure){TABLE, .table = table, .table_shift = LOG_BITS + 1, .bend = 4};
    }
    return !halted(call);
}

static Code next_guess(const Player *player, const Field *field) {
    enum { FEW = 48 };
    if (field->count <= 2) return field->codes[0];
    if (player->search) return best_guess(player->search, field);

    /* Among few codes, one often tells the rest apart, and nothing beats the first that does.
     * Failing that, the best of them is a standard that rules most other guesses out early. */
    Ranked best = {.guess = field->codes[0]};
    Shortlist list = {&best, .room = 1, .ceiling = INT64_MAX};
    int perfect = player->measure.shape == LARGEST;
    list.only_misses = field->count <= FEW;
    for (int i = 0; i < field->count && list.only_misses; i++) {
        consider(&list, weigh(field, &player->measure, field->codes[i]));
        if (best.cost == perfect) return best.guess;
    }
    rank(player->call, field, &player->measure, &list);
    return best.guess;
}

/* field, strategy -> its guess */
ENTRY(advise) {
    Field field;
    Player player;
    if (take_player(call, &field, &player))
        give_code(call, field.board, next_guess(&player, &field));
}

/* Far more than any strategy needs. As in coach/evaluate.py. */
enum { MAX_GUESSES = 32 };

static void play_out(const Player *player, const Field *field, int played, int found[]) {
    if (played == MAX_GUESSES) player->call->error = BAD_REQUEST;
    if (halted(player->call)) return;
    if (field->count == 1) {
        found[played]++;
        return;
    }
    Split *parts = split(player->call, field, next_guess(player, field));
    if (!parts) return;
    found[played] += parts->can_win;
    for (int i = 0; i < parts->count; i++) play_out(player, &parts->parts[i], played + 1, found);
    release(player->call, parts);
}

/* field, strategy -> how many of its codes are found by the next guess, the one after, ... */
ENTRY(play_out) {
    Field field;
    Player player;
    if (!take_player(call, &field, &player)) return;
    int found[MAX_GUESSES] = {0};
    play_out(&player, &field, 0, found);
    for (int i = 0; i < MAX_GUESSES; i++) give(call, found[i]);
}
