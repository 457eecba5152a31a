/* A link that is slow or stalled: frames give way, and ticks, keys and the farewell do not. */
#include "terminal/harness/player.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SLOW_LINK = 1000 };

static Window *open_mute(const char *command)
{
    Window *window = window_open("%s", command);
    window->is_mute = true;
    return READY(window);
}

static bool has_recorded(Window *window, const void *path)
{
    (void)window;
    return access(path, F_OK) == 0;
}

/* The recording is written when the game ends, which takes both keys and a dozen ticks. */
static void play_while_stalled(Window *window)
{
    window_stall(window, true);
    window_type(window, "dw");
    window_await(HERE, window, has_recorded, "game.replay", "the end of the game");
    window_stall(window, false);
    SEES(window, "hit the wall");
    SEES_AT(window, "@", 11, 0);
}

static void ticks_and_keys_go_on_and_the_frames_between_are_dropped(void)
{
    Window *window = READY(window_open(FAST_GAME " --record game.replay"));
    SEES_AT(window, "@", 10, 10);
    const size_t before = window->output.length;
    play_while_stalled(window);
    int heads = 0;
    for (size_t i = before; i < window->output.length; i++) {
        heads += window->output.text[i] == '@';
    }
    CHECK(heads <= 2); /* in the frame that met the stall, and in the newest */
    QUIT(window);
}

/* A link that had room when a frame began, but not for all of it, would block a plain write. */
static void a_stall_in_the_middle_of_a_frame_holds_up_no_tick_or_key(void)
{
    Window *window = READY(window_open(CLOGGING_TERM FAST_GAME " --record game.replay"));
    window_clog(window);
    window_type(window, "dw");
    window_await(HERE, window, has_recorded, "game.replay", "the end of the game");
    window_unclog(window);
    SEES(window, "hit the wall");
    SEES_AT(window, "@", 11, 0);
    QUIT(window);
}

static long children_cpu_ms(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

static void it_does_not_spin_on_a_terminal_that_was_left_non_blocking(void)
{
    enum { STALL_MS = 1000 };
    const long before = children_cpu_ms();
    Window *window = READY(window_open(SLOW_GAME));
    fcntl(window->pty.slave, F_SETFL, fcntl(window->pty.slave, F_GETFL) | O_NONBLOCK);
    window_stall(window, true);
    window_type(window, "wp");
    window_watch(window, STALL_MS / 2);
    window_type(window, "q");
    window_watch(window, STALL_MS / 2);
    window_stall(window, false);
    EXITS(window, 0);
    IS_RESTORED(window);
    window_close(window);
    CHECK(children_cpu_ms() - before < STALL_MS / 5);
}

static void the_terminal_is_left_blocking_for_the_shell(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    window_type(window, "q");
    EXITS(window, 0);
    CHECK_INT(fcntl(window->pty.slave, F_GETFL) & O_NONBLOCK, 0);
    window_close(window);
}

static void a_slow_link_builds_up_no_queue(void)
{
    Window *window = READY(window_open(ENDLESS_GAME));
    SEES_AT(window, "@", 10, 10);
    window->bytes_a_second = SLOW_LINK;
    window_type(window, "d");
    window_watch(window, 1500);
    const size_t before = window->output.length;
    window_type(window, "p");
    SEES(window, "Paused");
    CHECK(window->output.length - before < 1000);
    window->bytes_a_second = 0;
    QUIT(window);
}

/* As frames would in time. Terminals pass over NUL. */
static void fill_link(const Window *window)
{
    static const char padding[64] = "";
    const int link = open(ptsname(window->pty.master), O_WRONLY | O_NONBLOCK | O_NOCTTY);
    for (int pause = 0; pause < 10; pause++) { /* the kernel moves bytes on in its own time */
        while (write(link, padding, sizeof padding) > 0) {
        }
        poll(NULL, 0, 5);
    }
    close(link);
}

static void ctrl_c_restores_a_terminal_that_is_far_behind(void)
{
    Window *window = open_mute(ENDLESS_GAME);
    window_type(window, "d");
    fill_link(window);
    window->bytes_a_second = SLOW_LINK / 4;
    window_type(window, "\003");
    EXITS(window, KILLED_BY + SIGINT);
    IS_RESTORED(window);
    window_close(window);
}

static void the_shell_gets_no_answer_that_was_still_to_come(void)
{
    Window *window =
        READY(window_open("sh -c '" ENDLESS_GAME "; echo next; read a; echo \"[$a]\"'"));
    SEES_AT(window, "@", 10, 10);
    window->bytes_a_second = SLOW_LINK;
    window_type(window, "d");
    window_watch(window, 300);
    window_type(window, "q");
    SEES(window, "next");
    window_type(window, "mine\n");
    SEES(window, "[mine]");
    window_close(window);
}

static void a_terminal_that_never_answers_is_asked_once(void)
{
    Window *window = open_mute("snake demo --size 20 --tick 10");
    SEES(window, "Score 3 ");
    const char *question = strstr(window->output.text, "\033[5n");
    CHECK(question && !strstr(question + 1, "\033[5n"));
    QUIT(window);
}

static bool has_asked_again(Window *window, const void *unused)
{
    (void)unused;
    const char *first = strstr(window->output.text, "\033[5n");
    return first && strstr(first + 1, "\033[5n");
}

static void only_the_answer_to_our_question_counts_as_one(void)
{
    Window *window = open_mute(SLOW_GAME);
    window_type(window, "\033[3n\033[?0n\033Onwp");
    SEES(window, "Paused");
    CHECK(!has_asked_again(window, NULL));
    window_type(window, "\033[0nap");
    window_await(HERE, window, has_asked_again, NULL, "another question");
    window_close(window);
}

static bool has_sent_a_reminder(Window *window, const void *unused)
{
    (void)unused;
    return strstr(window->output.text, "\033[5n\033[5n") != NULL;
}

static void when_answers_stop_it_asks_again_and_still_draws(void)
{
    Window *window = READY(window_open(ENDLESS_GAME));
    SEES_AT(window, "@", 10, 10);
    window->is_mute = true;
    window_type(window, "d");
    window_await(HERE, window, has_sent_a_reminder, NULL, "a question with no frame");
    window_type(window, "p");
    SEES(window, "Paused");
    window_close(window);
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(ticks_and_keys_go_on_and_the_frames_between_are_dropped);
    RUN_AT_HOME(a_stall_in_the_middle_of_a_frame_holds_up_no_tick_or_key);
    RUN_AT_HOME(it_does_not_spin_on_a_terminal_that_was_left_non_blocking);
    RUN_AT_HOME(the_terminal_is_left_blocking_for_the_shell);
    RUN_AT_HOME(a_slow_link_builds_up_no_queue);
    RUN_AT_HOME(ctrl_c_restores_a_terminal_that_is_far_behind);
    RUN_AT_HOME(the_shell_gets_no_answer_that_was_still_to_come);
    RUN_AT_HOME(a_terminal_that_never_answers_is_asked_once);
    RUN_AT_HOME(only_the_answer_to_our_question_counts_as_one);
    RUN_AT_HOME(when_answers_stop_it_asks_again_and_still_draws);
    return check_report();
}
