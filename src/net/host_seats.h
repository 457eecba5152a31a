/* Who sits where at the host: the seats of the lobby, and the guests who come and go. */
#ifndef NET_HOST_SEATS_H
#define NET_HOST_SEATS_H

#include "net/connection.h"
#include "net/match.h"

/* The host's client of the guest in a seat. */
typedef struct {
    Connection connection;
    Name given_name; /* by which they come back; the member's may have a number added */
    bool is_away;
    int owed; /* frames that they have yet to answer */
    Time owed_since;
    int slowness; /* rises with each answer that holds up a tick, and sinks with the others */
    int requests; /* in the second from `requests_since` */
    Time requests_since;
} Client;

typedef struct {
    Match match;
    Client clients[SNAKE_MAX_SNAKES];
    bool grows;       /* the lobby has as many seats as are taken, from two to six */
    bool has_changed; /* since the guests were told */
} Company;

/* The bot that fills a seat, or stands in for a guest. */
extern const Player filler_bot;

/* With no players it seats the host, and whoever comes. */
void company_init(Company *company, const Player players[], int count, Name host_name);

/* Finds a guest the seat that they left, or else an empty one. SNAKE_NOBODY if there is neither. */
int company_admit(Company *company, Connection connection, Name name);

/* Why company_admit finds no seat, as the word that follows `refused`. */
const char *company_refusal(const Company *company);

/* Closes a guest's link. In the lobby that frees the seat, and other seats may move up. */
void company_drop(Company *company, int snake);

/* For a lobby that opens again: frees the seats of those who have gone, and ends every stand-in. */
void company_reopen(Company *company);

/* Whether a guest or a bot could still have a seat. */
bool company_has_room(const Company *company);

/* These are for the lobby, and do nothing if there is no room or no bot. */
void company_add_bot(Company *company);
void company_remove_bot(Company *company);

#endif
