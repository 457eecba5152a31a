/* The host's end of a match. It alone decides when to tick, and with which turns.
 *
 * A guest's turns join the game's queue as they arrive, as keys do. Half a tick after seeing a
 * frame the guest answers it, and the next tick waits for that answer. So a turn pressed before
 * then is never late, and a round trip of up to half a tick costs no time. */
#ifndef NET_REFEREE_H
#define NET_REFEREE_H

#include "net/company.h"
#include "net/door.h"

typedef struct {
    Company company;
    Door door;
    Time now;
    Time next_step; /* the next tick, or the next number of the countdown */
    bool is_skipping;
    Time slowness_told_at;
} Referee;

/* Who is in a lobby when it opens, and where. */
typedef struct {
    Invitation invitation;
    Name name;
    Player players[SNAKE_MAX_SNAKES];
    int player_count; /* 0 for the host and whoever joins */
} Gathering;

/* Opens the lobby. If that works, the referee must be closed. */
bool referee_open(Referee *referee, Venue venue, const Gathering *gathering, Problem *problem);

/* Tells the guests, and ends the match. */
void referee_close(Referee *referee, Time now);

/* After any of the calls below, and after a change to the company, call referee_advance. */

void referee_receive(Referee *referee, LinkEvent event, Time now);

/* A request of the host's own. Once the match is over, going on opens the lobby again. */
void referee_request(Referee *referee, Request request, Time now);

/* Starts a match from the lobby, with bots in the empty seats, if the rules can be played. */
bool referee_start(Referee *referee, const Rules *rules, uint64_t seed, Time now);

/* Gives the snakes of the guests who are missed to bots, and goes on from a pause. */
void referee_hand_over(Referee *referee, Time now);

/* Does whatever has come due, and tells the guests what has changed. */
void referee_advance(Referee *referee, Time now);
Time referee_deadline(const Referee *referee);

#endif
