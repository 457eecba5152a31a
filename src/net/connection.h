/* A link that carries lines of the protocol, which docs/protocol.md sets out. */
#ifndef NET_CONNECTION_H
#define NET_CONNECTION_H

#include "util/link.h"
#include "util/time.h"

enum { MAX_LINE_BYTES = 128 };

/* Each version of the protocol has all the lines of the one before. */
enum {
    OLDEST_PROTOCOL = 1,
    PROTOCOL_WITH_LEVELS = 2,
    PROTOCOL_WITH_AUDIENCE = 2,
    PROTOCOL_WITH_REMOVAL = 2,
    PROTOCOL_WITH_BOARD_SIZE = 2,  /* `board` and `small` */
    PROTOCOL_WITH_EARLY_LOBBY = 2, /* `lobby` before the match is over */
    NEWEST_PROTOCOL = 2,
};

/* A host or a guest with nothing to send pings once every PING_PERIOD. So one that has been silent
 * for SILENCE is in trouble, and after LONGEST_SILENCE the other end stops waiting for it. */
#define PING_PERIOD MILLISECONDS(500)
#define SILENCE MILLISECONDS(2000)
#define LONGEST_SILENCE MILLISECONDS(30000)

/* One that is all zero is closed, and sending on it does nothing. */
typedef struct {
    const Transport *transport;
    LinkId link;
    int version; /* of the protocol, as agreed in the first line from each end */
    Time sent_at, heard_at;
    bool is_broken; /* by a line that is too long, or a backlog that is full */
    char line[MAX_LINE_BYTES];
    size_t length;
} Connection;

Connection connection_open(const Transport *transport, LinkId link, Time now);
void connection_close(Connection *connection);

/* Sends whole lines, each with its newline. */
void connection_send(Connection *connection, Span lines, Time now);

/* Sends one line, and adds the newline. */
PRINTF_LIKE(3) void connection_send_line(Connection *connection, Time now, const char *format, ...);

/* Takes bytes from `text` until they complete a line, and is false if the text ends first. The line
 * is valid until the next call. */
bool connection_take_line(Connection *connection, Span *text, Span *line);

/* When connection_ping will next have work, or NEVER. */
Time connection_ping_time(const Connection *connection);
void connection_ping(Connection *connection, Time now);

#endif
