/* The turn queue and its reverse guard. Keys can come faster than ticks, so each snake keeps a
 * short queue of turns, and takes one of them on each tick. */
#include "core/state.h"

/* The reverse guard: a turn must change something, and must not lead back into the neck. */
static bool turn_is_allowed(const Snake *snake, SnakeDirection turn)
{
    const TurnQueue *queue = &snake->queue;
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
    Snake *snake = &game->board.snakes[player];
    TurnQueue *queue = &snake->queue;
    if (!turn_is_allowed(snake, direction) || queue->count == TURN_QUEUE_CAPACITY ||
        snake->body.length == 0) {
        return false;
    }
    queue->turns[queue->count++] = direction;
    return true;
}

void snake_game_clear_turns(SnakeGame *game)
{
    for (int player = 0; player < game->board.players; player++) {
        game->board.snakes[player].queue.count = 0;
    }
}

int snake_game_queued(const SnakeGame *game, int player)
{
    return game->board.snakes[player].queue.count;
}

SnakeDirection snake_game_queued_turn(const SnakeGame *game, int player, int index)
{
    return game->board.snakes[player].queue.turns[index];
}
