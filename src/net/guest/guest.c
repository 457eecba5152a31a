#include "net/guest/guest.h"

#include "net/guest/lines.h"

static const Time longest_wait_to_join = MILLISECONDS(10000);

/* The caller has put the cause in `guest->reason`. The status becomes GUEST_FAILED, unless `bye`
 * has already made it GUEST_HOST_LEFT. */
static void stop(Guest *guest)
{
    if (guest->status == GUEST_ACTIVE) {
        guest->status = GUEST_FAILED;
    }
    connection_close(&guest->connection);
}

static void call_host(Guest *guest)
{
    const Transport *transport = guest->transport;
    const LinkId link =
        transport->connect(transport->self, &guest->invitation.address, &guest->reason);
    if (!link) {
        stop(guest);
        return;
    }
    guest->connection = connection_open(transport, link, guest->now);
    guest->calls_at = NEVER;
    const int version = guest->offered_version;
    const char *intent = guest->invitation.intent == INTENT_WATCH ? "watch " : "play ";
    connection_send_line(&guest->connection, guest->now, "snake %d %s %s%s", version,
                         guest->invitation.code.text,
                         version >= PROTOCOL_WITH_AUDIENCE ? intent : "", guest->name.text);
}

static void send_answers(Guest *guest)
{
    if (!guest->is_mute && guest->answers.length > 0) {
        connection_send(&guest->connection, buffer_span(&guest->answers), guest->now);
        buffer_drop(&guest->answers, guest->answers.length);
    }
}

static void explain_lost_link(Guest *guest, LinkEvent event)
{
    Problem *reason = &guest->reason;
    const char *address = guest->address.text;
    if (guest->is_accepted && guest->match.own == SNAKE_NOBODY) {
        problem_set(reason, "the host has gone, or this end fell too far behind and was dropped");
    } else if (guest->is_accepted) {
        problem_set(reason, "the host has gone, or the link to it is lost");
    } else if (event.kind == LINK_NOT_FOUND) {
        problem_set(reason, "cannot find %s: %.*s", guest->invitation.address.host,
                    SPAN_QUOTE(event.text));
    } else if (event.text.length > 0) {
        problem_set(reason, "nobody is listening at %s: %.*s", address, SPAN_QUOTE(event.text));
    } else {
        problem_set(reason, "nobody is listening at %s: it hung up", address);
    }
}

void guest_receive(Guest *guest, LinkEvent event, Time now)
{
    guest->now = now;
    if (event.link != guest->connection.link) {
        return;
    }
    if (event.kind != LINK_TEXT) {
        explain_lost_link(guest, event);
        stop(guest);
    } else if (guest_lines_read(guest, event.text)) {
        send_answers(guest);
    } else {
        stop(guest);
    }
}

void guest_request(Guest *guest, Request request, Time now)
{
    if (request == REQUEST_SMALL && guest->connection.version < PROTOCOL_WITH_BOARD_SIZE) {
        request = REQUEST_AWAY;
    }
    if (guest->is_accepted) {
        connection_send_line(&guest->connection, now, "%s", request_names[request]);
    }
}

void guest_send_turn(Guest *guest, Time now)
{
    const SnakeGame *game = guest->match.play.run.game;
    const int own = guest->match.own;
    const SnakeDirection turn = snake_game_queued_turn(game, own, snake_game_queued(game, own) - 1);
    connection_send_line(&guest->connection, now, "%c", direction_letter(turn));
}

static Time give_up_time(const Guest *guest)
{
    return guest_has_joined(guest) ? guest->connection.heard_at + LONGEST_SILENCE
                                   : guest->gives_up_at;
}

static void give_up(Guest *guest)
{
    if (guest_has_joined(guest)) {
        problem_set(&guest->reason, "the host has been silent for too long");
    } else {
        problem_set(&guest->reason, "no answer from %s", guest->address.text);
    }
    stop(guest);
}

void guest_advance(Guest *guest, Time now)
{
    guest->now = now;
    if (guest->status != GUEST_ACTIVE) {
        return;
    }
    if (now >= guest->answer_at) {
        buffer_add(&guest->answers, span_of("ok\n"));
        guest->answer_at = NEVER;
    }
    send_answers(guest);
    if (guest->is_accepted && !guest->is_mute) {
        connection_ping(&guest->connection, now);
    }
    if (now >= give_up_time(guest)) {
        give_up(guest);
    } else if (now >= guest->calls_at) {
        call_host(guest);
    }
}

Time guest_deadline(const Guest *guest)
{
    if (guest->status != GUEST_ACTIVE) {
        return NEVER;
    }
    const Time ping =
        guest->is_accepted && !guest->is_mute ? connection_ping_time(&guest->connection) : NEVER;
    return earlier(earlier(guest->answer_at, ping), earlier(guest->calls_at, give_up_time(guest)));
}

void guest_open(Guest *guest, const Transport *transport, const Invitation *invitation, Name name,
                ReplaySaver saver, Time now)
{
    *guest = (Guest){.match.saver = saver,
                     .transport = transport,
                     .invitation = *invitation,
                     .address = address_text(&invitation->address),
                     .name = name,
                     .now = now,
                     .gives_up_at = now + longest_wait_to_join,
                     .offered_version = NEWEST_PROTOCOL,
                     .rules = rules_standard(),
                     .answer_at = NEVER};
    call_host(guest);
}

void guest_close(Guest *guest)
{
    connection_close(&guest->connection);
    buffer_free(&guest->answers);
    match_end(&guest->match);
}
