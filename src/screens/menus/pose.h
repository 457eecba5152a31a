/* Snakes that pose for a picture: a game played just far enough to look like one. */
#ifndef SCREENS_MENUS_POSE_H
#define SCREENS_MENUS_POSE_H

#include "game/run.h"

/* Starts a run and plays it until its snakes have bends, with nobody crashed. It is quick enough to
 * do on every paint, and the same arguments give the same board. */
void pose_run(Run *run, const Rules *rules, int variant);

/* The same with the autopilot, which has planned its next moves. */
void pose_autopilot(Run *run, const Rules *rules);

#endif
