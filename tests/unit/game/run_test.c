/* Runs: the daily game, a campaign's lives and quotas, a match, and the names of score tables. */
#include "game/mode.h"
#include "game/scores.h"
#include "store/levels/level_catalog.h"
#include "support/check.h"
#include "support/runs.h"

static Campaign campaign;

static Run start(Record plan)
{
    Run run;
    campaign = level_catalog_campaign();
    run_start(&run, &plan, &campaign);
    return run;
}

static GameRecord *game_of(const Run *run)
{
    return record_last_game(&run->record);
}

static void the_speeds_are_the_documented_ticks(void)
{
    static const int ticks[] = {300, 240, 190, 150, 120, 95, 75, 60, 45};
    for (int speed = MIN_SPEED; speed <= MAX_SPEED; speed++) {
        CHECK_INT(speed_to_tick(speed), ticks[speed - 1]);
        CHECK_INT(speed_of_tick(ticks[speed - 1] + 3), speed);
    }
}

static void speed_up_takes_a_hundredth_for_each_food_down_to_half(void)
{
    Rules rules = rules_standard();
    CHECK_INT(rules_tick_us(&rules, 10), 120000);
    rules.speed_up = true;
    CHECK_INT(rules_tick_us(&rules, 1), 118800);
    CHECK_INT(rules_tick_us(&rules, 50), 60000);
    CHECK_INT(rules_tick_us(&rules, 51), 60000);
}

static void the_daily_game_is_the_same_whatever_the_settings(void)
{
    Record plan = plan_of(MODE_DAILY, 1);
    plan.games[0].rules =
        (Rules){.size = {9, 9}, .snakes = 1, .wrap = true, .bonus = true, .tick_ms = 50};
    Run run = start(plan);
    const Rules *rules = &game_of(&run)->rules;
    CHECK_INT(game_of(&run)->seed, 20260102);
    CHECK(rules->size.width == 20 && rules->size.height == 20 && rules->tick_ms == 120);
    CHECK(!rules->wrap && !rules->bonus);
    CHECK_TEXT(scores_table_name(&run.record).text, "daily 2026-01-02");
    run_free(&run);
}

static void each_rule_has_a_table_of_its_own(void)
{
    Record plan = plan_of(MODE_CLASSIC, 1);
    Rules *rules = &plan.games[0].rules;
    rules->size = (Size){30, 9};
    rules->tick_ms = 99;
    rules->wrap = rules->bonus = rules->grace = rules->speed_up = true;
    Run run = start(plan);
    CHECK_TEXT(scores_table_name(&run.record).text,
               "classic 30x9, wrap, tick 99, speed-up, bonus, grace");
    run_free(&run);
}

static void the_quota_leads_to_the_next_level_at_a_higher_pace(void)
{
    Run run = start(plan_of(MODE_CAMPAIGN, 1));
    run_eat(&run, 5);
    CHECK(!run_game_has_ended(&run));
    run_eat(&run, 6);
    CHECK(run_game_has_ended(&run));
    CHECK_INT(run_tick(&run), 0);
    run_next_game(&run);
    CHECK_TEXT(game_of(&run)->rules.level.name, "Pillars");
    CHECK_INT(game_of(&run)->quota, 7);
    CHECK_INT(game_of(&run)->rules.tick_ms, 117);
    CHECK_INT(standing_of(&run.record).score, 6);
    CHECK_TEXT(scores_table_name(&run.record).text, "campaign, speed 5");
    run_free(&run);
}

static void a_crash_costs_a_life_but_not_the_food_eaten(void)
{
    Run run = start(plan_of(MODE_CAMPAIGN, 1));
    for (int lives = 2; lives > 0; lives--) {
        run_eat(&run, 1);
        run_crash(&run);
        CHECK_INT(standing_of(&run.record).lives, lives);
        CHECK(record_is_worth_saving(&run.record));
        run_next_game(&run);
    }
    CHECK(game_of(&run)->stage == 1 && game_of(&run)->quota == 4);
    run_crash(&run);
    CHECK(scores_is_ranked(&run.record));
    CHECK(!standing_of(&run.record).victory && !record_is_worth_saving(&run.record));
    run_free(&run);
}

static void the_last_level_wins_the_campaign(void)
{
    Run run = start(plan_of(MODE_CAMPAIGN, 1));
    run.record.stages = 1;
    run_eat(&run, 6);
    CHECK(standing_of(&run.record).victory && standing_of(&run.record).finished);
    run_free(&run);
}

static void a_run_left_between_levels_resumes_on_the_next(void)
{
    Run run = start(plan_of(MODE_CAMPAIGN, 1));
    run_eat(&run, 6);
    Record record = run_into_record(&run);
    run_resume(&run, &record, &campaign);
    CHECK_INT(game_of(&run)->stage, 2);
    Record again = mode_plan_again(&run.record);
    CHECK_INT(again.games[0].stage, 2);
    CHECK_INT(again.games[0].rules.tick_ms, 120);
    record_free(&again);
    run_free(&run);
}

static void three_rounds_win_a_match_and_a_draw_counts_for_nobody(void)
{
    Run run = start(plan_of(MODE_DUEL, 1));
    while (run_tick(&run)) { /* both run into the far wall at once */
    }
    for (int won = 0; won < 3; won++) {
        const Standing standing = standing_of(&run.record);
        CHECK(!standing.finished && standing.rounds[0] == 0 && standing.rounds[1] == won);
        run_next_game(&run);
        snake_game_turn(run.game, 0, SNAKE_UP);
        while (run_tick(&run)) {
        }
    }
    CHECK(standing_of(&run.record).finished && !standing_of(&run.record).victory);
    CHECK_INT(game_of(&run)->seed, 4);
    CHECK(!scores_is_ranked(&run.record));
    run_free(&run);
}

int main(void)
{
    RUN(the_speeds_are_the_documented_ticks);
    RUN(speed_up_takes_a_hundredth_for_each_food_down_to_half);
    RUN(the_daily_game_is_the_same_whatever_the_settings);
    RUN(each_rule_has_a_table_of_its_own);
    RUN(the_quota_leads_to_the_next_level_at_a_higher_pace);
    RUN(a_crash_costs_a_life_but_not_the_food_eaten);
    RUN(the_last_level_wins_the_campaign);
    RUN(a_run_left_between_levels_resumes_on_the_next);
    RUN(three_rounds_win_a_match_and_a_draw_counts_for_nobody);
    return check_report();
}
