/* The host's seats: who sits at which snake, as guests come and go and bots are added. */
#ifndef NET_HOST_SEATS_H
#define NET_HOST_SEATS_H

#include "net/host/client.h"

typedef struct {
    Match *match; /* whose members these seats hold */
    Client clients[SNAKE_MAX_SNAKES];
    bool can_grow;    /* the lobby has as many seats as are taken, from two to six */
    bool has_changed; /* since the guests were last told */
} HostSeats;

/* With a count of 0 there is a seat for the host, and one for each guest who comes. */
void host_seats_init(HostSeats *seats, Match *match, const Player players[], int count,
                     Name host_name);

/* A name that no member has, nor any of the others. A second Ann becomes `Ann 2`. */
Name host_seats_unique_name(const HostSeats *seats, Name wanted, const Name others[], int count);

/* Whether a guest of this name has left a seat, or is silent in one. */
bool host_seats_have_one_kept_for(const HostSeats *seats, Name name);

/* Finds a guest the seat that they left, or else an empty one. SNAKE_NOBODY if there is neither. */
int host_seats_admit(HostSeats *seats, Connection connection, Name name);

/* Why host_seats_admit finds no seat, as the word that follows `refused`. */
const char *host_seats_refusal(const HostSeats *seats);

/* Closes a guest's connection. In the lobby that frees the seat, and later seats may move up. */
void host_seats_drop(HostSeats *seats, int snake);

/* As host_seats_drop, but the seat is not kept. In a match a bot plays it until someone joins. */
void host_seats_vacate(HostSeats *seats, int snake);

/* Lets the guest steer their snake in the round, or a bot if they have a stand-in. */
void host_seats_update_steering(HostSeats *seats, int snake);

/* For a lobby that opens again: frees the seats that nobody is in, and ends every stand-in. */
void host_seats_reopen(HostSeats *seats);

int host_seats_count_connected(const HostSeats *seats);

/* Whether a guest or a bot could still have a seat. */
bool host_seats_have_room(const HostSeats *seats);

/* These are for the lobby, and do nothing if there is no room or no bot. */
void host_seats_add_bot(HostSeats *seats);
void host_seats_remove_bot(HostSeats *seats);

#endif
