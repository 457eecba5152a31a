/* Measures a link's round trip: the host says `echo` once a second, and the guest says it back. The
 * line waits behind all that was sent before it, so it also shows how far behind the guest is. */
#ifndef NET_ECHO_H
#define NET_ECHO_H

#include "net/connection.h"

enum { LONGEST_ROUND_TRIP_MS = 9999 };

/* One that is all zero is due at once. */
typedef struct {
    Time sent_at;
    bool is_awaited;
    int round_trip_ms; /* as last measured */
} Echo;

/* When echo_send will next have work, or NEVER. */
Time echo_deadline(const Echo *echo);

/* Sends the line if it is due. It tells the guest the last round trip. */
void echo_send(Echo *echo, Connection *connection, Time now);

/* Takes the guest's answer. False if none was awaited. */
bool echo_receive(Echo *echo, Time now);

#endif
