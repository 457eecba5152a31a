/* The stars of a level of the campaign, earned or not. */
#ifndef DRAW_STARS_H
#define DRAW_STARS_H

#include "ui/art.h"
#include "ui/label.h"

/* Adds `★★☆`, or what the look has for it. */
void label_add_stars(Label *label, int earned, Look look);

Art art_of_stars(int earned);

#endif
