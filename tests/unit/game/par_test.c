/* Par and stars: a cleared level against the autopilot's way to the same food. */
#include "game/par.h"
#include "support/check.h"
#include "support/runs.h"

/* Wide enough to circle in without meeting any food: see `dawdle`. */
static void load_field(int stage, Level *level)
{
    (void)stage;
    *level = (Level){.name = "Field", .width = 40, .height = 30, .start = {20, 15}};
}

static Run start(void)
{
    static const Campaign campaign = {.stages = 2, .load = load_field};
    Record plan = plan_of(MODE_CAMPAIGN, 1);
    Run run;
    run_start(&run, &plan, &campaign);
    return run;
}

/* Goes round four cells, and ends where it began. */
static void dawdle(Run *run, int laps)
{
    const int heading = (int)snake_board_heading(run_board(run), 0);
    for (int move = 1; move <= 4 * laps; move++) {
        snake_game_turn(run->game, 0, (SnakeDirection)((heading + move) % SNAKE_DIRECTIONS));
        CHECK(!(run_tick(run) & (SNAKE_EVENT_ATE | SNAKE_EVENT_CRASHED)));
    }
}

static Rating clear_level(Run *run)
{
    run_seat(run, 0, (Player){.kind = PLAYER_BOT, .bot = BOT_AUTOPILOT});
    run_to_end(run);
    const GameRecord *game = record_last_game(&run->record);
    CHECK(game_is_cleared(game, &game->result));
    return par_rate(&run->record);
}

static Rating rate_after_laps(int laps)
{
    Run run = start();
    dawdle(&run, laps);
    const Rating rating = clear_level(&run);
    run_free(&run);
    return rating;
}

static void par_is_a_fifth_more_than_the_autopilot_takes(void)
{
    const Rating rating = rate_after_laps(0);
    CHECK(rating.moves > 0);
    /* One that takes over afresh at each food may go a step or two further. */
    CHECK(rating.par >= rating.moves * 6 / 5 && rating.par <= rating.moves * 5 / 4);
    CHECK_INT(rating.stars, 3);
}

static void wasted_moves_cost_stars_and_leave_par_as_it_was(void)
{
    const Rating best = rate_after_laps(0);
    const int spare_laps[] = {(best.par - best.moves) / 4, (best.par * 3 / 2 - best.moves) / 4};
    for (int i = 0; i < COUNT_OF(spare_laps); i++) {
        CHECK_INT(rate_after_laps(spare_laps[i]).stars, 3 - i);
        const Rating slower = rate_after_laps(spare_laps[i] + 1);
        CHECK_INT(slower.stars, 2 - i);
        CHECK_INT(slower.par, best.par);
        CHECK_INT(slower.moves, best.moves + 4 * (spare_laps[i] + 1));
    }
}

static void every_life_on_the_level_counts_and_no_other_level(void)
{
    Run run = start();
    run_eat(&run, 2);
    run_crash(&run);
    run_next_game(&run);
    const Rating first = clear_level(&run);
    const GameRecord *games = run.record.games;
    CHECK_INT(first.moves, games[0].result.ticks + games[1].result.ticks);
    CHECK(first.par > (int)games[1].result.ticks * 6 / 5);
    run_next_game(&run);
    const Rating second = clear_level(&run);
    CHECK_INT(second.moves, record_last_game(&run.record)->result.ticks);
    run_free(&run);
}

int main(void)
{
    RUN(par_is_a_fifth_more_than_the_autopilot_takes);
    RUN(wasted_moves_cost_stars_and_leave_par_as_it_was);
    RUN(every_life_on_the_level_counts_and_no_other_level);
    return check_report();
}
