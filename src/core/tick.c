/* The tick: the snakes plan, collide, move and feed. Every mode runs through snake_game_tick. */
#include "core/state.h"

#ifdef __GNUC__
#define INLINE_CALLS __attribute__((flatten))
#else
#define INLINE_CALLS
#endif

/* Takes the snake's next turn and finds its target. False if that is a wall. */
static bool plan_move(const SnakeBoard *board, Snake *snake)
{
    if (snake->queue.count > 0) {
        snake->heading = turn_queue_pop(&snake->queue);
    }
    snake->target = body_head(&snake->body);
    return terrain_walk(&board->rules.terrain, &snake->target, snake->heading);
}

/* The tail's cell counts as empty unless the snake grows on this tick. */
static bool vacates(const SnakeBoard *board, const Snake *snake, Cell cell)
{
    return cell == body_tail(&snake->body) && snake->growth == 0 &&
           board->occupants[snake->target] != FOOD;
}

/* The snake's crash with a body or a head, once all have planned. Any other that shares its
 * target is in the race for it: a body that stopped one of them there would stop both. */
static SnakeCause find_collision(const SnakeBoard *board, const Snake *snake, int players)
{
    const int occupant = board->occupants[snake->target];
    if (occupant >= FIRST_SNAKE &&
        !vacates(board, &board->snakes[occupant - FIRST_SNAKE], snake->target)) {
        return occupant == snake->occupant ? SNAKE_CAUSE_SELF : SNAKE_CAUSE_RIVAL;
    }
    for (int player = 0; player < players; player++) {
        const Snake *other = &board->snakes[player];
        if (other != snake && other->target == snake->target &&
            other->body.length >= snake->body.length) {
            return SNAKE_CAUSE_HEAD_ON;
        }
    }
    return SNAKE_CAUSE_NONE;
}

/* Gives each snake that crashes on this tick its cause, and returns whether any does. */
static bool plan_and_collide(SnakeBoard *board, int players)
{
    bool crashed = false;
    for (int player = 0; player < players; player++) {
        Snake *snake = &board->snakes[player];
        if (!snake->cause && !plan_move(board, snake)) {
            snake->cause = SNAKE_CAUSE_WALL;
            crashed = true;
        }
    }
    for (int player = 0; player < players; player++) {
        Snake *snake = &board->snakes[player];
        const SnakeCause collision =
            snake->cause ? SNAKE_CAUSE_NONE : find_collision(board, snake, players);
        if (collision) {
            snake->cause = collision;
            crashed = true;
        }
    }
    return crashed;
}

/* Turns queued behind a move that never happened go through the reverse guard again. */
static SnakeEvents wait_for_saving_turn(SnakeGame *game)
{
    Snake *snake = &game->board.snakes[0];
    snake->cause = SNAKE_CAUSE_NONE;
    snake->waited = true;
    TurnQueue queued = snake->queue;
    snake_game_clear_turns(game);
    while (queued.count > 0) {
        snake_game_turn(game, 0, turn_queue_pop(&queued));
    }
    return SNAKE_EVENT_WAITED;
}

static int count_living(const SnakeBoard *board)
{
    int living = 0;
    for (int player = 0; player < board->players; player++) {
        living += !board->snakes[player].cause;
    }
    return living;
}

static void vanish(SnakeBoard *board, Snake *snake)
{
    snake->queue.count = 0;
    while (snake->body.length > 0) {
        board_pop_tail(board, snake);
    }
}

/* The bonus ages by one move, unless the snake has just reached it. */
static SnakeEvents chase_bonus(SnakeBoard *board, Snake *snake)
{
    if (body_head(&snake->body) != board->bonus) {
        board->bonus_ticks--;
        return 0;
    }
    snake->score += snake_bonus_worth(board);
    board->bonus_ticks = 0;
    return SNAKE_EVENT_BONUS;
}

static SnakeEvents make_move(SnakeBoard *board, Snake *snake)
{
    const Cell target = snake->target;
    SnakeEvents events = SNAKE_EVENT_MOVED;
    board->exits[body_head(&snake->body)] = (uint8_t)snake->heading;
    if (board->occupants[target] == FOOD) {
        snake->eaten++;
        snake->score++;
        events |= SNAKE_EVENT_ATE;
    } else if (snake->growth > 0) {
        snake->growth--;
    } else {
        board_pop_tail(board, snake);
    }
    board_push_head(board, snake, target);
    snake->last_move = snake->heading;
    snake->waited = false;
    return board->bonus_ticks > 0 ? events | chase_bonus(board, snake) : events;
}

/* A lone snake has died or won. A round goes to the one longest snake that has not crashed. */
static SnakeEvents end_game(SnakeBoard *board)
{
    if (board->players == 1) {
        board->status = board->snakes[0].cause ? SNAKE_DEAD : SNAKE_WON;
        return SNAKE_EVENT_ENDED;
    }
    int longest = 0;
    for (int player = 0; player < board->players; player++) {
        const Snake *snake = &board->snakes[player];
        if (!snake->cause && snake->body.length >= longest) {
            board->winner = snake->body.length > longest ? player : SNAKE_NOBODY;
            longest = snake->body.length;
        }
    }
    board->status = SNAKE_OVER;
    return SNAKE_EVENT_ENDED;
}

static SnakeEvents play_tick(SnakeGame *game, int players)
{
    SnakeBoard *board = &game->board;
    SnakeEvents events = 0;
    board->ticks++;

    if (plan_and_collide(board, players)) {
        if (board->rules.grace && !board->snakes[0].waited) {
            return wait_for_saving_turn(game);
        }
        events = SNAKE_EVENT_CRASHED;
        if (count_living(board) < 2) {
            return events | end_game(board);
        }
    }
    for (int player = 0; player < players; player++) {
        Snake *snake = &board->snakes[player];
        if (snake->cause) {
            vanish(board, snake);
        } else {
            events |= make_move(board, snake);
        }
    }
    bool is_over = players > 1 && board->ticks == SNAKE_DUEL_TICKS;
    if ((events & SNAKE_EVENT_ATE) || board->ticks >= board->foods[0].wilts) {
        events = snake_food_renew(game, events);
        is_over = is_over || board->food_count == 0;
    }
    return is_over ? events | end_game(board) : events;
}

/* It is the same tick either way. Inlined for just one snake, it loses its loops and is quicker. */
INLINE_CALLS SnakeEvents snake_game_tick(SnakeGame *game)
{
    if (game->board.status != SNAKE_PLAYING) {
        return 0;
    }
    return game->board.players == 1 ? play_tick(game, 1) : play_tick(game, game->board.players);
}
