/* What the daily game shows: its ghost, the lead over it and the streak. */
#include "support/check.h"
#include "support/rig.h"
#include "support/runs.h"

static void finish_today(Rig *rig, int score)
{
    rig_play(rig, MODE_DAILY);
    rig_eat(rig, score);
    rig_crash(rig);
}

static void the_ready_screen_says_what_the_ghost_is(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_DAILY);
    CHECK_HAS(rig_screen(rig), "will return as a ghost");
    finish_today(rig, 2);
    rig_keys(rig, "r");
    CHECK_HAS(rig_screen(rig), "The ghost is your best today: 2");
    rig_open(rig, &(Opening){OPEN_PLAN, plan_of(MODE_CLASSIC, 0), .ghost = finished_record(3)});
    CHECK_HAS(rig_screen(rig), "The ghost is a recorded game: 3");
    rig_play(rig, MODE_CLASSIC);
    CHECK_LACKS(rig_screen(rig), "ghost");
    rig_free(rig);
}

static void the_lead_is_over_the_ghost_as_it_is_now(void)
{
    Rig *rig = rig_new();
    finish_today(rig, 2);
    CHECK_LACKS(rig_screen(rig), "Lead");
    rig_keys(rig, "r");
    rig_eat(rig, 1); /* on the ghost's own way */
    CHECK_HAS(rig_screen(rig), "Lead 0");
    rig_eat(rig, 5);
    CHECK_HAS(rig_screen(rig), "Lead +3");
    app_resize(rig->app, 30, 16, rig->now);
    CHECK_HAS(rig_screen(rig), " +3 ");
    app_resize(rig->app, 80, 24, rig->now);

    rig_open(rig, &(Opening){OPEN_PLAN, plan_of(MODE_CLASSIC, 0), .ghost = finished_record(3)});
    rig_keys(rig, "↑");
    rig_step(rig);
    CHECK_HAS(rig_screen(rig), "Lead -1");
    rig_free(rig);
}

static void the_streak_grows_once_a_day(void)
{
    Rig *rig = rig_new();
    rig->display.width = 120; /* so that no line is wrapped */
    finish_today(rig, 1);
    rig->memory.today.day++;
    rig_play(rig, MODE_DAILY);
    CHECK_HAS(rig_screen(rig), "1-day streak");
    for (int score = 3; score >= 2; score--) {
        finish_today(rig, score);
        CHECK_HAS(rig_screen(rig), "2-day streak");
    }
    CHECK_HAS(rig->memory.exit_report.daily_line.text, "2026-01-03: 3 points, 2 days in a row");
    rig->memory.today.day += 2;
    rig_play(rig, MODE_DAILY);
    CHECK_LACKS(rig_screen(rig), "streak");
    rig_free(rig);
}

int main(void)
{
    RUN(the_ready_screen_says_what_the_ghost_is);
    RUN(the_lead_is_over_the_ghost_as_it_is_now);
    RUN(the_streak_grows_once_a_day);
    return check_report();
}
