/* A real `snake serve` is left alone, and then plays 1,000 ticks to six players and 64 onlookers.
 * Those are the game's own guests on real sockets, but all in this process and with no screens.
 * Apart from that, a server in memory plays 1,000 matches on made-up time. It needs glibc. */
#include "bench/measure.h"
#include "store/replays/replay_format.h"
#include "support/home.h"
#include "support/table.h"
#include "system/links.h"
#include "terminal/harness/pty.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PLAYERS = 6, ENDS = PLAYERS + MAX_ONLOOKERS, TICKS = 1000, TICK_MS = 45 };
enum { TICKS_A_WEAVE = 9, IDLE_SECONDS = 5, MATCHES = 1000, WARM_UP_MATCHES = 50 };
enum { PATIENCE_MS = 120000 };

static Pty server;
static Invitation invitation;
static Links links;
static Transport transport;
static Guest guests[ENDS];
static Buffer replays[ENDS];
static int guest_count;
static double began_ms;

/* Reads a number from a process's status, such as its resident memory in kB. */
static long status_of(pid_t process, const char *key)
{
    char line[256] = "";
    APPEND(line, "/proc/%d/status", (int)process);
    FILE *file = fopen(line, "r");
    require(file, line);
    long number = -1;
    while (fgets(line, sizeof line, file)) {
        Span rest = span_of(line);
        if (span_take_prefix(&rest, key)) {
            number = strtol(rest.start, NULL, 10);
        }
    }
    fclose(file);
    require(number >= 0, key);
    return number;
}

static bool report(const char *what, double value, double most)
{
    const bool meets = value <= most;
    printf("%-44s %8.2f %8.0f  %s\n", what, value, most, meets ? "ok" : "MISSED");
    return meets;
}

static void start_server(void)
{
    char command[1024] = "";
    APPEND(command, "exec '%s' serve --port 0 --tick %d --wrap --seed 1 --record server.replay",
           SNAKE_PROGRAM, TICK_MS);
    for (int player = 0; player < PLAYERS; player++) {
        APPEND(command, " --player guest");
    }
    server = pty_open(80, 24);
    pty_run(&server, (const char *const[]){"/bin/sh", "-c", command, NULL});
    char line[256];
    const size_t length = pty_read(&server, line, sizeof line, PATIENCE_MS);
    require(invitation_parse((Span){line, length}, &invitation), "the line to join by");
}

static bool measure_sleep(void)
{
    sleep(1);
    const long before = status_of(server.pid, "voluntary_ctxt_switches:");
    sleep(IDLE_SECONDS);
    const long wake_ups = status_of(server.pid, "voluntary_ctxt_switches:") - before;
    return report("wake-ups in 5 s with nobody there", (double)wake_ups, 0);
}

static void keep_replay(void *text, Record *record)
{
    record->date = clock_today();
    replay_format(record, text);
}

static void receive(void *unused, LinkEvent event)
{
    (void)unused;
    for (int i = 0; i < guest_count; i++) {
        guest_receive(&guests[i], event, clock_now());
    }
}

static void step(void)
{
    require(wall_ms() - began_ms < PATIENCE_MS, "waiting for the server");
    Time deadline = clock_now() + MILLISECONDS(100);
    for (int i = 0; i < guest_count; i++) {
        guest_advance(&guests[i], clock_now());
        deadline = earlier(deadline, guest_deadline(&guests[i]));
    }
    links_wait(&links, NULL, 0, deadline);
    links_deliver(&links, receive, NULL);
    char log[4096];
    pty_read(&server, log, sizeof log, 0);
}

static const Guest *join(void)
{
    Guest *guest = &guests[guest_count];
    invitation.intent = guest_count < PLAYERS ? INTENT_PLAY : INTENT_WATCH;
    guest_open(guest, &transport, &invitation, (Name){"Guest"},
               (ReplaySaver){keep_replay, &replays[guest_count]}, clock_now());
    guest_count++;
    while (guest->people.count == 0) {
        step();
    }
    return guest;
}

static void await_tick(const Guest *guest, int tick)
{
    while (record_ticks(&guest->match.play.run.record) < (uint64_t)tick) {
        step();
    }
}

/* Every snake weaves within two rows of a board that wraps, so all six turn and none crashes. */
static void weave(SnakeDirection aside)
{
    for (int player = 0; player < PLAYERS; player++) {
        Guest *guest = &guests[player];
        SnakeGame *game = guest->match.play.run.game;
        const SnakeDirection turns[] = {aside, snake_board_heading(snake_game_board(game), player)};
        for (int i = 0; i < COUNT_OF(turns); i++) {
            if (snake_game_turn(game, player, turns[i])) {
                guest_send_turn(guest, clock_now());
            }
        }
    }
}

/* The last onlooker comes near the end, when there is the most to catch up on. */
static bool measure_play(void)
{
    while (guest_count < ENDS - 1) {
        join();
    }
    guest_request(&guests[0], REQUEST_GO, clock_now());
    await_tick(&guests[0], 1);
    const double first_tick_ms = wall_ms();
    double catch_up_ms = 0;
    for (int tick = TICKS_A_WEAVE; tick < TICKS; tick += TICKS_A_WEAVE) {
        await_tick(&guests[0], tick);
        weave(tick / TICKS_A_WEAVE % 2 ? SNAKE_DOWN : SNAKE_UP);
        if (guest_count < ENDS && tick > TICKS - 2 * TICKS_A_WEAVE) {
            const double called_ms = wall_ms();
            await_tick(join(), tick);
            catch_up_ms = wall_ms() - called_ms;
        }
    }
    await_tick(&guests[0], TICKS);
    const double pace = ((wall_ms() - first_tick_ms) / (TICKS - 1) / TICK_MS - 1) * 100;
    const bool keeps_pace = report("pace, % off", pace < 0 ? -pace : pace, 1);
    return report("ms until a late onlooker has the board", catch_up_ms, 1000) && keeps_pace;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* All the CPU time of the server's life is set against the time of the ticks alone. */
static bool measure_end(void)
{
    kill(server.pid, SIGTERM);
    for (int i = 0; i < ENDS; i++) {
        while (guests[i].status == GUEST_ACTIVE || !pty_has_ended(&server)) {
            step();
        }
        guest_close(&guests[i]);
    }
    static char model[1 << 16];
    FILE *file = fopen("server.replay", "r");
    require(file && server.status == 0 && fread(model, 1, sizeof model - 1, file) > 0,
            "the server's replay");
    fclose(file);
    int differing = 0;
    for (int i = 0; i < ENDS; i++) {
        differing += strcmp(buffer_span(&replays[i]).start, model) != 0;
        buffer_free(&replays[i]);
    }
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    const double cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    const bool is_light = report("% of a core", cpu_seconds * 1000 / (TICKS * TICK_MS) * 100, 5);
    return report("replays of 70 that differ from the server's", differing, 0) && is_light;
}

static double heap_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

/* The player never steers, so the bot wins each round when that snake reaches the wall. What the
 * table itself keeps of a match is dropped. The guest is in this process, and counts too. */
static bool measure_memory(void)
{
    Table *table = table_serve("guest guest");
    table->server.options.rules.wrap = false;
    TableGuest *player = table_join(table, "Ann", 0);
    double heap_before = 0;
    long resident_before = 0;
    for (int match = 0; match < WARM_UP_MATCHES + MATCHES; match++) {
        if (match == WARM_UP_MATCHES) {
            resident_before = status_of(getpid(), "RssAnon:");
            heap_before = heap_in_use();
        }
        guest_request(&player->guest, REQUEST_GO, table->net.now);
        require(table_await_phase(table, table_match(table), PHASE_OVER), "the match's end");
        require(table_await_phase(table, table_match(table), PHASE_NONE), "the lobby");
        buffer_free(&table->log);
        buffer_free(&table->host_end.kept);
        buffer_free(&player->end.kept);
    }
    const double growth = heap_in_use() - heap_before;
    /* This has no target, as it also depends on where malloc happens to put a bot's table. */
    printf("%-44s %8ld\n", "kB more resident after 1,000 matches",
           status_of(getpid(), "RssAnon:") - resident_before);
    table_free(table);
    return report("bytes more of heap in use after them", growth, 0);
}

int main(void)
{
    home_renew();
    printf("%-44s %8s %8s\n", "", "measured", "at most");
    /* This goes first, as memory that the rest has freed would hide growth. */
    bool meets = measure_memory();
    began_ms = wall_ms();
    transport = links_transport(&links);
    start_server();
    meets &= measure_sleep();
    meets &= measure_play();
    meets &= measure_end();
    links_free(&links);
    pty_close(&server);
    return meets ? 0 : 1;
}
