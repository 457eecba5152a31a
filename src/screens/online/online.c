/* Hands the keys, the links and the time to this end of the protocol. */
#include "screens/screen.h"

const Match *online_match(const App *app)
{
    const Online *online = &app->online;
    return online->is_host ? &online->host.company.match : &online->guest.match;
}

Rules online_rules(const App *app, int snakes)
{
    Rules rules = app->settings.rules[MODE_PARTY];
    mode_suit_party(&rules, snakes, app->settings.chosen[MODE_PARTY]);
    rules.size = app_board_size(app, MODE_PARTY, rules.size);
    return rules;
}

bool online_host_is_silent(const App *app)
{
    return !app->online.is_host && app->now - app->online.guest.connection.heard_at >= SILENCE;
}

static void request(App *app, Request what)
{
    if (app->online.is_host) {
        host_request(&app->online.host, what, app->now);
    } else {
        guest_request(&app->online.guest, what, app->now);
    }
}

static Roster roster_for(const App *app, const Match *match)
{
    Roster roster = roster_of(&app->play.run.record);
    roster.yours = 0;
    for (int snake = 0; snake < match->snakes; snake++) {
        const Member *member = &match->members[snake];
        if (member->player.kind == PLAYER_HUMAN || member->player.kind == PLAYER_GUEST) {
            roster.names[snake][0] = '\0';
            APPEND(roster.names[snake], "%s", member->name.text[0] ? member->name.text : "Bot");
        }
        const bool is_at_host = app->online.is_host && member->player.kind == PLAYER_HUMAN;
        roster.yours |= is_at_host || snake == match->own ? ONLY(snake) : 0;
    }
    return roster;
}

/* Brings the play screen's state into line with the match. */
static void mirror(App *app)
{
    static const Phase phases[] = {
        [MATCH_COUNTDOWN] = PHASE_COUNTDOWN, [MATCH_PLAYING] = PHASE_PLAYING,
        [MATCH_PAUSED] = PHASE_PAUSED,       [MATCH_BETWEEN] = PHASE_BETWEEN,
        [MATCH_OVER] = PHASE_OVER,
    };
    Online *online = &app->online;
    Match *match = online->is_host ? &online->host.company.match : &online->guest.match;
    if (match_has_board(match)) {
        const bool is_stuck = match_is_running(match) && online_host_is_silent(app);
        app->play.phase = is_stuck ? PHASE_PAUSED : phases[match->phase];
        app->play.countdown = match->countdown;
        app->play.roster = roster_for(app, match);
        run_report_seats(&app->play.run, app->services->notices);
        play_ring(app, match->events);
    }
    match->events = 0;
}

static void leave_if_sure(App *app, int answer)
{
    if (answer > 0) {
        app_go_home(app);
    }
}

static void leave_if_sure_1(void *app)
{
    leave_if_sure(app, 1);
}

static void ask_to_leave(App *app)
{
    question_ask(app, app->online.is_host ? "End the game for everyone?" : "Leave the game?",
                 (QuestionAnswer[MAX_ANSWERS]){{"Stay", NULL}, {"Leave", leave_if_sure_1}}, app);
}

static void start_match(App *app)
{
    const Rules rules = online_rules(app, online_match(app)->snakes);
    if (!host_start(&app->online.host, &rules, app_seed(app), app->now)) {
        notices_add(app->services->notices, "cannot start: %s", rules_check(&rules));
    }
}

static void toggle_listener(App *app)
{
    Listener *listener = &app->online.host.listener;
    Problem problem;
    if (!listener_move(listener, listener_is_private(listener) ? "all" : "", &problem)) {
        notices_insist(app->services->notices, problem.text);
    }
}

static void handle_lobby_input(App *app, Binding input)
{
    if (input.action == ACTION_GO || input.action == ACTION_CHOOSE) {
        start_match(app);
    } else if (input.key == KEY_ADD_BOT) {
        company_add_bot(&app->online.host.company);
    } else if (input.key == KEY_REMOVE_BOT) {
        company_remove_bot(&app->online.host.company);
    } else if (input.key == KEY_LISTEN) {
        toggle_listener(app);
    }
}

static void steer(App *app, Binding input)
{
    const SnakeGame *game = app->play.run.game;
    const int own = online_match(app)->own;
    const int queued = app->online.is_host ? 0 : snake_game_queued(game, own);
    play_steer(&app->play, input);
    if (!app->online.is_host && snake_game_queued(game, own) > queued) {
        guest_send_turn(&app->online.guest, app->now);
    }
}

static void handle_running_input(App *app, Binding input)
{
    const Action action = input.action;
    if (action_steers(action)) {
        steer(app, input);
    } else if ((action == ACTION_GO || action == ACTION_CHOOSE) &&
               match_can_skip(online_match(app))) {
        request(app, REQUEST_SKIP);
    } else if (action == ACTION_GO || action == ACTION_PAUSE || action == ACTION_BACK) {
        request(app, REQUEST_PAUSE);
    }
}

/* Another match needs no lobby, unless someone has left a seat empty. */
static void go_on(App *app)
{
    const Match *match = online_match(app);
    if (online_host_is_silent(app)) {
        return; /* or play would start as the host wakes, perhaps much later */
    }
    request(app, REQUEST_GO);
    if (match->phase == MATCH_LOBBY && match_empty_seats(match) == 0) {
        start_match(app);
    }
}

static void handle_resting_input(App *app, Binding input)
{
    Online *online = &app->online;
    const MatchPhase phase = online_match(app)->phase;
    if (input.action == ACTION_GO || input.action == ACTION_CHOOSE ||
        (input.action == ACTION_PAUSE && phase == MATCH_PAUSED)) {
        go_on(app);
    } else if (input.action == ACTION_BACK && phase == MATCH_OVER && online->is_host) {
        request(app, REQUEST_GO); /* as far as the lobby */
    } else if (input.action == ACTION_VIEW && phase == MATCH_OVER) {
        record_free(&online->watched);
        online->watched = record_copy(&app->play.run.record);
        replay_open(app, &online->watched, app->play.roster);
    } else if (input.key == KEY_ADD_BOT && online->is_host) {
        host_hand_over(&online->host, app->now);
    }
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    const Match *match = online_match(app);
    if (input.action == ACTION_HELP) {
        help_open(app, HELP_ONLINE);
    } else if (input.action == ACTION_MENU ||
               (input.action == ACTION_BACK && !match_has_board(match))) {
        ask_to_leave(app);
    } else if (match_is_running(match)) {
        handle_running_input(app, input);
    } else if (match_has_board(match)) {
        handle_resting_input(app, input);
    } else if (app->online.is_host) {
        handle_lobby_input(app, input);
    }
    mirror(app);
}

static void part(App *app)
{
    Online *online = &app->online;
    Problem reason = online->guest.reason;
    const bool is_fault = online->guest.parting == PARTING_FAULT;
    app_pop_to(app, 0);
    if (online->kept_replay) {
        APPEND(reason.text, "; `snake replay` shows the match");
    }
    if (online->is_from_menu) {
        app_go_home(app);
        join_form_open(app);
        app->join_form.problem = reason;
    } else {
        app->services->exit_report->last_words = reason;
        app->services->exit_report->has_failed = is_fault;
    }
}

/* Nobody's snake should move while they cannot see it. */
static void report_whereabouts(App *app)
{
    const Match *match = online_match(app);
    if (app->online.watched.count > 0 && match->phase != MATCH_OVER) {
        app_pop_to(app, 1);
        record_free(&app->online.watched);
    }
    const bool is_away = match_has_board(match) && match->phase != MATCH_OVER &&
                         (app->stack_size > 1 || !play_layout(app).fits);
    if (is_away != app->online.is_away) {
        app->online.is_away = is_away;
        request(app, is_away ? REQUEST_AWAY : REQUEST_BACK);
    }
}

static void tend(void *self)
{
    App *app = self;
    Online *online = &app->online;
    report_whereabouts(app);
    if (online->is_host) {
        host_advance(&online->host, app->now);
    } else {
        guest_advance(&online->guest, app->now);
    }
    mirror(app);
    if (online->guest.parting) {
        part(app);
    }
}

static Time tending_time(const void *self)
{
    const App *app = self;
    const Online *online = &app->online;
    return online->is_host ? host_deadline(&online->host) : guest_deadline(&online->guest);
}

/* The snakes glide until the next tick is likely, and `tend` does the work when it comes. */
static Time next_tick(const void *self)
{
    const App *app = self;
    const Match *match = online_match(app);
    if (!match_is_running(match) || online_host_is_silent(app)) {
        return NEVER;
    }
    const Time length = run_tick_length(&app->play.run);
    const bool is_slowed = match->slowed_by != SNAKE_NOBODY;
    const Time period =
        is_slowed ? later(length, MILLISECONDS(match->round_trip_ms) + length / 2) : length;
    return (app->now < match->frame_at + period ? match->frame_at : app->now) + period;
}

static void receive(void *self, LinkEvent event)
{
    App *app = self;
    if (app->online.is_host) {
        host_receive(&app->online.host, event, app->now);
    } else {
        guest_receive(&app->online.guest, event, app->now);
    }
}

static void pause_match(void *self)
{
    App *app = self;
    if (match_is_running(online_match(app))) {
        request(app, REQUEST_PAUSE);
        mirror(app);
    }
}

static void think(void *self)
{
    App *app = self;
    if (match_is_running(online_match(app))) {
        run_think(&app->play.run);
    }
}

static void leave(void *self)
{
    App *app = self;
    if (app->online.is_host) {
        host_close(&app->online.host, app->now);
    } else {
        guest_close(&app->online.guest);
    }
    record_free(&app->online.watched);
}

/* A match cannot go on without the others, so it leaves a replay and no save. */
static void keep_replay(void *context, Record *record)
{
    App *app = context;
    record->date = app->services->today(app->services->self);
    app->services->write_replay(app->services->self, record);
    app->online.kept_replay = true;
}

static Venue venue_of(App *app)
{
    return (Venue){&app->services->transport, &app->play.run, keep_replay, app};
}

static void take_over(App *app)
{
    static const ScreenOps screen = {.key = handle_input,
                                     .paint = online_paint,
                                     .deadline = next_tick,
                                     .interrupt = pause_match,
                                     .think = think,
                                     .close = leave,
                                     .receive = receive,
                                     .background = tend,
                                     .background_deadline = tending_time};
    app_pop_to(app, 0);
    app->play = (Play){0};
    app_push(app, &screen);
    app->services->prepare(app->services->self);
    tend(app);
}

static bool open_lobby(App *app, LobbyOptions lobby, Problem *problem)
{
    uint64_t bits = 0;
    if (!lobby.invitation.code.text[0]) {
        if (!app->services->secret_bits(app->services->self, &bits)) {
            return problem_set(problem, "the system has no randomness for a code: give --code");
        }
        lobby.invitation.code = code_from_bits(bits);
    }
    lobby.name = app->settings.name;
    app->online = (Online){.is_host = true};
    if (!host_open(&app->online.host, venue_of(app), &lobby, problem)) {
        return false;
    }
    take_over(app);
    return true;
}

void online_host(App *app, LobbyOptions lobby)
{
    Problem problem;
    if (!open_lobby(app, lobby, &problem)) {
        app->services->exit_report->last_words = problem;
        app->services->exit_report->has_failed = true;
    }
}

/* The menu has no way to choose a port, so any will do if the usual one is taken. */
void online_host_from_menu(App *app)
{
    Problem problem;
    if (!open_lobby(app, (LobbyOptions){.invitation.address.port = app->settings.port}, &problem) &&
        !open_lobby(app, (LobbyOptions){0}, &problem)) {
        notices_insist(app->services->notices, problem.text);
    }
}

void online_join(App *app, const Invitation *invitation, Name name, bool is_from_menu)
{
    app->online = (Online){.is_from_menu = is_from_menu};
    guest_open(&app->online.guest, venue_of(app), invitation, name, app->now);
    take_over(app);
}
