/* Who is at a server, as its lobby lists them, and the lines that tell each guest. */
#ifndef NET_PEOPLE_H
#define NET_PEOPLE_H

#include "net/invitation.h"
#include "snake/board.h"
#include "util/buffer.h"

/* A viewer is anyone without a seat. */
enum { MAX_ONLOOKERS = 64, MAX_WAITING_PLAYERS = 32 };
enum { MAX_VIEWERS = MAX_ONLOOKERS + MAX_WAITING_PLAYERS };
enum { MAX_PEOPLE = SNAKE_MAX_SNAKES + MAX_VIEWERS };

/* A place is the number of a snake, or one of these. */
enum { PLACE_WAITING = SNAKE_MAX_SNAKES, PLACE_WATCHING, PLACE_COUNT };

typedef struct {
    Name name;
    int place;
    int round_trip_ms;
    int wins; /* matches, since the server started */
} Person;

/* It starts as {0}. */
typedef struct {
    Person list[MAX_PEOPLE]; /* the seats, then those who wait in their order, then the onlookers */
    int count;
    int own; /* at a guest, its index in the list */
} People;

/* How many have a seat or wait for one. */
int people_count_players(const People *people);

/* The person who has this snake, or NULL. */
const Person *people_find_seated(const People *people, int snake);

/* Adds a `person` line for each. */
void people_add_lines(Buffer *lines, const People *people);

/* Adds the person whom the words after that verb describe. False if they make no sense. */
bool people_read_person(People *people, Span words);

#endif
