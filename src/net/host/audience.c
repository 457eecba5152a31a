#include "net/host/audience.h"

#include <string.h>

static const Time longest_lag = MILLISECONDS(10000);

int audience_count(const Audience *audience, Intent intent)
{
    int count = 0;
    for (int i = 0; i < audience->count; i++) {
        if (audience->viewers[i].intent == intent) {
            count++;
        }
    }
    return count;
}

bool audience_has_room(const Audience *audience, Intent intent)
{
    const int most = intent == INTENT_WATCH ? MAX_ONLOOKERS : MAX_WAITING_PLAYERS;
    return audience_count(audience, intent) < most;
}

Viewer *audience_find_silent(Audience *audience, Name name, Time now)
{
    Viewer *renamed = NULL;
    for (int i = 0; i < audience->count; i++) {
        Viewer *viewer = &audience->viewers[i];
        if (viewer->intent != INTENT_PLAY || now - viewer->client.connection.heard_at < SILENCE) {
            continue;
        }
        if (strcmp(viewer->name.text, name.text) == 0) {
            return viewer;
        }
        if (strcmp(viewer->client.given_name.text, name.text) == 0) {
            renamed = viewer;
        }
    }
    return renamed;
}

Viewer *audience_add(Audience *audience, Viewer viewer)
{
    audience->viewers[audience->count] = viewer;
    return &audience->viewers[audience->count++];
}

Viewer audience_take(Audience *audience, int index)
{
    const Viewer taken = audience->viewers[index];
    audience->count--;
    for (int i = index; i < audience->count; i++) {
        audience->viewers[i] = audience->viewers[i + 1];
    }
    return taken;
}

static void drop(Audience *audience, int index)
{
    Viewer viewer = audience_take(audience, index);
    connection_close(&viewer.client.connection);
}

void audience_send(Audience *audience, Span lines, Time now)
{
    for (int i = 0; i < audience->count; i++) {
        connection_send(&audience->viewers[i].client.connection, lines, now);
    }
}

/* False if the line has no place in the protocol. A turn has one, as it may have been on its way
 * when its player gave up a seat. */
static bool read_line(Audience *audience, Viewer *viewer, Span line, Time now)
{
    Client *client = &viewer->client;
    client->connection.heard_at = now;
    if (client_is_flooding(client, now)) {
        return false;
    }
    if (span_is(line, "echo")) {
        return echo_receive(&client->echo, now);
    }
    const int request = span_find(line, request_names, REQUEST_COUNT);
    if (request == REQUEST_AWAY || request == REQUEST_SMALL || request == REQUEST_BACK) {
        client->reported = presence_reported((Request)request);
    } else if (request >= 0 && viewer->intent == INTENT_PLAY) {
        audience->requests |= ONLY(request);
    }
    SnakeDirection turn = SNAKE_UP;
    const bool is_turn = line.length == 1 && direction_from_letter(line.start[0], &turn);
    return request >= 0 || is_turn || span_is(line, "ping");
}

static void read_viewer(Audience *audience, int index, LinkEvent event, Time now)
{
    Viewer *viewer = &audience->viewers[index];
    bool is_valid = event.kind == LINK_TEXT;
    Span line;
    while (is_valid && connection_take_line(&viewer->client.connection, &event.text, &line)) {
        is_valid = read_line(audience, viewer, line, now);
    }
    if (!is_valid) {
        drop(audience, index);
    }
}

void audience_receive(Audience *audience, LinkEvent event, Time now)
{
    for (int i = 0; i < audience->count; i++) {
        if (audience->viewers[i].client.connection.link == event.link) {
            read_viewer(audience, i, event, now);
            return;
        }
    }
}

static Time drop_time(const Client *client)
{
    return client->echo.is_awaited ? client->echo.sent_at + longest_lag : NEVER;
}

void audience_advance(Audience *audience, Time now)
{
    /* Backwards, as the viewers after one who is dropped move up. */
    for (int i = audience->count - 1; i >= 0; i--) {
        Client *client = &audience->viewers[i].client;
        if (client->connection.is_broken || now >= drop_time(client)) {
            drop(audience, i);
        } else {
            echo_send(&client->echo, &client->connection, now);
            connection_ping(&client->connection, now);
        }
    }
}

Time audience_deadline(const Audience *audience)
{
    Time deadline = NEVER;
    for (int i = 0; i < audience->count; i++) {
        const Client *client = &audience->viewers[i].client;
        deadline = earlier(deadline, earlier(drop_time(client), echo_deadline(&client->echo)));
        deadline = earlier(deadline, connection_ping_time(&client->connection));
    }
    return deadline;
}

void audience_close(Audience *audience, Time now)
{
    audience_send(audience, span_of("bye\n"), now);
    while (audience->count > 0) {
        drop(audience, audience->count - 1);
    }
}
