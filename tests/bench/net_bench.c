/* Six real games play a round of 1,000 ticks, each guest through a relay of its own.
 * Every snake weaves within two rows of a board that wraps, so all six turn and none crashes. */
#include "bench/measure.h"
#include "support/home.h"
#include "terminal/harness/pty.h"
#include "terminal/harness/relay.h"
#include "util/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 6, TICKS = 1000, ROUND_TRIP_MS = 10, TICKS_A_WEAVE = 9 };
enum { PATIENCE_MS = 600000 };

static int tick_ms = 45;
static Pty games[PLAYERS];
static Relay relays[PLAYERS]; /* the host, who is first, has none */
static Buffer host_output;

static void start(int player, const char *words)
{
    char command[1024] = "";
    APPEND(command, "TERM=xterm-256color exec '%s' %s --code k --name P%d --record %d.replay",
           SNAKE_PROGRAM, words, player, player);
    games[player] = pty_open(80, 24);
    pty_run(&games[player], (const char *const[]){"/bin/sh", "-c", command, NULL});
}

static void drain(int milliseconds)
{
    for (const double end = wall_ms() + milliseconds; wall_ms() < end;) {
        for (int player = 0; player < PLAYERS; player++) {
            char bytes[8192];
            const size_t count =
                games[player].pid ? pty_read(&games[player], bytes, sizeof bytes, player ? 0 : 20)
                                  : 0;
            buffer_add(&host_output, (Span){bytes, player == 0 ? count : 0});
        }
    }
}

static void give_up_after(double start_ms, const char *what)
{
    if (wall_ms() - start_ms > PATIENCE_MS) {
        fprintf(stderr, "gave up waiting for %s\n", what);
        exit(1);
    }
}

/* Returns what the host has written after that text. */
static const char *await_host(const char *text)
{
    for (const double start_ms = wall_ms(); !strstr(buffer_span(&host_output).start, text);) {
        give_up_after(start_ms, text);
        drain(20);
    }
    return strstr(host_output.text, text) + strlen(text);
}

/* One by one, so that each has the seat of its number. */
static void gather(void)
{
    char host_words[64] = "";
    APPEND(host_words, "host --port 0 --tick %d --wrap --seed 1", tick_ms);
    start(0, host_words);
    await_host("--code");
    const int port = (int)strtol(await_host("127.0.0.1:"), NULL, 10);
    for (int player = 1; player < PLAYERS; player++) {
        relays[player] = relay_start(port, ROUND_TRIP_MS);
        char words[64] = "";
        APPEND(words, "join 127.0.0.1:%d", relays[player].port);
        start(player, words);
        await_host((char[]){'P', (char)('0' + player), '\0'});
    }
}

static void play(void)
{
    static const char *const weaves[2][2] = {{"sd", "wd"}, {"sa", "wa"}};
    pty_type(&games[0], " ");
    const double start_ms = wall_ms();
    for (int weave = 0; relays[PLAYERS - 1].tally->ticks < TICKS; drain(TICKS_A_WEAVE * tick_ms)) {
        give_up_after(start_ms, "the round to end");
        for (int player = 0; player < PLAYERS && relays[1].tally->ticks > 0; player++) {
            pty_type(&games[player], weaves[player % 2][weave % 2]);
        }
        weave += relays[1].tally->ticks > 0;
    }
    pty_type(&games[0], "q");
    for (int player = 0; player < PLAYERS; player++) {
        while (!pty_has_ended(&games[player])) {
            give_up_after(start_ms, "the games to quit");
            drain(20);
        }
    }
}

static Buffer replay_of(int player)
{
    Buffer text = {0};
    char name[16] = "";
    APPEND(name, "%d.replay", player);
    FILE *file = fopen(name, "r");
    for (char line[256]; file && fgets(line, sizeof line, file);) {
        buffer_add(&text, span_of(line));
    }
    if (file) {
        fclose(file);
    }
    return text;
}

static bool report(int player, const Buffer *model)
{
    const RelayTally *tally = relays[player].tally;
    const double ms = (double)(tally->last_tick_at - tally->first_tick_at) / 1e6;
    const double pace = (ms / (TICKS - 1) / tick_ms - 1) * 100;
    const double rate = (double)tally->bytes / ms * 1000;
    Buffer replay = replay_of(player);
    const bool is_same = games[player].status == 0 && replay.length > 0 &&
                         strcmp(replay.text, buffer_span(model).start) == 0;
    buffer_free(&replay);
    const bool meets = is_same && pace > -1 && pace < 1 && rate <= 500;
    printf("%5d %6d %10s %+9.2f%% %15.0f  %s\n", player, tally->ticks, is_same ? "same" : "DIFFERS",
           pace, rate, meets ? "ok" : "MISSED");
    return meets;
}

int main(int argc, char *argv[])
{
    if (argc > 1 && !span_to_int(span_of(argv[1]), 10, 300, &tick_ms)) {
        fputs("Usage: net_bench [TICK], from 10 to 300 ms; by default that of speed 9\n", stderr);
        return 2;
    }
    home_renew();
    gather();
    play();
    puts("Targets: the host's replay, the pace within 1%, 500 bytes a second both ways together.");
    puts("guest  ticks     replay       pace  bytes a second");
    Buffer model = replay_of(0);
    bool meets = true;
    for (int player = 1; player < PLAYERS; player++) {
        meets &= report(player, &model);
        relay_stop(relays[player]);
        pty_close(&games[player]);
    }
    pty_close(&games[0]);
    buffer_free(&model);
    buffer_free(&host_output);
    return meets ? 0 : 1;
}
