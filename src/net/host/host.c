#include "net/host/host.h"

#include "net/host/lines.h"

#include <stdlib.h>

/* Even a round that is skipped ticks no faster than this, so as not to flood the guests. */
static const Time shortest_tick = MILLISECONDS(2);

/* Words about a slow link stay on the screen for at least this long. */
static const Time time_to_read = MILLISECONDS(1000);

/* A snake runs on while its guest is silent, so a stand-in cannot wait as long as a pause does. */
static const Time silence_before_stand_in = 2 * PING_PERIOD;

/* Three late answers in a row make a link slow, and six in time clear it. */
enum { SLOWNESS_STEP = 2, FULL_SLOWNESS = 6 };

/* Sends the lines to every guest and viewer, and frees them. */
static void broadcast(Host *host, Buffer *lines)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        connection_send(&host->seats.clients[snake].connection, buffer_span(lines), host->now);
    }
    audience_send(&host->audience, buffer_span(lines), host->now);
    buffer_free(lines);
}

static void announce_phase(Host *host)
{
    Buffer lines = {0};
    host_lines_add_phase(&lines, &host->match);
    broadcast(host, &lines);
}

static void announce_members(Host *host)
{
    if (!host->seats.has_changed) {
        return;
    }
    for (int snake = 0; snake < host->match.snakes; snake++) {
        Buffer lines = {0};
        Connection *connection = &host->seats.clients[snake].connection;
        host_lines_add_members(&lines, &host->match, snake, connection->version);
        connection_send(connection, buffer_span(&lines), host->now);
        buffer_free(&lines);
    }
    Buffer lines = {0};
    host_lines_add_members(&lines, &host->match, SNAKE_NOBODY, NEWEST_PROTOCOL);
    audience_send(&host->audience, buffer_span(&lines), host->now);
    buffer_free(&lines);
    host->seats.has_changed = false;
}

static void expect_answers(Host *host)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        Client *client = &host->seats.clients[snake];
        if (!client->connection.link || host->match.is_served) {
            continue;
        }
        if (client->answers_owed == 0) {
            client->owed_since = host->now;
        }
        client->answers_owed++;
    }
}

/* A guest whose snake has crashed only watches, so the tick does not wait for them. */
static bool has_all_answers(const Host *host)
{
    for (int snake = 0; snake < host->match.snakes; snake++) {
        if (host->seats.clients[snake].answers_owed > 0 &&
            match_person_steers(&host->match, snake)) {
            return false;
        }
    }
    return true;
}

int host_count_players(const Host *host)
{
    int players = audience_count(&host->audience, INTENT_PLAY);
    for (int snake = 0; snake < host->match.snakes; snake++) {
        if (host->seats.clients[snake].connection.link) {
            players++;
        }
    }
    return players;
}

static bool server_allows_pause(const Host *host, PauseCause cause)
{
    return cause == PAUSE_ASKED && host_count_players(host) == 1;
}

static void pause_for(Host *host, int member, PauseCause cause)
{
    const Match *match = &host->match;
    const bool is_needed =
        cause == PAUSE_ASKED ? match_may_pause(match, member) : !match_is_out(match, member);
    const bool is_allowed = !match->is_served || server_allows_pause(host, cause);
    if (play_is_running(&match->play) && is_needed && is_allowed) {
        match_pause(&host->match, member, cause);
        announce_phase(host);
    }
}

/* Gives a guest's snake to the guest, or to the bot that stands in for them. */
static void seat_guest_or_bot(Match *match, int snake)
{
    const Member *member = &match->members[snake];
    run_seat(&match->play.run, snake, member->has_stand_in ? filler_bot : member->player);
}

/* It first gives each guest's snake to the guest or to a stand-in. A new round starts without
 * stand-ins, and a pause may have changed who needs one. */
static void announce_countdown(Host *host)
{
    Match *match = &host->match;
    for (int snake = 0; snake < match->snakes; snake++) {
        if (match->members[snake].player.kind == PLAYER_GUEST) {
            seat_guest_or_bot(match, snake);
        }
    }
    announce_phase(host);
}

static void tick(Host *host)
{
    match_tick(&host->match, host->now);
    Buffer line = {0};
    buffer_format(&line, "tick %s\n", match_tick_text(&host->match).text);
    broadcast(host, &line);
    expect_answers(host);
}

/* The end of the countdown is a frame that the guests answer like any other, and the first tick
 * comes a whole tick later. So a turn that is pressed at the last moment is still in time. */
static void count_down(Host *host)
{
    Play *play = &host->match.play;
    play_count_down(play, host->now);
    announce_phase(host);
    if (play->phase == PHASE_PLAYING) {
        play->next_step = host->now + run_tick_length(&play->run);
        expect_answers(host);
    }
}

static Time step_time(const Host *host)
{
    const Play *play = &host->match.play;
    if (play->phase != PHASE_PLAYING) {
        return play_deadline(play);
    }
    return has_all_answers(host) ? later(play_deadline(play), play->ticked_at + shortest_tick)
                                 : NEVER;
}

static void open_lobby(Host *host)
{
    match_end(&host->match);
    announce_phase(host);
    host_seats_reopen(&host->seats);
}

static void go_on(Host *host, int member)
{
    Match *match = &host->match;
    const Phase phase = match->play.phase;
    const bool delay_is_over = play_end_delay_is_over(&match->play, host->now);
    const bool all_are_here = match_first_missing(match) == SNAKE_NOBODY;
    if (phase == PHASE_PAUSED && all_are_here) {
        play_go_on(&match->play, host->now);
        announce_countdown(host);
    } else if (phase == PHASE_BETWEEN && all_are_here && delay_is_over) {
        play_go_on(&match->play, host->now);
        match->slowed_by = SNAKE_NOBODY;
        Buffer line = {0};
        buffer_format(&line, "round\n");
        broadcast(host, &line);
        announce_countdown(host);
    } else if (phase == PHASE_OVER && member == HOST_MEMBER && delay_is_over) {
        open_lobby(host);
    } else if ((phase == PHASE_NONE || phase == PHASE_OVER) && member != HOST_MEMBER) {
        host->match_is_asked_for = true;
    }
}

static void set_presence(Host *host, int member, Presence presence)
{
    if (host->match.members[member].presence != presence) {
        host->match.members[member].presence = presence;
        host->seats.has_changed = true;
    }
}

static void handle_request(Host *host, int member, Request request)
{
    if (request == REQUEST_PAUSE) {
        pause_for(host, member, PAUSE_ASKED);
    } else if (request == REQUEST_GO) {
        go_on(host, member);
    } else if (request == REQUEST_SKIP) {
        host->match.play.is_skipping = match_can_skip(&host->match);
    } else if (member == HOST_MEMBER) {
        set_presence(host, member, presence_reported(request));
    } else {
        host->seats.clients[member].reported = presence_reported(request);
    }
}

/* Tells the guests whose link is slow, at most once a second. Otherwise a link whose delay varies
 * would make the words flicker, and these lines would slow it further. */
static void announce_slowness(Host *host, int snake, int round_trip_ms)
{
    if (host->now - host->slowness_told_at < time_to_read) {
        return;
    }
    host->slowness_told_at = host->now;
    host->match.slowed_by = snake;
    host->match.round_trip_ms = round_trip_ms;
    Buffer line = {0};
    if (snake == SNAKE_NOBODY) {
        buffer_format(&line, "slow\n");
    } else {
        buffer_format(&line, "slow %d %d\n", snake, round_trip_ms);
    }
    broadcast(host, &line);
}

/* A guest answers half a tick after a frame, so the rest of the time was the round trip. The
 * slowest link is announced, and again only if its round trip changes by a quarter or another is
 * slower. */
static void measure_round_trip(Host *host, int snake)
{
    const Match *match = &host->match;
    Client *client = &host->seats.clients[snake];
    const Time length = run_tick_length(&match->play.run);
    const Time round_trip = host->now - match->play.ticked_at - length / 2;
    const Time tolerance = length / 50;
    const bool is_late = round_trip > length / 2 + tolerance && match_person_steers(match, snake);
    client->slowness = clamp(client->slowness + (is_late ? SLOWNESS_STEP : -1), 0, FULL_SLOWNESS);

    const int ms = (int)(earlier(round_trip, SILENCE) / MILLISECONDS(1));
    const int change =
        match->slowed_by == snake ? abs(ms - match->round_trip_ms) : ms - match->round_trip_ms;
    if (client->slowness == FULL_SLOWNESS &&
        (match->slowed_by == SNAKE_NOBODY || change > match->round_trip_ms / 4)) {
        announce_slowness(host, snake, ms);
    } else if (client->slowness == 0 && match->slowed_by == snake) {
        announce_slowness(host, SNAKE_NOBODY, 0);
    }
}

static bool take_answer(Host *host, int snake)
{
    Client *client = &host->seats.clients[snake];
    if (client->answers_owed == 0) {
        return false;
    }
    client->answers_owed--;
    client->owed_since = host->now;
    if (host->match.play.phase == PHASE_PLAYING) {
        measure_round_trip(host, snake);
    }
    return true;
}

/* A turn from a guest who was silent shows that they are back, so it counts although the stand-in
 * has not been ended yet. */
static bool takes_turns(const Host *host, int snake)
{
    const bool is_back =
        host->match.is_served && host->seats.clients[snake].reported == PRESENCE_HERE;
    return play_is_running(&host->match.play) &&
           (is_back || match_person_steers(&host->match, snake));
}

/* False if the line has no place in the protocol. */
static bool read_line(Host *host, int snake, Span line)
{
    const Match *match = &host->match;
    if (span_is(line, "ok")) {
        return take_answer(host, snake);
    }
    if (client_is_flooding(&host->seats.clients[snake], host->now)) {
        return false;
    }
    if (span_is(line, "echo")) {
        return echo_receive(&host->seats.clients[snake].echo, host->now);
    }
    SnakeDirection direction = SNAKE_UP;
    if (line.length == 1 && direction_from_letter(line.start[0], &direction)) {
        if (takes_turns(host, snake)) {
            snake_game_turn(match->play.run.game, snake, direction);
        }
        return true;
    }
    const int request = span_find(line, request_names, REQUEST_COUNT);
    if (request >= 0) {
        handle_request(host, snake, (Request)request);
    }
    return request >= 0 || span_is(line, "ping");
}

/* A guest who sends lines but no answer holds up the game as much as one who is silent. So while an
 * answer is owed, other lines do not count as having heard from them. */
static void read_client(Host *host, int snake, LinkEvent event)
{
    Client *client = &host->seats.clients[snake];
    bool is_valid = event.kind == LINK_TEXT;
    Span line;
    while (is_valid && connection_take_line(&client->connection, &event.text, &line)) {
        is_valid = read_line(host, snake, line);
        client->connection.heard_at = client->answers_owed > 0 ? client->owed_since : host->now;
    }
    if (!is_valid) {
        host_seats_drop(&host->seats, snake);
    }
}

void host_receive(Host *host, LinkEvent event, Time now)
{
    host->now = now;
    for (int snake = 0; snake < host->match.snakes; snake++) {
        if (host->seats.clients[snake].connection.link == event.link) {
            read_client(host, snake, event);
            return;
        }
    }
    audience_receive(&host->audience, event, now);
    run_receive(&host->match.play.run, event);
    listener_receive(&host->listener, event, now);
}

static bool can_play_level(const Host *host, const Connection *connection)
{
    const bool is_open_board = host->level.kind == ON_OPEN_BOARD;
    return connection->version >= (is_open_board ? OLDEST_PROTOCOL : PROTOCOL_WITH_LEVELS);
}

/* Tells someone who has just been let in all that they have missed. */
static void welcome(Host *host, Connection *connection, int snake)
{
    Buffer lines = {0};
    buffer_format(&lines, "snake %d\n", connection->version);
    if (host->match.is_served) {
        buffer_format(&lines, "server\n");
    }
    host_lines_add_members(&lines, &host->match, snake, connection->version);
    if (match_has_board(&host->match)) {
        host_lines_add_history(&lines, &host->match);
    }
    /* If this arrival is about to pause the game, pause_for announces the phase. */
    const bool play_goes_on =
        snake == SNAKE_NOBODY || match_is_out(&host->match, snake) || host->match.is_served;
    if (host->match.play.phase == PHASE_PAUSED ||
        (play_is_running(&host->match.play) && play_goes_on)) {
        host_lines_add_phase(&lines, &host->match);
    }
    connection_send(connection, buffer_span(&lines), host->now);
    buffer_free(&lines);
}

/* Wins and seats go by name, so no two players share one. Onlookers may. */
static Name name_of_viewer(const Host *host, const PendingClient *client)
{
    if (client->intent == INTENT_WATCH) {
        return client->name.text[0] ? client->name : (Name){"Guest"};
    }
    Name waiting[MAX_WAITING_PLAYERS];
    int count = 0;
    for (int i = 0; i < host->audience.count; i++) {
        if (host->audience.viewers[i].intent == INTENT_PLAY) {
            waiting[count++] = host->audience.viewers[i].name;
        }
    }
    return host_seats_unique_name(&host->seats, client->name, waiting, count);
}

static void admit_viewer(Host *host, PendingClient *client)
{
    if (!audience_has_room(&host->audience, client->intent)) {
        connection_send_line(&client->connection, host->now, "refused %s",
                             client->intent == INTENT_WATCH ? "crowded" : "full");
        connection_close(&client->connection);
        return;
    }
    const Viewer viewer = {{.connection = client->connection, .given_name = client->name},
                           name_of_viewer(host, client),
                           client->intent};
    welcome(host, &audience_add(&host->audience, viewer)->client.connection, SNAKE_NOBODY);
}

static void admit(Host *host, PendingClient *client)
{
    if (client->connection.version > NEWEST_PROTOCOL ||
        (host->match.is_served && client->connection.version < PROTOCOL_WITH_AUDIENCE) ||
        !can_play_level(host, &client->connection)) {
        connection_send_line(&client->connection, host->now, "refused version %d", NEWEST_PROTOCOL);
        connection_close(&client->connection);
        return;
    }
    client->connection.heard_at = host->now;
    if (client->intent == INTENT_WATCH ||
        (host->match.is_served && !host_seats_have_one_kept_for(&host->seats, client->name))) {
        admit_viewer(host, client);
        return;
    }
    const int snake = host_seats_admit(&host->seats, client->connection, client->name);
    if (snake == SNAKE_NOBODY) {
        connection_send_line(&client->connection, host->now, "refused %s",
                             host_seats_refusal(&host->seats));
        connection_close(&client->connection);
        return;
    }
    welcome(host, &host->seats.clients[snake].connection, snake);
    if (host->match.play.phase == PHASE_PLAYING && match_is_out(&host->match, snake) &&
        !host->match.is_served) {
        host->seats.clients[snake].answers_owed = 1; /* to `play` */
        host->seats.clients[snake].owed_since = host->now;
    }
    pause_for(host, snake, PAUSE_FORCED);
}

static Time silence_allowed(const Host *host)
{
    return host->match.is_served ? silence_before_stand_in : SILENCE;
}

/* In a match that waits for a silent guest, they keep the seat for as long as the host likes. */
static bool silence_loses_seat(const Host *host)
{
    return host->match.play.phase == PHASE_NONE || host->match.is_served;
}

/* When a guest will next count as silent, or lose the seat. */
static Time silence_deadline(const Host *host, int snake)
{
    const Connection *connection = &host->seats.clients[snake].connection;
    if (connection->link && host->match.members[snake].presence != PRESENCE_SILENT) {
        return connection->heard_at + silence_allowed(host);
    }
    const bool holds_seat = connection->link && silence_loses_seat(host);
    return holds_seat ? connection->heard_at + LONGEST_SILENCE : NEVER;
}

static void check_presence(Host *host, int snake)
{
    Client *client = &host->seats.clients[snake];
    Member *member = &host->match.members[snake];
    const Time silence = host->now - client->connection.heard_at;
    if (client->connection.is_broken || (silence >= LONGEST_SILENCE && silence_loses_seat(host))) {
        host_seats_drop(&host->seats, snake);
        return;
    }
    set_presence(host, snake,
                 silence >= silence_allowed(host) ? PRESENCE_SILENT : client->reported);
    if (member->presence == PRESENCE_HERE && member->has_stand_in && !host->match.is_served) {
        member->has_stand_in = false;
        pause_for(host, snake, PAUSE_FORCED);
    }
}

/* Lets a bot steer for just those guests who are not here, without a pause. */
static void update_stand_ins(Host *host)
{
    Match *match = &host->match;
    for (int snake = 0; snake < match->snakes; snake++) {
        Member *member = &match->members[snake];
        const bool needs_one = member->presence != PRESENCE_HERE;
        if (member->has_stand_in != needs_one) {
            member->has_stand_in = needs_one;
            seat_guest_or_bot(match, snake);
            match->play.is_skipping = match->play.is_skipping && match_can_skip(match);
            host->seats.has_changed = true;
        }
    }
}

/* A host that waits for answers learns the round trips from those, and needs no echo. */
static bool sends_echoes(const Host *host, const Client *client)
{
    return host->match.is_served && client->connection.link;
}

void host_advance(Host *host, Time now)
{
    host->now = now;
    PendingClient client;
    while (listener_accept(&host->listener, now, &client)) {
        admit(host, &client);
    }
    /* Backwards, as the seats after one that is freed move up. */
    for (int snake = host->match.snakes - 1; snake >= 0; snake--) {
        if (host->seats.clients[snake].connection.link) {
            check_presence(host, snake);
        }
    }
    if (host->match.is_served && match_has_board(&host->match)) {
        update_stand_ins(host);
    }
    announce_members(host);
    if (match_first_missing(&host->match) != SNAKE_NOBODY) {
        pause_for(host, match_first_missing(&host->match), PAUSE_FORCED);
    }
    if (now >= step_time(host)) {
        if (host->match.play.phase == PHASE_PLAYING) {
            tick(host);
        } else {
            count_down(host);
        }
    }
    for (int snake = 0; snake < host->match.snakes; snake++) {
        Client *guest = &host->seats.clients[snake];
        if (sends_echoes(host, guest)) {
            echo_send(&guest->echo, &guest->connection, now);
        }
        connection_ping(&guest->connection, now);
    }
    audience_advance(&host->audience, now);
}

Time host_deadline(const Host *host)
{
    Time deadline = earlier(listener_deadline(&host->listener), step_time(host));
    deadline = earlier(deadline, audience_deadline(&host->audience));
    for (int snake = 0; snake < host->match.snakes; snake++) {
        const Client *guest = &host->seats.clients[snake];
        if (sends_echoes(host, guest)) {
            deadline = earlier(deadline, echo_deadline(&guest->echo));
        }
        deadline = earlier(deadline, connection_ping_time(&guest->connection));
        deadline = earlier(deadline, silence_deadline(host, snake));
    }
    return deadline;
}

void host_request(Host *host, Request request, Time now)
{
    host->now = now;
    handle_request(host, HOST_MEMBER, request);
}

/* A guest of version 1 does not understand `refused` once it has a seat. So it is sent a rule that
 * it does not know, which makes it stop and tell its player that its version lacks the rule. */
void host_set_level(Host *host, const LevelChoice *level, Notices *notices, Time now)
{
    host->level = *level;
    /* Backwards, as the seats after one that is freed move up. */
    for (int snake = host->match.snakes - 1; snake >= 0; snake--) {
        Connection *connection = &host->seats.clients[snake].connection;
        if (connection->link && !can_play_level(host, connection)) {
            notices_add(notices, "%s needs a newer version of Snake to play on a level",
                        host->match.members[snake].name.text);
            connection_send_line(connection, now, "rule level yes");
            host_seats_drop(&host->seats, snake);
        }
    }
}

bool host_start(Host *host, const Rules *rules, uint64_t seed, Time now, Problem *problem)
{
    Match *match = &host->match;
    host->now = now;
    Rules on_level = *rules;
    level_choice_apply(&host->level, &on_level);
    if (!match_begin(match, &on_level, seed, problem)) {
        return false;
    }
    run_connect(&match->play.run, host->listener.transport, true);
    for (int snake = 0; snake < match->snakes; snake++) {
        match->members[snake].has_stand_in = match->members[snake].presence == PRESENCE_NOBODY;
    }
    host->seats.has_changed = true;
    announce_members(host);
    Buffer lines = {0};
    host_lines_add_history(&lines, match);
    broadcast(host, &lines);
    play_go_on(&match->play, now);
    announce_countdown(host);
    return true;
}

void host_set_next_size(Host *host, Size size)
{
    if (!size_equal(size, host->match.next_size)) {
        host->match.next_size = size;
        host->seats.has_changed = true;
    }
}

void host_end_match(Host *host, Notices *notices, Time now)
{
    host->now = now;
    for (int snake = 0; snake < host->match.snakes; snake++) {
        Connection *connection = &host->seats.clients[snake].connection;
        if (connection->link && connection->version < PROTOCOL_WITH_EARLY_LOBBY &&
            host->match.play.phase != PHASE_OVER) {
            notices_add(notices, "%s has an older version of Snake, and must join again",
                        host->match.members[snake].name.text);
            connection_send_line(connection, now, "bye");
            host_seats_drop(&host->seats, snake);
        }
    }
    open_lobby(host);
}

void host_remove_guest(Host *host, int snake, Time now)
{
    Connection *connection = &host->seats.clients[snake].connection;
    connection_send_line(connection, now,
                         connection->version >= PROTOCOL_WITH_REMOVAL ? "removed" : "bye");
    host_seats_vacate(&host->seats, snake);
}

void host_hand_over(Host *host, Time now)
{
    Match *match = &host->match;
    host->now = now;
    if (match->play.phase != PHASE_PAUSED && match->play.phase != PHASE_BETWEEN) {
        return;
    }
    bool has_handed = false;
    for (int snake = 0; snake < match->snakes; snake++) {
        if (match_waits_for(match, snake)) {
            match->members[snake].has_stand_in = true;
            has_handed = true;
        }
    }
    if (has_handed) {
        host->seats.has_changed = true;
        announce_members(host);
        go_on(host, HOST_MEMBER);
    }
}

void host_open(Host *host, const Listener *listener, const LobbyOptions *lobby, ReplaySaver saver)
{
    *host = (Host){.match = {.saver = saver, .own = HOST_MEMBER}, .listener = *listener};
    host_seats_init(&host->seats, &host->match, lobby->players, lobby->player_count, lobby->name);
}

void host_close(Host *host, Time now)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        connection_send_line(&host->seats.clients[snake].connection, now, "bye");
        connection_close(&host->seats.clients[snake].connection);
    }
    audience_close(&host->audience, now);
    listener_close(&host->listener);
    match_end(&host->match);
}
