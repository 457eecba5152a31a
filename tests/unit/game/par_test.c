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

static int stars_of(const Run *run)
{
    const Rating rating = par_rate(&run->record);
    return par_stars(&rating, record_last_game(&run->record));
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

static int stars_after_laps(int laps)
{
    Run run = start();
    dawdle(&run, laps);
    clear_level(&run);
    const int stars = stars_of(&run);
    run_free(&run);
    return stars;
}

static void par_is_a_fifth_more_than_the_autopilot_takes(void)
{
    const Rating rating = rate_after_laps(0);
    CHECK(rating.moves > 0);
    /* One that takes over afresh at each food may go a step or two further. */
    CHECK(rating.par >= rating.moves * 6 / 5 && rating.par <= rating.moves * 5 / 4);
    CHECK_INT(stars_after_laps(0), 3);
}

static void wasted_moves_cost_stars_and_leave_par_as_it_was(void)
{
    const Rating best = rate_after_laps(0);
    const int spare_laps[] = {(best.par - best.moves) / 4, (best.par * 3 / 2 - best.moves) / 4};
    for (int i = 0; i < COUNT_OF(spare_laps); i++) {
        CHECK_INT(stars_after_laps(spare_laps[i]), 3 - i);
        const Rating slower = rate_after_laps(spare_laps[i] + 1);
        CHECK_INT(stars_after_laps(spare_laps[i] + 1), 2 - i);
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

static void a_level_that_cost_a_life_earns_two_stars_at_most(void)
{
    Run run = start();
    run_crash(&run);
    CHECK_INT(stars_of(&run), 2);
    run_next_game(&run);
    const Rating rating = clear_level(&run);
    CHECK(rating.moves <= rating.par);
    CHECK_INT(stars_of(&run), 2);
    run_next_game(&run);
    clear_level(&run);
    CHECK_INT(stars_of(&run), 3);
    run_free(&run);
}

static void the_forecast_holds_for_good_play_and_falls_as_moves_are_wasted(void)
{
    Run run = start();
    run_seat(&run, 0, (Player){.kind = PLAYER_BOT, .bot = BOT_AUTOPILOT});
    while (run_tick(&run)) {
        CHECK_INT(stars_of(&run), 3);
    }
    run_free(&run);

    run = start();
    const Rating at_start = par_rate(&run.record);
    int stars = MAX_STARS;
    for (int lap = 0; lap < at_start.par / 4; lap++) {
        dawdle(&run, 1);
        const int now = par_stars(&at_start, record_last_game(&run.record));
        CHECK(now == stars || now == stars - 1);
        CHECK_INT(stars_of(&run), now);
        stars = now;
    }
    CHECK_INT(stars, 1);
    run_free(&run);
}

int main(void)
{
    RUN(par_is_a_fifth_more_than_the_autopilot_takes);
    RUN(wasted_moves_cost_stars_and_leave_par_as_it_was);
    RUN(every_life_on_the_level_counts_and_no_other_level);
    RUN(a_level_that_cost_a_life_earns_two_stars_at_most);
    RUN(the_forecast_holds_for_good_play_and_falls_as_moves_are_wasted);
    return check_report();
}
