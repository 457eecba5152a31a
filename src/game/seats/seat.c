#include "game/seats/seat.h"

const char *const rival_names[4] = {"easy", "normal", "hard", "human"};
const char *const party_names[6] = {"human", "random", "greedy", "easy", "normal", "hard"};

static const char *const kind_names[] = {
    [PLAYER_HUMAN] = "human",         [PLAYER_SCRIPT] = "script",   [PLAYER_STREAM] = "script",
    [PLAYER_RECORDING] = "recording", [PLAYER_PROGRAM] = "program", [PLAYER_GUEST] = "guest",
};

bool player_parse(Span name, Player *player)
{
    static const PlayerKind named[] = {PLAYER_HUMAN, PLAYER_PROGRAM, PLAYER_GUEST};
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (span_is(name, kind_names[named[i]])) {
            *player = (Player){.kind = named[i]};
            return true;
        }
    }
    const int bot = span_find(name, bot_names, BOT_KINDS);
    if (bot < 0) {
        return false;
    }
    *player = (Player){.kind = PLAYER_BOT, .bot = (BotKind)bot};
    return true;
}

const char *player_name(Player player)
{
    return player.kind == PLAYER_BOT ? bot_names[player.bot] : kind_names[player.kind];
}

const char *player_about(Player player)
{
    static const char *const abouts[BOT_KINDS] = {
        [BOT_RANDOM] = "It wanders about",     [BOT_GREEDY] = "It runs for the food",
        [BOT_EASY] = "A beginner can beat it", [BOT_NORMAL] = "It thinks ahead",
        [BOT_HARD] = "It sets traps",
    };
    return player.kind == PLAYER_BOT ? abouts[player.bot] : "From the command line";
}

void seat_take(Seat *seat, Player player, const SnakeBoard *board, int snake, uint64_t seed)
{
    /* A save never holds a program's command, so a bot takes its place when the run is resumed. */
    if (player.kind == PLAYER_PROGRAM && player.command.length == 0) {
        player = (Player){.kind = PLAYER_BOT, .bot = BOT_NORMAL};
    }
    seat_free(seat);
    *seat = (Seat){.player = player, .script.is_open = player.kind == PLAYER_STREAM};
    if (player.kind == PLAYER_SCRIPT && player.script.length > 0) {
        script_add(&seat->script, player.script);
    } else if (player.kind == PLAYER_BOT) {
        bot_init(&seat->bot, player.bot, board, snake, seed);
    }
}

void seat_free(Seat *seat)
{
    bot_free(&seat->bot);
    script_free(&seat->script);
    program_free(&seat->program);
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
    case PLAYER_GUEST:
        return ANSWER_TURNS;
    case PLAYER_SCRIPT:
    case PLAYER_STREAM:
        return script_queue_turns(&seat->script, game, snake);
    case PLAYER_PROGRAM:
        return program_answer(&seat->program, game, snake);
    case PLAYER_RECORDING:
        if (!move_log_next(seat->player.recording, &seat->cursor, &seat->choice)) {
            return ANSWER_GONE;
        }
        break;
    case PLAYER_BOT:
        seat_think(seat, snake_game_board(game));
        seat->has_chosen = false;
        break;
    }
    snake_game_turn(game, snake, seat->choice);
    return ANSWER_TURNS;
}

bool seat_blame(const Seat *seat, int snake, Problem *problem)
{
    /* SPAN_QUOTE's 40 bytes are too few: two commands may differ only in a port. */
    enum { MOST_BYTES_SHOWN = 120 };
    const Span command = seat->player.command;
    const bool is_cut = command.length > MOST_BYTES_SHOWN;
    return problem_set(problem, "snake %d, `%.*s%s`, %s", snake + 1,
                       is_cut ? MOST_BYTES_SHOWN : (int)command.length, command.start,
                       is_cut ? "..." : "", problem->text);
}
