/* A process that carries links from a free port of loopback to another port there, and slowly. */
#ifndef HARNESS_RELAY_H
#define HARNESS_RELAY_H

#include <sys/types.h>

typedef struct {
    pid_t process;
    int port;
} Relay;

Relay relay_start(int to_port, int round_trip_ms);

/* Ends it, which breaks its links. */
void relay_stop(Relay relay);

#endif
