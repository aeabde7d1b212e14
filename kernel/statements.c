/* Rows and facts, as they travel to and from coach/logic/prover.py. */
#include "statements.h"

void add_row(Rows *rows, Code guess, int exact, int shared) {
    assert(rows->count < MAX_ROWS);
    rows->guesses[rows->count] = guess;
    rows->exact[rows->count] = exact;
    rows->shared[rows->count++] = shared;
}

Rows no_rows(const Board *board) {
    Rows rows = {.board = board};
    for (int s = 0; s < board->symbols; s++) {
        rows.all.copies |= first_copies(s, board->repeats ? board->positions : 1);
        for (int p = 0; p < board->positions; p++) rows.all.places |= 1ull << place_bit(p, s);
    }
    return rows;
}

bool take_rows(Call *call, Rows *rows) {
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

Facts take_facts(Call *call, const Rows *rows) {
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

void give_facts(Call *call, const Board *board, Facts facts) {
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
