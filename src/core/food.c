/* Where the food and the bonus appear. */
#include "core/state.h"

enum { FOODS_PER_BONUS = 5 };

/* Only the board's own rows are written, so that a small board costs little. */
static void find_free_cells(const SnakeBoard *board, CellSet *free_cells)
{
    const int words = board->rules.terrain.height * WORDS_PER_ROW;
    for (int i = 0; i < words; i++) {
        uint64_t taken = board->food_cells.words[i];
        for (int player = 0; player < board->players; player++) {
            taken |= board->snakes[player].body.cells.words[i];
        }
        free_cells->words[i] = board->fertile.words[i] & ~taken;
    }
}

/* One draw and no retry, so a crowded board takes no longer than an empty one. */
static bool draw_free_cell(const SnakeBoard *board, Random *random, Cell *cell)
{
    CellSet free_cells;
    find_free_cells(board, &free_cells);
    const int count = cell_set_count(&free_cells, board->rules.terrain.height);
    if (count == 0) {
        return false;
    }
    *cell = cell_set_nth(&free_cells, random_below(random, count));
    return true;
}

void snake_food_top_up(SnakeGame *game)
{
    SnakeBoard *board = &game->board;
    Food food = {0};
    while (board->food_count < board->rules.foods &&
           draw_free_cell(board, &game->food_random, &food.cell)) {
        board->foods[board->food_count++] = food;
        cell_set_add(&board->food_cells, food.cell);
    }
}

static void drop_gone_food(SnakeBoard *board)
{
    int kept = 0;
    for (int i = 0; i < board->food_count; i++) {
        if (cell_set_has(&board->food_cells, board->foods[i].cell)) {
            board->foods[kept++] = board->foods[i];
        }
    }
    board->food_count = kept;
}

/* Long enough to cross an open board from corner to corner. */
static int bonus_lifetime(const SnakeBoard *board)
{
    return board->rules.terrain.width + board->rules.terrain.height;
}

static void place_bonus(SnakeGame *game, int ticks)
{
    SnakeBoard *board = &game->board;
    board->bonus_ticks = draw_free_cell(board, &game->bonus_random, &board->bonus) ? ticks : 0;
}

void snake_food_renew(SnakeGame *game, SnakeEvents events)
{
    SnakeBoard *board = &game->board;
    drop_gone_food(board);
    snake_food_top_up(game);
    const bool ate_fifth =
        (events & SNAKE_EVENT_ATE) && board->snakes[0].eaten % FOODS_PER_BONUS == 0;
    if (board->rules.bonus && ate_fifth) {
        place_bonus(game, bonus_lifetime(board));
    } else if (board->bonus_ticks > 0 && cell_set_has(&board->food_cells, board->bonus)) {
        place_bonus(game, board->bonus_ticks);
    }
}

int snake_bonus_worth(const SnakeBoard *board)
{
    const int lifetime = bonus_lifetime(board);
    return (board->bonus_ticks * SNAKE_BONUS_WORTH + lifetime - 1) / lifetime;
}
