/* Where the food and the bonus appear. */
#include "core/state.h"

enum { FOODS_PER_BONUS = 5 };

/* Only the board's own rows are written, so that a small board costs little. */
static void find_free_cells(const SnakeBoard *board, CellSet *free_cells)
{
    const CellSet *first = &board->snakes[0].body.cells;
    const CellSet *second = &board->snakes[1].body.cells;
    for (int i = 0; i < board->rules.terrain.height * WORDS_PER_ROW; i++) {
        free_cells->words[i] = board->fertile.words[i] & ~(first->words[i] | second->words[i]);
    }
}

/* One draw and no retry, so a crowded board takes no longer than an empty one. */
static bool draw_cell(const SnakeBoard *board, const CellSet *choices, Random *random, Cell *cell)
{
    const int count = cell_set_count(choices, board->rules.terrain.height);
    if (count == 0) {
        return false;
    }
    *cell = cell_set_nth(choices, random_below(random, count));
    return true;
}

/* Long enough to cross an open board from corner to corner. */
static int bonus_lifetime(const SnakeBoard *board)
{
    return board->rules.terrain.width + board->rules.terrain.height;
}

/* Brings a bonus when one is due, and moves one that new food fell on. */
static void place_bonus(SnakeGame *game)
{
    SnakeBoard *board = &game->board;
    if (board->snakes[0].eaten % FOODS_PER_BONUS == 0) {
        board->bonus_ticks = bonus_lifetime(board);
    } else if (board->bonus_ticks == 0 || board->bonus != board->food) {
        return;
    }
    CellSet choices;
    find_free_cells(board, &choices);
    cell_set_remove(&choices, board->food);
    if (!draw_cell(board, &choices, &game->bonus_random, &board->bonus)) {
        board->bonus_ticks = 0;
    }
}

void snake_food_place(SnakeGame *game)
{
    SnakeBoard *board = &game->board;
    CellSet free_cells;
    find_free_cells(board, &free_cells);
    board->has_food = draw_cell(board, &free_cells, &game->food_random, &board->food);
    if (board->rules.bonus && board->snakes[0].eaten > 0) {
        place_bonus(game);
    }
}

int snake_bonus_worth(const SnakeBoard *board)
{
    const int lifetime = bonus_lifetime(board);
    return (board->bonus_ticks * SNAKE_BONUS_WORTH + lifetime - 1) / lifetime;
}
