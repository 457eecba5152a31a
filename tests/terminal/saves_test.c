/* What one run of the game leaves for the next: saves, scores, replays, and files gone wrong. */
#include "terminal/harness/player.h"

#include <sys/stat.h>

static void leave_a_game_of_one_point(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    player_step(window, "dds");
    QUIT(window);
}

/* The snake eats once on its way into the wall. */
static void finish_a_game_of_one_point(const char *command)
{
    Window *window = READY(window_open("%s", command));
    window_type(window, "d");
    SEES(window, "Game over");
    QUIT(window);
}

static void a_game_comes_back_as_it_was(void)
{
    leave_a_game_of_one_point();
    Window *window = READY(window_open("snake resume --ascii"));
    Window *model = READY(window_open("XDG_DATA_HOME=\"$HOME/model\" " SLOW_GAME));
    player_step(model, "dds");
    SEES_AT(model, "@", 12, 11);
    SEES(model, "Paused");
    SEES_SAME(window, model);

    player_step(window, "ssss");
    player_step(model, "ssss");
    SEES(model, "Score 2 ");
    SEES_SAME(window, model); /* down to the food still to come */
    window_close(model);
    window_close(window);
}

static void the_ready_screen_offers_the_save(void)
{
    leave_a_game_of_one_point();
    Window *window = window_open("snake --ascii");
    SEES(window, "c resumes");
    window_type(window, "c");
    SEES(window, "Paused");
    SEES_AT(window, "@", 12, 11);
    window_close(window);
}

static void a_save_is_played_in_one_terminal_at_a_time(void)
{
    leave_a_game_of_one_point();
    Window *first = READY(window_open("snake resume"));
    PRINTS("snake resume", 1, "another terminal");
    window_signal(first, SIGKILL); /* even this must free it */
    EXITS(first, KILLED_BY + SIGKILL);
    window_close(first);

    Window *second = window_open("snake resume");
    SEES(second, "Score 1 ");
    window_close(second);
}

static void a_game_that_has_ended_cannot_be_resumed(void)
{
    leave_a_game_of_one_point();
    Window *window = READY(window_open("snake resume"));
    player_step(window, "ddddddddd");
    SEES(window, "Game over");
    QUIT(window);
    PRINTS("snake resume", 1, "no saved game");
}

static void a_finished_game_is_scored_and_can_be_watched(void)
{
    finish_a_game_of_one_point(FAST_GAME);
    PRINTS("snake scores --json", 0, "\"score\":1,");
    PRINTS("snake replay .local/share/snake/replays/* --check", 0, "");

    Window *window = window_open("snake replay --ascii");
    SEES(window, "Game over");
    SEES(window, "Score 1 ");
    SEES_AT(window, "@", 19, 10);
    QUIT(window);
}

static void a_game_is_recorded_where_asked(void)
{
    finish_a_game_of_one_point(FAST_GAME " --record mine.replay");
    PRINTS("snake replay mine.replay --check --json", 0, "\"status\":\"dead\",\"ticks\":10,");
}

static void a_fault_in_the_settings_is_seen_in_play_and_after(void)
{
    home_append(".config/snake/config", "seed = 15\nspeed = warp\n");
    Window *window = READY(window_open_sized(200, 30, "snake --ascii"));
    SEES(window, "config:2:");
    SEES_AT(window, "*", 12, 10);
    window_type(window, "q");
    EXITS(window, 0);
    IS_RESTORED(window);
    SEES(window, "config:2:");
    window_close(window);
}

static void a_damaged_score_file_keeps_the_best(void)
{
    finish_a_game_of_one_point(FAST_GAME);
    home_append(".local/share/snake/scores", "\033]0;rubbish\007\n");
    Window *window = READY(window_open(FAST_GAME));
    SEES(window, "Best 1 ");
    SEES(window, "damaged");
    window_close(window);
}

static void check_plays_without_saving(const char *variables)
{
    const char *notice = "cannot save";
    Window *window = READY(window_open("%s " FAST_GAME, variables));
    SEES(window, notice);
    window_type(window, "d");
    SEES(window, "Game over");
    const size_t told = window->output.length;
    CHECK(!window_shows(window, notice));
    window_type(window, "rdpdq");
    EXITS(window, 0);
    CHECK_LACKS(window->output.text + told, notice);
    CHECK_LACKS(window->output.text + told, "Saved");
    window_close(window);
}

static void without_a_home_it_plays_and_says_so_once(void)
{
    check_plays_without_saving("-u HOME");
    check_plays_without_saving("HOME=\"$HOME/gone\"");
    /* Permissions would not stop root, but a file in the place of a folder stops anyone. */
    home_append(".local", "");
    check_plays_without_saving("");
}

static void an_empty_or_relative_xdg_folder_means_the_default(void)
{
    finish_a_game_of_one_point("XDG_DATA_HOME=relative " FAST_GAME);
    PRINTS("XDG_DATA_HOME= snake scores --json", 0, "/.local/share/snake/");
}

static void both_games_are_recorded_and_the_player_hears_where(void)
{
    Window *window = READY(window_open(FAST_GAME " --record mine.replay"));
    window_type(window, "d");
    SEES(window, "Game over");
    window_type(window, "rwq");
    EXITS(window, 0);
    SEES(window, "Game 1 is recorded in mine.replay");
    SEES(window, "Game 2 is recorded in mine-2.replay");
    window_close(window);
    PRINTS("snake replay mine.replay --check", 0, "10 ticks, dead");
    PRINTS("snake replay mine-2.replay --check", 0, "playing");
}

static void a_game_that_cannot_be_saved_is_reported_on_exit(void)
{
    home_append(".local/share/snake/saves", "");
    Window *window = READY(window_open(SLOW_GAME));
    player_step(window, "dds");
    window_type(window, "q");
    EXITS(window, 0);
    SEES(window, "score 1 was not saved");
    window_close(window);
}

static void a_loss_that_a_late_key_has_wiped_off_is_reported_on_exit(void)
{
    home_append(".local/share/snake/replays", "");
    Window *window = READY(window_open_sized(200, 30, FAST_GAME " --record mine.replay"));
    home_append("mine.replay/in-the-way", "");
    window_type(window, "d");
    SEES(window, "score 1 was not saved");
    SEES(window, "cannot record");
    window_type(window, "wq");
    EXITS(window, 1);
    SEES(window, "snake: the classic game with score 1 was not saved");
    SEES(window, "snake: cannot record");
    window_close(window);
}

static void a_pipe_in_the_place_of_the_settings_is_not_waited_for(void)
{
    home_append(".config/snake/other", "");
    CHECK(mkfifo(".config/snake/config", 0600) == 0);
    Window *window = READY(window_open_sized(200, 30, SLOW_GAME));
    SEES(window, "this is a pipe");
    window_close(window);
}

static void a_recording_to_the_terminal_waits_until_the_board_has_gone(void)
{
    Window *window = READY(window_open_sized(80, 40, FAST_GAME " --record /dev/stdout"));
    window_type(window, "d");
    SEES(window, "Game over");
    window_type(window, "q");
    EXITS(window, 0);
    SEES(window, "moves = R10");
    window_close(window);
}

/* A save fixes the day, and so the food. */
static void a_daily_game_leaves_a_line_to_paste(void)
{
    home_append(".local/share/snake/saves/000000001.replay",
                "format = snake replay 1\nmode = daily\ndate = 2026-01-02\ngame = 1\n"
                "size = 20x20\nwrap = no\nbonus = no\ngrace = no\ntick = 120\nspeed-up = no\n"
                "seed = 20260102\nmoves = R U7 L10 D17\n");
    Window *window = READY(window_open("snake resume"));
    window_type(window, " ");
    SEES(window, "Game over");
    window_type(window, "q");
    EXITS(window, 0);
    SEES(window, "Snake daily 2026-01-02: 2 points. Your turn: snake --daily");
    window_close(window);
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(a_game_comes_back_as_it_was);
    RUN_AT_HOME(the_ready_screen_offers_the_save);
    RUN_AT_HOME(a_save_is_played_in_one_terminal_at_a_time);
    RUN_AT_HOME(a_game_that_has_ended_cannot_be_resumed);
    RUN_AT_HOME(a_finished_game_is_scored_and_can_be_watched);
    RUN_AT_HOME(a_game_is_recorded_where_asked);
    RUN_AT_HOME(a_fault_in_the_settings_is_seen_in_play_and_after);
    RUN_AT_HOME(a_damaged_score_file_keeps_the_best);
    RUN_AT_HOME(without_a_home_it_plays_and_says_so_once);
    RUN_AT_HOME(an_empty_or_relative_xdg_folder_means_the_default);
    RUN_AT_HOME(both_games_are_recorded_and_the_player_hears_where);
    RUN_AT_HOME(a_game_that_cannot_be_saved_is_reported_on_exit);
    RUN_AT_HOME(a_loss_that_a_late_key_has_wiped_off_is_reported_on_exit);
    RUN_AT_HOME(a_pipe_in_the_place_of_the_settings_is_not_waited_for);
    RUN_AT_HOME(a_recording_to_the_terminal_waits_until_the_board_has_gone);
    RUN_AT_HOME(a_daily_game_leaves_a_line_to_paste);
    return check_report();
}
