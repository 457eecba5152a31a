#include "game/par.h"

#include "game/run.h"

/* Several times the longest way through any of the levels. */
enum { MOST_MOVES_TO_FOOD = 1000 };

static const Result *result_so_far(const Run *run)
{
    return &record_last_game(&run->record)->result;
}

/* Plays on until that much food has been eaten. Returns false if the game ends or `most_moves` run
 * out first. */
static bool play_until(Run *run, int eaten, uint64_t most_moves)
{
    for (uint64_t moves = 0; result_so_far(run)->eaten < eaten; moves++) {
        if (moves == most_moves || !run_tick(run)) {
            return false;
        }
    }
    return true;
}

/* How many moves the autopilot needs for one food of the player's game. Where food grows depends on
 * where the snake lies, so in a game of its own the autopilot would get different food. Instead it
 * takes over the player's game at the moment when that food appears. */
static int moves_to_food(const GameRecord *game, int eaten_before)
{
    Run run;
    run_replay(&run, game);
    play_until(&run, eaten_before, UINT64_MAX);
    const uint64_t start = result_so_far(&run)->ticks;
    run_seat(&run, 0, (Player){.kind = PLAYER_BOT, .bot = BOT_AUTOPILOT});
    if (!play_until(&run, eaten_before + 1, MOST_MOVES_TO_FOOD)) {
        /* The player found a way where the autopilot does not, so that way is the measure. */
        run_free(&run);
        run_replay(&run, game);
        play_until(&run, eaten_before + 1, UINT64_MAX);
    }
    const int moves = (int)(result_so_far(&run)->ticks - start);
    run_free(&run);
    return moves;
}

static int stars_for(int moves, int par)
{
    if (moves <= par) {
        return MAX_STARS;
    }
    return moves <= par + par / 2 ? 2 : 1;
}

Rating par_rate(const Record *record)
{
    const int stage = record_last_game(record)->stage;
    int moves = 0;
    int autopilot_moves = 0;
    for (const GameRecord *game = record->games; game < record->games + record->count; game++) {
        if (game->stage != stage) {
            continue;
        }
        moves += (int)game->result.ticks;
        for (int eaten = 0; eaten < game->result.eaten; eaten++) {
            autopilot_moves += moves_to_food(game, eaten);
        }
    }
    const int par = autopilot_moves + autopilot_moves / 5;
    return (Rating){.moves = moves, .par = par, .stars = stars_for(moves, par)};
}
