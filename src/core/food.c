/* Where the food and the bonus appear. */
#include "core/state.h"

enum { FOODS_PER_BONUS = 5 };

/* Long enough to cross an open board from corner to corner. A bonus lasts that long. */
static int crossing_ticks(const SnakeBoard *board)
{
    return board->rules.terrain.width + board->rules.terrain.height;
}

static bool is_free(const SnakeBoard *board, int cell)
{
    /* Without a branch, the compiler counts many cells at once. */
    return (board->rules.terrain.ground[cell] == SNAKE_GROUND_FERTILE) &
           (board->occupants[cell] == NOTHING);
}

static int count_free_in_row(const SnakeBoard *board, int y)
{
    int count = 0;
    for (int x = 0; x < board->rules.terrain.width; x++) {
        count += is_free(board, y * SNAKE_MAX_SIDE + x);
    }
    return count;
}

/* One draw and no retry, so a crowded board takes no longer than an empty one. */
static bool draw_free_cell(const SnakeBoard *board, Random *random, Cell *drawn)
{
    int free_above[SNAKE_MAX_SIDE + 1] = {0}; /* each row */
    const int rows = board->rules.terrain.height;
    for (int y = 0; y < rows; y++) {
        free_above[y + 1] = free_above[y] + count_free_in_row(board, y);
    }
    if (free_above[rows] == 0) {
        return false;
    }
    const int index = random_below(random, free_above[rows]);
    int y = 0;
    while (free_above[y + 1] <= index) {
        y++;
    }
    int cell = y * SNAKE_MAX_SIDE;
    for (int passed = free_above[y]; passed < index || !is_free(board, cell); cell++) {
        passed += is_free(board, cell);
    }
    *drawn = (Cell)cell;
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
        board->occupants[food.cell] = FOOD;
    }
}

static SnakeEvents drop_gone_food(SnakeBoard *board)
{
    SnakeEvents events = 0;
    int kept = 0;
    for (int i = 0; i < board->food_count; i++) {
        const Food food = board->foods[i];
        if (board->occupants[food.cell] != FOOD) {
            continue; /* it was eaten */
        }
        if (board->ticks >= food.wilts) {
            board->occupants[food.cell] = NOTHING;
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
    } else if (board->bonus_ticks > 0 && board->occupants[board->bonus] == FOOD) {
        place_bonus(game, board->bonus_ticks);
    }
    return events;
}

int snake_bonus_worth(const SnakeBoard *board)
{
    const int lifetime = crossing_ticks(board);
    return (board->bonus_ticks * SNAKE_BONUS_WORTH + lifetime - 1) / lifetime;
}
