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

Rating par_rate(const Record *record)
{
    const GameRecord *last = record_last_game(record);
    Rating rating = {.food_due_at = (int)last->result.ticks};
    int autopilot_moves = 0;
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
    int food_left = game_is_cleared(last, &last->result) ? 0 : last->quota - last->result.eaten;
    if (!game_has_ended(last, &last->result)) {
        const int moves = moves_to_food(last, last->result.eaten);
        rating.food_due_at = latest_meal(last) + moves;
        rating.moves += rating.food_due_at - (int)last->result.ticks;
        autopilot_moves += moves;
        food_left--;
    }
    /* Food that has not grown yet is taken to lie as far off as two cells are on average. */
    const int moves_to_come = food_left * (last->rules.size.width + last->rules.size.height) / 3;
    rating.moves += moves_to_come;
    autopilot_moves += moves_to_come;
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
