/* Where the game cannot start, it says why in one line and leaves the terminal alone. */
#include "terminal/harness/player.h"

#include <string.h>

#define REFUSES(command, status, reason) refuses(HERE, (command), (status), (reason))

static void refuses(Place place, const char *command, int status, const char *reason)
{
    Window *window = window_open("%s", command);
    window_exits(place, window, status);
    const char *output = buffer_span(&window->output).start;
    check_has(place, output, reason, true);
    check_has(place, output, "\033", false);
    check_int(place, strncmp(output, "snake: ", strlen("snake: ")), 0, output);
    check_text(place, strchr(output, '\n'), "\n");
    window_is_restored(place, window);
    window_close(window);
}

static void it_needs_a_terminal(void)
{
    REFUSES("snake < /dev/null", 1, "standard input is not a terminal");
    REFUSES("snake <&-", 1, "standard input is not a terminal");
    REFUSES("snake > output", 1, "standard output is not a terminal");
    REFUSES("snake demo >&-", 1, "standard output is not a terminal");
}

static void it_needs_to_know_the_terminal(void)
{
    REFUSES("-u TERM snake", 1, "TERM is not set");
    REFUSES("TERM= snake", 1, "TERM is not set");
    REFUSES("TERM=unknown snake", 1, "TERM=unknown ");
    REFUSES("TERM=dumb snake", 1, "TERM=dumb ");
    REFUSES("TERM=fixed-cursor snake", 1, "TERM=fixed-cursor cannot move the cursor");
}

/* ncurses also looks in the system's terminfo, so these are names that no terminal has. */
static void a_terminal_that_terminfo_lacks_is_taken_for_xterm(void)
{
    static const char *const names[] = {"xterm-of-the-future", "no-such-thing", "\033[2J"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Window *window = READY(window_open("TERM='%s' " SLOW_GAME, names[i]));
        player_step(window, "w");
        SEES_AT(window, "@", 10, 9);
        CHECK(grid_count_ink(&window->screen.grid, TINT_INDEXED) > 0);
        QUIT(window);
    }
}

static void a_wrong_option_is_named(void)
{
    REFUSES("snake --size 3x3", 2, "--size");
    REFUSES("snake --tick 0", 2, "--tick");
}

static void a_bad_file_is_named(void)
{
    home_append("bad.nsnake", "####\n#  #\n####\n");
    REFUSES("snake --level bad.nsnake", 1, "bad.nsnake");
    REFUSES("snake replay bad.nsnake", 1, "bad.nsnake");
    REFUSES("snake --record no/such/folder", 1, "no/such");
}

static void there_may_be_nothing_to_resume(void)
{
    REFUSES("snake resume", 1, "nothing to resume");
}

static void a_level_that_may_be_misread_says_so_on_screen(void)
{
    home_append("slip.nsnake",
                "start\n####################\n# @\n\n#\n#\n####################\nend\n");
    Window *window = READY(window_open("snake --level slip.nsnake"));
    SEES(window, "slip.nsnake:4: warning: this blank line counts as a row");
    QUIT(window);
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(it_needs_a_terminal);
    RUN_AT_HOME(it_needs_to_know_the_terminal);
    RUN_AT_HOME(a_terminal_that_terminfo_lacks_is_taken_for_xterm);
    RUN_AT_HOME(a_wrong_option_is_named);
    RUN_AT_HOME(a_bad_file_is_named);
    RUN_AT_HOME(there_may_be_nothing_to_resume);
    RUN_AT_HOME(a_level_that_may_be_misread_says_so_on_screen);
    return check_report();
}
