/* A quick pass through each mode. Their rules and screens have unit tests. */
#include "terminal/harness/player.h"

static void the_campaign_finds_its_levels_in_any_folder(void)
{
    Window *window = READY(window_open("snake campaign --ascii --seed 1"));
    SEES(window, "Level 1: Pond");
    SEES(window, "# # #");
    player_step(window, "ssssssss");
    SEES(window, "2 lives left");
    QUIT(window);
}

static void a_duel_counts_down_and_plays_a_round(void)
{
    Window *window = window_open("snake duel --ascii --rival easy --tick 10 --seed 1");
    SEES(window, "Duel");
    window_type(window, " ");
    SEES(window, "the round");
    QUIT(window);
}

static void a_duel_takes_a_level_from_the_command_line_only(void)
{
    home_append(".config/snake/config", "level = pond\n");
    Window *window = window_open("snake duel --ascii --seed 1");
    SEES(window, "o-o-@"); /* on a level it would be one cell */
    QUIT(window);
    window = window_open("snake duel --ascii --seed 1 --level rooms");
    SEES(window, "# # # # #");
    QUIT(window);
}

static void the_demo_plays_by_itself(void)
{
    Window *window = READY(window_open("snake demo --size 6x6 --tick 10"));
    window_type(window, "+++");
    SEES(window, "Board filled");
    QUIT(window);
}

static void the_daily_game_is_played_to_its_end(void)
{
    Window *window = READY(window_open("snake --daily --ascii"));
    SEES(window, "Daily 2");
    player_step(window, "dddddddddd");
    SEES(window, "Game over");
    QUIT(window);
    PRINTS("cat .local/share/snake/last.replay", 0, "daily");
}

static void a_ghost_runs_beside_the_snake(void)
{
    PRINTS("snake sim --seed 15 --moves U...... --record ghost.replay", 0, "");
    Window *window = READY(window_open("snake --ascii --tick 2000 --ghost ghost.replay"));
    player_step(window, "dddd");
    SEES_AT(window, "@", 14, 10);
    SEES(window, "Score 1 ");
    window_type(window, "d"); /* the pause's panel could hide the ghost */
    SEES_AT(window, ".", 10, 5);
    QUIT(window);
}

static void sim_shows_a_progress_bar_on_a_terminal_and_clears_it(void)
{
    Window *window = window_open("snake sim --bot autopilot --size 6 --games 4");
    SEES(window, "games 4, wins 4");
    EXITS(window, 0);
    CHECK_HAS(window->output.text, "] 2/4");
    CHECK(!window_shows(window, "/4"));
    window_close(window);
}

static void a_program_in_a_party_reaches_neither_the_screen_nor_the_exit(void)
{
    home_append("bot.sh",
                "echo $$ >pid; echo noise >&2; echo noise >/dev/tty; echo U; exec sleep 99\n");
    Window *window = window_open("snake party --ascii --tick 10 --seed 1 --player human "
                                 "--player 'run=exec sh bot.sh' --player greedy");
    SEES(window, "first to 3");
    window_type(window, " ");
    SEES(window, "does not answer in time");
    CHECK_LACKS(window->output.text, "noise");
    QUIT(window);
    PRINTS("sh -c 'kill -0 $(cat pid) 2>&- || echo ended'", 0, "ended");
}

static void a_program_runs_to_its_end_when_the_party_is_quit(void)
{
    home_append("bot.sh", "while read -r line; do echo .; done\n"
                          "echo .; echo goodbye >&2; echo ended >end\n");
    Window *window = window_open("snake party --ascii --player human --player 'run=sh bot.sh'");
    SEES(window, "first to 3");
    QUIT(window);
    PRINTS("cat end", 0, "ended");
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(the_campaign_finds_its_levels_in_any_folder);
    RUN_AT_HOME(a_duel_counts_down_and_plays_a_round);
    RUN_AT_HOME(a_duel_takes_a_level_from_the_command_line_only);
    RUN_AT_HOME(the_demo_plays_by_itself);
    RUN_AT_HOME(the_daily_game_is_played_to_its_end);
    RUN_AT_HOME(a_ghost_runs_beside_the_snake);
    RUN_AT_HOME(sim_shows_a_progress_bar_on_a_terminal_and_clears_it);
    RUN_AT_HOME(a_program_in_a_party_reaches_neither_the_screen_nor_the_exit);
    RUN_AT_HOME(a_program_runs_to_its_end_when_the_party_is_quit);
    return check_report();
}
