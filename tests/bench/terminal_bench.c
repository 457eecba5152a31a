/* The real game beside nSnake, each on a pseudo-terminal of 80x24 and at the same tick. */
#include "bench/measure.h"
#include "bench/meter.h"
#include "modes/run.h"
#include "store/replay_format.h"
#include "support/home.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define TICK "103"

enum { PLAY_MS = 20000, PAUSE_MS = 3000, SETTLE_MS = 600, LAUNCHES = 15, LONG_SNAKE = 250 };

typedef struct {
    const char *const *command;
    const char *start_keys; /* from the first screen into play */
    int width, height;
} Subject;

typedef struct {
    Reading playing, paused;
    double launch_ms;
} Report;

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

/* With wrap the snake runs straight on for ever, and on this seed it meets no food. */
#define OURS(...) COMMAND(SNAKE_PROGRAM, "--wrap", "--seed", "1", "--tick", TICK, __VA_ARGS__)

static void renew_home(void)
{
    home_renew();
    home_append(".local/share/nsnake/settings.ini", "[game]\nstarting_speed=8\nteleport=1\n");
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
}

static Pty start(Subject subject)
{
    Pty pty = pty_open(subject.width, subject.height);
    pty_run(&pty, subject.command);
    meter_watch(&pty, SETTLE_MS, "");
    for (const char *key = subject.start_keys; *key; key++) {
        pty_type(&pty, (char[]){*key, '\0'});
        meter_watch(&pty, SETTLE_MS, "");
    }
    return pty;
}

/* Setting up the terminal takes a few dozen bytes, and a first screen many more. */
static double launch_ms(Subject subject)
{
    enum { SCREENFUL = 400 };
    double times[LAUNCHES];
    for (int i = 0; i < LAUNCHES; i++) {
        char bytes[4096];
        Pty pty = pty_open(subject.width, subject.height);
        const double began = wall_ms();
        pty_run(&pty, subject.command);
        for (size_t size = 0; size < SCREENFUL && !pty_has_ended(&pty);) {
            size += pty_read(&pty, bytes, sizeof bytes, SETTLE_MS);
        }
        times[i] = wall_ms() - began;
        pty_close(&pty);
    }
    return median(times, LAUNCHES);
}

static Report measure(Subject subject)
{
    renew_home();
    Report report = {.launch_ms = launch_ms(subject)};
    Pty pty = start(subject);
    report.playing = meter_watch(&pty, PLAY_MS, "");
    require(report.playing.period_ms > 0, "get a game going");
    pty_type(&pty, "p");
    meter_watch(&pty, SETTLE_MS, "");
    report.paused = meter_watch(&pty, PAUSE_MS, "");
    pty_close(&pty);
    return report;
}

static char step_autopilot(Run *run, Bot *bot)
{
    const SnakeDirection way = bot_choose(bot, snake_game_board(run->game));
    snake_game_turn(run->game, 0, way);
    run_tick(run);
    return "wdsa"[way];
}

/* Resumes a game of the autopilot's, and types the moves that it would have gone on with. */
static double long_snake_bytes(const char *const command[])
{
    Rules rules = rules_standard();
    rules.tick_ms = 40;
    Record plan = record_plan(MODE_CLASSIC, &rules);
    plan.games[0].seed = 1;
    Run run;
    Bot bot;
    run_start(&run, &plan, NULL);
    require(bot_init(&bot, BOT_AUTOPILOT, snake_game_board(run.game), 0, 1), "make a bot");
    while (snake_board_length(snake_game_board(run.game), 0) < LONG_SNAKE) {
        step_autopilot(&run, &bot);
    }
    Buffer save = {0};
    replay_format(&run.record, &save);
    renew_home();
    home_append(".local/share/snake/saves/000000001.replay", save.text);
    char keys[200] = "";
    for (size_t i = 0; i + 1 < sizeof keys; i++) {
        keys[i] = step_autopilot(&run, &bot);
    }

    Pty pty = start((Subject){command, "", 80, 24});
    pty_type(&pty, (char[]){keys[0], '\0'});
    const Reading reading = meter_watch(&pty, 150 * rules.tick_ms, keys + 1);
    require(reading.period_ms < rules.tick_ms + 1 && reading.wakeups > 40, "steer a long snake");
    pty_close(&pty);
    buffer_free(&save);
    bot_free(&bot);
    run_free(&run);
    return reading.bytes;
}

static void print_row(const char *what, double ours, double theirs)
{
    printf("%-42s %9.3f %9.3f %7.3f\n", what, ours, theirs, ours / theirs);
    fflush(stdout);
}

static void print_comparison(const Report *ours, const Report *theirs)
{
    printf("%-42s %9s %9s %7s\n", "", "snake", "nSnake", "ratio");
    print_row("CPU in play, ms a second", ours->playing.cpu_ms, theirs->playing.cpu_ms);
    print_row("wake-ups in play, a second", ours->playing.wakeups, theirs->playing.wakeups);
    print_row("CPU when paused, ms a second", ours->paused.cpu_ms, theirs->paused.cpu_ms);
    print_row("wake-ups when paused, a second", ours->paused.wakeups, theirs->paused.wakeups);
    print_row("mean tick, ms (asked for " TICK ")", ours->playing.period_ms,
              theirs->playing.period_ms);
    print_row("tick jitter, ms", ours->playing.jitter_ms, theirs->playing.jitter_ms);
    print_row("peak memory, MiB", ours->playing.peak_mib, theirs->playing.peak_mib);
    print_row("launch to first frame, ms", ours->launch_ms, theirs->launch_ms);
    print_row("bytes a move, colour", ours->playing.bytes, theirs->playing.bytes);
}

static void print_window(const char *what, const Report *report)
{
    printf("%-42s %9.0f us %6.0f bytes\n", what, report->playing.cpu_ms * report->playing.period_ms,
           report->playing.bytes);
}

/* The least that any game could cost: a sleep and a write for each tick. */
static void sleep_and_write(void)
{
    static const char frame[54] = "";
    const struct timespec tick = {0, strtol(TICK, NULL, 10) * 1000000};
    while (nanosleep(&tick, NULL) == 0 && write(STDOUT_FILENO, frame, sizeof frame) > 0) {
    }
}

static double bare_loop_cpu_ms(const char *this_program)
{
    Pty pty = start((Subject){COMMAND(this_program, "--bare"), "", 80, 24});
    const Reading reading = meter_watch(&pty, PLAY_MS, "");
    pty_close(&pty);
    return reading.cpu_ms;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: terminal_bench PATH_OF_NSNAKE\n", stderr);
        return 2;
    }
    if (strcmp(argv[1], "--bare") == 0) {
        sleep_and_write();
        return EXIT_SUCCESS;
    }
    const double bare_ms = bare_loop_cpu_ms(argv[0]);
    const Report theirs = measure((Subject){COMMAND(argv[1]), "\n", 80, 24});
    const Report ours = measure((Subject){OURS("--size", "20"), " ", 80, 24});
    print_comparison(&ours, &theirs);
    print_row("CPU of a loop that only sleeps and writes", bare_ms, theirs.playing.cpu_ms);

    const double their_bytes = theirs.playing.bytes;
    const Report plain = measure((Subject){OURS("--ascii", "--color", "never"), " ", 80, 24});
    print_row("bytes a move, plain", plain.playing.bytes, their_bytes);
    print_row("bytes a move at length 250, colour",
              long_snake_bytes(COMMAND(SNAKE_PROGRAM, "resume")), their_bytes);
    print_row("bytes a move at length 250, plain",
              long_snake_bytes(COMMAND(SNAKE_PROGRAM, "resume", "--ascii", "--color", "never")),
              their_bytes);

    const Report wide = measure((Subject){OURS("--size", "98x58"), " ", 200, 60});
    const Report zoomed = measure((Subject){OURS("--size", "20"), " ", 200, 60});
    print_window("a frame of 20x20 at 80x24", &ours);
    print_window("a frame of 98x58 at 200x60", &wide);
    print_window("a frame of 20x20 at 200x60, twice the scale", &zoomed);
    return EXIT_SUCCESS;
}
