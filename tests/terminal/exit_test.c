/* Every way to end in the middle of a game: the terminal is put back, and the game is saved. */
#include "terminal/harness/player.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Leaves the snake running with a score, which nothing has saved yet. */
static Window *start_scoring(const char *command)
{
    home_renew();
    Window *window = READY(window_open("%s", command));
    window_type(window, "dpd");
    SEES(window, "Score 1 ");
    return window;
}

static void check_saved(Place place)
{
    player_runs(place, "snake replay --check --json", 0, "\"score\":1,");
    Window *window = window_open("snake resume --ascii");
    window_sees(place, window, "Paused");
    window_sees(place, window, "Score 1 ");
    player_sees_at(place, window, "*", (Position){12, 15});
    window_close(window);
}

static void check_ends_well(Place place, Window *window, int status)
{
    window_exits(place, window, status);
    window_is_restored(place, window);
    window_close(window);
    check_saved(place);
}

static void q_saves_and_says_so(void)
{
    Window *window = start_scoring(SLOW_GAME);
    window_type(window, "q");
    SEES(window, "snake resume");
    check_ends_well(HERE, window, 0);
}

static void ctrl_c_and_ctrl_backslash_save(void)
{
    Window *window = start_scoring(SLOW_GAME);
    window_type(window, "\003");
    check_ends_well(HERE, window, KILLED_BY + SIGINT);

    window = start_scoring(SLOW_GAME);
    window_type(window, "\034");
    check_ends_well(HERE, window, KILLED_BY + SIGQUIT);
}

static void a_signal_saves_and_is_died_of(void)
{
    static const int numbers[] = {SIGTERM, SIGHUP,  SIGUSR1, SIGUSR2,
                                  SIGALRM, SIGPIPE, SIGXCPU, SIGVTALRM};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        Window *window = start_scoring(SLOW_GAME);
        window_signal(window, numbers[i]);
        check_ends_well(HERE, window, KILLED_BY + numbers[i]);
    }
}

static void a_crash_restores_the_terminal(void)
{
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        Window *window = start_scoring(SLOW_GAME);
        window_signal(window, numbers[i]);
        EXITS(window, KILLED_BY + numbers[i]);
        IS_RESTORED(window);
        window_close(window);
    }
}

static void a_hang_up_saves(void)
{
    Window *window = start_scoring(SLOW_GAME);
    pty_hang_up(&window->pty);
    EXITS(window, KILLED_BY + SIGHUP);
    window_close(window);
    check_saved(HERE);
}

static void a_terminal_that_vanishes_without_a_signal_ends_it_too(void)
{
    Window *window = start_scoring("sh -c 'trap \"\" HUP; exec " SLOW_GAME " 2> errors'");
    pty_hang_up(&window->pty);
    EXITS(window, 1);
    window_close(window);
    PRINTS("cat errors", 0, "snake: the terminal has gone away");
    check_saved(HERE);
}

static void a_stalled_link_does_not_keep_it_from_ending(void)
{
    /* A fault in the settings gives it something to say on standard error too. */
    Window *window = start_scoring("XDG_CONFIG_HOME=\"$HOME\" sh -c '"
                                   "mkdir snake; echo rubbish > snake/config; exec " SLOW_GAME "'");
    window_stall(window, true);
    window_type(window, "s");
    window_signal(window, SIGTERM);
    EXITS(window, KILLED_BY + SIGTERM);
    window_close(window);
    check_saved(HERE);
}

/* Holding the lock on its files stands in for a slow disk. */
static void a_slow_save_is_not_taken_for_a_stalled_link(void)
{
    enum { LONGER_THAN_ITS_PATIENCE_MS = 1300 };
    Window *window = start_scoring(SLOW_GAME);
    const int lock = open(".local/share/snake/lock", O_RDWR | O_CREAT | O_CLOEXEC, S_IRWXU);
    CHECK_INT(flock(lock, LOCK_EX), 0);
    window_signal(window, SIGTERM);
    window_watch(window, LONGER_THAN_ITS_PATIENCE_MS);
    CHECK(!pty_has_ended(&window->pty));
    close(lock);
    check_ends_well(HERE, window, KILLED_BY + SIGTERM);
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN(q_saves_and_says_so);
    RUN(ctrl_c_and_ctrl_backslash_save);
    RUN(a_signal_saves_and_is_died_of);
    RUN(a_crash_restores_the_terminal);
    RUN(a_hang_up_saves);
    RUN(a_terminal_that_vanishes_without_a_signal_ends_it_too);
    RUN(a_stalled_link_does_not_keep_it_from_ending);
    RUN(a_slow_save_is_not_taken_for_a_stalled_link);
    return check_report();
}
