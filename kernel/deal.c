/* Clues for a puzzle. */
#include "steps.h"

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

/* board, secret, seed, choice, kinds of step -> guesses whose clues leave only the secret.
 * Each is the one of `choice` random guesses that lets steps with no supposition settle the most;
 * or, if `choice` is negative, the least. */
ENTRY(deal) {
    enum { PATIENCE = 64 };
    const Board *board = take_board(call);
    if (!board) return;
    Rows rows = no_rows(board);
    Code secret = take_code(call, board);
    uint64_t state = take(call, 0, INT32_MAX);
    int choice = take(call, -1024, 1024), sign = choice < 0 ? -1 : 1, count = board->size;
    choice *= sign;
    int32_t kinds = take(call, 0, EVERY_KIND);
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
            start_reasoning(r, &rows, kinds);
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
