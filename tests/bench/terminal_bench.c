/* The real game beside nSnake, each on a pseudo-terminal of 80x24 and at the same tick. */
#include "bench/measure.h"
#include "bench/meter.h"
#include "game/run.h"
#include "store/replays/replay_format.h"
#include "support/home.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { REST_MS = 2000, SETTLE_MS = 600, ANIMATION_MS = 2200, LAUNCHES = 15, TURNS = 21 };
enum { LONG_SNAKE = 250, DEFAULT_SECONDS = 20, MOST_SECONDS = 120 };

typedef struct {
    const char *const *command;
    const char *start_keys; /* from the first screen into play */
    int width, height;
} Subject;

typedef struct {
    Reading playing, paused;
    double launch_ms, key_ms;
} Report;

#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

/* With wrap the snake runs straight on for ever, and on this seed it meets no food. */
#define OURS(...) COMMAND(SNAKE_PROGRAM, "--wrap", "--seed", "1", "--tick", "103", __VA_ARGS__)
#define PLAIN "--ascii", "--color", "never"

static int play_ms = DEFAULT_SECONDS * 1000;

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

/* Turns up and right by turns, each at another point of the tick. */
static double key_ms(const Pty *pty)
{
    double times[TURNS];
    for (int i = 0; i < TURNS; i++) {
        meter_watch(pty, TICK_MS + 1 + TICK_MS * i / TURNS, "");
        times[i] = meter_response_ms(pty, i % 2 == 0 ? "\033OA" : "\033OC");
    }
    return median(times, TURNS);
}

static Reading watch_play(const Pty *pty, const char *keys)
{
    const Reading reading = meter_watch(pty, play_ms, keys);
    require(reading.period_ms > 0 && reading.silence_ms < 2 * TICK_MS, "keep a game going");
    return reading;
}

static Reading measure_play(Subject subject)
{
    renew_home();
    Pty pty = start(subject);
    const Reading reading = watch_play(&pty, "");
    pty_close(&pty);
    return reading;
}

static Report measure(Subject subject)
{
    renew_home();
    Report report = {.launch_ms = launch_ms(subject)};
    Pty pty = start(subject);
    report.playing = watch_play(&pty, "");
    report.key_ms = key_ms(&pty);
    pty_type(&pty, "p");
    meter_watch(&pty, ANIMATION_MS, "");
    report.paused = meter_watch(&pty, REST_MS, "");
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
static Reading measure_long_snake(const char *const command[])
{
    Rules rules = rules_standard();
    rules.tick_ms = TICK_MS;
    Record plan = record_plan(MODE_CLASSIC, &rules);
    plan.games[0].seed = 1;
    Run run;
    Bot bot;
    run_start(&run, &plan, NULL);
    bot_init(&bot, BOT_AUTOPILOT, snake_game_board(run.game), 0, 1);
    while (snake_board_length(snake_game_board(run.game), 0) < LONG_SNAKE) {
        step_autopilot(&run, &bot);
    }
    Buffer save = {0};
    replay_format(&run.record, &save);
    renew_home();
    home_append(".local/share/snake/saves/000000001.replay", save.text);
    char keys[MOST_SECONDS * 1000 / TICK_MS + 3] = "";
    for (int i = 0; i < play_ms / TICK_MS + 2; i++) {
        keys[i] = step_autopilot(&run, &bot);
    }

    Pty pty = start((Subject){command, "", 80, 24});
    pty_type(&pty, (char[]){keys[0], '\0'});
    const Reading reading = watch_play(&pty, keys + 1);
    pty_close(&pty);
    buffer_free(&save);
    bot_free(&bot);
    run_free(&run);
    return reading;
}

static void print_row(const char *what, double ours, double theirs)
{
    printf("  %-40s %9.3f %9.3f %7.3f\n", what, ours, theirs, ours / theirs);
}

static void print_title(const char *title)
{
    printf("%-42s %9s %9s %7s\n", title, "snake", "nSnake", "ratio");
}

static void print_cost(const char *title, Reading ours, Reading theirs)
{
    print_title(title);
    print_row("CPU, ms a second", ours.cpu_ms, theirs.cpu_ms);
    print_row("wake-ups, a second", ours.wakeups, theirs.wakeups);
    print_row("frames a tick", ours.frames_a_tick, theirs.frames_a_tick);
    print_row("bytes a second", ours.bytes, theirs.bytes);
    print_row("bytes a move", ours.bytes * TICK_MS / 1e3, theirs.bytes * TICK_MS / 1e3);
}

static void print_rhythm(Reading ours, Reading theirs)
{
    print_row("mean tick, ms", ours.period_ms, theirs.period_ms);
    print_row("tick jitter, ms", ours.jitter_ms, theirs.jitter_ms);
}

static void print_report(const Report *ours, const Report *theirs)
{
    print_cost("gliding", ours->playing, theirs->playing);
    print_rhythm(ours->playing, theirs->playing);
    print_row("key to screen, ms", ours->key_ms, theirs->key_ms);
    print_row("peak memory, MiB", ours->playing.peak_mib, theirs->playing.peak_mib);
    print_row("launch to first frame, ms", ours->launch_ms, theirs->launch_ms);
    print_title("paused");
    print_row("CPU, ms a second", ours->paused.cpu_ms, theirs->paused.cpu_ms);
    print_row("wake-ups, a second", ours->paused.wakeups, theirs->paused.wakeups);
}

/* The least that any game could cost: a sleep and a write for each tick. */
static void sleep_and_write(void)
{
    static const char frame[54] = "";
    const struct timespec tick = {0, TICK_MS * 1000000L};
    while (nanosleep(&tick, NULL) == 0 && write(STDOUT_FILENO, frame, sizeof frame) > 0) {
    }
}

static void compare(const char *this_program, const char *nsnake)
{
    const Report nsnakes = measure((Subject){COMMAND(nsnake), "\n", 80, 24});
    const Reading theirs = nsnakes.playing;
    const Report ours = measure((Subject){OURS("--size", "20"), " ", 80, 24});
    print_report(&ours, &nsnakes);

    const Reading stepping = measure_play((Subject){OURS("--no-smooth"), " ", 80, 24});
    print_cost("--no-smooth", stepping, theirs);
    print_rhythm(stepping, theirs);
    print_cost("plain", measure_play((Subject){OURS(PLAIN), " ", 80, 24}), theirs);
    print_cost("a loop that only sleeps and writes",
               measure_play((Subject){COMMAND(this_program, "--bare"), "", 80, 24}), theirs);

    print_cost("length 250, gliding", measure_long_snake(COMMAND(SNAKE_PROGRAM, "resume")), theirs);
    print_cost("length 250, --no-smooth",
               measure_long_snake(COMMAND(SNAKE_PROGRAM, "resume", "--no-smooth")), theirs);
    print_cost("length 250, plain", measure_long_snake(COMMAND(SNAKE_PROGRAM, "resume", PLAIN)),
               theirs);

    print_cost("98x58 at 200x60, gliding",
               measure_play((Subject){OURS("--size", "98x58"), " ", 200, 60}), theirs);
    print_cost("20x20 at 200x60, gliding",
               measure_play((Subject){OURS("--size", "20"), " ", 200, 60}), theirs);
}

int main(int argc, char **argv)
{
    const long seconds = argc == 3 ? strtol(argv[2], NULL, 10) : DEFAULT_SECONDS;
    if (argc < 2 || argc > 3 || seconds < 1 || seconds > MOST_SECONDS) {
        fprintf(stderr, "usage: terminal_bench PATH_OF_NSNAKE [SECONDS, from 1 to %d]\n",
                MOST_SECONDS);
        return 2;
    }
    play_ms = (int)seconds * 1000;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (strcmp(argv[1], "--bare") == 0) {
        sleep_and_write();
    } else {
        compare(argv[0], argv[1]);
    }
    return EXIT_SUCCESS;
}
