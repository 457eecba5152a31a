#include "net/door.h"

#include "util/buffer.h"

#include <limits.h>

static const Time longest_stay = MILLISECONDS(5000);
static const Time guess_period = MILLISECONDS(10);
static const Time refusal_delay = MILLISECONDS(1000);

static bool listen_at(Door *door, const Address *address, Problem *problem)
{
    door->listener =
        door->transport->listen(door->transport->self, address, &door->invitation.address, problem);
    if (door->listener) {
        door->address = *address;
        door->address.port = door->invitation.address.port;
    }
    return door->listener != 0;
}

bool door_open(Door *door, const Transport *transport, const Invitation *where, Problem *problem)
{
    *door = (Door){.transport = transport, .invitation = *where};
    return listen_at(door, &where->address, problem);
}

void door_close(Door *door)
{
    for (int i = 0; i < MAX_CALLERS; i++) {
        wire_close(&door->callers[i].wire);
    }
    door->transport->close(door->transport->self, door->listener);
}

bool door_is_private(const Door *door)
{
    Span host = span_of(door->address.host);
    return host.length == 0 || span_is(host, "localhost") || span_is(host, "::1") ||
           span_take_prefix(&host, "127.");
}

bool door_move(Door *door, const char *host, Problem *problem)
{
    Address address = {.port = door->address.port};
    APPEND(address.host, "%s", host);
    door->transport->close(door->transport->self, door->listener);
    if (listen_at(door, &address, problem)) {
        return true;
    }
    listen_at(door, &door->address, &(Problem){0});
    return false;
}

static void send_away(Caller *caller, Time now)
{
    if (caller->state != CALLER_SILENT || now < caller->leaves_at) {
        wire_say(&caller->wire, now, caller->state == CALLER_WRONG ? "refused code" : "busy");
    }
    wire_close(&caller->wire);
}

/* The choice must not depend on a code that has not been judged, or it would be a judgement. */
static Caller *make_room(Door *door, Time now)
{
    Caller *first = &door->callers[0];
    for (Caller *caller = door->callers; caller < door->callers + MAX_CALLERS; caller++) {
        if (!caller->wire.link) {
            return caller;
        }
        first = caller->leaves_at < first->leaves_at ? caller : first;
    }
    send_away(first, now);
    return first;
}

/* `snake VERSION CODE NAME`. Every version begins its hello with the first three. */
static bool read_hello(Caller *caller, Span line)
{
    const bool is_hello = caller->state == CALLER_SILENT &&
                          span_is(span_take_word(&line), "snake") &&
                          span_to_int(span_take_word(&line), 0, INT_MAX, &caller->version) &&
                          code_parse(span_take_word(&line), &caller->code);
    caller->name = name_from(line);
    caller->state = CALLER_UNJUDGED;
    return is_hello;
}

static void hear(Caller *caller, LinkEvent event)
{
    bool is_polite = event.kind == LINK_TEXT;
    Span line;
    while (is_polite && wire_take_line(&caller->wire, &event.text, &line)) {
        is_polite = read_hello(caller, line);
    }
    if (!is_polite || caller->wire.is_broken) {
        wire_close(&caller->wire);
    }
}

void door_receive(Door *door, LinkEvent event, Time now)
{
    if (event.kind == LINK_ACCEPTED) {
        Caller *room = make_room(door, now);
        *room =
            (Caller){wire_open(door->transport, event.link, now), .leaves_at = now + longest_stay};
        return;
    }
    for (int i = 0; i < MAX_CALLERS; i++) {
        if (door->callers[i].wire.link == event.link) {
            hear(&door->callers[i], event);
        }
    }
}

static Caller *next_to_judge(Door *door)
{
    Caller *next = NULL;
    for (Caller *caller = door->callers; caller < door->callers + MAX_CALLERS; caller++) {
        if (caller->wire.link && caller->state == CALLER_UNJUDGED &&
            (!next || caller->wire.link < next->wire.link)) {
            next = caller;
        }
    }
    return next;
}

static bool judge(Door *door, Caller *caller, Time now)
{
    if (!code_equal(&caller->code, &door->invitation.code)) {
        caller->state = CALLER_WRONG;
        caller->leaves_at = now + refusal_delay;
        door->next_judgement = now + guess_period;
        return false;
    }
    if (caller->version != PROTOCOL_VERSION) {
        wire_say(&caller->wire, now, "refused version %d", PROTOCOL_VERSION);
        wire_close(&caller->wire);
        return false;
    }
    return true;
}

bool door_admit(Door *door, Time now, Caller *admitted)
{
    Caller *next = next_to_judge(door);
    for (; next && now >= door->next_judgement; next = next_to_judge(door)) {
        if (judge(door, next, now)) {
            *admitted = *next;
            *next = (Caller){0};
            return true;
        }
    }
    for (Caller *caller = door->callers; caller < door->callers + MAX_CALLERS; caller++) {
        if (caller->wire.link && now >= caller->leaves_at) {
            send_away(caller, now);
        }
    }
    return false;
}

Time door_deadline(const Door *door)
{
    Time deadline = NEVER;
    for (const Caller *caller = door->callers; caller < door->callers + MAX_CALLERS; caller++) {
        if (caller->wire.link) {
            const bool awaits_turn = caller->state == CALLER_UNJUDGED;
            deadline = earlier(deadline, awaits_turn ? door->next_judgement : caller->leaves_at);
        }
    }
    return deadline;
}
