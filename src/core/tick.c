/* Turns and the tick. Every mode of the game runs through snake_game_tick. */
#include "core/food.h"

/* What one snake is about to do. */
typedef struct {
    Cell target;
    bool eats;
    bool grows;
    SnakeCause crash;
} Move;

/* The reverse guard: a turn must change something, and must not lead back into the neck. */
static bool turn_is_allowed(const Snake *snake, const TurnQueue *queue, SnakeDirection turn)
{
    if (queue->count > 0) {
        const SnakeDirection last = queue->turns[queue->count - 1];
        return turn != last && turn != snake_direction_opposite(last);
    }
    const bool has_neck = snake->body.length > 1;
    const bool reverses = has_neck && turn == snake_direction_opposite(snake->last_move);
    return turn != snake->heading && !reverses;
}

bool snake_game_turn(SnakeGame *game, int player, SnakeDirection direction)
{
    if (player < 0 || player >= game->board.players || (unsigned)direction >= SNAKE_DIRECTIONS) {
        return false;
    }
    TurnQueue *queue = &game->queues[player];
    return turn_is_allowed(&game->board.snakes[player], queue, direction) &&
           turn_queue_push(queue, direction);
}

void snake_game_clear_turns(SnakeGame *game)
{
    for (int player = 0; player < SNAKE_MAX_PLAYERS; player++) {
        game->queues[player].count = 0;
    }
}

/* The tail-vacate rule: the tail's cell counts as empty unless the snake grows on this tick. */
static inline bool body_blocks(const Body *body, bool grows, Cell cell)
{
    return cell_set_has(&body->cells, cell) && (grows || cell != body_tail(body));
}

/* Takes the snake's next turn and works out its move, as if it were alone on the board. */
static inline Move plan_move(SnakeGame *game, int player)
{
    SnakeBoard *board = &game->board;
    Snake *snake = &board->snakes[player];
    if (game->queues[player].count > 0) {
        snake->heading = turn_queue_pop(&game->queues[player]);
    }
    Move move = {.target = body_head(&snake->body)};
    if (!terrain_walk(&board->rules.terrain, &move.target, snake->heading)) {
        move.crash = SNAKE_CAUSE_WALL;
        return move;
    }
    move.eats = move.target == board->food;
    move.grows = move.eats || snake->growth > 0;
    if (body_blocks(&snake->body, move.grows, move.target)) {
        move.crash = SNAKE_CAUSE_SELF;
    }
    return move;
}

static inline void make_move(SnakeBoard *board, Snake *snake, Move move)
{
    board->exits[body_head(&snake->body)] = (uint8_t)snake->heading;
    if (move.eats) {
        snake->eaten++;
        snake->score++;
    } else if (move.grows) {
        snake->growth--;
    } else {
        body_pop_tail(&snake->body);
    }
    body_push_head(&snake->body, move.target);
    snake->last_move = snake->heading;
    snake->waited = false;
}

/* Turns queued behind a move that never happened go through the reverse guard again. */
static SnakeEvents wait_for_saving_turn(SnakeGame *game)
{
    TurnQueue queued = game->queues[0];
    snake_game_clear_turns(game);
    while (queued.count > 0) {
        snake_game_turn(game, 0, turn_queue_pop(&queued));
    }
    game->board.snakes[0].waited = true;
    return SNAKE_EVENT_WAITED;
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

static SnakeEvents finish_alone(SnakeGame *game, Move move)
{
    SnakeBoard *board = &game->board;
    Snake *snake = &board->snakes[0];
    if (move.crash) {
        if (board->rules.grace && !snake->waited) {
            return wait_for_saving_turn(game);
        }
        snake->cause = move.crash;
        board->status = SNAKE_DEAD;
        return SNAKE_EVENT_CRASHED | SNAKE_EVENT_ENDED;
    }
    make_move(board, snake, move);
    SnakeEvents events = SNAKE_EVENT_MOVED;
    if (board->bonus_ticks > 0) {
        events |= chase_bonus(board, snake);
    }
    if (move.eats) {
        events |= SNAKE_EVENT_ATE;
        snake_food_place(game);
        if (board->rules.bonus) {
            snake_bonus_place(game);
        }
        if (!board->has_food) {
            board->status = SNAKE_WON;
            events |= SNAKE_EVENT_ENDED;
        }
    }
    return events;
}

/* Adds the crashes that take two snakes. */
static void find_collisions(const Snake snakes[2], Move moves[2])
{
    for (int player = 0; player < 2; player++) {
        const int other = 1 - player;
        if (!moves[player].crash &&
            body_blocks(&snakes[other].body, moves[other].grows, moves[player].target)) {
            moves[player].crash = SNAKE_CAUSE_RIVAL;
        }
    }
    if (moves[0].crash || moves[1].crash || moves[0].target != moves[1].target) {
        return;
    }
    for (int player = 0; player < 2; player++) {
        if (snakes[player].body.length <= snakes[1 - player].body.length) {
            moves[player].crash = SNAKE_CAUSE_HEAD_ON;
        }
    }
}

/* The round goes to the player with more of something, and is a draw if they have the same. */
static SnakeEvents end_round(SnakeBoard *board, int first, int second)
{
    board->status = SNAKE_OVER;
    if (first != second) {
        board->winner = first > second ? 0 : 1;
    }
    return SNAKE_EVENT_ENDED;
}

static SnakeEvents finish_duel(SnakeGame *game, Move first, Move second)
{
    SnakeBoard *board = &game->board;
    Snake *snakes = board->snakes;
    Move moves[2] = {first, second};
    find_collisions(snakes, moves);
    if (moves[0].crash || moves[1].crash) {
        snakes[0].cause = moves[0].crash;
        snakes[1].cause = moves[1].crash;
        return SNAKE_EVENT_CRASHED | end_round(board, !moves[0].crash, !moves[1].crash);
    }
    make_move(board, &snakes[0], moves[0]);
    make_move(board, &snakes[1], moves[1]);
    SnakeEvents events = SNAKE_EVENT_MOVED;
    if (moves[0].eats || moves[1].eats) {
        events |= SNAKE_EVENT_ATE;
        snake_food_place(game);
    }
    if (!board->has_food || board->ticks == SNAKE_DUEL_TICKS) {
        events |= end_round(board, snakes[0].body.length, snakes[1].body.length);
    }
    return events;
}

SnakeEvents snake_game_tick(SnakeGame *game)
{
    if (game->board.status != SNAKE_PLAYING) {
        return 0;
    }
    game->board.ticks++;
    const Move move = plan_move(game, 0);
    if (game->board.rules.duel) {
        return finish_duel(game, move, plan_move(game, 1));
    }
    return finish_alone(game, move);
}
