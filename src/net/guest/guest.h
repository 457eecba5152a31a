/* A guest's end of a match. It plays the host's turns on a game of its own, and checks each tick.
 * It takes nothing on trust: the only text from the host that it shows is names. */
#ifndef NET_GUEST_GUEST_H
#define NET_GUEST_GUEST_H

#include "net/connection.h"
#include "net/level_lines.h"
#include "net/match.h"
#include "net/people.h"
#include "util/buffer.h"

typedef enum { GUEST_ACTIVE, GUEST_HOST_LEFT, GUEST_FAILED } GuestStatus;

/* The linter refuses padding in an array of guests, so the most aligned members come first. */
typedef struct {
    Match match;
    const Transport *transport;
    Connection connection;
    Time now;
    Time gives_up_at;    /* if it has not joined by then */
    Time calls_at;       /* when to call the host again, or NEVER */
    Time answer_at;      /* when to answer the last frame, or NEVER once that is done */
    Buffer answers;      /* `ok` and `echo` lines to send; they wait while it is mute */
    Rules rules;         /* of the next match, as far as the host has told them */
    LevelReader level;   /* the same for its level */
    int offered_version; /* of the protocol, in its next or latest call */
    int round_trip_ms;   /* of this link, as the last `echo` told it */
    People people;       /* at a server */
    People next_people;  /* as far as the server has told them */
    GuestStatus status;  /* once it is not active, the guest can only be closed */
    Problem reason;      /* why it is not active */
    Invitation invitation;
    InvitationText address; /* of the host, as messages show it */
    Name name;
    bool is_accepted; /* the host has accepted its code and version */
    bool is_mute;     /* its terminal is silent, so it sends no answers or pings either */
} Guest;

/* Connects to the host. The guest must be closed, even if that fails at once. */
void guest_open(Guest *guest, const Transport *transport, const Invitation *invitation, Name name,
                ReplaySaver saver, Time now);
void guest_close(Guest *guest);

/* Whether the host has let it in and told it the seats. It need not have one. */
static inline bool guest_has_joined(const Guest *guest)
{
    return guest->match.snakes > 0;
}

void guest_receive(Guest *guest, LinkEvent event, Time now);
void guest_request(Guest *guest, Request request, Time now);

/* Sends the turn that has just joined the queue of the guest's own snake. */
void guest_send_turn(Guest *guest, Time now);

/* Does whatever has come due. */
void guest_advance(Guest *guest, Time now);

/* When guest_advance will next have work, or NEVER. */
Time guest_deadline(const Guest *guest);

#endif
