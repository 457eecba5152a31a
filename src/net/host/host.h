/* The host's end of a match. It alone decides when to tick, and with which turns.
 *
 * A guest's turns join the game's queue as they arrive, as keys do. Half a tick after seeing a
 * frame the guest answers it, and the next tick waits for that answer. So a turn pressed before
 * then is never late, and a round trip of up to half a tick costs no time.
 *
 * With `match.is_served` set, nobody can hold up the others:
 * - no tick waits for an answer, so a late turn takes a later tick;
 * - a bot steers for a missing guest at once, and play does not pause;
 * - a player may pause only if no other player is connected;
 * - a new player joins the audience, and is given a seat from there. */
#ifndef NET_HOST_HOST_H
#define NET_HOST_HOST_H

#include "game/level_choice.h"
#include "net/host/audience.h"
#include "net/host/listener.h"
#include "net/host/seats.h"

typedef struct {
    Match match;
    HostSeats seats;
    Audience audience;
    Listener listener;
    LevelChoice level; /* of the match in play, or of the next */
    Time now;
    Time slowness_told_at;
    bool match_is_asked_for; /* a guest has said `go` with no match under way; a server heeds it */
} Host;

/* Where a lobby is, and who is in it when it opens. */
typedef struct {
    Invitation invitation;
    Name name;
    Player players[SNAKE_MAX_SNAKES];
    int player_count; /* 0 for the host and whoever joins */
} LobbyOptions;

/* Opens the lobby, and takes over a listener that is open. The host points into itself, so it must
 * stay where it is until it is closed. */
void host_open(Host *host, const Listener *listener, const LobbyOptions *lobby, ReplaySaver saver);

/* Tells the guests, and ends the match. */
void host_close(Host *host, Time now);

/* Does whatever has come due, and tells the guests what has changed. Call it after any of the
 * functions below, and after a change to the seats. */
void host_advance(Host *host, Time now);

/* When host_advance will next have work, or NEVER. */
Time host_deadline(const Host *host);

void host_receive(Host *host, LinkEvent event, Time now);

/* A request of the host's own. Once the match is over, REQUEST_GO opens the lobby again. */
void host_request(Host *host, Request request, Time now);

/* Sets the level in the lobby. Guests whose version cannot play it are told so and lose their
 * seats, and a notice names each. */
void host_set_level(Host *host, const LevelChoice *level, Notices *notices, Time now);

/* Starts a match from the lobby, on the host's level and with bots in the empty seats. */
bool host_start(Host *host, const Rules *rules, uint64_t seed, Time now, Problem *problem);

/* Tells the guests the size of the next board, so that each can see whether it fits. */
void host_set_next_size(Host *host, Size size);

/* Puts the match away, finished or not, and opens the lobby. Guests whose version cannot leave a
 * match early lose their seats, and a notice names each. */
void host_end_match(Host *host, Notices *notices, Time now);

/* Sends a guest away, while play is at rest. */
void host_remove_guest(Host *host, int snake, Time now);

/* The guests who are connected, and have a seat or wait for one. It is defined here so that
 * phases.c can call it without depending on host.c, which calls phases.c. */
static inline int host_count_players(const Host *host)
{
    return host_seats_count_connected(&host->seats) + audience_count(&host->audience, INTENT_PLAY);
}

/* Gives the snakes of the missing guests to bots, and goes on from a pause. */
void host_let_bots_play(Host *host, Time now);

#endif
