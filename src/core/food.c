/* Where the food and the bonus appear. */
#include "core/state.h"

enum { FOODS_PER_BONUS = 5 };

/* Long enough to cross an open board from corner to corner. A bonus lasts that long. */
static int crossing_ticks(const SnakeBoard *board)
{
    return board->rules.terrain.width + board->rules.terrain.height;
}

/* One draw and no retry, so a crowded board takes no longer than an empty one. */
static bool draw_free_cell(const SnakeBoard *board, Random *random, Cell *cell)
{
    const int rows = board->rules.terrain.height;
    CellSet free_cells = board->fertile;
    cell_set_subtract(&free_cells, &board->food_cells, rows);
    for (const Snake *snake = board->first; snake; snake = snake->next) {
        cell_set_subtract(&free_cells, &snake->body.cells, rows);
    }
    const int count = cell_set_count(&free_cells, rows);
    if (count == 0) {
        return false;
    }
    *cell = cell_set_nth(&free_cells, random_below(random, count));
    return true;
}

void snake_food_top_up(SnakeGame *game)
{
    SnakeBoard *board = &game->board;
    const uint64_t lifetime = 2 * (uint64_t)crossing_ticks(board);
    Food food = {.wilts = board->rules.wilt ? board->ticks + lifetime : UINT64_MAX};
    while (board->food_count < board->rules.foods &&
           draw_free_cell(board, &game->food_random, &food.cell)) {
        board->foods[board->food_count++] = food;
        cell_set_add(&board->food_cells, food.cell);
    }
}

static SnakeEvents drop_gone_food(SnakeBoard *board)
{
    SnakeEvents events = 0;
    int kept = 0;
    for (int i = 0; i < board->food_count; i++) {
        const Food food = board->foods[i];
        if (!cell_set_has(&board->food_cells, food.cell)) {
            continue; /* it was eaten */
        }
        if (board->ticks >= food.wilts) {
            cell_set_remove(&board->food_cells, food.cell);
            events = SNAKE_EVENT_WILTED;
        } else {
            board->foods[kept++] = food;
        }
    }
    board->food_count = kept;
    return events;
}

static void place_bonus(SnakeGame *game, int ticks)
{
    SnakeBoard *board = &game->board;
    board->bonus_ticks = draw_free_cell(board, &game->bonus_random, &board->bonus) ? ticks : 0;
}

SnakeEvents snake_food_renew(SnakeGame *game, SnakeEvents events)
{
    SnakeBoard *board = &game->board;
    events |= drop_gone_food(board);
    snake_food_top_up(game);
    const bool ate_fifth =
        (events & SNAKE_EVENT_ATE) && board->snakes[0].eaten % FOODS_PER_BONUS == 0;
    if (board->rules.bonus && ate_fifth) {
        place_bonus(game, crossing_ticks(board));
    } else if (board->bonus_ticks > 0 && cell_set_has(&board->food_cells, board->bonus)) {
        place_bonus(game, board->bonus_ticks);
    }
    return events;
}

int snake_bonus_worth(const SnakeBoard *board)
{
    const int lifetime = crossing_ticks(board);
    return (board->bonus_ticks * SNAKE_BONUS_WORTH + lifetime - 1) / lifetime;
}
