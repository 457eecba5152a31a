/* The stars of a level of the campaign, earned or not. */
#ifndef APP_VIEW_STARS_H
#define APP_VIEW_STARS_H

#include "app/view/art.h"
#include "app/view/label.h"

/* Adds `★★☆`, or what the look has for it. */
void label_add_stars(Label *label, int earned, Look look);

Art art_of_stars(int earned);

#endif
