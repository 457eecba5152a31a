/* The host's end of a match. It alone decides when to tick, and with which turns.
 *
 * A guest's turns join the game's queue as they arrive, as keys do. Half a tick after seeing a
 * frame the guest answers it, and the next tick waits for that answer. So a turn pressed before
 * then is never late, and a round trip of up to half a tick costs no time. */
#ifndef NET_HOST_H
#define NET_HOST_H

#include "net/host_seats.h"
#include "net/listener.h"

typedef struct {
    Company company;
    Listener listener;
    Time now;
    Time next_step; /* the next tick, or the next number of the countdown */
    bool is_skipping;
    Time slowness_told_at;
} Host;

/* Who is in a lobby when it opens, and where. */
typedef struct {
    Invitation invitation;
    Name name;
    Player players[SNAKE_MAX_SNAKES];
    int player_count; /* 0 for the host and whoever joins */
} LobbyOptions;

/* Opens the lobby. If that works, the host must be closed. */
bool host_open(Host *host, Venue venue, const LobbyOptions *lobby, Problem *problem);

/* Tells the guests, and ends the match. */
void host_close(Host *host, Time now);

/* After any of the calls below, and after a change to the company, call host_advance. */

void host_receive(Host *host, LinkEvent event, Time now);

/* A request of the host's own. Once the match is over, going on opens the lobby again. */
void host_request(Host *host, Request request, Time now);

/* Starts a match from the lobby, with bots in the empty seats, if the rules can be played. */
bool host_start(Host *host, const Rules *rules, uint64_t seed, Time now);

/* Gives the snakes of the guests who are missed to bots, and goes on from a pause. */
void host_hand_over(Host *host, Time now);

/* Does whatever has come due, and tells the guests what has changed. */
void host_advance(Host *host, Time now);
Time host_deadline(const Host *host);

#endif
