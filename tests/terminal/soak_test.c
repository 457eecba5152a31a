/* Random keys, sizes and signals, and then a clean exit. In a sanitizer build, a leak or a stray
 * access changes the status. The argument, if any, is the number of rounds. */
#include "terminal/harness/player.h"

#include "core/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { EVENTS_A_ROUND = 400 };

static const char *const commands[] = {
    "snake --tick 10 --wrap --bonus",       "LANG=C snake --tick 10 --size 6x5 --grace --speed-up",
    "snake campaign --tick 10 --theme lcd", "NO_COLOR=1 snake duel --tick 10",
    "snake --daily --theme colorblind",     "snake --tick 10 --size 60x40",
};

static uint64_t rounds = COUNT_OF(commands);

static void type_a_key(Window *window, Random *random)
{
    /* The menu is left at once, as random keys in Join would call a random host. The state
     * machine's fuzz target visits its pages, with links in memory. */
    /* clang-format off */
    static const char *const keys[] = {
        "w", "a", "s", "d", "\033[A", "\033[B", "\033OC", "\033OD", "b",
        " ", " ", "\r", "\r", "\033", "\014", "\032", "p", "r", "c", "t", "m\033[B\033\033", "?",
        "+", "-", "v", "é", "\303", "\033[", "\023", "\004", "\177", "ц",
        "\033[O", "\033[200~q\033[201~", "\033]0;x\a", "\033[<0;9;9M",
        "\033[<65;9;9M", "\033[6~",
    };
    /* clang-format on */
    window_type(window, keys[random_below(random, COUNT_OF(keys))]);
}

static void disturb(Window *window, Random *random)
{
    static const int signals[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGSTOP};
    const int choice = random_below(random, 40);
    if (choice == 0) {
        const int width = 1 + random_below(random, GRID_WIDTH);
        window_resize(window, width, 1 + random_below(random, GRID_HEIGHT));
    } else if (choice == 1) {
        window_resize(window, 80, 24);
    } else if (choice == 2) {
        window_signal(window, signals[random_below(random, COUNT_OF(signals))]);
        window_watch(window, 1);
        window_signal(window, SIGCONT);
    } else if (choice < 12) {
        window_watch(window, 1 + random_below(random, 4)); /* which lets ticks happen */
    } else {
        type_a_key(window, random);
    }
}

/* A half-typed sequence can swallow one `q`, and so can a Ctrl-Z that overtakes it. */
static bool has_quit(Window *window, const void *unused)
{
    (void)unused;
    window_type(window, "q");
    window_watch(window, 50);
    return pty_has_ended(&window->pty);
}

static void soak(uint64_t round)
{
    printf("round %d\n", (int)round);
    Random random = {round};
    /* Keys typed while Ctrl-Z has handed the terminal back would be echoed on the main screen. */
    Window *window =
        window_open("sh -c 'stty -echo; exec env %s'", commands[round % COUNT_OF(commands)]);
    window->modes_before.c_lflag &= ~(tcflag_t)ECHO;
    SEES(window, "q quit");
    for (int i = 0; i < EVENTS_A_ROUND; i++) {
        disturb(window, &random);
    }
    window_await(HERE, window, has_quit, NULL, "an end after q");
    QUIT(window);
}

/* The rounds share a home, so later ones meet the saves, scores and settings of earlier ones. */
static void it_survives_abuse(void)
{
    for (uint64_t round = 0; round < rounds; round++) {
        soak(round);
    }
    PRINTS("snake scores", 0, "");
}

int main(int argc, char *argv[])
{
    if (argc > 1 && !span_to_u64(span_of(argv[1]), &rounds)) {
        return EXIT_FAILURE;
    }
    player_prepare("xterm-256color");
    RUN_AT_HOME(it_survives_abuse);
    return check_report();
}
