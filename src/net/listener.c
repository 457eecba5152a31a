#include "net/listener.h"

#include "util/buffer.h"

#include <limits.h>

static const Time longest_stay = MILLISECONDS(5000);
static const Time guess_period = MILLISECONDS(10);
static const Time refusal_delay = MILLISECONDS(1000);

static bool listen_at(Listener *listener, const Address *address, Problem *problem)
{
    listener->link = listener->transport->listen(listener->transport->self, address,
                                                 &listener->invitation.address, problem);
    if (listener->link) {
        listener->address = *address;
        listener->address.port = listener->invitation.address.port;
    }
    return listener->link != 0;
}

bool listener_open(Listener *listener, const Transport *transport, const Invitation *where,
                   Problem *problem)
{
    *listener = (Listener){.transport = transport, .invitation = *where};
    return listen_at(listener, &where->address, problem);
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

bool listener_move(Listener *listener, const char *host, Problem *problem)
{
    Address address = {.port = listener->address.port};
    APPEND(address.host, "%s", host);
    listener->transport->close(listener->transport->self, listener->link);
    if (listen_at(listener, &address, problem)) {
        return true;
    }
    listen_at(listener, &listener->address, &(Problem){0});
    return false;
}

static void send_away(PendingClient *client, Time now)
{
    if (client->state != CALLER_SILENT || now < client->leaves_at) {
        connection_send_line(&client->connection, now,
                             client->state == CALLER_WRONG ? "refused code" : "busy");
    }
    connection_close(&client->connection);
}

/* The choice must not depend on a code that has not been judged, or it would be a judgement. */
static PendingClient *make_room(Listener *listener, Time now)
{
    PendingClient *first = &listener->clients[0];
    for (PendingClient *client = listener->clients;
         client < listener->clients + MAX_PENDING_CLIENTS; client++) {
        if (!client->connection.link) {
            return client;
        }
        first = client->leaves_at < first->leaves_at ? client : first;
    }
    send_away(first, now);
    return first;
}

/* `snake VERSION CODE NAME`. Every version begins its hello with the first three. */
static bool read_hello(PendingClient *client, Span line)
{
    const bool is_hello = client->state == CALLER_SILENT &&
                          span_is(span_take_word(&line), "snake") &&
                          span_to_int(span_take_word(&line), 0, INT_MAX, &client->version) &&
                          code_parse(span_take_word(&line), &client->code);
    client->name = name_from(line);
    client->state = CALLER_UNJUDGED;
    return is_hello;
}

static void hear(PendingClient *client, LinkEvent event)
{
    bool is_polite = event.kind == LINK_TEXT;
    Span line;
    while (is_polite && connection_take_line(&client->connection, &event.text, &line)) {
        is_polite = read_hello(client, line);
    }
    if (!is_polite || client->connection.is_broken) {
        connection_close(&client->connection);
    }
}

void listener_receive(Listener *listener, LinkEvent event, Time now)
{
    if (event.kind == LINK_ACCEPTED) {
        PendingClient *room = make_room(listener, now);
        *room = (PendingClient){connection_open(listener->transport, event.link, now),
                                .leaves_at = now + longest_stay};
        return;
    }
    for (int i = 0; i < MAX_PENDING_CLIENTS; i++) {
        if (listener->clients[i].connection.link == event.link) {
            hear(&listener->clients[i], event);
        }
    }
}

static PendingClient *next_to_judge(Listener *listener)
{
    PendingClient *next = NULL;
    for (PendingClient *client = listener->clients;
         client < listener->clients + MAX_PENDING_CLIENTS; client++) {
        if (client->connection.link && client->state == CALLER_UNJUDGED &&
            (!next || client->connection.link < next->connection.link)) {
            next = client;
        }
    }
    return next;
}

static bool judge(Listener *listener, PendingClient *client, Time now)
{
    if (!code_equal(&client->code, &listener->invitation.code)) {
        client->state = CALLER_WRONG;
        client->leaves_at = now + refusal_delay;
        listener->next_judgement = now + guess_period;
        return false;
    }
    if (client->version != PROTOCOL_VERSION) {
        connection_send_line(&client->connection, now, "refused version %d", PROTOCOL_VERSION);
        connection_close(&client->connection);
        return false;
    }
    return true;
}

bool listener_accept(Listener *listener, Time now, PendingClient *admitted)
{
    PendingClient *next = next_to_judge(listener);
    for (; next && now >= listener->next_judgement; next = next_to_judge(listener)) {
        if (judge(listener, next, now)) {
            *admitted = *next;
            *next = (PendingClient){0};
            return true;
        }
    }
    for (PendingClient *client = listener->clients;
         client < listener->clients + MAX_PENDING_CLIENTS; client++) {
        if (client->connection.link && now >= client->leaves_at) {
            send_away(client, now);
        }
    }
    return false;
}

Time listener_deadline(const Listener *listener)
{
    Time deadline = NEVER;
    for (const PendingClient *client = listener->clients;
         client < listener->clients + MAX_PENDING_CLIENTS; client++) {
        if (client->connection.link) {
            const bool awaits_turn = client->state == CALLER_UNJUDGED;
            deadline =
                earlier(deadline, awaits_turn ? listener->next_judgement : client->leaves_at);
        }
    }
    return deadline;
}
