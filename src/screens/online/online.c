/* The online screen: its keys, and how it opens. */
#include "screens/online/online.h"

#include "screens/game_view.h"
#include "screens/help.h"
#include "screens/online/hosting.h"
#include "screens/online/lobby_view.h"
#include "screens/online/match_view.h"
#include "screens/online/network.h"
#include "screens/question.h"
#include "screens/steering.h"
#include "screens/watch/replay.h"

static bool is_running(const void *self)
{
    const Online *online = self;
    return play_is_running(&online->match->play);
}

static bool can_skip(const void *self)
{
    const Online *online = self;
    return match_can_skip(online->match) && !online_is_onlooker(online);
}

static bool can_pause(const void *self)
{
    const Online *online = self;
    const bool holds_up_others =
        online->match->is_served && people_count_players(&online->guest.people) > 1;
    return is_running(online) && online->match->own != SNAKE_NOBODY && !holds_up_others;
}

static bool is_out(const void *self)
{
    const Online *online = self;
    return match_is_out(online->match, online->match->own);
}

static bool is_running_with_people(const void *self)
{
    return can_pause(self) && !can_skip(self) && !is_out(self);
}

static bool is_in_lobby(const void *self)
{
    return online_phase(self) == PHASE_NONE;
}

static bool is_at_rest(const void *self)
{
    return !is_in_lobby(self) && !is_running(self);
}

static bool is_paused(const void *self)
{
    return online_phase(self) == PHASE_PAUSED;
}

static bool is_over(const void *self)
{
    return online_phase(self) == PHASE_OVER;
}

/* A server soon goes on from the end of a match, which would cut a replay short. */
static bool offers_replay(const void *self)
{
    const Online *online = self;
    return is_over(online) && !online->match->is_served;
}

static bool plays_in_server_lobby(const void *self)
{
    const Online *online = self;
    return is_in_lobby(online) && online->match->is_served && !online_is_onlooker(online);
}

static bool hints_leave(const void *self)
{
    return !is_running(self) && !hosting_has_lobby_open(self);
}

static bool hints_help(const void *self)
{
    return !is_in_lobby(self) && !can_skip(self);
}

/* The message about a window that is too small already names the key that quits. */
static bool hints_quit(const void *self)
{
    return is_in_lobby(self) || (is_at_rest(self) && online_layout(self).fits);
}

static void steer(void *self, Binding key)
{
    Online *online = self;
    SnakeGame *game = online->match->play.run.game;
    const Roster roster = match_view_roster(online);
    const int snake = roster_your_snake(&roster, key.player);
    if (snake == SNAKE_NOBODY) {
        return;
    }
    const int queued = snake_game_queued(game, snake);
    steer_snake(game, snake, key.action);
    if (!online->is_host && snake_game_queued(game, snake) > queued) {
        guest_send_turn(&online->guest, online->app->now);
    }
}

static void skip(void *self)
{
    network_request(self, REQUEST_SKIP);
}

static void pause_match(void *self)
{
    if (can_pause(self)) {
        network_request(self, REQUEST_PAUSE);
    }
}

/* A guest whose snake is out has nothing to miss. */
static void interrupt(void *self)
{
    if (!is_out(self)) {
        pause_match(self);
    }
}

static void go_on(void *self)
{
    /* A silent host would get the request when it wakes, and start play when nobody is ready. */
    if (online_host_is_silent(self)) {
        return;
    }
    network_request(self, REQUEST_GO);

    /* At the end of a match, the request opens the lobby again. If every seat is still taken, the
     * next match starts at once. */
    if (hosting_has_full_seats(self)) {
        hosting_start_match(self);
    }
}

static void reopen_lobby(void *self)
{
    if (hosting_is_host(self)) {
        network_request(self, REQUEST_GO);
    }
}

static void show_replay(void *self)
{
    Online *online = self;
    online->shows_replay = true;
    replay_open(online->app, &online->match->play.run.record, match_view_roster(online));
}

static void leave(void *self)
{
    const Online *online = self;
    app_go_home(online->app);
}

static void ask_to_leave(void *self)
{
    static const QuestionAnswer answers[MAX_ANSWERS] = {{"Stay", NULL}, {"Leave", leave}};
    Online *online = self;
    question_ask(online->app, online->is_host ? "End the game for everyone?" : "Leave the game?",
                 answers, online);
}

static void show_help(void *self)
{
    const Online *online = self;
    help_show(online->app, online_ops.keys, 1);
}

/* clang-format off */
static const KeyRow key_rows[] = {
    {{ACTION_UP}, .when = is_running, .run_key = steer, .heading = "Steering", .help = "go up"},
    {{ACTION_LEFT}, .when = is_running, .run_key = steer, .help = "go left"},
    {{ACTION_DOWN}, .when = is_running, .run_key = steer, .help = "go down"},
    {{ACTION_RIGHT}, .when = is_running, .run_key = steer, .help = "go right"},
    {{ACTION_TURN_LEFT, ACTION_TURN_RIGHT}, .when = is_running, .run_key = steer},

    {{ACTION_GO}, .when = is_running_with_people, .run = pause_match,
        .hint = "pause", .hint_order = 1, .heading = "Game", .help = "start, pause, go on"},
    {{ACTION_GO, ACTION_CHOOSE}, .when = can_skip, .run = skip,
        .hint = "skip to the end", .hint_order = 1},
    {{ACTION_GO, ACTION_CHOOSE}, .when = is_at_rest, .run = go_on},
    {{ACTION_PAUSE, ACTION_BACK}, .when = can_pause, .run = pause_match,
        .hint = "pause", .hint_order = 2, .hint_when = can_skip, .help = "pause, go on"},
    {{ACTION_PAUSE}, .when = is_paused, .run = go_on},
    {{ACTION_BACK}, .when = is_over, .run = reopen_lobby},
    {{ACTION_BACK}, .when = hosting_can_end_match, .run = hosting_ask_to_end_match,
        .hint = "lobby", .hint_order = 2},
    {{ACTION_BACK}, .when = is_in_lobby, .run = ask_to_leave},
    {{ACTION_VIEW}, .when = offers_replay, .run = show_replay, .help = "replay, after the end"},
    {{ACTION_MENU}, .run = ask_to_leave, .hint = "leave", .hint_order = 4, .hint_when = hints_leave,
        .help = "leave the game"},
    {{ACTION_HELP}, .run = show_help, .hint = "keys", .hint_order = 5, .hint_when = hints_help},
    {{ACTION_QUIT}, .hint = "quit", .hint_order = 6, .hint_when = hints_quit,
        .help = "leave and quit"},

    {{ACTION_GO, ACTION_CHOOSE}, .when = hosting_has_full_seats, .run = hosting_start_match,
        .hint = "start", .hint_order = 1},
    {{ACTION_GO, ACTION_CHOOSE}, .when = hosting_has_empty_seats, .run = hosting_start_match,
        .hint = "start with bots", .hint_order = 1},
    {{ACTION_GO, ACTION_CHOOSE}, .when = plays_in_server_lobby, .run = go_on,
        .hint = "start", .hint_order = 1},
    {.keys = {KEY_ADD_BOT}, .when = hosting_can_add_bot, .run = hosting_add_bot,
        .hint = "add bot", .hint_order = 2},
    {.keys = {KEY_ADD_BOT}, .when = hosting_is_host, .run = hosting_let_bots_play},
    {.keys = {KEY_REMOVE_BOT}, .when = hosting_can_remove_bot, .run = hosting_remove_bot,
        .hint = "remove bot", .hint_order = 3},
    {.keys = {KEY_REMOVE_GUEST}, .when = hosting_can_remove_guest,
        .run = hosting_choose_guest_to_remove, .hint = "remove guest", .hint_order = 3},
    {.keys = {KEY_LISTEN}, .when = hosting_has_lobby_open, .run = hosting_toggle_listening},
    {.keys = {KEY_NEXT_ADDRESS}, .when = hosting_has_other_addresses,
        .run = hosting_show_next_address},
    {.keys = {KEY_LEVEL}, .when = hosting_has_lobby_open, .run = hosting_choose_level},
};
/* clang-format on */

/* The host copies the line that invites a friend. */
static MouseReports mouse_reports(const void *self)
{
    return hosting_has_lobby_open(self) ? REPORT_NOTHING : REPORT_CLICKS;
}

static void paint(void *self)
{
    const Online *online = self;
    const Label hint = keys_hint(online_ops.keys, online, &online->app->settings.keymap);
    if (is_in_lobby(online)) {
        lobby_view_paint(online, &hint);
    } else {
        match_view_paint(online, &hint);
    }
}

static void think(void *self)
{
    Online *online = self;
    if (is_running(online)) {
        run_think(&online->match->play.run);
    }
}

const ScreenOps online_ops = {.keys = KEY_TABLE(key_rows),
                              .paint = paint,
                              .close = network_close,
                              .deadline = network_expected_tick,
                              .think = think,
                              .interrupt = interrupt,
                              .mouse_reports = mouse_reports,
                              .receive = network_receive,
                              .background = network_advance,
                              .background_deadline = network_deadline};

/* A match cannot go on without the others, so it leaves a replay and no save. */
static void save_replay(void *self, Record *record)
{
    Online *online = self;
    if (online->app->is_kiosk) {
        return;
    }
    const Services *services = online->app->services;
    record->date = services->today(services->self);
    services->write_replay(services->self, record);
    online->saved_replay = true;
}

static Online *open_screen(App *app)
{
    app_close_screens(app);
    Online *online = screen_open(app, &online_ops, sizeof *online);
    online->app = app;
    online->last_report = REQUEST_BACK;
    if (!app->is_kiosk) {
        app->services->prepare(app->services->self);
    }
    return online;
}

bool online_host(App *app, const LobbyOptions *lobby, Problem *problem)
{
    const Services *services = app->services;
    LobbyOptions options = *lobby;
    options.name = app->settings.name;
    if (!options.invitation.code.text[0]) {
        uint64_t bits = 0;
        if (!services->secret_bits(services->self, &bits)) {
            return problem_set(problem, "the system has no randomness for a code: give --code");
        }
        options.invitation.code = code_from_bits(bits);
    }
    Listener listener;
    if (!listener_open(&listener, &services->transport, &options.invitation, problem)) {
        return false;
    }
    Online *online = open_screen(app);
    online->is_host = true;
    online->match = &online->host.match;
    host_open(&online->host, &listener, &options, (ReplaySaver){save_replay, online});
    hosting_use_chosen_level(online);
    network_advance(online);
    return true;
}

void online_join(App *app, const Invitation *invitation, Name name, GuestDropped *dropped)
{
    Online *online = open_screen(app);
    online->dropped = dropped;
    app->minds_silence = true;
    online->match = &online->guest.match;
    guest_open(&online->guest, &app->services->transport, invitation, name,
               (ReplaySaver){save_replay, online}, app->now);
    network_advance(online);
}
