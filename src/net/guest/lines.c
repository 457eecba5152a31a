#include "net/guest/lines.h"

#include "net/echo.h"

#include <inttypes.h>
#include <limits.h>

enum { MOST_QUEUED_TURNS = 3 };

static const Time wait_after_busy = MILLISECONDS(200);

static bool take_number(Span *words, int low, int high, int *number)
{
    return span_to_int(span_take_word(words), low, high, number);
}

static bool refuse_version(Guest *guest, int version)
{
    return problem_set(
        &guest->reason,
        "the host has another version of Snake: its protocol is %d, and this one's is %d", version,
        NEWEST_PROTOCOL);
}

static void call_again(Guest *guest, Time when)
{
    connection_close(&guest->connection);
    guest->calls_at = when;
}

/* Each `read_` function takes the words after the verb. It is false if the guest must stop: either
 * it has set `guest->reason`, or the words make no sense. */

/* An older host takes only its own version, so the guest calls again as that. */
static bool read_version_refusal(Guest *guest, Span words)
{
    int version = 0;
    if (!take_number(&words, 0, INT_MAX, &version)) {
        return false;
    }
    if (version < PROTOCOL_WITH_AUDIENCE && guest->invitation.intent == INTENT_WATCH) {
        return problem_set(&guest->reason, "the host's version of Snake is too old for --watch");
    }
    if (version < OLDEST_PROTOCOL || version >= guest->offered_version) {
        return refuse_version(guest, version);
    }
    guest->offered_version = version;
    call_again(guest, guest->now);
    return true;
}

static bool read_refusal(Guest *guest, Span words)
{
    const Span why = span_take_word(&words);
    const char *address = guest->address.text;
    Problem *reason = &guest->reason;
    if (span_is(why, "version")) {
        return read_version_refusal(guest, words);
    }
    if (span_is(why, "code")) {
        problem_set(reason, "wrong code for the game at %s", address);
    } else if (span_is(why, "full")) {
        problem_set(reason, "the game at %s is full", address);
    } else if (span_is(why, "begun")) {
        problem_set(reason, "the match at %s has begun: ask the host to open the lobby", address);
    } else if (span_is(why, "kept")) {
        problem_set(reason, "the match at %s has begun: to come back, give --name as it was shown",
                    address);
    } else if (span_is(why, "crowded")) {
        problem_set(reason, "the game at %s has no room for more to watch", address);
    }
    return false;
}

/* The host has too many callers at the moment. */
static bool read_busy(Guest *guest, Span words)
{
    (void)words;
    call_again(guest, guest->now + wait_after_busy);
    return true;
}

static bool read_accepted(Guest *guest, Span words)
{
    int version = 0;
    if (!take_number(&words, 0, INT_MAX, &version)) {
        return false;
    }
    if (version < OLDEST_PROTOCOL || version > guest->offered_version) {
        return refuse_version(guest, version);
    }
    guest->is_accepted = true;
    guest->connection.version = version;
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
    int own = SNAKE_NOBODY;
    if (!take_number(&words, 2, SNAKE_MAX_SNAKES, &snakes) ||
        (words.length > 0 && !take_number(&words, 0, snakes - 1, &own))) {
        return false;
    }
    /* In a match, only a server gives out seats. */
    if (match_has_board(match) &&
        (snakes != match->snakes || (own != match->own && !match->is_served))) {
        return false;
    }
    match->snakes = snakes;
    match->own = own;
    return true;
}

static bool read_board(Guest *guest, Span words)
{
    Size *size = &guest->match.next_size;
    return take_number(&words, 1, SNAKE_MAX_SIDE, &size->width) &&
           take_number(&words, 1, SNAKE_MAX_SIDE, &size->height);
}

static bool read_server(Guest *guest, Span words)
{
    guest->match.is_served = true;
    return words.length == 0;
}

static bool read_person(Guest *guest, Span words)
{
    return people_read_person(&guest->next_people, words);
}

static bool read_people(Guest *guest, Span words)
{
    guest->people = guest->next_people;
    guest->next_people.count = 0;
    return take_number(&words, 0, guest->people.count - 1, &guest->people.own);
}

static bool read_rule(Guest *guest, Span words)
{
    const Span name = span_take_word(&words);
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (span_is(name, rule_specs[rule].field.name)) {
            return rules_set(&guest->rules, rule, span_trim(words));
        }
    }
    return problem_set(&guest->reason,
                       "the host plays by a rule that this version of Snake does not have");
}

static bool read_mazes(Guest *guest, Span words)
{
    return level_lines_read_mazes(&guest->level, words);
}

static bool read_level(Guest *guest, Span words)
{
    return level_lines_read_level(&guest->level, words);
}

static bool read_cells(Guest *guest, Span words)
{
    return level_lines_read_cells(&guest->level, words);
}

/* Every snake's turns come from the host, so no bot plays here. */
static void unseat_bots(Guest *guest)
{
    for (int snake = 0; snake < guest->match.snakes; snake++) {
        run_seat(&guest->match.play.run, snake, (Player){.kind = PLAYER_GUEST});
    }
}

static bool read_match(Guest *guest, Span words)
{
    uint64_t seed = 0;
    if (!guest_has_joined(guest) || !span_to_u64(span_trim(words), &seed) ||
        !level_lines_finish(&guest->level, &guest->rules) ||
        !match_begin(&guest->match, &guest->rules, seed, &(Problem){0})) {
        return false;
    }
    guest->rules = rules_standard();
    unseat_bots(guest);
    return true;
}

static bool read_round(Guest *guest, Span words)
{
    (void)words;
    play_next_game(&guest->match.play);
    match_pause(&guest->match, HOST_MEMBER, PAUSE_ASKED);
    unseat_bots(guest);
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
    int number = 0;
    if (!take_number(&words, 1, COUNTDOWN_FROM, &number)) {
        return false;
    }
    play_show_count(&guest->match.play, number, guest->now);
    return true;
}

static bool pause_as_told(Guest *guest, Span words, PauseCause cause)
{
    int member = 0;
    const bool is_valid = take_number(&words, 0, HOST_MEMBER, &member);
    match_pause(&guest->match, member, cause);
    return is_valid;
}

static bool read_pause(Guest *guest, Span words)
{
    return pause_as_told(guest, words, PAUSE_ASKED);
}

static bool read_halt(Guest *guest, Span words)
{
    return pause_as_told(guest, words, PAUSE_FORCED);
}

/* The guest answers each frame half a tick after it arrives, or sooner if the next one comes. A
 * server waits for no answers, and no host for those of a guest without a seat. */
static void begin_frame(Guest *guest)
{
    const Match *match = &guest->match;
    if (guest->answer_at != NEVER) {
        buffer_add(&guest->answers, span_of("ok\n"));
    }
    const bool owes_answer = match->own != SNAKE_NOBODY && !match->is_served;
    guest->answer_at = owes_answer ? guest->now + run_tick_length(&match->play.run) / 2 : NEVER;
}

static bool read_play(Guest *guest, Span words)
{
    (void)words;
    play_begin_ticks(&guest->match.play, guest->now);
    begin_frame(guest);
    return true;
}

/* Ticks with the headings that the host has sent.
 *
 * The guest's own queue holds the turns that it has sent and the host may not have taken yet. They
 * must not steer this tick, so they are taken out and queued again after it. If the host did take
 * the first, the snake now heads that way, and the queue drops it as a turn that changes nothing.
 */
static bool play_headings(Guest *guest, Span letters)
{
    Match *match = &guest->match;
    SnakeGame *game = match->play.run.game;
    if (letters.length != (size_t)match->snakes) {
        return false;
    }
    SnakeDirection sent[MOST_QUEUED_TURNS];
    const bool steers = match->own != SNAKE_NOBODY && match_person_steers(match, match->own);
    const int count = steers ? smaller(snake_game_queued(game, match->own), MOST_QUEUED_TURNS) : 0;
    for (int i = 0; i < count; i++) {
        sent[i] = snake_game_queued_turn(game, match->own, i);
    }
    snake_game_clear_turns(game);
    for (int snake = 0; snake < match->snakes; snake++) {
        SnakeDirection heading = SNAKE_UP;
        if (!direction_from_letter(letters.start[snake], &heading)) {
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

/* A tick that was played before this guest came. */
static bool read_past(Guest *guest, Span words)
{
    return play_headings(guest, span_take_word(&words));
}

static bool read_tick(Guest *guest, Span words)
{
    Span copy = words; /* the check below needs them all */
    if (!play_headings(guest, span_take_word(&copy))) {
        return false;
    }
    begin_frame(guest);
    const Run *run = &guest->match.play.run;
    if (!span_is(span_trim(words), match_tick_text(&guest->match).text)) {
        return problem_set(&guest->reason,
                           "the game here differs from the host's, at tick %" PRIu64 " of round %d",
                           snake_board_ticks(run_board(run)), run->record.count);
    }
    return true;
}

static bool read_slow(Guest *guest, Span words)
{
    Match *match = &guest->match;
    match->slowed_by = SNAKE_NOBODY;
    return words.length == 0 ||
           (take_number(&words, 0, match->snakes - 1, &match->slowed_by) &&
            take_number(&words, 0, LONGEST_ROUND_TRIP_MS, &match->round_trip_ms));
}

static bool read_bye(Guest *guest, Span words)
{
    (void)words;
    guest->status = GUEST_HOST_LEFT;
    return problem_set(&guest->reason, "the host has left the game");
}

static bool read_removed(Guest *guest, Span words)
{
    (void)words;
    return problem_set(&guest->reason, "the host has removed you from the game");
}

static bool read_ping(Guest *guest, Span words)
{
    (void)guest;
    return words.length == 0;
}

static bool read_echo(Guest *guest, Span words)
{
    buffer_add(&guest->answers, span_of("echo\n"));
    return take_number(&words, 0, LONGEST_ROUND_TRIP_MS, &guest->round_trip_ms);
}

#define BEFORE_ACCEPTED ((Set)0)
#define ANY_PHASE ALL_BELOW(PHASE_COUNT)
#define IN_THE_LOBBY ONLY(PHASE_NONE)
#define IN_A_ROUND (ONLY(PHASE_COUNTDOWN) | ONLY(PHASE_PLAYING) | ONLY(PHASE_PAUSED))

/* All that a host may say, and when. */
static const struct {
    const char *verb;
    Set phases;
    bool (*read)(Guest *guest, Span words);
} host_verbs[] = {
    {"tick", ONLY(PHASE_PLAYING), read_tick},
    {"past", ONLY(PHASE_PAUSED), read_past},
    {"snake", BEFORE_ACCEPTED, read_accepted},
    {"refused", BEFORE_ACCEPTED, read_refusal},
    {"busy", BEFORE_ACCEPTED, read_busy},
    {"seat", ANY_PHASE, read_seat},
    {"seats", ANY_PHASE, read_seats},
    {"board", ANY_PHASE, read_board},
    {"server", IN_THE_LOBBY, read_server},
    {"person", ANY_PHASE, read_person},
    {"people", ANY_PHASE, read_people},
    {"rule", IN_THE_LOBBY, read_rule},
    {"mazes", IN_THE_LOBBY, read_mazes},
    {"level", IN_THE_LOBBY, read_level},
    {"cells", IN_THE_LOBBY, read_cells},
    {"match", IN_THE_LOBBY, read_match},
    {"round", ONLY(PHASE_BETWEEN), read_round},
    {"lobby", ANY_PHASE & ~IN_THE_LOBBY, read_lobby},
    {"count", IN_A_ROUND, read_count},
    {"play", IN_A_ROUND, read_play},
    {"pause", IN_A_ROUND, read_pause},
    {"halt", IN_A_ROUND, read_halt},
    {"slow", IN_A_ROUND, read_slow},
    {"ping", ANY_PHASE, read_ping},
    {"echo", ANY_PHASE, read_echo},
    {"removed", ANY_PHASE, read_removed},
    {"bye", ANY_PHASE, read_bye},
};

static bool read_line(Guest *guest, Span line)
{
    const Span verb = span_take_word(&line);
    for (int i = 0; i < COUNT_OF(host_verbs); i++) {
        if (span_is(verb, host_verbs[i].verb)) {
            const Set phases = host_verbs[i].phases;
            const bool is_expected = guest->is_accepted ? phases & ONLY(guest->match.play.phase)
                                                        : phases == BEFORE_ACCEPTED;
            return is_expected && host_verbs[i].read(guest, line);
        }
    }
    return false;
}

static void explain_nonsense(Guest *guest)
{
    if (guest->is_accepted) {
        problem_set(&guest->reason, "the host sent something that makes no sense");
    } else {
        problem_set(&guest->reason, "what answers at %s is not a game of Snake",
                    guest->address.text);
    }
}

/* A line that makes the guest call again closes the connection, which also ends the loop. */
bool guest_lines_read(Guest *guest, Span text)
{
    bool goes_on = true;
    Span line;
    while (goes_on && connection_take_line(&guest->connection, &text, &line)) {
        guest->connection.heard_at = guest->now;
        goes_on = read_line(guest, line);
    }
    if (goes_on && !guest->connection.is_broken) {
        return true;
    }
    if (!guest->reason.text[0]) {
        explain_nonsense(guest);
    }
    return false;
}
