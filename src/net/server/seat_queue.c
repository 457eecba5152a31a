#include "net/server/seat_queue.h"

#include <limits.h>

enum { NOBODY_WAITS = -1 };

/* The first waiting player who has played at most so many matches in a row. One who is silent keeps
 * their place in the queue, but is passed over. */
static int next_in_line(const Audience *audience, int most_matches, Time now)
{
    for (int i = 0; i < audience->count; i++) {
        const Viewer *viewer = &audience->viewers[i];
        if (viewer->intent == INTENT_PLAY && viewer->client.matches_in_a_row <= most_matches &&
            now - viewer->client.connection.heard_at < SILENCE) {
            return i;
        }
    }
    return NOBODY_WAITS;
}

/* The host ends the stand-in once it finds that the player can see the board. */
static void give_seat(HostSeats *seats, int snake, const Viewer *viewer)
{
    Member *member = &seats->match->members[snake];
    member->name = viewer->name;
    member->presence = PRESENCE_HERE;
    seats->clients[snake] = viewer->client;
    seats->has_changed = true;
}

static void fill_seats_that_are(Presence presence, HostSeats *seats, Audience *audience, Time now)
{
    for (int snake = 0; snake < seats->match->snakes; snake++) {
        const int next = next_in_line(audience, INT_MAX, now);
        if (seats->match->members[snake].presence == presence && next != NOBODY_WAITS) {
            const Viewer viewer = audience_take(audience, next);
            give_seat(seats, snake, &viewer);
        }
    }
}

/* The empty seats go first, as a guest who has gone may come back. */
void seat_queue_fill(HostSeats *seats, Audience *audience, Time now)
{
    fill_seats_that_are(PRESENCE_NOBODY, seats, audience, now);
    fill_seats_that_are(PRESENCE_GONE, seats, audience, now);
}

/* SNAKE_NOBODY if no guest who has a seat played the last match. */
static int longest_seated(const HostSeats *seats)
{
    int longest = SNAKE_NOBODY;
    int most_matches = 0;
    for (int snake = 0; snake < seats->match->snakes; snake++) {
        if (seats->clients[snake].matches_in_a_row > most_matches) {
            most_matches = seats->clients[snake].matches_in_a_row;
            longest = snake;
        }
    }
    return longest;
}

void seat_queue_rotate(HostSeats *seats, Audience *audience, Time now)
{
    for (;;) {
        const int next = next_in_line(audience, 0, now);
        const int snake = longest_seated(seats);
        if (next == NOBODY_WAITS || snake == SNAKE_NOBODY) {
            return;
        }
        const Viewer coming = audience_take(audience, next);
        const Viewer going = {seats->clients[snake], seats->match->members[snake].name,
                              INTENT_PLAY};
        audience_add(audience, going);
        give_seat(seats, snake, &coming);
    }
}

void seat_queue_count_match(HostSeats *seats, Audience *audience)
{
    for (int snake = 0; snake < seats->match->snakes; snake++) {
        if (seats->clients[snake].connection.link) {
            seats->clients[snake].matches_in_a_row++;
        }
    }
    for (int i = 0; i < audience->count; i++) {
        audience->viewers[i].client.matches_in_a_row = 0;
    }
}
