/* The pace of a game that is watched, which the viewer can pause, speed up and slow down. */
#ifndef SCREENS_WATCH_PACE_H
#define SCREENS_WATCH_PACE_H

#include "ui/label.h"
#include "util/time.h"

/* All zero runs at the game's own speed. Where a function takes `tick`, that is the length of a
 * tick at that speed. */
typedef struct {
    bool is_paused;
    int doublings; /* of the speed; each below zero halves it */
    Time next_frame;
} Pace;

void pace_toggle_pause(Pace *pace, Time tick, Time now);

/* Doubles the speed for a step of 1, and halves it for -1. */
void pace_change_speed(Pace *pace, int step, Time tick, Time now);

/* When the next frame is due, or NEVER. */
Time pace_deadline(const Pace *pace);

/* Moves on to the next frame, and returns how many ticks it shows. At high speeds that is many. */
int pace_take_ticks(Pace *pace, Time tick, Time now);

/* Adds a space and the speed, such as `x4` or `x1/2`, unless it is the usual one. */
void pace_add_speed(const Pace *pace, Label *label);

#endif
