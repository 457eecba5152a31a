/* The tick, which is the step logic of every mode. Read it from step_game, near the end: all snakes
 * choose a target, collisions are found, and then the survivors move and eat. */
#include "core/state.h"

static bool has_crashed(const Snake *snake)
{
    return snake->cause != SNAKE_CAUSE_NONE;
}

/* Takes the snake's next turn from its queue and sets its target. Returns false at a wall. */
static bool choose_target(const SnakeBoard *board, Snake *snake)
{
    if (snake->queue.count > 0) {
        snake->heading = turn_queue_pop(&snake->queue);
    }
    snake->target = body_head(&snake->body);
    return terrain_walk(&board->rules.terrain, &snake->target, snake->heading);
}

/* The tail-vacate rule. A tail leaves its cell on the same tick as a head moves, so a head may
 * enter that cell. The exception is a snake that grows on this tick, because its tail stays put. */
static bool tail_vacates(const SnakeBoard *board, const Snake *snake, Cell cell)
{
    return cell == body_tail(&snake->body) && snake->growth == 0 &&
           board->occupants[snake->target] != FOOD;
}

/* Finds a snake's collision with a body or with another head, once every snake has its target.
 *
 * When heads meet, only a snake that is longer than all the others survives. There is no need to
 * ask whether the other snake hit a body on that cell, since this one would have hit it too. */
static SnakeCause find_collision(const SnakeBoard *board, const Snake *snake, int players)
{
    const int occupant = board->occupants[snake->target];
    if (occupant >= FIRST_SNAKE &&
        !tail_vacates(board, &board->snakes[occupant - FIRST_SNAKE], snake->target)) {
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

/* Sets the cause of each snake that crashes on this tick, and returns whether any does. */
static bool find_crashes(SnakeBoard *board, int players)
{
    bool crashed = false;
    for (int player = 0; player < players; player++) {
        Snake *snake = &board->snakes[player];
        if (!has_crashed(snake) && !choose_target(board, snake)) {
            snake->cause = SNAKE_CAUSE_WALL;
            crashed = true;
        }
    }
    for (int player = 0; player < players; player++) {
        Snake *snake = &board->snakes[player];
        if (has_crashed(snake)) {
            continue;
        }
        const SnakeCause collision = find_collision(board, snake, players);
        if (collision != SNAKE_CAUSE_NONE) {
            snake->cause = collision;
            crashed = true;
        }
    }
    return crashed;
}

/* The grace rule: the crash is taken back, and the snake stands still for this tick. The turns in
 * its queue were checked against a move that did not happen, so they go through the reverse guard
 * again. */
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
        if (!has_crashed(&board->snakes[player])) {
            living++;
        }
    }
    return living;
}

/* Takes a crashed snake off the board, so that the others can play on. */
static void vanish(SnakeBoard *board, Snake *snake)
{
    snake->queue.count = 0;
    while (snake->body.length > 0) {
        board_pop_tail(board, snake);
    }
}

/* The snake takes the bonus if it has just reached it. Otherwise the bonus ages by one move. */
static bool take_or_age_bonus(SnakeBoard *board, Snake *snake)
{
    if (body_head(&snake->body) != board->bonus) {
        board->bonus_ticks--;
        return false;
    }
    snake->score += snake_bonus_worth(board);
    board->bonus_ticks = 0;
    return true;
}

/* Pushes the target as the new head, and pops the tail unless the snake eats or is growing. */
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
    if (board->bonus_ticks > 0 && take_or_age_bonus(board, snake)) {
        events |= SNAKE_EVENT_BONUS;
    }
    return events;
}

/* The longest snake that has not crashed, or SNAKE_NOBODY if there is none or there is a tie. */
static int find_winner(const SnakeBoard *board)
{
    int winner = SNAKE_NOBODY;
    int longest = 0;
    for (int player = 0; player < board->players; player++) {
        const Snake *snake = &board->snakes[player];
        if (!has_crashed(snake) && snake->body.length >= longest) {
            winner = snake->body.length > longest ? player : SNAKE_NOBODY;
            longest = snake->body.length;
        }
    }
    return winner;
}

static SnakeEvents end_game(SnakeBoard *board)
{
    if (board->players == 1) {
        board->status = has_crashed(&board->snakes[0]) ? SNAKE_DEAD : SNAKE_WON;
    } else {
        board->status = SNAKE_OVER;
        board->winner = find_winner(board);
    }
    return SNAKE_EVENT_ENDED;
}

/* `players` is always board->players. snake_game_tick says why it is passed as an argument. */
static SnakeEvents step_game(SnakeGame *game, int players)
{
    SnakeBoard *board = &game->board;
    SnakeEvents events = 0;
    board->ticks++;

    if (find_crashes(board, players)) {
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
        if (has_crashed(snake)) {
            vanish(board, snake);
        } else {
            events |= make_move(board, snake);
        }
    }
    bool is_over = players > 1 && board->ticks == SNAKE_DUEL_TICKS;
    /* The oldest food is the first to wilt, so no other has to be looked at. */
    if ((events & SNAKE_EVENT_ATE) || board->ticks >= board->foods[0].wilt_tick) {
        events = snake_food_renew(game, events);
        if (board->food_count == 0) {
            is_over = true; /* no cell is free */
        }
    }
    if (is_over) {
        events |= end_game(board);
    } else if (rules_have_twists(&board->rules)) {
        events = snake_twists_act(game, events);
    }
    return events;
}

/* Asks the compiler to inline every call that a function makes. */
#ifdef __GNUC__
#define INLINE_CALLS __attribute__((flatten))
#else
#define INLINE_CALLS
#endif

INLINE_CALLS SnakeEvents snake_game_tick(SnakeGame *game)
{
    if (game->board.status != SNAKE_PLAYING) {
        return 0;
    }
    if (game->board.players == 1) {
        /* The constant lets the compiler drop the loops over snakes from the most common game. */
        return step_game(game, 1);
    }
    return step_game(game, game->board.players);
}
