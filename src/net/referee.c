#include "net/referee.h"

#include "net/bulletin.h"

#include <stdlib.h>

enum { MOST_REQUESTS_A_SECOND = 200 };

static const Time skipped_tick = MILLISECONDS(2);
static const Time time_to_read = MILLISECONDS(1000);

/* Three late answers in a row make a link slow, and six in time clear it. */
enum { SLOWNESS_STEP = 2, FULL_SLOWNESS = 6 };

static void broadcast(Referee *referee, Buffer *lines)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        wire_send(&referee->company.accounts[snake].wire, buffer_span(lines), referee->now);
    }
    buffer_free(lines);
}

static void announce_phase(Referee *referee)
{
    Buffer lines = {0};
    bulletin_add_phase(&lines, &referee->company.match);
    broadcast(referee, &lines);
}

static void announce_members(Referee *referee)
{
    Company *company = &referee->company;
    if (!company->has_changed) {
        return;
    }
    for (int snake = 0; snake < company->match.snakes; snake++) {
        Buffer lines = {0};
        bulletin_add_members(&lines, &company->match, snake);
        wire_send(&company->accounts[snake].wire, buffer_span(&lines), referee->now);
        buffer_free(&lines);
    }
    company->has_changed = false;
}

static void expect_answers(Referee *referee)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        Account *account = &referee->company.accounts[snake];
        if (account->wire.link && account->owed++ == 0) {
            account->owed_since = referee->now;
        }
    }
}

/* Nobody waits for a guest who only watches. */
static bool has_all_answers(const Referee *referee)
{
    const Company *company = &referee->company;
    for (int snake = 0; snake < company->match.snakes; snake++) {
        if (company->accounts[snake].owed > 0 && match_person_steers(&company->match, snake)) {
            return false;
        }
    }
    return true;
}

static void pause_for(Referee *referee, int member, bool was_asked)
{
    if (match_is_running(&referee->company.match)) {
        match_pause(&referee->company.match, member, was_asked);
        announce_phase(referee);
    }
}

static void count_from(Referee *referee, int number)
{
    Match *match = &referee->company.match;
    match->phase = MATCH_COUNTDOWN;
    match->countdown = number;
    referee->next_step = referee->now + run_count_length(match->venue.run);
    announce_phase(referee);
}

/* Seats change hands only at rest, so it is enough to settle them as play goes on. */
static void start_countdown(Referee *referee)
{
    const Match *match = &referee->company.match;
    for (int snake = 0; snake < match->snakes; snake++) {
        const Member *member = &match->members[snake];
        if (member->player.kind == PLAYER_GUEST) {
            run_seat(match->venue.run, snake, member->has_stand_in ? filler_bot : member->player);
        }
    }
    referee->is_skipping = false;
    count_from(referee, COUNTDOWN_FROM);
}

/* The end of the countdown is a frame like any other, so a turn at its last moment is in time. */
static void start_playing(Referee *referee)
{
    Match *match = &referee->company.match;
    match->phase = MATCH_PLAYING;
    match->frame_at = referee->now;
    referee->next_step = referee->now + run_tick_length(match->venue.run);
    announce_phase(referee);
    expect_answers(referee);
}

static void tick(Referee *referee)
{
    Match *match = &referee->company.match;
    const Time due = earlier(referee->next_step, referee->now); /* a skipped tick is early */
    referee->next_step = pace_next(due, run_tick_length(match->venue.run), referee->now);
    match_tick(match, referee->now);
    Buffer line = {0};
    buffer_format(&line, "tick %s\n", match_tick_text(match).text);
    broadcast(referee, &line);
    expect_answers(referee);
}

/* A round that is skipped still waits for programs to answer, for up to a tick. */
static Time step_time(const Referee *referee)
{
    const Match *match = &referee->company.match;
    if (match->phase == MATCH_PLAYING && referee->is_skipping && run_is_ready(match->venue.run)) {
        return match->frame_at + skipped_tick;
    }
    const bool steps = match->phase == MATCH_COUNTDOWN ||
                       (match->phase == MATCH_PLAYING && has_all_answers(referee));
    return steps ? referee->next_step : NEVER;
}

static void step(Referee *referee)
{
    const Match *match = &referee->company.match;
    if (match->phase == MATCH_PLAYING) {
        tick(referee);
    } else if (match->countdown > 1) {
        count_from(referee, match->countdown - 1);
    } else {
        start_playing(referee);
    }
}

static void go_on(Referee *referee, int member)
{
    Match *match = &referee->company.match;
    const bool has_rested = referee->now - match->frame_at >= RESTART_GUARD;
    const bool is_complete = match_missed(match) == SNAKE_NOBODY;
    if (match->phase == MATCH_PAUSED && is_complete) {
        start_countdown(referee);
    } else if (match->phase == MATCH_BETWEEN && is_complete && has_rested) {
        match_next_round(match);
        Buffer line = {0};
        buffer_format(&line, "round\n");
        broadcast(referee, &line);
        start_countdown(referee);
    } else if (match->phase == MATCH_OVER && member == HOST_MEMBER && has_rested) {
        match_end(match);
        announce_phase(referee);
        company_reopen(&referee->company);
    }
}

static void set_presence(Company *company, int member, Presence presence)
{
    company->has_changed |= company->match.members[member].presence != presence;
    company->match.members[member].presence = presence;
}

static void grant(Referee *referee, int member, Request request)
{
    Company *company = &referee->company;
    if (request == REQUEST_PAUSE) {
        pause_for(referee, member, true);
    } else if (request == REQUEST_GO) {
        go_on(referee, member);
    } else if (request == REQUEST_SKIP) {
        referee->is_skipping = match_can_skip(&company->match);
    } else if (member == HOST_MEMBER) {
        set_presence(company, member, request == REQUEST_AWAY ? PRESENCE_AWAY : PRESENCE_HERE);
    } else {
        company->accounts[member].is_away = request == REQUEST_AWAY;
    }
}

/* A link that wavers must not make the words flicker, nor fill itself with them. */
static void announce_slowness(Referee *referee, int snake, int round_trip_ms)
{
    if (referee->now - referee->slowness_told_at < time_to_read) {
        return;
    }
    referee->slowness_told_at = referee->now;
    referee->company.match.slowed_by = snake;
    referee->company.match.round_trip_ms = round_trip_ms;
    Buffer line = {0};
    buffer_format(&line, snake == SNAKE_NOBODY ? "slow\n" : "slow %d %d\n", snake, round_trip_ms);
    broadcast(referee, &line);
}

/* Names the slowest link, and says no more until that or its round trip is clearly another. */
static void time_answer(Referee *referee, int snake)
{
    const Match *match = &referee->company.match;
    Account *account = &referee->company.accounts[snake];
    const Time length = run_tick_length(match->venue.run);
    const Time round_trip = referee->now - match->frame_at - length / 2;
    const bool is_late = round_trip > length / 2 + length / 50 && match_person_steers(match, snake);
    account->slowness = clamp(account->slowness + (is_late ? SLOWNESS_STEP : -1), 0, FULL_SLOWNESS);

    const int ms = (int)(earlier(round_trip, SILENCE) / MILLISECONDS(1));
    const int change =
        match->slowed_by == snake ? abs(ms - match->round_trip_ms) : ms - match->round_trip_ms;
    if (account->slowness == FULL_SLOWNESS &&
        (match->slowed_by == SNAKE_NOBODY || change > match->round_trip_ms / 4)) {
        announce_slowness(referee, snake, ms);
    } else if (account->slowness == 0 && match->slowed_by == snake) {
        announce_slowness(referee, SNAKE_NOBODY, 0);
    }
}

static bool take_answer(Referee *referee, int snake)
{
    Account *account = &referee->company.accounts[snake];
    if (account->owed == 0) {
        return false;
    }
    account->owed--;
    account->owed_since = referee->now;
    if (referee->company.match.phase == MATCH_PLAYING) {
        time_answer(referee, snake);
    }
    return true;
}

static bool is_flooding(Account *account, Time now)
{
    if (now - account->requests_since >= MILLISECONDS(1000)) {
        account->requests_since = now;
        account->requests = 0;
    }
    return ++account->requests > MOST_REQUESTS_A_SECOND;
}

/* False if the line has no place in the protocol. */
static bool obey(Referee *referee, int snake, Span line)
{
    const Match *match = &referee->company.match;
    if (span_is(line, "ok")) {
        return take_answer(referee, snake);
    }
    if (is_flooding(&referee->company.accounts[snake], referee->now)) {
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
        grant(referee, snake, (Request)request);
    }
    return request >= 0 || span_is(line, "ping");
}

/* A guest who talks but does not answer holds up the game as much as one who is silent. */
static void hear(Referee *referee, int snake, LinkEvent event)
{
    Account *account = &referee->company.accounts[snake];
    bool is_sound = event.kind == LINK_TEXT;
    Span line;
    while (is_sound && wire_take_line(&account->wire, &event.text, &line)) {
        is_sound = obey(referee, snake, line);
        account->wire.heard_at = account->owed > 0 ? account->owed_since : referee->now;
    }
    if (!is_sound) {
        company_drop(&referee->company, snake);
    }
}

void referee_receive(Referee *referee, LinkEvent event, Time now)
{
    referee->now = now;
    for (int snake = 0; snake < referee->company.match.snakes; snake++) {
        if (referee->company.accounts[snake].wire.link == event.link) {
            hear(referee, snake, event);
            return;
        }
    }
    run_receive(referee->company.match.venue.run, event);
    door_receive(&referee->door, event, now);
}

static void welcome(Referee *referee, Caller *caller)
{
    Company *company = &referee->company;
    caller->wire.heard_at = referee->now;
    const int snake = company_admit(company, caller->wire, caller->name);
    if (snake == SNAKE_NOBODY) {
        wire_say(&caller->wire, referee->now, "refused %s", company_refusal(company));
        wire_close(&caller->wire);
        return;
    }
    Buffer lines = {0};
    buffer_format(&lines, "snake %d\n", PROTOCOL_VERSION);
    bulletin_add_members(&lines, &company->match, snake);
    if (match_has_board(&company->match)) {
        bulletin_add_history(&lines, &company->match);
    }
    if (company->match.phase == MATCH_PAUSED) {
        bulletin_add_phase(&lines, &company->match);
    }
    wire_send(&company->accounts[snake].wire, buffer_span(&lines), referee->now);
    buffer_free(&lines);
    pause_for(referee, snake, false);
}

/* When a guest will next count as silent, or lose a seat in the lobby. */
static Time patience_end(const Company *company, int snake)
{
    const Wire *wire = &company->accounts[snake].wire;
    if (wire->link && company->match.members[snake].presence != PRESENCE_SILENT) {
        return wire->heard_at + SILENCE;
    }
    const bool holds_seat = wire->link && company->match.phase == MATCH_LOBBY;
    return holds_seat ? wire->heard_at + LONGEST_SILENCE : NEVER;
}

static void look_after(Referee *referee, int snake)
{
    Company *company = &referee->company;
    Account *account = &company->accounts[snake];
    Member *member = &company->match.members[snake];
    const Time silence = referee->now - account->wire.heard_at;
    if (account->wire.is_broken ||
        (silence >= LONGEST_SILENCE && company->match.phase == MATCH_LOBBY)) {
        company_drop(company, snake);
        return;
    }
    const Presence if_heard = account->is_away ? PRESENCE_AWAY : PRESENCE_HERE;
    set_presence(company, snake, silence >= SILENCE ? PRESENCE_SILENT : if_heard);
    if (member->presence == PRESENCE_HERE && member->has_stand_in) {
        member->has_stand_in = false;
        pause_for(referee, snake, false);
    }
}

void referee_advance(Referee *referee, Time now)
{
    Company *company = &referee->company;
    referee->now = now;
    Caller caller;
    while (door_admit(&referee->door, now, &caller)) {
        welcome(referee, &caller);
    }
    /* Backwards, as the seats after one that is freed move up. */
    for (int snake = company->match.snakes - 1; snake >= 0; snake--) {
        if (company->accounts[snake].wire.link) {
            look_after(referee, snake);
        }
    }
    announce_members(referee);
    if (match_missed(&company->match) != SNAKE_NOBODY) {
        pause_for(referee, match_missed(&company->match), false);
    }
    if (now >= step_time(referee)) {
        step(referee);
    }
    for (int snake = 0; snake < company->match.snakes; snake++) {
        wire_ping(&company->accounts[snake].wire, now);
    }
}

Time referee_deadline(const Referee *referee)
{
    const Company *company = &referee->company;
    Time deadline = earlier(door_deadline(&referee->door), step_time(referee));
    for (int snake = 0; snake < company->match.snakes; snake++) {
        deadline = earlier(deadline, wire_ping_time(&company->accounts[snake].wire));
        deadline = earlier(deadline, patience_end(company, snake));
    }
    return deadline;
}

void referee_request(Referee *referee, Request request, Time now)
{
    referee->now = now;
    grant(referee, HOST_MEMBER, request);
}

bool referee_start(Referee *referee, const Rules *rules, uint64_t seed, Time now)
{
    Match *match = &referee->company.match;
    referee->now = now;
    if (!match_begin(match, rules, seed)) {
        return false;
    }
    run_connect(match->venue.run, match->venue.transport, true);
    for (int snake = 0; snake < match->snakes; snake++) {
        match->members[snake].has_stand_in = match->members[snake].presence == PRESENCE_NOBODY;
    }
    referee->company.has_changed = true;
    announce_members(referee);
    Buffer lines = {0};
    bulletin_add_history(&lines, match);
    broadcast(referee, &lines);
    start_countdown(referee);
    return true;
}

void referee_hand_over(Referee *referee, Time now)
{
    Match *match = &referee->company.match;
    referee->now = now;
    if (match->phase != MATCH_PAUSED && match->phase != MATCH_BETWEEN) {
        return;
    }
    bool has_handed = false;
    for (Member *member = match->members; member < match->members + match->snakes; member++) {
        has_handed |= member_is_missed(member);
        member->has_stand_in |= member_is_missed(member);
    }
    if (has_handed) {
        referee->company.has_changed = true;
        announce_members(referee);
        go_on(referee, HOST_MEMBER);
    }
}

bool referee_open(Referee *referee, Venue venue, const Gathering *gathering, Problem *problem)
{
    *referee = (Referee){.company.match = {venue, MATCH_LOBBY, .own = HOST_MEMBER}};
    company_init(&referee->company, gathering->players, gathering->player_count, gathering->name);
    return door_open(&referee->door, venue.transport, &gathering->invitation, problem);
}

void referee_close(Referee *referee, Time now)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        wire_say(&referee->company.accounts[snake].wire, now, "bye");
        wire_close(&referee->company.accounts[snake].wire);
    }
    door_close(&referee->door);
    match_end(&referee->company.match);
}
