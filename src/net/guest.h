/* A guest's end of a match. It plays the host's turns on a game of its own, and checks each tick.
 * It takes nothing on trust, and of the host's words it shows only names. */
#ifndef NET_GUEST_H
#define NET_GUEST_H

#include "net/connection.h"
#include "net/match.h"

typedef enum {
    PARTING_NONE,
    PARTING_HOST_LEFT,
    PARTING_FAULT,
} Parting;

typedef struct {
    Match match;
    Connection connection;
    Invitation invitation;
    Name name;
    Time now;
    Time gives_up_at; /* on being let in */
    bool is_welcome;
    Rules rules;    /* of the next match, as far as they have been told */
    Time answer_at; /* of the last frame, or NEVER once that is done */

    Parting parting; /* once there is one, the guest only needs closing */
    Problem reason;
} Guest;

/* Calls the host. The guest must be closed, even if it has parted at once. */
void guest_open(Guest *guest, Venue venue, const Invitation *invitation, Name name, Time now);
void guest_close(Guest *guest);

void guest_receive(Guest *guest, LinkEvent event, Time now);
void guest_request(Guest *guest, Request request, Time now);

/* Sends a turn that has just joined the queue of the guest's own snake. */
void guest_send_turn(Guest *guest, Time now);

/* Does whatever has come due. */
void guest_advance(Guest *guest, Time now);
Time guest_deadline(const Guest *guest);

#endif
