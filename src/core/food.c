/* Food placement. Each food, and the bonus, appears on a free cell that is drawn at random. */
#include "core/state.h"

enum { FOODS_PER_BONUS = 5 };

/* A free cell is floor on which food may grow, and which holds neither a snake nor food. */
static bool is_free(const SnakeBoard *board, int x, int y)
{
    /* This is cell_at as an int, which lets the compiler test many cells of a row at once. */
    const int cell = y * SNAKE_MAX_SIDE + x;
    const bool is_fertile = board->rules.terrain.ground[cell] == SNAKE_GROUND_FERTILE;
    const bool is_empty = board->occupants[cell] == NOTHING;
    return is_fertile && is_empty;
}

static int count_free_in_row(const SnakeBoard *board, int y)
{
    int count = 0;
    for (int x = 0; x < board->rules.terrain.width; x++) {
        if (is_free(board, x, y)) {
            count++;
        }
    }
    return count;
}

/* Free cell number `n` of a row, counted from 0. The row must have more than `n` of them. */
static Cell nth_free_in_row(const SnakeBoard *board, int y, int n)
{
    for (int x = 0;; x++) {
        if (is_free(board, x, y)) {
            if (n == 0) {
                return cell_at((SnakePoint){x, y});
            }
            n--;
        }
    }
}

/* Numbers the free cells in reading order, and draws one of those numbers. There is never a retry,
 * so a crowded board takes no longer than an empty one. Returns false if no cell is free. */
static bool draw_free_cell(const SnakeBoard *board, Random *random, Cell *drawn)
{
    int free_in_row[SNAKE_MAX_SIDE] = {0};
    int free_cells = 0;
    for (int y = 0; y < board->rules.terrain.height; y++) {
        free_in_row[y] = count_free_in_row(board, y);
        free_cells += free_in_row[y];
    }
    if (free_cells == 0) {
        return false;
    }
    int n = random_below(random, free_cells);
    int y = 0;
    while (n >= free_in_row[y]) {
        n -= free_in_row[y];
        y++;
    }
    *drawn = nth_free_in_row(board, y, n);
    return true;
}

/* Enough ticks to cross an open board from corner to corner. A bonus lasts that long, and food
 * that wilts lasts twice as long. */
static int crossing_ticks(const SnakeBoard *board)
{
    return board->rules.terrain.width + board->rules.terrain.height;
}

void snake_food_top_up(SnakeGame *game)
{
    SnakeBoard *board = &game->board;
    const uint64_t lifetime = 2 * (uint64_t)crossing_ticks(board);
    Food food = {.wilt_tick = board->rules.wilt ? board->ticks + lifetime : UINT64_MAX};
    while (board->food_count < board->rules.foods &&
           draw_free_cell(board, &game->food_random, &food.cell)) {
        board->foods[board->food_count++] = food;
        board->occupants[food.cell] = FOOD;
    }
}

/* Takes the foods that were eaten or have wilted off the list. Returns whether any has wilted. */
static bool remove_old_food(SnakeBoard *board)
{
    bool any_wilted = false;
    int kept = 0;
    for (int i = 0; i < board->food_count; i++) {
        const Food food = board->foods[i];
        if (board->occupants[food.cell] != FOOD) {
            continue; /* it was eaten */
        }
        if (board->ticks >= food.wilt_tick) {
            board->occupants[food.cell] = NOTHING;
            any_wilted = true;
        } else {
            board->foods[kept++] = food;
        }
    }
    board->food_count = kept;
    return any_wilted;
}

/* Puts the bonus on a free cell for so many ticks. With no cell free, there is no bonus. */
static void place_bonus(SnakeGame *game, int ticks)
{
    SnakeBoard *board = &game->board;
    const bool is_placed = draw_free_cell(board, &game->bonus_random, &board->bonus);
    board->bonus_ticks = is_placed ? ticks : 0;
}

SnakeEvents snake_food_renew(SnakeGame *game, SnakeEvents events)
{
    SnakeBoard *board = &game->board;
    if (remove_old_food(board)) {
        events |= SNAKE_EVENT_WILTED;
    }
    snake_food_top_up(game);
    const bool ate_fifth =
        (events & SNAKE_EVENT_ATE) && board->snakes[0].eaten % FOODS_PER_BONUS == 0;
    if (board->rules.bonus && ate_fifth) {
        place_bonus(game, crossing_ticks(board));
    } else if (board->bonus_ticks > 0 && board->occupants[board->bonus] == FOOD) {
        place_bonus(game, board->bonus_ticks); /* new food has landed on the bonus, so it moves */
    }
    return events;
}

/* The worth falls in step with the time left. It is rounded up, so the last tick is worth 1. */
int snake_bonus_worth(const SnakeBoard *board)
{
    const int lifetime = crossing_ticks(board);
    return (board->bonus_ticks * SNAKE_BONUS_WORTH + lifetime - 1) / lifetime;
}
