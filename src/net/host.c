#include "net/host.h"

#include "net/host_lines.h"

#include <stdlib.h>

enum { MOST_REQUESTS_A_SECOND = 200 };

static const Time skipped_tick = MILLISECONDS(2);
static const Time time_to_read = MILLISECONDS(1000);

/* Three late answers in a row make a link slow, and six in time clear it. */
enum { SLOWNESS_STEP = 2, FULL_SLOWNESS = 6 };

static void broadcast(Host *host, Buffer *lines)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        connection_send(&host->company.clients[snake].connection, buffer_span(lines), host->now);
    }
    buffer_free(lines);
}

static void announce_phase(Host *host)
{
    Buffer lines = {0};
    host_lines_add_phase(&lines, &host->company.match);
    broadcast(host, &lines);
}

static void announce_members(Host *host)
{
    Company *company = &host->company;
    if (!company->has_changed) {
        return;
    }
    for (int snake = 0; snake < company->match.snakes; snake++) {
        Buffer lines = {0};
        host_lines_add_members(&lines, &company->match, snake);
        connection_send(&company->clients[snake].connection, buffer_span(&lines), host->now);
        buffer_free(&lines);
    }
    company->has_changed = false;
}

static void expect_answers(Host *host)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        Client *client = &host->company.clients[snake];
        if (client->connection.link && client->owed++ == 0) {
            client->owed_since = host->now;
        }
    }
}

/* Nobody waits for a guest who only watches. */
static bool has_all_answers(const Host *host)
{
    const Company *company = &host->company;
    for (int snake = 0; snake < company->match.snakes; snake++) {
        if (company->clients[snake].owed > 0 && match_person_steers(&company->match, snake)) {
            return false;
        }
    }
    return true;
}

static void pause_for(Host *host, int member, bool was_asked)
{
    if (match_is_running(&host->company.match)) {
        match_pause(&host->company.match, member, was_asked);
        announce_phase(host);
    }
}

static void count_from(Host *host, int number)
{
    Match *match = &host->company.match;
    match->phase = MATCH_COUNTDOWN;
    match->countdown = number;
    host->next_step = host->now + run_count_length(match->venue.run);
    announce_phase(host);
}

/* Seats change hands only at rest, so it is enough to settle them as play goes on. */
static void start_countdown(Host *host)
{
    const Match *match = &host->company.match;
    for (int snake = 0; snake < match->snakes; snake++) {
        const Member *member = &match->members[snake];
        if (member->player.kind == PLAYER_GUEST) {
            run_seat(match->venue.run, snake, member->has_stand_in ? filler_bot : member->player);
        }
    }
    host->is_skipping = false;
    count_from(host, COUNTDOWN_FROM);
}

/* The end of the countdown is a frame like any other, so a turn at its last moment is in time. */
static void start_playing(Host *host)
{
    Match *match = &host->company.match;
    match->phase = MATCH_PLAYING;
    match->frame_at = host->now;
    host->next_step = host->now + run_tick_length(match->venue.run);
    announce_phase(host);
    expect_answers(host);
}

static void tick(Host *host)
{
    Match *match = &host->company.match;
    const Time due = earlier(host->next_step, host->now); /* a skipped tick is early */
    host->next_step = pace_next(due, run_tick_length(match->venue.run), host->now);
    match_tick(match, host->now);
    Buffer line = {0};
    buffer_format(&line, "tick %s\n", match_tick_text(match).text);
    broadcast(host, &line);
    expect_answers(host);
}

/* A round that is skipped still waits for programs to answer, for up to a tick. */
static Time step_time(const Host *host)
{
    const Match *match = &host->company.match;
    if (match->phase == MATCH_PLAYING && host->is_skipping && run_is_ready(match->venue.run)) {
        return match->frame_at + skipped_tick;
    }
    const bool steps =
        match->phase == MATCH_COUNTDOWN || (match->phase == MATCH_PLAYING && has_all_answers(host));
    return steps ? host->next_step : NEVER;
}

static void step(Host *host)
{
    const Match *match = &host->company.match;
    if (match->phase == MATCH_PLAYING) {
        tick(host);
    } else if (match->countdown > 1) {
        count_from(host, match->countdown - 1);
    } else {
        start_playing(host);
    }
}

static void go_on(Host *host, int member)
{
    Match *match = &host->company.match;
    const bool has_rested = host->now - match->frame_at >= RESTART_GUARD;
    const bool is_complete = match_missed(match) == SNAKE_NOBODY;
    if (match->phase == MATCH_PAUSED && is_complete) {
        start_countdown(host);
    } else if (match->phase == MATCH_BETWEEN && is_complete && has_rested) {
        match_next_round(match);
        Buffer line = {0};
        buffer_format(&line, "round\n");
        broadcast(host, &line);
        start_countdown(host);
    } else if (match->phase == MATCH_OVER && member == HOST_MEMBER && has_rested) {
        match_end(match);
        announce_phase(host);
        company_reopen(&host->company);
    }
}

static void set_presence(Company *company, int member, Presence presence)
{
    company->has_changed |= company->match.members[member].presence != presence;
    company->match.members[member].presence = presence;
}

static void grant(Host *host, int member, Request request)
{
    Company *company = &host->company;
    if (request == REQUEST_PAUSE) {
        pause_for(host, member, true);
    } else if (request == REQUEST_GO) {
        go_on(host, member);
    } else if (request == REQUEST_SKIP) {
        host->is_skipping = match_can_skip(&company->match);
    } else if (member == HOST_MEMBER) {
        set_presence(company, member, request == REQUEST_AWAY ? PRESENCE_AWAY : PRESENCE_HERE);
    } else {
        company->clients[member].is_away = request == REQUEST_AWAY;
    }
}

/* A link that wavers must not make the words flicker, nor fill itself with them. */
static void announce_slowness(Host *host, int snake, int round_trip_ms)
{
    if (host->now - host->slowness_told_at < time_to_read) {
        return;
    }
    host->slowness_told_at = host->now;
    host->company.match.slowed_by = snake;
    host->company.match.round_trip_ms = round_trip_ms;
    Buffer line = {0};
    buffer_format(&line, snake == SNAKE_NOBODY ? "slow\n" : "slow %d %d\n", snake, round_trip_ms);
    broadcast(host, &line);
}

/* Names the slowest link, and says no more until that or its round trip is clearly another. */
static void time_answer(Host *host, int snake)
{
    const Match *match = &host->company.match;
    Client *client = &host->company.clients[snake];
    const Time length = run_tick_length(match->venue.run);
    const Time round_trip = host->now - match->frame_at - length / 2;
    const bool is_late = round_trip > length / 2 + length / 50 && match_person_steers(match, snake);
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
    Client *client = &host->company.clients[snake];
    if (client->owed == 0) {
        return false;
    }
    client->owed--;
    client->owed_since = host->now;
    if (host->company.match.phase == MATCH_PLAYING) {
        time_answer(host, snake);
    }
    return true;
}

static bool is_flooding(Client *client, Time now)
{
    if (now - client->requests_since >= MILLISECONDS(1000)) {
        client->requests_since = now;
        client->requests = 0;
    }
    return ++client->requests > MOST_REQUESTS_A_SECOND;
}

/* False if the line has no place in the protocol. */
static bool obey(Host *host, int snake, Span line)
{
    const Match *match = &host->company.match;
    if (span_is(line, "ok")) {
        return take_answer(host, snake);
    }
    if (is_flooding(&host->company.clients[snake], host->now)) {
        return false;
    }
    SnakeDirection direction = SNAKE_UP;
    if (line.length == 1 && direction_from_letter(line.start[0], &direction)) {
        if (match_is_running(match) && match_person_steers(match, snake)) {
            snake_game_turn(match->venue.run->game, snake, direction);
        }
        return true;
    }
    const int request = span_find(line, request_names, REQUEST_COUNT);
    if (request >= 0) {
        grant(host, snake, (Request)request);
    }
    return request >= 0 || span_is(line, "ping");
}

/* A guest who talks but does not answer holds up the game as much as one who is silent. */
static void hear(Host *host, int snake, LinkEvent event)
{
    Client *client = &host->company.clients[snake];
    bool is_sound = event.kind == LINK_TEXT;
    Span line;
    while (is_sound && connection_take_line(&client->connection, &event.text, &line)) {
        is_sound = obey(host, snake, line);
        client->connection.heard_at = client->owed > 0 ? client->owed_since : host->now;
    }
    if (!is_sound) {
        company_drop(&host->company, snake);
    }
}

void host_receive(Host *host, LinkEvent event, Time now)
{
    host->now = now;
    for (int snake = 0; snake < host->company.match.snakes; snake++) {
        if (host->company.clients[snake].connection.link == event.link) {
            hear(host, snake, event);
            return;
        }
    }
    run_receive(host->company.match.venue.run, event);
    listener_receive(&host->listener, event, now);
}

static void welcome(Host *host, PendingClient *client)
{
    Company *company = &host->company;
    client->connection.heard_at = host->now;
    const int snake = company_admit(company, client->connection, client->name);
    if (snake == SNAKE_NOBODY) {
        connection_send_line(&client->connection, host->now, "refused %s",
                             company_refusal(company));
        connection_close(&client->connection);
        return;
    }
    Buffer lines = {0};
    buffer_format(&lines, "snake %d\n", PROTOCOL_VERSION);
    host_lines_add_members(&lines, &company->match, snake);
    if (match_has_board(&company->match)) {
        host_lines_add_history(&lines, &company->match);
    }
    if (company->match.phase == MATCH_PAUSED) {
        host_lines_add_phase(&lines, &company->match);
    }
    connection_send(&company->clients[snake].connection, buffer_span(&lines), host->now);
    buffer_free(&lines);
    pause_for(host, snake, false);
}

/* When a guest will next count as silent, or lose a seat in the lobby. */
static Time patience_end(const Company *company, int snake)
{
    const Connection *connection = &company->clients[snake].connection;
    if (connection->link && company->match.members[snake].presence != PRESENCE_SILENT) {
        return connection->heard_at + SILENCE;
    }
    const bool holds_seat = connection->link && company->match.phase == MATCH_LOBBY;
    return holds_seat ? connection->heard_at + LONGEST_SILENCE : NEVER;
}

static void look_after(Host *host, int snake)
{
    Company *company = &host->company;
    Client *client = &company->clients[snake];
    Member *member = &company->match.members[snake];
    const Time silence = host->now - client->connection.heard_at;
    if (client->connection.is_broken ||
        (silence >= LONGEST_SILENCE && company->match.phase == MATCH_LOBBY)) {
        company_drop(company, snake);
        return;
    }
    const Presence if_heard = client->is_away ? PRESENCE_AWAY : PRESENCE_HERE;
    set_presence(company, snake, silence >= SILENCE ? PRESENCE_SILENT : if_heard);
    if (member->presence == PRESENCE_HERE && member->has_stand_in) {
        member->has_stand_in = false;
        pause_for(host, snake, false);
    }
}

void host_advance(Host *host, Time now)
{
    Company *company = &host->company;
    host->now = now;
    PendingClient client;
    while (listener_accept(&host->listener, now, &client)) {
        welcome(host, &client);
    }
    /* Backwards, as the seats after one that is freed move up. */
    for (int snake = company->match.snakes - 1; snake >= 0; snake--) {
        if (company->clients[snake].connection.link) {
            look_after(host, snake);
        }
    }
    announce_members(host);
    if (match_missed(&company->match) != SNAKE_NOBODY) {
        pause_for(host, match_missed(&company->match), false);
    }
    if (now >= step_time(host)) {
        step(host);
    }
    for (int snake = 0; snake < company->match.snakes; snake++) {
        connection_ping(&company->clients[snake].connection, now);
    }
}

Time host_deadline(const Host *host)
{
    const Company *company = &host->company;
    Time deadline = earlier(listener_deadline(&host->listener), step_time(host));
    for (int snake = 0; snake < company->match.snakes; snake++) {
        deadline = earlier(deadline, connection_ping_time(&company->clients[snake].connection));
        deadline = earlier(deadline, patience_end(company, snake));
    }
    return deadline;
}

void host_request(Host *host, Request request, Time now)
{
    host->now = now;
    grant(host, HOST_MEMBER, request);
}

bool host_start(Host *host, const Rules *rules, uint64_t seed, Time now)
{
    Match *match = &host->company.match;
    host->now = now;
    if (!match_begin(match, rules, seed)) {
        return false;
    }
    run_connect(match->venue.run, match->venue.transport, true);
    for (int snake = 0; snake < match->snakes; snake++) {
        match->members[snake].has_stand_in = match->members[snake].presence == PRESENCE_NOBODY;
    }
    host->company.has_changed = true;
    announce_members(host);
    Buffer lines = {0};
    host_lines_add_history(&lines, match);
    broadcast(host, &lines);
    start_countdown(host);
    return true;
}

void host_hand_over(Host *host, Time now)
{
    Match *match = &host->company.match;
    host->now = now;
    if (match->phase != MATCH_PAUSED && match->phase != MATCH_BETWEEN) {
        return;
    }
    bool has_handed = false;
    for (Member *member = match->members; member < match->members + match->snakes; member++) {
        has_handed |= member_is_missed(member);
        member->has_stand_in |= member_is_missed(member);
    }
    if (has_handed) {
        host->company.has_changed = true;
        announce_members(host);
        go_on(host, HOST_MEMBER);
    }
}

bool host_open(Host *host, Venue venue, const LobbyOptions *lobby, Problem *problem)
{
    *host = (Host){.company.match = {venue, MATCH_LOBBY, .own = HOST_MEMBER}};
    company_init(&host->company, lobby->players, lobby->player_count, lobby->name);
    return listener_open(&host->listener, venue.transport, &lobby->invitation, problem);
}

void host_close(Host *host, Time now)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        connection_send_line(&host->company.clients[snake].connection, now, "bye");
        connection_close(&host->company.clients[snake].connection);
    }
    listener_close(&host->listener);
    match_end(&host->company.match);
}
