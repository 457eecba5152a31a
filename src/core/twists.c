/* The twists, which are for a lone snake: rocks that fall as it eats, poison that grows beside the
 * food, and mice that run from it. Read it from snake_twists_act, at the end. */
#include "core/state.h"

#include <stdlib.h>

enum {
    CELLS_AHEAD = 3, /* nothing is placed this far in front of the snake */
    FOODS_PER_ROCK = 2,
    ROCK_GAP = 9,   /* a rock falls at a greater gap than this */
    POISON_GAP = 4, /* and poison grows at a greater gap than this */
    POISON_COST = 3,
    LEAST_POISONED_LENGTH = 3,
    MOUSE_GAP = 25, /* a mouse runs at this gap or less */
    TICKS_PER_MOUSE_STEP = 3,
};

/* The distance between two columns or two rows, the shorter way round if the board wraps. */
static int distance_along(int a, int b, int side, bool wrap)
{
    const int direct = abs(a - b);
    return wrap && side - direct < direct ? side - direct : direct;
}

/* A cell's gap is the square of its distance from the head, whatever lies between them. */
static int gap_to(const SnakeBoard *board, Cell cell)
{
    const Terrain *terrain = &board->rules.terrain;
    const SnakePoint head = cell_point(body_head(&board->snakes[0].body));
    const SnakePoint point = cell_point(cell);
    const int dx = distance_along(head.x, point.x, terrain->width, terrain->wrap);
    const int dy = distance_along(head.y, point.y, terrain->height, terrain->wrap);
    return dx * dx + dy * dy;
}

/* An open cell is free for food, and holds no bonus. */
static bool is_open(const SnakeBoard *board, Cell cell)
{
    const bool has_bonus = board->bonus_ticks > 0 && cell == board->bonus;
    return board->rules.terrain.ground[cell] == SNAKE_GROUND_FERTILE &&
           board->occupants[cell] == NOTHING && !has_bonus;
}

static bool holds_poison(const SnakeBoard *board, Cell cell)
{
    return board->has_poison && cell == board->poison;
}

/* Whether the snake would enter the cell too soon for a player to see what has appeared there.
 * The look ahead stops at a wall, as terrain_walk does. */
static bool is_ahead(const SnakeBoard *board, Cell cell)
{
    const Snake *snake = &board->snakes[0];
    Cell ahead = body_head(&snake->body);
    for (int i = 0; i < CELLS_AHEAD; i++) {
        terrain_walk(&board->rules.terrain, &ahead, snake->heading);
        if (ahead == cell) {
            return true;
        }
    }
    return false;
}

/* A rock has floor all round it, so there is always a way past, and it seals nothing off. */
static bool suits_rock(const SnakeBoard *board, Cell cell)
{
    const SnakePoint point = cell_point(cell);
    for (int y = point.y - 1; y <= point.y + 1; y++) {
        for (int x = point.x - 1; x <= point.x + 1; x++) {
            if (!terrain_is_floor(&board->rules.terrain, (SnakePoint){x, y})) {
                return false;
            }
        }
    }
    return gap_to(board, cell) > ROCK_GAP;
}

/* Poison grows one step from the newest food. A step into a wall stays on the food's own cell,
 * which is not open. */
static bool suits_poison(const SnakeBoard *board, Cell cell)
{
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        Cell next = board->foods[board->food_count - 1].cell;
        terrain_walk(&board->rules.terrain, &next, direction);
        if (next == cell) {
            return gap_to(board, cell) > POISON_GAP;
        }
    }
    return false;
}

/* Draws one of the open cells that suit, as food is drawn from the free ones. Returns false, and
 * leaves the generator alone, if there is none. */
static bool draw_cell(SnakeGame *game, bool (*suits)(const SnakeBoard *, Cell), Cell *drawn)
{
    const SnakeBoard *board = &game->board;
    Cell candidates[MAX_CELLS];
    int count = 0;
    for (int y = 0; y < board->rules.terrain.height; y++) {
        for (int x = 0; x < board->rules.terrain.width; x++) {
            const Cell cell = cell_at((SnakePoint){x, y});
            if (is_open(board, cell) && suits(board, cell) && !is_ahead(board, cell)) {
                candidates[count++] = cell;
            }
        }
    }
    if (count == 0) {
        return false;
    }
    *drawn = candidates[random_below(&game->twist_random, count)];
    return true;
}

static void eat_poison(SnakeBoard *board, Snake *snake)
{
    board->has_poison = false;
    for (int i = 0; i < POISON_COST; i++) {
        if (snake->score > 0) {
            snake->score--;
        }
        if (snake->body.length > LEAST_POISONED_LENGTH) {
            board_pop_tail(board, snake);
        }
    }
}

/* Returns whether there was room for one. */
static bool drop_rock(SnakeGame *game)
{
    Cell cell;
    if (!draw_cell(game, suits_rock, &cell)) {
        return false;
    }
    game->board.rules.terrain.ground[cell] = SNAKE_GROUND_WALL;
    game->board.occupants[cell] = ROCK;
    game->board.rock_count++;
    return true;
}

void snake_twists_place_poison(SnakeGame *game)
{
    SnakeBoard *board = &game->board;
    board->has_poison = board->rules.poison && draw_cell(game, suits_poison, &board->poison);
}

/* The cell to which a mouse steps, or its own if no step takes it further from the head. */
static Cell find_escape(const SnakeBoard *board, Cell mouse)
{
    static const SnakeDirection preferred[] = {SNAKE_RIGHT, SNAKE_DOWN, SNAKE_LEFT, SNAKE_UP};
    Cell best = mouse;
    for (int i = 0; i < SNAKE_DIRECTIONS; i++) {
        Cell next = mouse;
        terrain_walk(&board->rules.terrain, &next, preferred[i]);
        if (is_open(board, next) && !holds_poison(board, next) &&
            gap_to(board, next) > gap_to(board, best)) {
            best = next;
        }
    }
    return best;
}

/* Returns whether any has moved. */
static bool run_mice(SnakeBoard *board)
{
    bool any_ran = false;
    for (int i = 0; i < board->food_count; i++) {
        Food *mouse = &board->foods[i];
        const Cell escape = find_escape(board, mouse->cell);
        if (gap_to(board, mouse->cell) <= MOUSE_GAP && escape != mouse->cell) {
            board->occupants[mouse->cell] = NOTHING;
            board->occupants[escape] = FOOD;
            mouse->cell = escape;
            any_ran = true;
        }
    }
    return any_ran;
}

SnakeEvents snake_twists_act(SnakeGame *game, SnakeEvents events)
{
    SnakeBoard *board = &game->board;
    Snake *snake = &board->snakes[0];
    if (holds_poison(board, body_head(&snake->body))) {
        eat_poison(board, snake);
        events |= SNAKE_EVENT_POISONED;
    }
    const bool is_rock_due = (events & SNAKE_EVENT_ATE) && snake->eaten % FOODS_PER_ROCK == 0;
    if (board->rules.rocks && is_rock_due && drop_rock(game)) {
        events |= SNAKE_EVENT_ROCK_FELL;
    }
    if (events & (SNAKE_EVENT_ATE | SNAKE_EVENT_WILTED)) {
        snake_twists_place_poison(game);
    }
    if (board->rules.mice && board->ticks % TICKS_PER_MOUSE_STEP == 0 && run_mice(board)) {
        events |= SNAKE_EVENT_MICE_RAN;
    }
    return events;
}
