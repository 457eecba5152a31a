#include "net/wire.h"

#include <stdarg.h>
#include <stdio.h>

Wire wire_open(const Transport *transport, LinkId link, Time now)
{
    return (Wire){transport, link, .sent_at = now, .heard_at = now};
}

void wire_close(Wire *wire)
{
    if (wire->link) {
        wire->transport->close(wire->transport->self, wire->link);
    }
    *wire = (Wire){0};
}

void wire_send(Wire *wire, Span lines, Time now)
{
    if (wire->link && !wire->is_broken) {
        wire->is_broken = !wire->transport->send(wire->transport->self, wire->link, lines);
    }
    wire->sent_at = now;
}

void wire_say(Wire *wire, Time now, const char *format, ...)
{
    char line[MAX_WIRE_LINE + 1];
    va_list arguments;
    va_start(arguments, format);
    const int length = clamp(vsnprintf(line, sizeof line, format, arguments), 0, MAX_WIRE_LINE);
    va_end(arguments);
    line[length] = '\n';
    wire_send(wire, (Span){line, (size_t)length + 1}, now);
}

bool wire_take_line(Wire *wire, Span *text, Span *line)
{
    while (text->length > 0 && wire->link && !wire->is_broken) {
        const char byte = text->start[0];
        *text = span_skip(*text, 1);
        if (byte == '\n') {
            *line = span_trim((Span){wire->line, wire->length});
            wire->length = 0;
            return true;
        }
        wire->is_broken = wire->length == MAX_WIRE_LINE;
        if (!wire->is_broken) {
            wire->line[wire->length++] = byte;
        }
    }
    return false;
}

Time wire_ping_time(const Wire *wire)
{
    return wire->link ? wire->sent_at + PING_PERIOD : NEVER;
}

void wire_ping(Wire *wire, Time now)
{
    if (now >= wire_ping_time(wire)) {
        wire_say(wire, now, "ping");
    }
}
