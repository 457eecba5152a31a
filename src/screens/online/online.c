/* Hands the keys, the links and the time to this terminal's end of the protocol. */
#include "screens/online/online.h"

#include "screens/game_view.h"
#include "screens/help.h"
#include "screens/menus/match_level_page.h"
#include "screens/online/lobby_view.h"
#include "screens/online/match_view.h"
#include "screens/online/remove_page.h"
#include "screens/question.h"
#include "screens/steering.h"
#include "screens/watch/replay.h"

static Phase phase_of(const Online *online)
{
    return online->match->play.phase;
}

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
    return phase_of(self) == PHASE_NONE;
}

static bool is_at_rest(const void *self)
{
    return !is_in_lobby(self) && !is_running(self);
}

static bool is_paused(const void *self)
{
    return phase_of(self) == PHASE_PAUSED;
}

static bool is_over(const void *self)
{
    return phase_of(self) == PHASE_OVER;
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

static bool is_host(const void *self)
{
    const Online *online = self;
    return online->is_host;
}

static bool hosts_lobby(const void *self)
{
    return is_host(self) && is_in_lobby(self);
}

static bool has_empty_seats(const void *self)
{
    const Online *online = self;
    return hosts_lobby(online) && match_empty_seats(online->match) > 0;
}

static bool has_full_seats(const void *self)
{
    return hosts_lobby(self) && !has_empty_seats(self);
}

static bool can_add_bot(const void *self)
{
    const Online *online = self;
    return hosts_lobby(online) && host_seats_have_room(&online->host.seats);
}

static bool can_remove_bot(const void *self)
{
    const Online *online = self;
    for (int snake = 0; snake < online->match->snakes; snake++) {
        if (online->match->members[snake].player.kind == PLAYER_BOT) {
            return hosts_lobby(online);
        }
    }
    return false;
}

static bool hosts_match_at_rest(const void *self)
{
    return is_host(self) && is_at_rest(self) && !is_over(self);
}

static bool can_remove_guest(const void *self)
{
    const Online *online = self;
    for (int snake = 0; snake < online->match->snakes; snake++) {
        if (member_is_guest(&online->match->members[snake])) {
            return is_host(online) && !is_running(online);
        }
    }
    return false;
}

Layout online_layout(const Online *online)
{
    const Canvas *canvas = &online->app->canvas;
    const Size size = online->match->next_size;
    if (!is_in_lobby(online)) {
        return game_layout(online->app, &online->match->play);
    }
    if (size.width == 0) {
        return (Layout){.fits = true};
    }
    return layout_within(canvas->look, canvas_bounds(canvas), size, captions_width(MODE_PARTY));
}

static bool board_fits(const Online *online)
{
    return online_layout(online).fits;
}

static bool hints_leave(const void *self)
{
    return !is_running(self) && !hosts_lobby(self);
}

static bool hints_help(const void *self)
{
    return !is_in_lobby(self) && !can_skip(self);
}

/* The message about a window that is too small already names the key that quits. */
static bool hints_quit(const void *self)
{
    return is_in_lobby(self) || (is_at_rest(self) && board_fits(self));
}

static void request(Online *online, Request what)
{
    if (online->is_host) {
        host_request(&online->host, what, online->app->now);
    } else {
        guest_request(&online->guest, what, online->app->now);
    }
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
    request(self, REQUEST_SKIP);
}

static void pause_match(void *self)
{
    if (can_pause(self)) {
        request(self, REQUEST_PAUSE);
    }
}

/* A guest whose snake is out has nothing to miss. */
static void interrupt(void *self)
{
    if (!is_out(self)) {
        pause_match(self);
    }
}

static Rules next_rules(const Online *online)
{
    const App *app = online->app;
    Rules rules = app->settings.rules[MODE_PARTY];
    mode_set_party_size(&rules, online->match->snakes, app->settings.chosen[MODE_PARTY]);
    rules.size = app_board_size(app, MODE_PARTY, rules.size);
    level_choice_apply(&online->host.level, &rules);
    return rules;
}

static void start_match(void *self)
{
    Online *online = self;
    App *app = online->app;
    const Rules rules = next_rules(online);
    Problem problem;
    if (!host_start(&online->host, &rules, app_seed(app), app->now, &problem)) {
        notices_add_again(app->services->notices, problem.text);
    }
}

static void go_on(void *self)
{
    /* A silent host would get the request when it wakes, and start play when nobody is ready. */
    if (online_host_is_silent(self)) {
        return;
    }
    request(self, REQUEST_GO);

    /* At the end of a match, the request opens the lobby again. If every seat is still taken, the
     * next match starts at once. */
    if (has_full_seats(self)) {
        start_match(self);
    }
}

static void reopen_lobby(void *self)
{
    if (is_host(self)) {
        request(self, REQUEST_GO);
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

static void end_match(void *self)
{
    Online *online = self;
    host_end_match(&online->host, online->app->services->notices, online->app->now);
}

static void ask_to_end_match(void *self)
{
    static const QuestionAnswer answers[MAX_ANSWERS] = {{"Stay", NULL}, {"Lobby", end_match}};
    Online *online = self;
    question_ask(online->app, "End the match, and go to the lobby?", answers, online);
}

static void choose_guest_to_remove(void *self)
{
    Online *online = self;
    remove_page_open(online->app, &online->host);
}

static void add_bot(void *self)
{
    Online *online = self;
    host_seats_add_bot(&online->host.seats);
}

static void remove_bot(void *self)
{
    Online *online = self;
    host_seats_remove_bot(&online->host.seats);
}

static void hand_over(void *self)
{
    Online *online = self;
    host_hand_over(&online->host, online->app->now);
}

static void toggle_listening(void *self)
{
    Online *online = self;
    Problem problem;
    if (!listener_toggle(&online->host.listener, &problem)) {
        notices_add_again(online->app->services->notices, problem.text);
    }
}

static bool has_other_addresses(const void *self)
{
    const Online *online = self;
    return hosts_lobby(online) && online->host.listener.choices.count > 1;
}

static void show_next_address(void *self)
{
    Online *online = self;
    listener_choose_next(&online->host.listener);
}

static void use_chosen_level(void *self)
{
    Online *online = self;
    const App *app = online->app;
    host_set_level(&online->host, &app->settings.match_level, app->services->notices, app->now);
}

static void choose_level(void *self)
{
    Online *online = self;
    match_level_page_open(online->app, use_chosen_level, online);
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
    {{ACTION_BACK}, .when = hosts_match_at_rest, .run = ask_to_end_match,
        .hint = "lobby", .hint_order = 2},
    {{ACTION_BACK}, .when = is_in_lobby, .run = ask_to_leave},
    {{ACTION_VIEW}, .when = offers_replay, .run = show_replay, .help = "replay, after the end"},
    {{ACTION_MENU}, .run = ask_to_leave, .hint = "leave", .hint_order = 4, .hint_when = hints_leave,
        .help = "leave the game"},
    {{ACTION_HELP}, .run = show_help, .hint = "keys", .hint_order = 5, .hint_when = hints_help},
    {{ACTION_QUIT}, .hint = "quit", .hint_order = 6, .hint_when = hints_quit,
        .help = "leave and quit"},

    {{ACTION_GO, ACTION_CHOOSE}, .when = has_full_seats, .run = start_match,
        .hint = "start", .hint_order = 1},
    {{ACTION_GO, ACTION_CHOOSE}, .when = has_empty_seats, .run = start_match,
        .hint = "start with bots", .hint_order = 1},
    {{ACTION_GO, ACTION_CHOOSE}, .when = plays_in_server_lobby, .run = go_on,
        .hint = "start", .hint_order = 1},
    {.keys = {KEY_ADD_BOT}, .when = can_add_bot, .run = add_bot,
        .hint = "add bot", .hint_order = 2},
    {.keys = {KEY_ADD_BOT}, .when = is_host, .run = hand_over},
    {.keys = {KEY_REMOVE_BOT}, .when = can_remove_bot, .run = remove_bot,
        .hint = "remove bot", .hint_order = 3},
    {.keys = {KEY_REMOVE_GUEST}, .when = can_remove_guest, .run = choose_guest_to_remove,
        .hint = "remove guest", .hint_order = 3},
    {.keys = {KEY_LISTEN}, .when = hosts_lobby, .run = toggle_listening},
    {.keys = {KEY_NEXT_ADDRESS}, .when = has_other_addresses, .run = show_next_address},
    {.keys = {KEY_LEVEL}, .when = hosts_lobby, .run = choose_level},
};
/* clang-format on */

/* The host copies the line that invites a friend. */
static MouseReports mouse_reports(const void *self)
{
    return hosts_lobby(self) ? REPORT_NOTHING : REPORT_CLICKS;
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

/* Nobody's snake should move while they cannot see it, so the host is told when that changes. */
static void report_presence(Online *online)
{
    const bool has_game = !is_in_lobby(online) && !is_over(online);
    Request presence = REQUEST_BACK;
    if (!is_over(online) && !board_fits(online)) {
        presence = REQUEST_SMALL;
    } else if (has_game && screen_top(online->app) != online) {
        presence = REQUEST_AWAY;
    }
    if (presence != online->presence) {
        online->presence = presence;
        request(online, presence);
    }
}

/* Closing frees the state, so all that is needed is copied first. */
static void drop_out(const Online *online)
{
    App *app = online->app;
    GuestDropped *dropped = online->dropped;
    const GuestStatus status = online->guest.status;
    Problem reason = online->guest.reason;
    if (!app->is_kiosk && (online->saved_replay || play_is_under_way(&online->match->play))) {
        APPEND(reason.text, "; `snake replay` shows the match");
    }
    app_close_screens(app);
    dropped(app, &reason, status);
}

/* The match goes on while the help, a question or a replay covers this screen. */
static void run_protocol(void *self)
{
    Online *online = self;
    App *app = online->app;
    if (online->shows_replay && !is_over(online)) {
        online->shows_replay = false;
        screen_uncover(app, online);
    }
    if (hosts_lobby(online)) {
        host_set_next_size(&online->host, next_rules(online).size);
    }
    report_presence(online);
    if (online->is_host) {
        host_advance(&online->host, app->now);
    } else {
        online->guest.is_mute = app->terminal_is_silent;
        guest_advance(&online->guest, app->now);
    }
    game_report_ticks(app, &online->match->play);
    if (!online->is_host && online->guest.status != GUEST_ACTIVE) {
        drop_out(online);
    }
}

static Time protocol_deadline(const void *self)
{
    const Online *online = self;
    return online->is_host ? host_deadline(&online->host) : guest_deadline(&online->guest);
}

/* The ticks come from run_protocol. This only guesses the time of the next, so that the snakes know
 * how fast to glide. */
static Time expected_tick(const void *self)
{
    const Online *online = self;
    const Match *match = online->match;
    if (!is_running(online) || online_host_is_silent(online)) {
        return NEVER;
    }
    Time period = run_tick_length(&match->play.run);
    if (match->slowed_by != SNAKE_NOBODY) {
        period = later(period, MILLISECONDS(match->round_trip_ms) + period / 2);
    }
    const Time expected = match->play.ticked_at + period;
    return online->app->now < expected ? expected : online->app->now + period;
}

static void receive(void *self, LinkEvent event)
{
    Online *online = self;
    if (online->is_host) {
        host_receive(&online->host, event, online->app->now);
    } else {
        guest_receive(&online->guest, event, online->app->now);
    }
}

static void think(void *self)
{
    Online *online = self;
    if (is_running(online)) {
        run_think(&online->match->play.run);
    }
}

static void close_online(void *self)
{
    Online *online = self;
    if (online->is_host) {
        host_close(&online->host, online->app->now);
    } else {
        online->app->minds_silence = false;
        guest_close(&online->guest);
    }
}

const ScreenOps online_ops = {.keys = KEY_TABLE(key_rows),
                              .paint = paint,
                              .close = close_online,
                              .deadline = expected_tick,
                              .think = think,
                              .interrupt = interrupt,
                              .mouse_reports = mouse_reports,
                              .receive = receive,
                              .background = run_protocol,
                              .background_deadline = protocol_deadline};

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
    online->presence = REQUEST_BACK;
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
    use_chosen_level(online);
    run_protocol(online);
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
    run_protocol(online);
}
