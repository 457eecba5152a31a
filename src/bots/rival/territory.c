/* A flood fill on bitboards. The search spends most of its time here, so it is written for speed.
 * bitboard.h explains how the cells lie in the words. */
#include "bots/rival/territory.h"

#include "util/bits.h"

/* Written as a subtraction, because a branch here makes the flood a sixth slower. */
static inline Side other_side(Side side)
{
    return (Side)(FOE - side);
}

/* The same word of both sides' bitboards. They are stored next to each other, so that the compiler
 * can work on both with one vector instruction. */
typedef struct {
    uint64_t of[SIDES];
} WordPair;

/* The cells that each side reached on one step. Word `w` of a bitboard is `pairs[w + 1]`, because
 * an extra word at each end gives every word one before it and one after it. */
typedef struct {
    WordPair pairs[BITBOARD_MAX_WORDS + 2];
} Front;

typedef struct {
    WordPair open[BITBOARD_MAX_WORDS]; /* cells that neither has reached, the same for both */
    WordPair reached[BITBOARD_MAX_WORDS];
} Flood;

/* Fills the two extra words. The rows above those of the first word are in the last word, but one
 * place along, and likewise for the rows below those of the last word. */
static inline void fill_borders(const BitboardLayout *layout, Front *front)
{
    const WordPair first = front->pairs[1];
    const WordPair last = front->pairs[layout->words];
    const int pitch = layout->pitch;
    front->pairs[0] = (WordPair){{last.of[ME] << pitch, last.of[FOE] << pitch}};
    front->pairs[layout->words + 1] = (WordPair){{first.of[ME] >> pitch, first.of[FOE] >> pitch}};
}

/* For wrap from side to side: copies each edge column to the spare bit beyond the opposite edge.
 * From there it spreads like any cell. */
static void join_sides(const BitboardLayout *layout, Front *front)
{
    const int width = layout->across.size;
    const uint64_t left = layout->left_column;
    const uint64_t right = left << (width - 1);
    for (int i = 1; i <= layout->words; i++) {
        for (Side side = ME; side <= FOE; side++) {
            const uint64_t cells = front->pairs[i].of[side];
            front->pairs[i].of[side] = cells | (cells & left) << width | (cells & right) >> width;
        }
    }
}

/* For wrap from top to bottom: copies the top row to below the bottom row, and the reverse. */
static void join_ends(const BitboardLayout *layout, Front *front)
{
    const uint64_t row = (UINT64_C(1) << layout->pitch) - 1;
    const int last = layout->last_row_word + 1;
    for (Side side = ME; side <= FOE; side++) {
        const uint64_t top = front->pairs[1].of[side] & row;
        const uint64_t bottom = front->pairs[last].of[side] >> layout->last_row_shift;
        front->pairs[0].of[side] |= bottom;
        front->pairs[last + 1].of[side] |= top << layout->last_row_shift;
    }
}

/* Moves both fronts one step into the open cells. Returns false if neither could move. */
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
            flood->open[i].of[side] &= ~next.of[side] & ~next.of[other_side(side)];
            moved.of[side] |= next.of[side];
        }
    }
    return (moved.of[ME] | moved.of[FOE]) != 0;
}

/* Adds the steps through portals to an advance. Returns false if there were none. */
static bool cross_portals(const BitboardLayout *layout, Flood *flood, const Front *from, Front *to)
{
    bool moved = false;
    for (int i = 0; i < layout->portal_step_count; i++) {
        const PortalStep *step = &layout->portal_steps[i];
        const WordPair *before = &from->pairs[step->from.word + 1];
        if (((before->of[ME] | before->of[FOE]) & step->from.mask) == 0) {
            continue;
        }
        WordPair *after = &to->pairs[step->to.word + 1];
        WordPair *open = &flood->open[step->to.word];
        /* A cell that was reached on this very step can still be shared. */
        const uint64_t cell = step->to.mask & (open->of[ME] | after->of[ME] | after->of[FOE]);
        for (Side side = ME; side <= FOE; side++) {
            open->of[side] &= ~cell;
            if (before->of[side] & step->from.mask) {
                after->of[side] |= cell;
                flood->reached[step->to.word].of[side] |= cell;
            }
        }
        moved |= cell != 0;
    }
    return moved;
}

static void start_flood(const Model *model, Flood *flood, Front *front)
{
    for (int i = 0; i < model->layout.words; i++) {
        flood->open[i] = (WordPair){{model->open.words[i], model->open.words[i]}};
        flood->reached[i] = (WordPair){{0, 0}};
        front->pairs[i + 1] = (WordPair){{0, 0}};
    }
    for (int snake = ME; snake < model->snakes; snake++) {
        if (model_lives(model, snake)) {
            const CellBit head = model_head(model, snake)->bit;
            front->pairs[head.word + 1].of[side_of_snake(snake)] |= head.mask;
        }
    }
}

/* Opens the cells that the tails leave on the given step. */
static inline void open_tail_cells(const Model *model, Flood *flood, int step)
{
    for (int snake = ME; snake < model->snakes; snake++) {
        const int leaving = step - 1 - model_growth(model, snake); /* counted from the tail */
        if (leaving >= 0 && leaving < model_length(model, snake) && model_lives(model, snake)) {
            const CellBit bit = model_tail(model, snake)[leaving].bit;
            flood->open[bit.word].of[ME] |= bit.mask;
            flood->open[bit.word].of[FOE] |= bit.mask;
        }
    }
}

static inline void note_foods(const Model *model, const Front *front, int step,
                              Territory *territory)
{
    for (int food = 0; food < model->food_count; food++) {
        const CellBit bit = model->foods[food].bit;
        for (Side side = ME; side <= FOE; side++) {
            if (front->pairs[bit.word + 1].of[side] & bit.mask) {
                territory->food_steps[food][side] = step;
            }
        }
    }
}

static void count_cells(const BitboardLayout *layout, const Flood *flood, int lead,
                        Territory *territory)
{
    for (Side side = ME; side <= FOE; side++) {
        const bool wins_ties = side == ME ? lead > 0 : lead < 0;
        int cells = 0;
        int middle_cells = 0;
        for (int i = 0; i < layout->words; i++) {
            const WordPair reached = flood->reached[i];
            const uint64_t lost_ties = wins_ties ? 0 : reached.of[other_side(side)];
            const uint64_t own = reached.of[side] & ~lost_ties;
            cells += count_bits(own);
            middle_cells += count_bits(own & layout->middle.words[i]);
        }
        territory->cells[side] = cells;
        territory->middle_cells[side] = middle_cells;
    }
}

void territory_measure(Territory *territory, const Model *model, int max_steps, int lead)
{
    const BitboardLayout *layout = &model->layout;
    Flood flood;
    Front fronts[2];
    start_flood(model, &flood, &fronts[0]);
    for (int food = 0; food < model->food_count; food++) {
        territory->food_steps[food][ME] = TERRITORY_FAR;
        territory->food_steps[food][FOE] = TERRITORY_FAR;
    }
    for (int step = 1; step <= max_steps; step++) {
        Front *from = &fronts[(step - 1) % 2];
        Front *to = &fronts[step % 2];
        if (layout->across.wraps) {
            join_sides(layout, from);
        }
        fill_borders(layout, from);
        if (layout->down.wraps) {
            join_ends(layout, from);
        }
        open_tail_cells(model, &flood, step);
        const bool advanced = advance(&flood, from, to, layout->words);
        const bool crossed = cross_portals(layout, &flood, from, to);
        if (!advanced && !crossed) {
            break;
        }
        note_foods(model, to, step, territory);
    }
    count_cells(layout, &flood, lead, territory);
}
