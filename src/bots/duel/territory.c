#include "bots/duel/territory.h"

#include "util/bits.h"

/* The same word of both sides' sets. Side by side, a compiler can work on both at once. */
typedef struct {
    uint64_t of[SIDES];
} WordPair;

/* The cells that each side reached on one step. Word `w` of the window is `pairs[w + 1]`: there is
 * a border word at each end, so that every word has one before and one after it. */
typedef struct {
    WordPair pairs[WINDOW_MAX_WORDS + 2];
} Front;

typedef struct {
    WordPair open[WINDOW_MAX_WORDS]; /* cells that neither has reached, the same for both */
    WordPair reached[WINDOW_MAX_WORDS];
} Flood;

/* The rows above those of the first word are in the last word, one place along, and so back. */
static inline void fill_borders(const Window *window, Front *front)
{
    const WordPair first = front->pairs[1];
    const WordPair last = front->pairs[window->words];
    const int pitch = window->pitch;
    front->pairs[0] = (WordPair){{last.of[ME] << pitch, last.of[FOE] << pitch}};
    front->pairs[window->words + 1] = (WordPair){{first.of[ME] >> pitch, first.of[FOE] >> pitch}};
}

/* Copies each side edge to the spare bit beyond the other, from where it spreads like any cell. */
static void join_sides(const Window *window, Front *front)
{
    const int width = window->across.size;
    const uint64_t left = window->left_column;
    const uint64_t right = left << (width - 1);
    for (int i = 1; i <= window->words; i++) {
        for (Side side = ME; side <= FOE; side++) {
            const uint64_t cells = front->pairs[i].of[side];
            front->pairs[i].of[side] = cells | (cells & left) << width | (cells & right) >> width;
        }
    }
}

/* Copies the top row to below the bottom row, and the bottom row to above the top row. */
static void join_ends(const Window *window, Front *front)
{
    const uint64_t row = (UINT64_C(1) << window->pitch) - 1;
    const int last = window->last_row_word + 1;
    for (Side side = ME; side <= FOE; side++) {
        const uint64_t top = front->pairs[1].of[side] & row;
        const uint64_t bottom = front->pairs[last].of[side] >> window->last_row_shift;
        front->pairs[0].of[side] |= bottom;
        front->pairs[last + 1].of[side] |= top << window->last_row_shift;
    }
}

/* Moves both fronts one step into the open cells. False if neither could move. */
static inline bool advance(Flood *restrict flood, const Front *restrict from, Front *restrict to,
                           int words)
{
    WordPair moved = {{0, 0}};
    for (int i = 0; i < words; i++) {
        WordPair next;
        for (Side side = ME; side <= FOE; side++) {
            const uint64_t level = from->pairs[i + 1].of[side];
            const uint64_t around =
                level << 1 | level >> 1 | from->pairs[i].of[side] | from->pairs[i + 2].of[side];
            next.of[side] = around & flood->open[i].of[side];
        }
        for (Side side = ME; side <= FOE; side++) {
            to->pairs[i + 1].of[side] = next.of[side];
            flood->reached[i].of[side] |= next.of[side];
            flood->open[i].of[side] &= ~next.of[side] & ~next.of[FOE - side];
            moved.of[side] |= next.of[side];
        }
    }
    return (moved.of[ME] | moved.of[FOE]) != 0;
}

static void start_flood(const Arena *arena, Flood *flood, Front *front)
{
    for (int i = 0; i < arena->window.words; i++) {
        flood->open[i] = (WordPair){{arena->open.words[i], arena->open.words[i]}};
        flood->reached[i] = front->pairs[i + 1] = (WordPair){{0, 0}};
    }
    for (int snake = ME; snake < arena->snakes; snake++) {
        if (arena_lives(arena, snake)) {
            const CellBit head = arena_head(arena, snake)->bit;
            front->pairs[head.word + 1].of[snake == ME ? ME : FOE] |= head.mask;
        }
    }
}

/* Opens the cells that the tails leave on the given step. */
static inline void recede(const Arena *arena, Flood *flood, int step)
{
    for (int snake = ME; snake < arena->snakes; snake++) {
        if (step <= arena_length(arena, snake) && arena_lives(arena, snake)) {
            const CellBit bit = arena_tail(arena, snake)[step - 1].bit;
            flood->open[bit.word].of[ME] |= bit.mask;
            flood->open[bit.word].of[FOE] |= bit.mask;
        }
    }
}

static inline void note_foods(const Arena *arena, const Front *front, int step,
                              Territory *territory)
{
    for (int food = 0; food < arena->foods; food++) {
        const CellBit bit = arena->morsels[food].bit;
        for (Side side = ME; side <= FOE; side++) {
            if (front->pairs[bit.word + 1].of[side] & bit.mask) {
                territory->food_steps[food][side] = step;
            }
        }
    }
}

static void count_cells(const Window *window, const Flood *flood, int lead, Territory *territory)
{
    const WordPair yields_ties = {{lead > 0 ? 0 : UINT64_MAX, lead < 0 ? 0 : UINT64_MAX}};
    for (Side side = ME; side <= FOE; side++) {
        int cells = 0;
        int middle_cells = 0;
        for (int i = 0; i < window->words; i++) {
            const WordPair reached = flood->reached[i];
            const uint64_t own =
                reached.of[side] & ~(reached.of[FOE - side] & yields_ties.of[side]);
            cells += count_bits(own);
            middle_cells += count_bits(own & window->middle.words[i]);
        }
        territory->cells[side] = cells;
        territory->middle_cells[side] = middle_cells;
    }
}

void territory_measure(Territory *territory, const Arena *arena, int sight, int lead)
{
    const Window *window = &arena->window;
    Flood flood;
    Front fronts[2];
    start_flood(arena, &flood, &fronts[0]);
    for (int food = 0; food < arena->foods; food++) {
        territory->food_steps[food][ME] = territory->food_steps[food][FOE] = TERRITORY_FAR;
    }
    for (int step = 1; step <= sight; step++) {
        Front *from = &fronts[(step - 1) & 1];
        Front *to = &fronts[step & 1];
        if (window->across.loops) {
            join_sides(window, from);
        }
        fill_borders(window, from);
        if (window->down.loops) {
            join_ends(window, from);
        }
        recede(arena, &flood, step);
        if (!advance(&flood, from, to, window->words)) {
            break;
        }
        note_foods(arena, to, step, territory);
    }
    count_cells(window, &flood, lead, territory);
}
