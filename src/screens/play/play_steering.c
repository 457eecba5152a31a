/* What the keys do to a game in motion: turns, the boost, and skipping a round. */
#include "screens/screen.h"

enum { BOOST_FACTOR = 3 };

/* Where the snake will head once it has taken every queued turn. */
static SnakeDirection last_heading(const SnakeGame *game, int snake)
{
    const int queued = snake_game_queued(game, snake);
    return queued > 0 ? snake_game_queued_turn(game, snake, queued - 1)
                      : snake_board_heading(snake_game_board(game), snake);
}

bool play_steer_snake(SnakeGame *game, int snake, Action action)
{
    const SnakeDirection direction = action_direction(action, last_heading(game, snake));
    return snake_game_turn(game, snake, direction) ||
           direction == snake_board_heading(snake_game_board(game), snake);
}

bool play_steer(Play *play, Binding input)
{
    const int snake = roster_your_snake(&play->roster, input.player);
    return snake != SNAKE_NOBODY && play_steer_snake(play->run.game, snake, input.action);
}

void play_boost(Play *play, Time now)
{
    if (snake_board_players(run_board(&play->run)) == 1) {
        const Time soonest = play->ticked_at + run_tick_length(&play->run) / BOOST_FACTOR;
        play->next_step = earlier(play->next_step, later(now, soonest));
    }
}

bool play_can_skip(const Play *play)
{
    const SnakeBoard *board = run_board(&play->run);
    for (int snake = 0; snake < snake_board_players(board); snake++) {
        const PlayerKind kind = play->run.record.players[snake].kind;
        if (kind != PLAYER_BOT && kind != PLAYER_PROGRAM && snake_board_length(board, snake) > 0) {
            return false;
        }
    }
    return play->phase == PHASE_PLAYING;
}
