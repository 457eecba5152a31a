/* The tick: plan, collide, move, feed. Every mode of the game runs through snake_game_tick. */
#include "core/state.h"

/* What one snake is about to do. */
typedef struct {
    Snake *snake;
    Cell target;
    bool eats;
    bool grows;
} Move;

/* The tail-vacate rule: the tail's cell counts as empty unless the snake grows on this tick. */
static inline bool body_blocks(const Move *move, Cell cell)
{
    const Body *body = &move->snake->body;
    return cell_set_has(&body->cells, cell) && (move->grows || cell != body_tail(body));
}

/* Takes the snake's next turn and works out its move, as if it were alone on the board. */
static inline Move plan_move(const SnakeBoard *board, Snake *snake)
{
    if (snake->queue.count > 0) {
        snake->heading = turn_queue_pop(&snake->queue);
    }
    Move move = {.snake = snake, .target = body_head(&snake->body)};
    if (!terrain_walk(&board->rules.terrain, &move.target, snake->heading)) {
        snake->cause = SNAKE_CAUSE_WALL;
        return move;
    }
    move.eats = cell_set_has(&board->food_cells, move.target);
    move.grows = move.eats || snake->growth > 0;
    if (body_blocks(&move, move.target)) {
        snake->cause = SNAKE_CAUSE_SELF;
    }
    return move;
}

/* The crash, if any, of one move with the other snakes. Those that share its target are in the
 * race for it: had a wall or a body stopped one of them there, it would stop this one too. */
static SnakeCause collision(const Move *move, const Move *moves, int count)
{
    SnakeCause cause = SNAKE_CAUSE_NONE;
    for (const Move *other = moves; other < moves + count; other++) {
        if (other == move) {
            continue;
        }
        if (body_blocks(other, move->target)) {
            return SNAKE_CAUSE_RIVAL;
        }
        if (other->target == move->target &&
            other->snake->body.length >= move->snake->body.length) {
            cause = SNAKE_CAUSE_HEAD_ON;
        }
    }
    return cause;
}

/* Gives each snake that meets another its cause, and counts those that are left. */
static int collide(const Move *moves, int count)
{
    int left = 0;
    for (int i = 0; i < count; i++) {
        Snake *snake = moves[i].snake;
        if (!snake->cause) {
            snake->cause = collision(&moves[i], moves, count);
        }
        left += !snake->cause;
    }
    return left;
}

/* Turns queued behind a move that never happened go through the reverse guard again. */
static SnakeEvents wait_for_saving_turn(SnakeGame *game)
{
    game->board.snakes[0].cause = SNAKE_CAUSE_NONE;
    game->board.snakes[0].waited = true;
    TurnQueue queued = game->board.snakes[0].queue;
    snake_game_clear_turns(game);
    while (queued.count > 0) {
        snake_game_turn(game, 0, turn_queue_pop(&queued));
    }
    return SNAKE_EVENT_WAITED;
}

static SnakeEvents vanish(Snake *snake)
{
    while (snake->body.length > 0) {
        body_pop_tail(&snake->body);
    }
    snake->queue.count = 0;
    return SNAKE_EVENT_CRASHED;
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

static inline SnakeEvents make_move(SnakeBoard *board, const Move *move)
{
    Snake *snake = move->snake;
    SnakeEvents events = SNAKE_EVENT_MOVED;
    board->exits[body_head(&snake->body)] = (uint8_t)snake->heading;
    if (move->eats) {
        cell_set_remove(&board->food_cells, move->target);
        snake->eaten++;
        snake->score++;
        events |= SNAKE_EVENT_ATE;
    } else if (move->grows) {
        snake->growth--;
    } else {
        body_pop_tail(&snake->body);
    }
    body_push_head(&snake->body, move->target);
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

    Move moves[SNAKE_MAX_SNAKES];
    int count = 0;
    for (int player = 0; player < board->players; player++) {
        if (!board->snakes[player].cause) {
            moves[count++] = plan_move(board, &board->snakes[player]);
        }
    }

    const int left = collide(moves, count);
    if (left < count && left < 2) {
        const bool waits = board->rules.grace && !board->snakes[0].waited;
        return waits ? wait_for_saving_turn(game) : SNAKE_EVENT_CRASHED | end_game(board);
    }

    SnakeEvents events = 0;
    for (int i = 0; i < count; i++) {
        events |= moves[i].snake->cause ? vanish(moves[i].snake) : make_move(board, &moves[i]);
    }

    if ((events & SNAKE_EVENT_ATE) || board->ticks >= board->foods[0].wilts) {
        events = snake_food_renew(game, events);
    }
    const bool is_time_up = count > 1 && board->ticks == SNAKE_DUEL_TICKS;
    return board->food_count == 0 || is_time_up ? events | end_game(board) : events;
}
