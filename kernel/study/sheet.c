/* A sheet holds the feedback between a field's codes (rows) and every guess (columns).
 *
 * Proving a cost means finding the best spread of millions of small parts. No guess spreads a
 * part better than it spreads the whole field, so the columns are sorted by that, and a part reads
 * only as far as a column could still beat the best so far. Columns come in blocks, one to a lane
 * of a vector, and a block is not filled in until it is read.
 */
#include "../simd.h"
#include "study.h"

#define INLINE static inline __attribute__((always_inline))

enum { MOST_CELLS = 1 << 27, MOST_SPREAD = MAX_FEEDBACKS + 1, HIGH = 128 };
enum { LINE = 64, AHEAD = 3 * LINE }; /* in bytes: a line of the cache, and how far to prefetch */

/* A code's bits in `places`, and in `copies`. A board with fewer positions pads them with 63. */
typedef struct {
    uint8_t places[MAX_POSITIONS], copies[MAX_POSITIONS];
} Bits;

struct Sheet {
    const Board *board;
    int rows, columns, blocks, filled;
    Bits *bits;       /* [row] */
    int *guesses;     /* [column]: its place in the board's columns */
    uint8_t *spreads; /* [column], falling */
    /* [row * stride + block]. A cell is a feedback, counted from the board's lowest. From 16 on
     * it is HIGH + (feedback - 16), which suits look_up_or_zero. */
    Bytes *cells;
    size_t stride;
    /* A set of feedbacks is up to four bytes. [byte][cell]: its bit there, or the win's two. */
    uint8_t flags[4][16];
    int set_bytes;
};

static Code guess_at(const Board *board, int index) {
    uint8_t symbols[MAX_POSITIONS];
    for (int p = 0; p < board->positions; p++) symbols[p] = board->columns[p][index];
    return make_code(board, symbols);
}

static uint8_t cell_for(int feedback) { return feedback < 16 ? feedback : HIGH + feedback - 16; }

static void fill(const Sheet *sheet, const int guesses[LANES], Bytes cells[]) {
    const Board *board = sheet->board;
    Bytes placed[64], holding[64], columns[MAX_POSITIONS]; /* [bit]: -1 where a guess has it */
    placed[63] = holding[63] = (Bytes){0};
    for (int p = 0; p < board->positions; p++) {
        uint8_t symbols[LANES];
        for (int lane = 0; lane < LANES; lane++) symbols[lane] = board->columns[p][guesses[lane]];
        columns[p] = load(symbols);
    }
    for (uint8_t s = 0; s < board->symbols; s++) {
        Bytes copies = {0};
        for (int p = 0; p < board->positions; p++)
            copies -= placed[place_bit(p, s)] = (Bytes)(columns[p] == s);
        for (uint8_t k = 0; k < board->positions; k++)
            holding[copy_bit(s, k)] = (Bytes)(copies > k);
    }
    uint8_t tiers[16] = {0};
    for (int t = 0; t <= board->positions; t++) tiers[t] = feedback(t, 0) - lowest_feedback(board);
    for (int row = 0, rows = sheet->rows; row < rows; row++) {
        const Bits *bits = &sheet->bits[row];
        Bytes shared = {0}, cell = {0};
        for (int p = 0; p < MAX_POSITIONS; p++) {
            shared -= holding[bits->copies[p]];
            cell -= placed[bits->places[p]];
        }
        cell += look_up(tiers, shared);
        cells[row * sheet->stride] = cell + ((Bytes)(cell > 15) & (HIGH - 16));
    }
}

static const Bytes *block_at(Sheet *sheet, int block) {
    assert(block < sheet->blocks);
    for (; sheet->filled <= block; sheet->filled++)
        fill(sheet, &sheet->guesses[sheet->filled * LANES], &sheet->cells[sheet->filled]);
    return &sheet->cells[block];
}

INLINE Bytes gather(const Sheet *sheet, int set_bytes, const Bytes cells[], const Part *part) {
    Bytes sets[4] = {0}, spreads = {0};
    for (int i = 0, count = part->field.count; i < count; i++) {
        const Bytes *row = &cells[part->rows[i] * sheet->stride];
        __builtin_prefetch(row + AHEAD / LANES);
        Bytes cell = *row;
        for (int b = 0; b < set_bytes; b++)
            sets[b] |= look_up_or_zero(sheet->flags[b], b < 2 ? cell : cell ^ HIGH);
    }
    for (int b = 0; b < set_bytes; b++) spreads += count_bits(sets[b]);
    return spreads;
}

INLINE Bytes spreads_of(const Sheet *sheet, const Bytes cells[], const Part *part) {
    if (sheet->set_bytes <= 2) return gather(sheet, 2, cells, part);
    if (sheet->set_bytes == 3) return gather(sheet, 3, cells, part);
    return gather(sheet, 4, cells, part);
}

/* ---- Drawing a sheet ---- */

/* Symbols that no code holds all score alike, so a guess need only use the lowest that it may. */
static bool wastes_no_symbol(const Board *board, int guess, unsigned absent) {
    unsigned spare = absent;
    for (int p = 0; p < board->positions; p++) {
        unsigned symbol = 1u << board->columns[p][guess];
        if (!(symbol & absent)) continue;
        if (symbol != (spare & -spare)) return false;
        if (!board->repeats) spare ^= symbol;
    }
    return true;
}

static int list_guesses(const Part *part, int guesses[]) {
    const Board *board = part->field.board;
    uint64_t present = 0;
    unsigned absent = 0;
    for (int i = 0; i < part->field.count; i++) present |= part->field.codes[i].copies;
    for (int s = 0; s < board->symbols; s++) absent |= !copies_of(present, s) << s;
    int count = 0;
    for (int i = 0, end = part->sheet ? part->sheet->columns : board->size; i < end; i++) {
        guesses[count] = part->sheet ? part->sheet->guesses[i] : i;
        count += !(absent & (absent - 1)) || wastes_no_symbol(board, guesses[count], absent);
    }
    return count;
}

static void describe_rows(Sheet *sheet, const Field *field) {
    for (int row = 0; row < field->count; row++) {
        Code code = field->codes[row];
        for (int p = 0; p < MAX_POSITIONS; p++) {
            sheet->bits[row].places[p] = __builtin_ctzll(code.places | 1ull << 63);
            sheet->bits[row].copies[p] = __builtin_ctzll(code.copies | 1ull << 63);
            code = (Code){code.places & (code.places - 1), code.copies & (code.copies - 1)};
        }
    }
    /* The feedback before the win is one that cannot occur, so the win takes its bit too. */
    int win = field->board->win - lowest_feedback(field->board);
    assert(win % 16 != 0);
    for (int f = 0; f <= win; f++) sheet->flags[f / 8][f % 16] |= 1 << f % 8;
    sheet->flags[(win - 1) / 8][win % 16] |= 1 << (win - 1) % 8;
    sheet->set_bytes = win / 8 + 1;
}

bool draw_sheet(Call *call, Part *part) {
    const Board *board = part->field.board;
    int rows = part->field.count;
    int room = (part->sheet ? part->sheet->columns : board->size) + LANES;
    if ((int64_t)rows * room > MOST_CELLS) return false;
    Sheet *sheet = allocate(call, 1, sizeof *sheet);
    if (!sheet) return false;
    *sheet = (Sheet){.board = board, .rows = rows};
    sheet->bits = allocate(call, rows, sizeof *sheet->bits);
    sheet->guesses = allocate(call, room, sizeof *sheet->guesses);
    sheet->spreads = allocate(call, room, 1);
    size_t row_bytes = ((room / LINE + 1) | 1) * LINE; /* Odd, to use every set of the cache. */
    sheet->stride = row_bytes / LANES;
    uint8_t *cells = allocate(call, 1, rows * row_bytes + LINE + AHEAD);
    int *own_rows = allocate(call, rows, sizeof *own_rows);
    int *guesses = allocate(call, room, sizeof *guesses);
    uint8_t *spreads = allocate(call, room, 1);
    if (halted(call)) return false;
    sheet->cells = (Bytes *)(cells + -(uintptr_t)cells % LINE);
    describe_rows(sheet, &part->field);
    int columns = sheet->columns = list_guesses(part, guesses);
    sheet->blocks = (columns + LANES - 1) / LANES;
    for (int i = columns; i < sheet->blocks * LANES; i++)
        guesses[i] = sheet->guesses[i] = guesses[0];

    Part own = *part;
    for (int row = 0; row < rows; row++) own_rows[row] = row;
    own.rows = own_rows;
    own.sheet = sheet;
    for (int block = 0; block < sheet->blocks; block++) {
        Bytes found;
        if (part->sheet && columns == part->sheet->columns) {
            found = spreads_of(part->sheet, block_at(part->sheet, block), part);
        } else {
            fill(sheet, &guesses[block * LANES], sheet->cells);
            found = spreads_of(sheet, sheet->cells, &own);
        }
        memcpy(&spreads[block * LANES], &found, LANES);
    }
    int starts[MOST_SPREAD + 2] = {0}; /* a counting sort */
    for (int i = 0; i < columns; i++) starts[MOST_SPREAD + 1 - spreads[i]]++;
    for (int i = 1; i <= MOST_SPREAD; i++) starts[i] += starts[i - 1];
    for (int i = 0; i < columns; i++) {
        int place = starts[MOST_SPREAD - spreads[i]]++;
        sheet->guesses[place] = guesses[i];
        sheet->spreads[place] = spreads[i];
    }
    release(call, guesses);
    own.spread = sheet->spreads[0];
    *part = own;
    return true;
}

/* ---- Reading it ---- */

static bool reaches(const Sheet *sheet, int block, int spread) {
    return block < sheet->blocks && sheet->spreads[block * LANES] >= spread;
}

int best_spread(const Part *part, int floor) {
    Sheet *sheet = part->sheet;
    int best = floor, ceiling = 3 * part->field.count - part->bounds.low;
    for (int block = 0; best < ceiling && reaches(sheet, block, best + 1); block++) {
        Bytes spreads = spreads_of(sheet, block_at(sheet, block), part);
        while (true_lanes((Bytes)(spreads > (uint8_t)best))) best++;
    }
    return best;
}

bool next_with_spread(const Part *part, int spread, Cursor *cursor, Code *guess) {
    Sheet *sheet = part->sheet;
    for (; !cursor->lanes; cursor->block++) {
        if (!reaches(sheet, cursor->block, spread)) return false;
        Bytes spreads = spreads_of(sheet, block_at(sheet, cursor->block), part);
        cursor->lanes = true_lanes((Bytes)(spreads == (uint8_t)spread)) &
                        first_lanes(sheet->columns - cursor->block * LANES);
    }
    int column = (cursor->block - 1) * LANES + __builtin_ctzll(cursor->lanes);
    cursor->lanes &= cursor->lanes - 1;
    *guess = guess_at(sheet->board, sheet->guesses[column]);
    return true;
}

/* sums[lane] gains the price of that guess's part for each of four feedbacks from `first`. */
static void add_prices(const Sheet *sheet, const Bytes cells[], int first, int end,
                       const int64_t prices[], int64_t sums[LANES]) {
    enum { AT_ONCE = 4 };
    uint16_t sizes[AT_ONCE][LANES] = {0};
    for (int row = 0; row < sheet->rows;) {
        Bytes counts[AT_ONCE] = {0};
        for (int stop = MIN(row + UINT8_MAX, sheet->rows); row < stop; row++)
            for (int f = 0; f < AT_ONCE; f++)
                counts[f] -= (Bytes)(cells[row * sheet->stride] == cell_for(first + f));
        for (int f = 0; f < AT_ONCE; f++)
            for (int lane = 0; lane < LANES; lane++) sizes[f][lane] += counts[f][lane];
    }
    for (int f = 0; f < MIN(AT_ONCE, end - first); f++)
        for (int lane = 0; lane < LANES; lane++) sums[lane] += prices[sizes[f][lane]];
}

Option *list_sheet(Study *study, const Part *part, int limit, int *count) {
    enum { LEAST_BITS = 24 }; /* A price is an estimate and a bound, so that one sum adds both. */
    Sheet *sheet = part->sheet;
    int n = sheet->rows, feedbacks = study->prices.most_parts - 1;
    assert(n == part->field.count && n <= UINT16_MAX);
    Option *options = allocate(study->call, sheet->columns, sizeof *options);
    int64_t *prices = allocate(study->call, n + 1, sizeof *prices);
    if (halted(study->call)) return NULL;
    Floor floor = floor_for(part);
    for (int c = 0; c <= n; c++)
        prices[c] = study->prices.estimate[c] << LEAST_BITS | least_on(&floor, c);

    *count = 0;
    for (int block = 0; reaches(sheet, block, 3 * n - limit + 1); block++) {
        int64_t sums[LANES] = {0};
        for (int f = 0; f < feedbacks; f += 4)
            add_prices(sheet, block_at(sheet, block), f, feedbacks, prices, sums);
        for (int lane = 0; lane < MIN(LANES, sheet->columns - block * LANES); lane++) {
            int least = n + sums[lane] % (1 << LEAST_BITS), column = block * LANES + lane;
            if (least >= limit) continue;
            Code guess = guess_at(sheet->board, sheet->guesses[column]);
            options[(*count)++] = (Option){guess, sums[lane] >> LEAST_BITS, least, 0};
        }
    }
    release(study->call, prices);
    return options;
}
