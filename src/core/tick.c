/* The tick: the snakes plan, collide, move and feed. Every mode runs through snake_game_tick. */
#include "core/state.h"

/* The tail-vacate rule: the tail's cell counts as empty unless the snake grows on this tick. */
static inline bool body_blocks(const SnakeBoard *board, const Snake *snake, Cell cell)
{
    return cell_set_has(&snake->body.cells, cell) &&
           (cell != body_tail(&snake->body) || snake->growth > 0 ||
            cell_set_has(&board->food_cells, snake->target));
}

/* Takes the snake's next turn and finds its target. Returns its crash, were it alone. */
static SnakeCause plan_move(const SnakeBoard *board, Snake *snake)
{
    if (snake->queue.count > 0) {
        snake->heading = turn_queue_pop(&snake->queue);
    }
    snake->target = body_head(&snake->body);
    if (!terrain_walk(&board->rules.terrain, &snake->target, snake->heading)) {
        return SNAKE_CAUSE_WALL;
    }
    return body_blocks(board, snake, snake->target) ? SNAKE_CAUSE_SELF : SNAKE_CAUSE_NONE;
}

/* The snake's crash with the others, once all have planned. Any that shares its target is in the
 * race for it: a wall or a body that stopped one of them there would stop both. */
static SnakeCause find_collision(const SnakeBoard *board, const Snake *snake)
{
    SnakeCause cause = SNAKE_CAUSE_NONE;
    for (const Snake *other = board->first; other; other = other->next) {
        if (other == snake) {
            continue;
        }
        if (body_blocks(board, other, snake->target)) {
            return SNAKE_CAUSE_RIVAL;
        }
        if (other->target == snake->target && other->body.length >= snake->body.length) {
            cause = SNAKE_CAUSE_HEAD_ON;
        }
    }
    return cause;
}

/* Gives each snake that meets another its cause, and returns whether any does. */
static bool collide(SnakeBoard *board)
{
    bool crashed = false;
    for (Snake *snake = board->first; snake; snake = snake->next) {
        if (!snake->cause) {
            snake->cause = find_collision(board, snake);
            crashed = crashed || snake->cause;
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
    for (const Snake *snake = board->first; snake; snake = snake->next) {
        living += !snake->cause;
    }
    return living;
}

static void vanish_crashed(SnakeBoard *board)
{
    for (Snake **link = &board->first; *link;) {
        Snake *snake = *link;
        if (snake->cause) {
            body_pop_all(&snake->body);
            snake->queue.count = 0;
            *link = snake->next;
        } else {
            link = &snake->next;
        }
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
    if (cell_set_has(&board->food_cells, target)) {
        cell_set_remove(&board->food_cells, target);
        snake->eaten++;
        snake->score++;
        events |= SNAKE_EVENT_ATE;
    } else if (snake->growth > 0) {
        snake->growth--;
    } else {
        body_pop_tail(&snake->body);
    }
    body_push_head(&snake->body, target);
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

SnakeEvents snake_game_tick(SnakeGame *game)
{
    SnakeBoard *board = &game->board;
    if (board->status != SNAKE_PLAYING) {
        return 0;
    }
    board->ticks++;

    bool crashed = false;
    for (Snake *snake = board->first; snake; snake = snake->next) {
        snake->cause = plan_move(board, snake);
        crashed = crashed || snake->cause;
    }
    if (board->players > 1 && collide(board)) {
        crashed = true;
    }

    SnakeEvents events = 0;
    if (crashed) {
        if (board->rules.grace && !board->snakes[0].waited) {
            return wait_for_saving_turn(game);
        }
        events = SNAKE_EVENT_CRASHED;
        if (count_living(board) < 2) {
            return events | end_game(board);
        }
        vanish_crashed(board);
    }

    for (Snake *snake = board->first; snake; snake = snake->next) {
        events |= make_move(board, snake);
    }

    if ((events & SNAKE_EVENT_ATE) || board->ticks >= board->foods[0].wilts) {
        events = snake_food_renew(game, events);
    }
    const bool is_time_up = board->ticks == SNAKE_DUEL_TICKS && board->players > 1;
    return board->food_count == 0 || is_time_up ? events | end_game(board) : events;
}
