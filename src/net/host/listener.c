#include "net/host/listener.h"

#include "util/buffer.h"

#include <limits.h>

static const Time longest_wait = MILLISECONDS(5000);
static const Time delay_after_wrong_code = MILLISECONDS(10);
static const Time refusal_delay = MILLISECONDS(1000);

static bool listen_at(Listener *listener, const Address *address, Problem *problem)
{
    listener->link = listener->transport->listen(listener->transport->self, address,
                                                 &listener->invitation.address, problem);
    if (listener->link) {
        listener->address = *address;
        listener->address.port = listener->invitation.address.port;
        listener->choices = listener->transport->list_addresses(listener->transport->self, address);
        listener->chosen = 0;
    }
    return listener->link != 0;
}

bool listener_open(Listener *listener, const Transport *transport, const Invitation *where,
                   Problem *problem)
{
    *listener = (Listener){.transport = transport, .invitation = *where};
    if (!listen_at(listener, &where->address, problem)) {
        return false;
    }
    listener->other_address.port = listener->address.port;
    /* An empty host means loopback. */
    APPEND(listener->other_address.host, "%s", listener_is_private(listener) ? "all" : "");
    return true;
}

void listener_close(Listener *listener)
{
    for (int i = 0; i < MAX_PENDING_CLIENTS; i++) {
        connection_close(&listener->clients[i].connection);
    }
    listener->transport->close(listener->transport->self, listener->link);
}

bool listener_is_private(const Listener *listener)
{
    Span host = span_of(listener->address.host);
    return host.length == 0 || span_is(host, "localhost") || span_is(host, "::1") ||
           span_take_prefix(&host, "127.");
}

bool listener_toggle(Listener *listener, Problem *problem)
{
    const Address before = listener->address;
    listener->transport->close(listener->transport->self, listener->link);
    if (listen_at(listener, &listener->other_address, problem)) {
        listener->other_address = before;
        return true;
    }
    listen_at(listener, &before, &(Problem){0});
    return false;
}

void listener_choose_next(Listener *listener)
{
    listener->chosen = (listener->chosen + 1) % listener->choices.count;
    listener->invitation.address = listener->choices.addresses[listener->chosen];
    listener->invitation.address.port = listener->address.port;
}

/* Tells a client that its code was wrong, or else to call again. One that has sent nothing by its
 * deadline is told nothing. */
static void close_client(PendingClient *client, Time now)
{
    if (client->state != PENDING_SILENT || now < client->closes_at) {
        connection_send_line(&client->connection, now,
                             client->state == PENDING_WRONG ? "refused code" : "busy");
    }
    connection_close(&client->connection);
}

/* Returns a free slot. If there is none, it closes the client that was due to be closed first.
 *
 * That choice does not look at codes that are still unchecked. If it did, a guesser could learn
 * from being kept or closed whether a guess was right, without waiting for the check. */
static PendingClient *take_slot(Listener *listener, Time now)
{
    PendingClient *first = &listener->clients[0];
    for (int i = 0; i < MAX_PENDING_CLIENTS; i++) {
        PendingClient *client = &listener->clients[i];
        if (!client->connection.link) {
            return client;
        }
        if (client->closes_at < first->closes_at) {
            first = client;
        }
    }
    close_client(first, now);
    return first;
}

/* Reads `snake VERSION CODE INTENT NAME`. The first three words are the same in every version, and
 * version 1 has no intent. */
static bool read_hello(PendingClient *client, Span line)
{
    const bool is_hello =
        client->state == PENDING_SILENT && span_is(span_take_word(&line), "snake") &&
        span_to_int(span_take_word(&line), 0, INT_MAX, &client->connection.version) &&
        code_parse(span_take_word(&line), &client->code);
    if (client->connection.version >= PROTOCOL_WITH_AUDIENCE) {
        client->intent = span_is(span_take_word(&line), "watch") ? INTENT_WATCH : INTENT_PLAY;
    }
    client->name = name_from(line);
    client->state = PENDING_UNCHECKED;
    return is_hello;
}

static void read_client(PendingClient *client, LinkEvent event)
{
    bool is_valid = event.kind == LINK_TEXT;
    Span line;
    while (is_valid && connection_take_line(&client->connection, &event.text, &line)) {
        is_valid = read_hello(client, line);
    }
    if (!is_valid || client->connection.is_broken) {
        connection_close(&client->connection);
    }
}

void listener_receive(Listener *listener, LinkEvent event, Time now)
{
    if (event.kind == LINK_ACCEPTED) {
        PendingClient *slot = take_slot(listener, now);
        *slot = (PendingClient){connection_open(listener->transport, event.link, now),
                                .closes_at = now + longest_wait};
        return;
    }
    for (int i = 0; i < MAX_PENDING_CLIENTS; i++) {
        if (listener->clients[i].connection.link == event.link) {
            read_client(&listener->clients[i], event);
        }
    }
}

/* Links are numbered as they open, so the lowest is the client that has waited longest. */
static PendingClient *next_to_check(Listener *listener)
{
    PendingClient *next = NULL;
    for (int i = 0; i < MAX_PENDING_CLIENTS; i++) {
        PendingClient *client = &listener->clients[i];
        if (client->connection.link && client->state == PENDING_UNCHECKED &&
            (!next || client->connection.link < next->connection.link)) {
            next = client;
        }
    }
    return next;
}

static bool check_code(Listener *listener, PendingClient *client, Time now)
{
    if (!code_equal(&client->code, &listener->invitation.code)) {
        client->state = PENDING_WRONG;
        client->closes_at = now + refusal_delay;
        listener->next_check = now + delay_after_wrong_code;
        return false;
    }
    return true;
}

bool listener_accept(Listener *listener, Time now, PendingClient *accepted)
{
    PendingClient *next = next_to_check(listener);
    while (next && now >= listener->next_check) {
        if (check_code(listener, next, now)) {
            *accepted = *next;
            *next = (PendingClient){0};
            return true;
        }
        next = next_to_check(listener);
    }
    for (int i = 0; i < MAX_PENDING_CLIENTS; i++) {
        PendingClient *client = &listener->clients[i];
        if (client->connection.link && now >= client->closes_at) {
            close_client(client, now);
        }
    }
    return false;
}

Time listener_deadline(const Listener *listener)
{
    Time deadline = NEVER;
    for (int i = 0; i < MAX_PENDING_CLIENTS; i++) {
        const PendingClient *client = &listener->clients[i];
        if (client->connection.link) {
            const bool awaits_turn = client->state == PENDING_UNCHECKED;
            deadline = earlier(deadline, awaits_turn ? listener->next_check : client->closes_at);
        }
    }
    return deadline;
}
