/* A link that carries lines of the protocol, which docs/protocol.md sets out. */
#ifndef NET_WIRE_H
#define NET_WIRE_H

#include "util/link.h"
#include "util/time.h"

enum { PROTOCOL_VERSION = 1, MAX_WIRE_LINE = 128 };

/* An end that has nothing to say pings, so that its silence means trouble. */
#define PING_PERIOD MILLISECONDS(500)
#define SILENCE MILLISECONDS(2000)
#define LONGEST_SILENCE MILLISECONDS(30000)

/* One that is all zero is closed, and sending on it does nothing. */
typedef struct {
    const Transport *transport;
    LinkId link;
    Time sent_at, heard_at;
    bool is_broken; /* by a line that is too long, or a backlog that is full */
    char line[MAX_WIRE_LINE];
    size_t length;
} Wire;

Wire wire_open(const Transport *transport, LinkId link, Time now);
void wire_close(Wire *wire);

/* Sends whole lines, each with its end. */
void wire_send(Wire *wire, Span lines, Time now);

/* Sends one line, and adds its end. */
PRINTF_LIKE(3) void wire_say(Wire *wire, Time now, const char *format, ...);

/* Takes from text that has arrived, until a line is whole. The line lasts until the next call. */
bool wire_take_line(Wire *wire, Span *text, Span *line);

/* When wire_ping will next have work, or NEVER. */
Time wire_ping_time(const Wire *wire);
void wire_ping(Wire *wire, Time now);

#endif
