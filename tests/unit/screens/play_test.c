/* The phases of play and their timing, with made-up time. The first food is two cells ahead. */
#include "support/picture.h"
#include "support/rig.h"

static Rig *open_classic(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    return rig;
}

static int ticks(const Rig *rig)
{
    return (int)snake_board_ticks(rig_board(rig));
}

static SnakePoint head(const Rig *rig)
{
    return snake_board_segment(rig_board(rig), 0, 0);
}

static void it_waits_asleep_and_the_reverse_key_does_not_start_it(void)
{
    Rig *rig = open_classic();
    rig_keys(rig, "←aHpx");
    CHECK(rig_is_idle(rig));
    CHECK_INT(ticks(rig), 0);
    CHECK_HAS(rig_screen(rig), "Score 0");
    CHECK_HAS(rig_screen(rig), "Ready");
    rig_free(rig);
}

static void every_steering_key_and_space_make_the_first_move_at_once(void)
{
    static const struct {
        const char *key;
        int x, y;
    } starts[] = {{"↑", 10, 9},  {"w", 10, 9},  {"K", 10, 9},  {"↓", 10, 11}, {"S", 10, 11},
                  {"j", 10, 11}, {"→", 11, 10}, {"d", 11, 10}, {"l", 11, 10}, {" ", 11, 10}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Rig *rig = open_classic();
        rig_keys(rig, starts[i].key);
        CHECK_POINT(head(rig), starts[i].x, starts[i].y);
        CHECK_LACKS(rig_screen(rig), "Ready");
        rig_free(rig);
    }
}

static void two_keys_within_a_tick_make_a_u_turn(void)
{
    Rig *rig = open_classic();
    rig_keys(rig, " ↑←");
    CHECK_POINT(head(rig), 11, 10);
    rig_wait(rig, 240);
    CHECK_POINT(head(rig), 10, 9);
    rig_free(rig);
}

static void a_held_key_does_not_change_the_pace(void)
{
    Rig *rig = open_classic();
    for (int ms = 0; ms < 600; ms += 30) {
        rig_keys(rig, "→");
        rig_wait(rig, 30);
    }
    CHECK_INT(ticks(rig), 6);
    CHECK_INT(rig->wakeups, 5); /* the meal's effect has none of its own */
    rig_free(rig);
}

static void a_late_wake_up_does_not_drift_and_a_stall_is_not_made_up(void)
{
    Rig *rig = open_classic();
    const Time start = rig->now;
    rig_keys(rig, "↑");
    rig->now += MILLISECONDS(130);
    rig_step(rig);
    CHECK_INT(app_deadline(rig->app), start + MILLISECONDS(240));
    rig->now += MILLISECONDS(5000);
    rig_step(rig);
    CHECK_INT(ticks(rig), 3);
    CHECK_INT(app_deadline(rig->app), rig->now + MILLISECONDS(120));
    rig_free(rig);
}

static void speed_up_shortens_the_tick_and_a_restart_undoes_that(void)
{
    Rig *rig = rig_new();
    rig->settings.rules[MODE_CLASSIC].speed_up = true;
    rig_play(rig, MODE_CLASSIC);
    rig_eat(rig, 1);
    CHECK_INT(app_deadline(rig->app) - rig->now, MICROSECONDS(118800));
    rig_keys(rig, "pr↑");
    CHECK_INT(app_deadline(rig->app) - rig->now, MILLISECONDS(120));
    rig_free(rig);
}

static void a_pause_sleeps_forgets_queued_turns_and_ends_in_a_countdown(void)
{
    static const char *const pause_keys[] = {" ", "p", "\x1b"};
    for (int i = 0; i < COUNT_OF(pause_keys); i++) {
        Rig *rig = open_classic();
        rig_keys(rig, "↑←");
        rig_keys(rig, pause_keys[i]);
        rig_keys(rig, "↓\x1b");
        CHECK(rig_is_idle(rig));
        CHECK_HAS(rig_screen(rig), "Paused");
        rig_keys(rig, i == 0 ? "p" : " ");
        CHECK_HAS(rig_screen(rig), " 3 ");
        rig_wait(rig, 899);
        CHECK_INT(ticks(rig), 1);
        rig_wait(rig, 1);
        CHECK_POINT(head(rig), 10, 8);
        rig_free(rig);
    }
}

static void a_direction_ends_a_pause_at_once(void)
{
    Rig *rig = open_classic();
    rig_keys(rig, "↑p←");
    CHECK_POINT(head(rig), 9, 9);
    CHECK(!rig_is_idle(rig));
    rig_free(rig);
}

static void game_over_says_what_was_hit_and_ignores_late_keys(void)
{
    Rig *rig = open_classic();
    rig_eat(rig, 1);
    rig_crash(rig);
    rig_wait(rig, 499);
    rig_keys(rig, " ↑←↓→");
    CHECK(rig_is_idle(rig));
    CHECK_HAS(rig_screen(rig), "Game over");
    CHECK_HAS(rig_screen(rig), "You hit the wall");
    CHECK_HAS(rig_screen(rig), "New best!");
    CHECK_INT(rig_rank(rig), 1);
    rig_wait(rig, 1);
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "Score 0");
    CHECK_HAS(rig_screen(rig), "Best 1");
    rig_free(rig);
}

static void a_full_board_is_a_win(void)
{
    Rig *rig = rig_new();
    Bot bot;
    rig->settings.rules[MODE_CLASSIC].size.width = rig->settings.rules[MODE_CLASSIC].size.height =
        4;
    rig_play(rig, MODE_CLASSIC);
    bot_init(&bot, BOT_AUTOPILOT, rig_board(rig), 0, 1);
    while (snake_board_status(rig_board(rig)) == SNAKE_PLAYING) {
        rig_key(rig, 'p');
        rig_key(rig, PRESS_UP + (Key)bot_choose(&bot, rig_board(rig)));
    }
    CHECK_HAS(rig_screen(rig), "You win");
    CHECK_HAS(rig_screen(rig), "Score 13");
    bot_free(&bot);
    rig_free(rig);
}

static void a_small_window_holds_the_game_until_it_grows(void)
{
    Rig *rig = open_classic();
    rig_keys(rig, "↑");
    app_resize(rig->app, 20, 8, rig->now);
    rig_keys(rig, "← ");
    CHECK(rig_is_idle(rig));
    CHECK_HAS(rig_screen(rig), "too small");
    CHECK_HAS(rig_screen(rig), "22x13");
    CHECK_HAS(rig_screen(rig), "has 20x8");
    app_resize(rig->app, 22, 13, rig->now);
    CHECK_HAS(rig_screen(rig), "Paused");
    CHECK_POINT(head(rig), 10, 9);
    rig_free(rig);
}

static void help_pauses_and_lists_the_keys_in_force(void)
{
    Rig *rig = rig_new();
    Problem problem;
    CHECK(keymap_bind(&rig->settings.keymap, ACTION_LEFT, FIRST_PLAYER, span_of("q"), &problem));
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "↑q?");
    CHECK(rig_is_idle(rig) && !app_is_done(rig->app));
    CHECK_INT(rig_find(rig, "  ctrl-c  ").y, rig_find(rig, "save and quit").y);
    rig_keys(rig, "\x1b");
    CHECK_HAS(rig_screen(rig), "Paused");
    rig_free(rig);
}

static void a_game_that_was_quit_is_offered_and_comes_back_paused(void)
{
    Rig *rig = open_classic();
    rig_eat(rig, 2);
    const SnakePoint left_at = head(rig);
    rig_keys(rig, "q");
    CHECK(app_is_done(rig->app));
    rig_play(rig, MODE_CLASSIC);
    CHECK_HAS(rig_screen(rig), "c resumes saved game (2)");
    rig_keys(rig, "c");
    CHECK_HAS(rig_screen(rig), "Paused");
    CHECK_POINT(head(rig), left_at.x, left_at.y);
    rig_crash(rig);
    rig_keys(rig, "r");
    CHECK_LACKS(rig_screen(rig), "resumes");
    rig_free(rig);
}

static void a_notice_shows_until_a_key_is_pressed(void)
{
    Rig *rig = rig_new();
    notices_add(&rig->memory.notices, "config:3: `sise` is not a setting");
    rig_play(rig, MODE_CLASSIC);
    CHECK_HAS(rig_screen(rig), "config:3: `sise` is not a setting");
    rig_keys(rig, " p");
    CHECK_LACKS(rig_screen(rig), "config:3");
    rig_free(rig);
}

static void a_pause_and_the_end_of_a_life_are_saved_at_once(void)
{
    Rig *rig = open_classic();
    rig_eat(rig, 1);
    CHECK_INT(rig->memory.saves_written, 0);
    rig_keys(rig, "p");
    CHECK_INT(rig->memory.saves_written, 1);
    rig_play(rig, MODE_CAMPAIGN);
    rig_eat(rig, 1);
    const int before = rig->memory.saves_written;
    rig_crash(rig);
    CHECK_INT(rig->memory.saves_written, before + 1);
    rig_free(rig);
}

int main(void)
{
    RUN(it_waits_asleep_and_the_reverse_key_does_not_start_it);
    RUN(every_steering_key_and_space_make_the_first_move_at_once);
    RUN(two_keys_within_a_tick_make_a_u_turn);
    RUN(a_held_key_does_not_change_the_pace);
    RUN(a_late_wake_up_does_not_drift_and_a_stall_is_not_made_up);
    RUN(speed_up_shortens_the_tick_and_a_restart_undoes_that);
    RUN(a_pause_sleeps_forgets_queued_turns_and_ends_in_a_countdown);
    RUN(a_direction_ends_a_pause_at_once);
    RUN(game_over_says_what_was_hit_and_ignores_late_keys);
    RUN(a_full_board_is_a_win);
    RUN(a_small_window_holds_the_game_until_it_grows);
    RUN(help_pauses_and_lists_the_keys_in_force);
    RUN(a_game_that_was_quit_is_offered_and_comes_back_paused);
    RUN(a_notice_shows_until_a_key_is_pressed);
    RUN(a_pause_and_the_end_of_a_life_are_saved_at_once);
    return check_report();
}
