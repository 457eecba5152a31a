/* How the players who wait in a server's audience get seats. */
#ifndef NET_SERVER_SEAT_QUEUE_H
#define NET_SERVER_SEAT_QUEUE_H

#include "net/host/audience.h"
#include "net/host/seats.h"

/* Gives the seats that are empty, or whose guests have gone, to those who have waited longest. */
void seat_queue_fill(HostSeats *seats, Audience *audience, Time now);

/* For the lobby. Each player who sat out the last match takes the seat of whoever has played the
 * most matches in a row, who then waits as the last. */
void seat_queue_rotate(HostSeats *seats, Audience *audience, Time now);

/* Notes who plays the match that has just begun, and who sits it out. */
void seat_queue_count_match(HostSeats *seats, Audience *audience);

#endif
