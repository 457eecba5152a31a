#include "modes/seat.h"

#include <stdlib.h>

const char *const rival_names[4] = {"easy", "normal", "hard", "human"};
const char *const party_names[6] = {"human", "random", "greedy", "easy", "normal", "hard"};

bool player_parse(Span name, Player *player)
{
    const int bot = span_find(name, bot_names, BOT_KINDS);
    if (bot < 0 && !span_is(name, "human")) {
        return false;
    }
    *player = bot < 0 ? (Player){0} : (Player){.kind = PLAYER_BOT, .bot = (BotKind)bot};
    return true;
}

const char *player_name(Player player)
{
    return player.kind == PLAYER_BOT ? bot_names[player.bot] : "human";
}

void seat_take(Seat *seat, Player player, const SnakeBoard *board, int snake, uint64_t seed)
{
    seat_free(seat);
    *seat = (Seat){.player = player, .script.is_open = player.kind == PLAYER_STREAM};
    if (player.kind == PLAYER_SCRIPT && player.script.length > 0) {
        script_add(&seat->script, player.script);
    } else if (player.kind == PLAYER_BOT && !bot_init(&seat->bot, player.bot, board, snake, seed)) {
        abort(); /* memory is short */
    }
}

void seat_free(Seat *seat)
{
    bot_free(&seat->bot);
    script_free(&seat->script);
}

void seat_think(Seat *seat, const SnakeBoard *board)
{
    if (seat->player.kind == PLAYER_BOT && !seat->has_chosen) {
        seat->choice = bot_choose(&seat->bot, board);
        seat->has_chosen = true;
    }
}

Answer seat_answer(Seat *seat, SnakeGame *game, int snake)
{
    switch (seat->player.kind) {
    case PLAYER_HUMAN:
        return ANSWER_TURNS;
    case PLAYER_SCRIPT:
    case PLAYER_STREAM:
        return script_queue_turns(&seat->script, game, snake);
    case PLAYER_RECORDING:
        if (!move_log_next(seat->player.recording, &seat->cursor, &seat->choice)) {
            return ANSWER_GONE;
        }
        break;
    case PLAYER_BOT:
        seat_think(seat, snake_game_board(game));
        seat->has_chosen = false;
    }
    snake_game_turn(game, snake, seat->choice);
    return ANSWER_TURNS;
}
