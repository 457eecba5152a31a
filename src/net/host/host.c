#include "net/host/host.h"

#include "net/host/admission.h"
#include "net/host/announce.h"
#include "net/host/lines.h"
#include "net/host/pace.h"
#include "net/host/phases.h"
#include "net/host/presence.h"

static void handle_request(Host *host, int member, Request request)
{
    if (request == REQUEST_PAUSE) {
        phases_pause(host, member, PAUSE_ASKED);
    } else if (request == REQUEST_GO) {
        phases_go_on(host, member);
    } else if (request == REQUEST_SKIP) {
        host->match.play.is_skipping = match_can_skip(&host->match);
    } else {
        presence_report(host, member, presence_reported(request));
    }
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
        return pace_take_answer(host, snake);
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
        admission_admit(host, &client);
    }
    presence_update(host);
    announce_members(host);
    if (match_first_missing(&host->match) != SNAKE_NOBODY) {
        phases_pause(host, match_first_missing(&host->match), PAUSE_FORCED);
    }
    if (now >= pace_step_time(host)) {
        phases_step(host);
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
    Time deadline = earlier(listener_deadline(&host->listener), pace_step_time(host));
    deadline = earlier(deadline, audience_deadline(&host->audience));
    for (int snake = 0; snake < host->match.snakes; snake++) {
        const Client *guest = &host->seats.clients[snake];
        if (sends_echoes(host, guest)) {
            deadline = earlier(deadline, echo_deadline(&guest->echo));
        }
        deadline = earlier(deadline, connection_ping_time(&guest->connection));
        deadline = earlier(deadline, presence_deadline(host, snake));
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
        if (connection->link && !admission_can_play_level(host, connection)) {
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
    announce_lines(host, &lines);
    phases_begin_countdown(host);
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
    phases_open_lobby(host);
}

void host_remove_guest(Host *host, int snake, Time now)
{
    Connection *connection = &host->seats.clients[snake].connection;
    connection_send_line(connection, now,
                         connection->version >= PROTOCOL_WITH_REMOVAL ? "removed" : "bye");
    host_seats_vacate(&host->seats, snake);
}

void host_let_bots_play(Host *host, Time now)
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
        phases_go_on(host, HOST_MEMBER);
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
