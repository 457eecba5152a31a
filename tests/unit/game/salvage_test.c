/* Cutting a damaged record back to where it can be played on. */
#include "game/playback.h"
#include "game/salvage.h"
#include "store/levels/level_catalog.h"
#include "store/levels/level_format.h"
#include "support/check.h"
#include "support/runs.h"

static Problem problem;

static Run start(Mode mode, const Campaign *campaign)
{
    Run run;
    Record plan = plan_of(mode, 15);
    plan.games[0].stage = campaign ? 1 : 0;
    run_start(&run, &plan, campaign);
    return run;
}

/* Whether the next few ticks go by with no key pressed. */
static bool lasts(Record *record, int ticks)
{
    Run run;
    run_resume(&run, record, NULL);
    for (int tick = 0; tick < ticks; tick++) {
        run_tick(&run);
    }
    const bool alive = !run_game_has_ended(&run);
    run_free(&run);
    return alive;
}

static void a_stretch_that_runs_into_the_wall_costs_only_its_end(void)
{
    Run run = start(MODE_CLASSIC, NULL);
    run_seat(&run, 0, (Player){.kind = PLAYER_BOT, .bot = BOT_AUTOPILOT});
    for (int tick = 0; tick < 5000; tick++) {
        run_tick(&run);
    }
    Record record = run_into_record(&run);
    const int score = standing_of(&record).score;
    MoveLog *moves = &record.games[0].moves[0];
    moves->stretches[moves->count - 3].ticks += 80;
    moves->ticks += 80;

    record_salvage(&record);
    CHECK(playback_check(&record, &problem) && !standing_of(&record).finished);
    CHECK(record_ticks(&record) > 4900 && standing_of(&record).score >= score - 5);
    record_free(&record);
}

static Record salvage_after_going_straight(int score)
{
    Record record = unfinished_record(score);
    MoveLog *moves = &record.games[0].moves[0];
    move_log_add(moves, moves->stretches[moves->count - 1].heading, 90);
    record_salvage(&record);
    return record;
}

static void there_is_time_to_turn_away_from_the_crash(void)
{
    Record record = salvage_after_going_straight(1);
    CHECK(lasts(&record, 3));
}

static void food_just_before_the_crash_is_kept(void)
{
    for (int score = 1; score <= 8; score++) {
        Record record = salvage_after_going_straight(score);
        CHECK(standing_of(&record).score >= score && !standing_of(&record).finished);
        record_free(&record);
    }
}

/* Going right from the start leads into a passage with no room to turn round. */
static void a_snake_is_not_left_in_a_blind_alley(void)
{
    static const char drawing[] = "start\n"
                                  "############\n"
                                  "#    #######\n"
                                  "#  @       #\n"
                                  "#    #######\n"
                                  "#    #######\n"
                                  "############\n"
                                  "end\n";
    Level level;
    Record plan = plan_of(MODE_CLASSIC, 15);
    CHECK(level_parse(span_of(drawing), "alley", WRAP_UNSAID, &level, &problem));
    rules_use_level(&plan.games[0].rules, &level);
    move_log_add(&plan.games[0].moves[0], SNAKE_RIGHT, 20);
    record_salvage(&plan);
    CHECK(plan.games[0].result.heads[0].x <= 3);
    record_free(&plan);
}

static void the_games_before_the_damage_are_kept_whole(void)
{
    const Campaign campaign = level_catalog_campaign();
    Run run = start(MODE_CAMPAIGN, &campaign);
    for (int game = 0; game < 2; game++) {
        run_eat(&run, 99);
        run_next_game(&run);
    }
    run_eat(&run, 1);
    Record record = run_into_record(&run);
    const Result first = record.games[0].result;
    move_log_cut(&record.games[1].moves[0], record.games[1].moves[0].ticks - 1);

    record_salvage(&record);
    CHECK(playback_check(&record, &problem));
    CHECK_INT(record.count, 2);
    CHECK(result_equal(&record.games[0].result, &first));
    CHECK_INT(record.games[1].result.eaten, record.games[1].quota - 1);
    CHECK_INT(standing_of(&record).lives, MOST_LIVES);
    record_free(&record);
}

static void a_round_goes_back_to_the_last_move_that_both_snakes_have(void)
{
    Run run = start(MODE_DUEL, NULL);
    for (int tick = 0; tick < 5; tick++) {
        run_tick(&run);
    }
    Record record = run_into_record(&run);
    move_log_cut(&record.games[0].moves[1], 3);
    record_salvage(&record);
    CHECK(playback_check(&record, &problem));
    CHECK_INT(record_ticks(&record), 3);
    record_free(&record);
}

int main(void)
{
    RUN(a_stretch_that_runs_into_the_wall_costs_only_its_end);
    RUN(there_is_time_to_turn_away_from_the_crash);
    RUN(food_just_before_the_crash_is_kept);
    RUN(a_snake_is_not_left_in_a_blind_alley);
    RUN(the_games_before_the_damage_are_kept_whole);
    RUN(a_round_goes_back_to_the_last_move_that_both_snakes_have);
    return check_report();
}
