/* What the keys do to a game in motion: turns, the boost, and skipping a round. */
#include "screens/screen.h"

enum { BOOST_FACTOR = 3 };

bool play_steer(PlayScreen *play, Binding input)
{
    const int snake = roster_your_snake(&play->roster, input.player);
    return snake != SNAKE_NOBODY && steer_snake(play->run.game, snake, input.action);
}

void local_boost(PlayScreen *play, Time now)
{
    if (snake_board_players(run_board(&play->run)) == 1) {
        const Time soonest = play->ticked_at + run_tick_length(&play->run) / BOOST_FACTOR;
        play->next_step = earlier(play->next_step, later(now, soonest));
    }
}

bool local_can_skip(const PlayScreen *play)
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
