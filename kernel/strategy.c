/* The strategies by name: asked for one guess, or played against every code left. */
#include "logs.h"
#include "search.h"

/* In the order of STRATEGIES in coach/engine/strategy.py. */
enum { BEST, KNUTH, ENTROPY, EXPECTED_SIZE, MOST_PARTS, SAFEST };

/* Far more than any strategy needs. As in coach/engine/playout.py. */
enum { MAX_GUESSES = 32 };

typedef struct {
    Call *call;
    Search *search;  /* for BEST and SAFEST */
    Measure measure; /* for the others */
    int allowed;     /* the guesses that SAFEST means to stay within; UNLIMITED for the others */
} Player;

/* Reads a field that is not empty, a strategy, and the guesses that SAFEST may still take.
 * False if the call has failed. */
static bool take_player(Call *call, Field *field, Player *player) {
    if (!take_field(call, field)) return false;
    int strategy = take(call, BEST, SAFEST), allowed = take(call, 0, MAX_GUESSES);
    if (field->count == 0) call->error = BAD_REQUEST;
    if (halted(call)) return false;

    *player = (Player){.call = call, .allowed = strategy == SAFEST ? allowed : UNLIMITED};
    if (strategy == BEST || strategy == SAFEST) player->search = start_search(call, field);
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

static Code ranked_guess(const Player *player, const Field *field) {
    enum { FEW = 48 };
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

/* What a strategy did with some codes. */
enum { HARDEST = 10 };
typedef struct {
    bool gives_tree;        /* as it goes */
    int found[MAX_GUESSES]; /* by the first guess, the second, ... */
    int worst;
    Code hardest[HARDEST]; /* the lowest of the codes that took `worst` guesses, in order */
} Tally;

static void count_win(Tally *tally, Code code, int guesses) {
    assert(0 < guesses && guesses <= MAX_GUESSES);
    int place = tally->found[guesses - 1]++;
    if (guesses < tally->worst) return;
    tally->worst = guesses;
    for (place = MIN(place, HARDEST); place > 0; place--) {
        if (tally->hardest[place - 1].places < code.places) break;
        if (place < HARDEST) tally->hardest[place] = tally->hardest[place - 1];
    }
    if (place < HARDEST) tally->hardest[place] = code;
}

static void play_out(Player player, const Field *field, int played, Tally *tally);

/* Plays as BEST does unless that could take too many guesses, and then takes as few as it can. */
static Code safest_guess(Player player, const Field *field) {
    int allowed = player.allowed;
    Tally best = {0};
    player.allowed = UNLIMITED;
    play_out(player, field, 0, &best);
    Code choice;
    for (int guesses = MAX(allowed, 2); guesses < best.worst; guesses++)
        if (guess_within(player.search, field, guesses, &choice)) return choice;
    return best_guess(player.search, field);
}

static Code next_guess(Player player, const Field *field) {
    if (field->count <= 2) return field->codes[0];
    if (!player.search) return ranked_guess(&player, field);
    if (player.allowed != UNLIMITED && can_play_out(field)) return safest_guess(player, field);
    return best_guess(player.search, field);
}

static void give_node(Call *call, const Field *field, int played, Code guess) {
    int last = played ? field->clues->feedback : 0, shared = 0;
    while (feedback(shared + 1, 0) <= last) shared++;
    int exact = last - feedback(shared, 0);
    give(call, played * 100 + exact * 10 + shared - exact);
    give_code(call, field->board, guess);
}

static void play_out(Player player, const Field *field, int played, Tally *tally) {
    Call *call = player.call;
    if (played == MAX_GUESSES) call->error = BAD_REQUEST;
    if (halted(call)) return;
    Code guess = next_guess(player, field);
    if (tally->gives_tree) give_node(call, field, played, guess);
    if (field->count == 1) {
        count_win(tally, guess, played + 1);
        return;
    }
    Split *after = split(call, field, guess);
    if (!after) return;
    if (after->can_win) count_win(tally, guess, played + 1);
    player.allowed = MAX(one_fewer(player.allowed), 0);
    for (int i = 0; i < after->count; i++) play_out(player, &after->parts[i], played + 1, tally);
    release(call, after);
}

/* field, strategy, allowed -> its guess */
ENTRY(advise) {
    Field field;
    Player player;
    if (!take_player(call, &field, &player)) return;
    give_code(call, field.board, next_guess(player, &field));
}

/* field, strategy, allowed, whether to give the tree -> the tree, the hardest codes (padded with
 * -1), and how many codes are found by the next guess, the one after, ...
 * The tree is two numbers for each guess, before those that follow it: the way there, then the
 * guess. The way is 312 for three guesses played, of which the last got 1 exact and 2 misplaced. */
ENTRY(play_out) {
    Field field;
    Player player;
    if (!take_player(call, &field, &player)) return;
    Tally tally = {.gives_tree = take(call, 0, 1)};
    play_out(player, &field, 0, &tally);
    if (halted(call)) return;
    for (int i = 0; i < HARDEST; i++) {
        if (i < tally.found[tally.worst - 1]) give_code(call, field.board, tally.hardest[i]);
        else give(call, -1);
    }
    for (int i = 0; i < MAX_GUESSES; i++) give(call, tally.found[i]);
}
