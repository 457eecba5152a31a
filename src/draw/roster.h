/* What the snakes of a run are called, and which of them are steered from this keyboard. */
#ifndef DRAW_ROSTER_H
#define DRAW_ROSTER_H

#include "game/record.h"
#include "ui/label.h"

enum { ROSTER_NAME_CAPACITY = 48 };

typedef struct {
    char names[SNAKE_MAX_SNAKES][ROSTER_NAME_CAPACITY];
    Set yours; /* the snakes that are steered from this keyboard */
} Roster;

/* The roster for a record whose humans all play at this keyboard. */
Roster roster_of(const Record *record);

/* Whether this is the only snake that is yours. It is then called `You`, whatever its name. */
bool roster_is_you(const Roster *roster, int snake);

/* Your first snake if `which` is 0, or your second if it is 1. If you have only one, either gives
 * that one. If you have none, the result is SNAKE_NOBODY. */
int roster_your_snake(const Roster *roster, int which);

/* Adds a snake's name in its colour. One that is wider than `max_width` loses its middle, as in
 * `Chr~ne`, because names that begin alike mostly end differently. */
void roster_add_name(const Roster *roster, int snake, int max_width, Label *label);

#endif
