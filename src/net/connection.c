#include "net/connection.h"

#include <stdarg.h>
#include <stdio.h>

Connection connection_open(const Transport *transport, LinkId link, Time now)
{
    return (Connection){.transport = transport, .link = link, .sent_at = now, .heard_at = now};
}

void connection_close(Connection *connection)
{
    if (connection->link) {
        connection->transport->close(connection->transport->self, connection->link);
    }
    *connection = (Connection){0};
}

void connection_send(Connection *connection, Span lines, Time now)
{
    if (connection->link && !connection->is_broken) {
        connection->is_broken =
            !connection->transport->send(connection->transport->self, connection->link, lines);
    }
    connection->sent_at = now;
}

void connection_send_line(Connection *connection, Time now, const char *format, ...)
{
    char line[MAX_LINE_BYTES + 1];
    va_list arguments;
    va_start(arguments, format);
    const int length = clamp(vsnprintf(line, sizeof line, format, arguments), 0, MAX_LINE_BYTES);
    va_end(arguments);
    line[length] = '\n';
    connection_send(connection, (Span){line, (size_t)length + 1}, now);
}

bool connection_take_line(Connection *connection, Span *text, Span *line)
{
    while (text->length > 0 && connection->link && !connection->is_broken) {
        const char byte = text->start[0];
        *text = span_skip(*text, 1);
        if (byte == '\n') {
            *line = span_trim((Span){connection->line, connection->length});
            connection->length = 0;
            return true;
        }
        if (connection->length == MAX_LINE_BYTES) {
            connection->is_broken = true;
        } else {
            connection->line[connection->length++] = byte;
        }
    }
    return false;
}

Time connection_ping_time(const Connection *connection)
{
    return connection->link ? connection->sent_at + PING_PERIOD : NEVER;
}

void connection_ping(Connection *connection, Time now)
{
    if (now >= connection_ping_time(connection)) {
        connection_send_line(connection, now, "ping");
    }
}
