/* What the snakes of a run are called, and which of them are steered from this keyboard. */
#ifndef DRAW_ROSTER_H
#define DRAW_ROSTER_H

#include "game/record.h"
#include "ui/label.h"

enum { ROSTER_NAME_CAPACITY = 48 };

typedef struct {
    char names[SNAKE_MAX_SNAKES][ROSTER_NAME_CAPACITY];
    Set yours;
} Roster;

/* Every human of the record is at this keyboard. */
Roster roster_of(const Record *record);

/* Whether this is the only snake that is yours. It is then called `You`, whatever its name. */
bool roster_is_you(const Roster *roster, int snake);

/* The first of your snakes (0) or the second, or SNAKE_NOBODY. A lone one is both. */
int roster_your_snake(const Roster *roster, int which);

/* Adds a snake's name in its colour, cut to `most` columns. */
void roster_add_name(const Roster *roster, int snake, int most, Label *label);

#endif
