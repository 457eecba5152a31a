/* The screen for a lone snake's game of which nothing is kept: no save, no score and no replay. */
#ifndef SCREENS_WATCH_DEMO_H
#define SCREENS_WATCH_DEMO_H

#include "screens/app.h"

/* A bot or a program plays one game after another. */
void demo_open(App *app, const Rules *rules, Player player);

/* One game on a level that is being drawn, played by its author or by the autopilot. */
void demo_open_trial(App *app, const Level *level, Player player);

#endif
