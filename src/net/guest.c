#include "net/guest.h"

#include <inttypes.h>
#include <limits.h>

enum { MOST_QUEUED_TURNS = 3 };

static const Time longest_call = MILLISECONDS(10000);

/* Call once the reason is described. */
static void part(Guest *guest, Parting parting)
{
    guest->parting = parting;
    connection_close(&guest->connection);
}

#define FAIL(guest, ...) (problem_set(&(guest)->reason, __VA_ARGS__), part((guest), PARTING_FAULT))
#define HOST_ADDRESS(guest) (address_text(&(guest)->invitation.address).text)

static void call_host(Guest *guest)
{
    const Transport *transport = guest->match.venue.transport;
    connection_close(&guest->connection);
    const LinkId link =
        transport->connect(transport->self, &guest->invitation.address, &guest->reason);
    guest->connection = connection_open(transport, link, guest->now);
    connection_send_line(&guest->connection, guest->now, "snake %d %s %s", PROTOCOL_VERSION,
                         guest->invitation.code.text, guest->name.text);
    if (!link) {
        part(guest, PARTING_FAULT);
    }
}

static bool take_number(Span *words, int low, int high, int *number)
{
    return span_to_int(span_take_word(words), low, high, number);
}

static void refuse_version(Guest *guest, int version)
{
    FAIL(guest, "the host has another version of Snake: its protocol is %d, and this one's is %d",
         version, PROTOCOL_VERSION);
}

/* Each `read_` function takes the words after the verb, and is false if they make no sense. */

static bool read_refusal(Guest *guest, Span words)
{
    const Span why = span_take_word(&words);
    int version = 0;
    if (span_is(why, "code")) {
        FAIL(guest, "wrong code for the game at %s", HOST_ADDRESS(guest));
    } else if (span_is(why, "full")) {
        FAIL(guest, "the game at %s is full", HOST_ADDRESS(guest));
    } else if (span_is(why, "begun")) {
        FAIL(guest, "the game at %s is full: its match has begun", HOST_ADDRESS(guest));
    } else if (span_is(why, "kept")) {
        FAIL(guest, "the game at %s is full: to come back, use the name that you had",
             HOST_ADDRESS(guest));
    } else if (span_is(why, "version") && take_number(&words, 0, INT_MAX, &version)) {
        refuse_version(guest, version);
    }
    return guest->parting != PARTING_NONE;
}

static bool read_busy(Guest *guest, Span words)
{
    (void)words;
    call_host(guest);
    return true;
}

static bool read_welcome(Guest *guest, Span words)
{
    int version = 0;
    if (!take_number(&words, 0, INT_MAX, &version)) {
        return false;
    }
    guest->is_welcome = version == PROTOCOL_VERSION;
    if (!guest->is_welcome) {
        refuse_version(guest, version);
    }
    return true;
}

static bool read_seat(Guest *guest, Span words)
{
    int index = 0;
    Member member = {0};
    if (!take_number(&words, 0, HOST_MEMBER, &index)) {
        return false;
    }
    const Span who = span_take_word(&words);
    const int presence = span_find(span_take_word(&words), presence_names, PRESENCE_COUNT);
    if (!player_parse(who, &member.player) || player_plays_alone(member.player)) {
        return false;
    }
    if (presence < 0 || !span_to_bool(span_take_word(&words), &member.has_stand_in)) {
        return false;
    }
    member.presence = (Presence)presence;
    member.name = name_from(words);
    guest->match.members[index] = member;
    return true;
}

static bool read_seats(Guest *guest, Span words)
{
    Match *match = &guest->match;
    int snakes = 0;
    int own = 0;
    if (!take_number(&words, 2, SNAKE_MAX_SNAKES, &snakes) ||
        !take_number(&words, 0, snakes - 1, &own)) {
        return false;
    }
    if (match_has_board(match)) {
        return snakes == match->snakes && own == match->own;
    }
    match->snakes = snakes;
    match->own = own;
    match->phase = MATCH_LOBBY;
    return true;
}

static bool read_rule(Guest *guest, Span words)
{
    const Span name = span_take_word(&words);
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (span_is(name, rule_specs[rule].field.name)) {
            return rules_set(&guest->rules, rule, span_trim(words));
        }
    }
    FAIL(guest, "the host plays by a rule that this version of Snake does not have");
    return true;
}

/* Every snake's turns come from the host, so no bot plays here. */
static void clear_seats(Guest *guest)
{
    for (int snake = 0; snake < guest->match.snakes; snake++) {
        run_seat(guest->match.venue.run, snake, (Player){.kind = PLAYER_GUEST});
    }
}

static bool read_match(Guest *guest, Span words)
{
    uint64_t seed = 0;
    if (!span_to_u64(span_trim(words), &seed) || !match_begin(&guest->match, &guest->rules, seed)) {
        return false;
    }
    guest->rules = rules_standard();
    clear_seats(guest);
    return true;
}

static bool read_round(Guest *guest, Span words)
{
    (void)words;
    match_next_round(&guest->match);
    clear_seats(guest);
    return true;
}

static bool read_lobby(Guest *guest, Span words)
{
    (void)words;
    match_end(&guest->match);
    return true;
}

static bool read_count(Guest *guest, Span words)
{
    guest->match.phase = MATCH_COUNTDOWN;
    return take_number(&words, 1, COUNTDOWN_FROM, &guest->match.countdown);
}

static bool pause_as_told(Guest *guest, Span words, bool was_asked)
{
    int member = 0;
    const bool is_valid = take_number(&words, 0, HOST_MEMBER, &member);
    match_pause(&guest->match, member, was_asked);
    return is_valid;
}

static bool read_pause(Guest *guest, Span words)
{
    return pause_as_told(guest, words, true);
}

static bool read_halt(Guest *guest, Span words)
{
    return pause_as_told(guest, words, false);
}

static void answer(Guest *guest)
{
    if (guest->answer_at != NEVER) {
        connection_send_line(&guest->connection, guest->now, "ok");
    }
    guest->answer_at = NEVER;
}

static void open_frame(Guest *guest)
{
    answer(guest);
    guest->match.frame_at = guest->now;
    guest->answer_at = guest->now + run_tick_length(guest->match.venue.run) / 2;
}

static bool read_play(Guest *guest, Span words)
{
    (void)words;
    guest->match.phase = MATCH_PLAYING;
    open_frame(guest);
    return true;
}

/* The guest's own queue holds the turns that it has sent and the host has not taken yet. They stay
 * out of the tick. Queuing them again drops the one that it took, which is now straight on. */
static bool play_headings(Guest *guest, Span letters)
{
    Match *match = &guest->match;
    SnakeGame *game = match->venue.run->game;
    SnakeDirection sent[MOST_QUEUED_TURNS];
    const int count = smaller(snake_game_queued(game, match->own), MOST_QUEUED_TURNS);
    for (int i = 0; i < count; i++) {
        sent[i] = snake_game_queued_turn(game, match->own, i);
    }
    snake_game_clear_turns(game);
    for (int snake = 0; snake < match->snakes; snake++) {
        SnakeDirection heading = SNAKE_UP;
        if (letters.length != (size_t)match->snakes ||
            !direction_from_letter(letters.start[snake], &heading)) {
            return false;
        }
        snake_game_turn(game, snake, heading);
    }
    match_tick(match, guest->now);
    for (int i = 0; i < count; i++) {
        snake_game_turn(game, match->own, sent[i]);
    }
    return true;
}

static bool read_past(Guest *guest, Span words)
{
    return play_headings(guest, span_take_word(&words));
}

static bool read_tick(Guest *guest, Span words)
{
    if (!read_past(guest, words)) {
        return false;
    }
    open_frame(guest);
    const Run *run = guest->match.venue.run;
    if (!span_is(span_trim(words), match_tick_text(&guest->match).text)) {
        FAIL(guest, "the game here differs from the host's, at tick %" PRIu64 " of round %d",
             snake_board_ticks(run_board(run)), run->record.count);
    }
    return true;
}

static bool read_slow(Guest *guest, Span words)
{
    Match *match = &guest->match;
    match->slowed_by = SNAKE_NOBODY;
    return words.length == 0 || (take_number(&words, 0, match->snakes - 1, &match->slowed_by) &&
                                 take_number(&words, 0, 9999, &match->round_trip_ms));
}

static bool read_bye(Guest *guest, Span words)
{
    (void)words;
    problem_set(&guest->reason, "the host has left the game");
    part(guest, PARTING_HOST_LEFT);
    return true;
}

static bool read_ping(Guest *guest, Span words)
{
    (void)guest;
    return words.length == 0;
}

#define AT_THE_DOOR ((Set)0)
#define ANY_PHASE ALL_BELOW(MATCH_OVER + 1)
#define IN_A_ROUND (ONLY(MATCH_COUNTDOWN) | ONLY(MATCH_PLAYING) | ONLY(MATCH_PAUSED))

/* All that a host may say, and when. */
static const struct {
    const char *verb;
    Set phases;
    bool (*read)(Guest *guest, Span words);
} sayings[] = {
    {"tick", ONLY(MATCH_PLAYING), read_tick}, {"past", ONLY(MATCH_PAUSED), read_past},
    {"snake", AT_THE_DOOR, read_welcome},     {"refused", AT_THE_DOOR, read_refusal},
    {"busy", AT_THE_DOOR, read_busy},         {"seat", ANY_PHASE, read_seat},
    {"seats", ANY_PHASE, read_seats},         {"rule", ONLY(MATCH_LOBBY), read_rule},
    {"match", ONLY(MATCH_LOBBY), read_match}, {"round", ONLY(MATCH_BETWEEN), read_round},
    {"lobby", ONLY(MATCH_OVER), read_lobby},  {"count", IN_A_ROUND, read_count},
    {"play", IN_A_ROUND, read_play},          {"pause", IN_A_ROUND, read_pause},
    {"halt", IN_A_ROUND, read_halt},          {"slow", IN_A_ROUND, read_slow},
    {"ping", ANY_PHASE, read_ping},           {"bye", ANY_PHASE, read_bye},
};

static bool obey(Guest *guest, Span line)
{
    const Span verb = span_take_word(&line);
    for (int i = 0; i < COUNT_OF(sayings); i++) {
        if (span_is(verb, sayings[i].verb)) {
            const Set phases = sayings[i].phases;
            const bool is_timely =
                guest->is_welcome ? phases & ONLY(guest->match.phase) : phases == AT_THE_DOOR;
            return is_timely && sayings[i].read(guest, line);
        }
    }
    return false;
}

static void hear(Guest *guest, Span text)
{
    const LinkId link = guest->connection.link;
    bool makes_sense = true;
    Span line;
    while (makes_sense && guest->connection.link == link &&
           connection_take_line(&guest->connection, &text, &line)) {
        guest->connection.heard_at = guest->now;
        makes_sense = obey(guest, line);
    }
    if ((!makes_sense || guest->connection.is_broken) && guest->is_welcome) {
        FAIL(guest, "the host sent something that makes no sense");
    } else if (!makes_sense || guest->connection.is_broken) {
        FAIL(guest, "what answers at %s is not a game of Snake", HOST_ADDRESS(guest));
    }
}

void guest_receive(Guest *guest, LinkEvent event, Time now)
{
    guest->now = now;
    if (event.link != guest->connection.link) {
        return;
    }
    if (event.kind == LINK_TEXT) {
        hear(guest, event.text);
    } else if (guest->is_welcome) {
        FAIL(guest, "the host has gone, or the link to it is lost");
    } else if (event.text.length > 0) {
        FAIL(guest, "nobody is listening at %s: %.*s", HOST_ADDRESS(guest), SPAN_QUOTE(event.text));
    } else {
        FAIL(guest, "nobody is listening at %s: it hung up", HOST_ADDRESS(guest));
    }
}

void guest_request(Guest *guest, Request request, Time now)
{
    if (guest->is_welcome) {
        connection_send_line(&guest->connection, now, "%s", request_names[request]);
    }
}

void guest_send_turn(Guest *guest, Time now)
{
    const SnakeGame *game = guest->match.venue.run->game;
    const int own = guest->match.own;
    const SnakeDirection turn = snake_game_queued_turn(game, own, snake_game_queued(game, own) - 1);
    connection_send_line(&guest->connection, now, "%c", direction_letter(turn));
}

static Time patience_end(const Guest *guest)
{
    const bool is_in = guest->match.phase != MATCH_CALLING;
    return is_in ? guest->connection.heard_at + LONGEST_SILENCE : guest->gives_up_at;
}

void guest_advance(Guest *guest, Time now)
{
    guest->now = now;
    if (guest->parting) {
        return;
    }
    if (now >= guest->answer_at) {
        answer(guest);
    }
    if (guest->is_welcome) {
        connection_ping(&guest->connection, now);
    }
    if (now >= patience_end(guest) && guest->match.phase == MATCH_CALLING) {
        FAIL(guest, "no answer from %s", HOST_ADDRESS(guest));
    } else if (now >= patience_end(guest)) {
        FAIL(guest, "the host has been silent for too long");
    }
}

Time guest_deadline(const Guest *guest)
{
    const Time ping = guest->is_welcome ? connection_ping_time(&guest->connection) : NEVER;
    return guest->parting ? NEVER : earlier(earlier(guest->answer_at, ping), patience_end(guest));
}

void guest_open(Guest *guest, Venue venue, const Invitation *invitation, Name name, Time now)
{
    *guest = (Guest){.match = {.venue = venue},
                     .invitation = *invitation,
                     .name = name,
                     .now = now,
                     .gives_up_at = now + longest_call,
                     .rules = rules_standard(),
                     .answer_at = NEVER};
    call_host(guest);
}

void guest_close(Guest *guest)
{
    connection_close(&guest->connection);
    match_end(&guest->match);
}
