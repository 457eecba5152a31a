/* Rows of symbols that count things: rounds won, lives left and stars earned. */
#ifndef DRAW_COUNTERS_H
#define DRAW_COUNTERS_H

#include "ui/art.h"
#include "ui/label.h"

/* Adds the mark that a snake has on its body, which says whose count follows. */
void label_add_mark(Label *label, int snake, Look look);

/* Adds `●●○`: a dot for each round that a match takes, filled for those that a snake has won. */
void label_add_rounds(Label *label, int snake, int won, Look look);

/* Adds `♥♥`, or `lives 2` if the terminal has no hearts. */
void label_add_lives(Label *label, int lives, Look look);

/* Adds `★★☆`, or `**.` if the terminal has no stars. */
void label_add_stars(Label *label, int earned, Look look);

/* The same stars as a picture. */
Art art_of_stars(int earned);

#endif
