/* A process that carries links from a free port of loopback to another port there, and slowly. */
#ifndef HARNESS_RELAY_H
#define HARNESS_RELAY_H

#include "util/time.h"

#include <stddef.h>
#include <sys/types.h>

/* What has come its way since the first tick of a match. */
typedef struct {
    int ticks;
    Time first_tick_at, last_tick_at;
    size_t bytes; /* in both directions */
} RelayTally;

typedef struct {
    pid_t process;
    int port;
    RelayTally *tally; /* which the process keeps up to date */
} Relay;

Relay relay_start(int to_port, int round_trip_ms);

/* Ends it, which breaks its links. */
void relay_stop(Relay relay);

#endif
