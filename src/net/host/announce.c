#include "net/host/announce.h"

#include "net/host/lines.h"

void announce_lines(Host *host, Buffer *lines)
{
    for (int snake = 0; snake < SNAKE_MAX_SNAKES; snake++) {
        connection_send(&host->seats.clients[snake].connection, buffer_span(lines), host->now);
    }
    audience_send(&host->audience, buffer_span(lines), host->now);
    buffer_free(lines);
}

void announce_phase(Host *host)
{
    Buffer lines = {0};
    host_lines_add_phase(&lines, &host->match);
    announce_lines(host, &lines);
}

void announce_members(Host *host)
{
    if (!host->seats.has_changed) {
        return;
    }
    for (int snake = 0; snake < host->match.snakes; snake++) {
        Buffer lines = {0};
        Connection *connection = &host->seats.clients[snake].connection;
        host_lines_add_members(&lines, &host->match, snake, connection->version);
        connection_send(connection, buffer_span(&lines), host->now);
        buffer_free(&lines);
    }
    Buffer lines = {0};
    host_lines_add_members(&lines, &host->match, SNAKE_NOBODY, NEWEST_PROTOCOL);
    audience_send(&host->audience, buffer_span(&lines), host->now);
    buffer_free(&lines);
    host->seats.has_changed = false;
}
