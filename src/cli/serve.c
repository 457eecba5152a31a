/* `snake serve`: a Server on real sockets, with its log on standard output. */
#include "cli/commands.h"

#include "cli/config.h"
#include "net/server/server.h"
#include "store/replays/recording.h"
#include "system/links.h"
#include "system/machine.h"
#include "term/signals.h"
#include "util/memory.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { DEFAULT_SEATS = 4 };

typedef struct {
    const Options *options;
    Server server;
    Links links;
    Transport transport;
    Recording recording; /* its path is empty without --record */
    bool record_failed;
} Serving;

static void write_log(void *self, const char *line)
{
    (void)self;
    const time_t now = time(NULL);
    struct tm parts = {0};
    char stamp[32] = "";
    strftime(stamp, sizeof stamp, "%Y-%m-%d %H:%M:%S", localtime_r(&now, &parts));
    printf("%s %s\n", stamp, line);
    fflush(stdout);
}

static uint64_t next_seed(void *self)
{
    const Serving *serving = self;
    const Settings *settings = &serving->options->settings;
    return settings->has_seed ? settings->seed : clock_fresh_seed();
}

static void report_record_failure(Serving *serving, Problem *problem)
{
    problem_set(problem, "cannot record: %s", problem->text);
    report_line(problem->text);
    serving->record_failed = true;
}

static void record_match(void *self, Record *record)
{
    Serving *serving = self;
    Problem problem;
    record->date = clock_today();
    if (serving->recording.path[0] && !recording_add(&serving->recording, record, &problem)) {
        report_record_failure(serving, &problem);
    }
}

static bool choose_seats(const Options *options, LobbyOptions *lobby, Problem *problem)
{
    const bool is_given = options->player_count > 0;
    bool has_guest = false;
    lobby->player_count = is_given ? options->player_count : DEFAULT_SEATS;
    for (int snake = 0; snake < lobby->player_count; snake++) {
        lobby->players[snake] = is_given ? options->players[snake] : (Player){.kind = PLAYER_GUEST};
        has_guest = has_guest || lobby->players[snake].kind == PLAYER_GUEST;
    }
    return has_guest || problem_set(problem, "a server needs a seat to give: add --player guest");
}

static bool choose_board(const Options *options, int snakes, Rules *rules, Problem *problem)
{
    *rules = options->settings.rules[MODE_PARTY];
    mode_set_party_size(rules, snakes, options->settings.chosen[MODE_PARTY]);
    if (size_equal(rules->size, SIZE_FIT)) {
        return problem_set(problem, "--size: a server has no window to fit: give WxH");
    }
    const char *reason = rules_check(rules);
    return !reason || problem_set(problem, "%s", reason);
}

/* A level or a maze in the settings file is for the classic game only. */
static bool choose_level(const Options *options, Rules *rules, Notices *notices, Problem *problem)
{
    return !option_given(options, options->maze ? OPTION_MAZE : OPTION_LEVEL) ||
           options_use_level(options, rules, notices, problem);
}

static bool start_listening(Serving *serving, Listener *listener, Problem *problem)
{
    Invitation invitation = serving->options->invitation;
    invitation.address.port = serving->options->settings.port;
    if (!invitation.code.text[0]) {
        uint64_t bits = 0;
        if (!machine_secret_bits(&bits)) {
            return problem_set(problem, "the system has no randomness for a code: give --code");
        }
        invitation.code = code_from_bits(bits);
    }
    return listener_open(listener, &serving->transport, &invitation, problem);
}

static void restore_nothing(void)
{
    /* A server has no terminal to give back after a crash. */
}

static bool catch_signals(Problem *problem)
{
    /* The game goes on if whatever read the log has gone. */
    signal(SIGPIPE, SIG_IGN);
    return signals_install(restore_nothing) ||
           problem_set(problem, "too many files and connections are open");
}

static void receive(void *self, LinkEvent event)
{
    Serving *serving = self;
    host_receive(&serving->server.host, event, clock_now());
}

static void run(Serving *serving)
{
    Server *server = &serving->server;
    Play *play = &server->host.match.play;
    while (!signals_fatal()) {
        Awaited signals = {.descriptor = signals_descriptor()};
        links_wait(&serving->links, &signals, 1, server_deadline(server));
        if (signals.is_ready && signals_take().suspend) {
            signals_suspend();
        }
        links_deliver(&serving->links, receive, serving);
        server_advance(server, clock_now());
        if (play_is_running(play)) {
            run_think(&play->run);
        }
    }
}

static Status serve(Serving *serving, const ServerOptions *chosen)
{
    Listener listener;
    Problem problem;
    if ((serving->recording.path[0] && !recording_check(serving->recording.path, &problem)) ||
        !catch_signals(&problem) || !start_listening(serving, &listener, &problem)) {
        return report_problem(&problem, STATUS_FAILED);
    }
    puts(invitation_text(&listener.invitation).text);
    fflush(stdout);
    server_open(&serving->server, &listener, chosen);
    run(serving);
    server_close(&serving->server, clock_now());
    if (!recording_close(&serving->recording, &problem)) {
        report_record_failure(serving, &problem);
    }
    return serving->record_failed ? STATUS_FAILED : STATUS_OK;
}

Status command_serve(Options *options)
{
    Notices notices = {0};
    config_load(options, &notices);
    /* The name in the settings file is that of a person, who may want to join by it. */
    ServerOptions chosen = {
        .lobby.name = option_given(options, OPTION_NAME) ? options->settings.name : (Name){"Lobby"},
    };
    Problem problem;
    if (!choose_seats(options, &chosen.lobby, &problem) ||
        !choose_board(options, chosen.lobby.player_count, &chosen.rules, &problem)) {
        return report_problem(&problem, STATUS_USAGE);
    }
    if (!choose_level(options, &chosen.rules, &notices, &problem)) {
        return report_problem(&problem, STATUS_FAILED);
    }
    report_notices(&notices, 0);

    Serving *serving = memory_require(calloc(1, sizeof *serving));
    serving->options = options;
    serving->transport = links_transport(&serving->links);
    serving->recording = (Recording){.path = options->record.text, .patience = STREAM_HURRIED};
    chosen.seeds = (SeedSource){next_seed, serving};
    chosen.log = (Log){write_log, serving};
    chosen.saver = (ReplaySaver){record_match, serving};
    const Status status = serve(serving, &chosen);
    links_free(&serving->links);
    free(serving);
    return status;
}
