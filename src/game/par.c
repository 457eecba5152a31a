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
    run_seat(&run, 0, AUTOPILOT_PLAYER);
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

/* The tick of a game's latest meal, or 0. */
static int latest_meal(const GameRecord *game)
{
    Run run;
    run_replay(&run, game);
    play_until(&run, game->result.eaten, UINT64_MAX);
    const int tick = (int)result_so_far(&run)->ticks;
    run_free(&run);
    return tick;
}

/* The moves for the food that has yet to grow, if each lies as far off as two cells are on average.
 */
static int moves_to_come(const GameRecord *game)
{
    if (game_is_cleared(game, &game->result)) {
        return 0;
    }
    const int on_board = game_has_ended(game, &game->result) ? 0 : 1;
    const int food = game->quota - game->result.eaten - on_board;
    return food * (game->rules.size.width + game->rules.size.height) / 3;
}

Rating par_rate(const Record *record)
{
    const GameRecord *last = record_last_game(record);
    Rating rating = {.moves = moves_to_come(last), .food_due_at = (int)last->result.ticks};
    int autopilot_moves = rating.moves;
    for (const GameRecord *game = record->games; game <= last; game++) {
        if (game->stage != last->stage) {
            continue;
        }
        rating.moves += (int)game->result.ticks;
        rating.lost_life |= game->result.status == SNAKE_DEAD;
        for (int eaten = 0; eaten < game->result.eaten; eaten++) {
            autopilot_moves += moves_to_food(game, eaten);
        }
    }
    if (!game_has_ended(last, &last->result)) {
        /* Count the player's game as if it ran to the tick when the food on the board is due.
         * par_stars adds any moves that are made after that. */
        const int moves = moves_to_food(last, last->result.eaten);
        rating.food_due_at = latest_meal(last) + moves;
        rating.moves += rating.food_due_at - (int)last->result.ticks;
        autopilot_moves += moves;
    }
    rating.par = autopilot_moves + autopilot_moves / 5;
    return rating;
}

int par_stars(const Rating *rating, const GameRecord *game)
{
    const int moves = rating->moves + larger((int)game->result.ticks - rating->food_due_at, 0);
    if (moves <= rating->par && !rating->lost_life) {
        return MAX_STARS;
    }
    return moves <= rating->par + rating->par / 2 ? 2 : 1;
}
