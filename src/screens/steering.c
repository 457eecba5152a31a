#include "screens/steering.h"

/* Where the snake will head once it has taken every queued turn. */
static SnakeDirection last_heading(const SnakeGame *game, int snake)
{
    const int queued = snake_game_queued(game, snake);
    return queued > 0 ? snake_game_queued_turn(game, snake, queued - 1)
                      : snake_board_heading(snake_game_board(game), snake);
}

/* The directions go clockwise, so a turn to the left is three turns to the right. */
static SnakeDirection direction_of(Action action, SnakeDirection heading)
{
    if (action_is_direction(action)) {
        return (SnakeDirection)(action - ACTION_UP);
    }
    const unsigned right_turns = action == ACTION_TURN_RIGHT ? 1 : 3;
    return (SnakeDirection)((heading + right_turns) % SNAKE_DIRECTIONS);
}

bool steer_snake(SnakeGame *game, int snake, Action action)
{
    const SnakeDirection direction = direction_of(action, last_heading(game, snake));
    return snake_game_turn(game, snake, direction) ||
           direction == snake_board_heading(snake_game_board(game), snake);
}
