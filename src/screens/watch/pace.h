/* The pace of a game that is watched, not played. */
#ifndef SCREENS_WATCH_PACE_H
#define SCREENS_WATCH_PACE_H

#include "ui/keymap.h"
#include "util/time.h"

typedef struct {
    bool paused;
    int doublings; /* of the game's own speed */
    Time next_frame;
} Viewing;

/* Handles pause, faster and slower. False for any other action. */
bool viewing_control(Viewing *viewing, Action action, Time tick, Time now);

/* How many ticks of the given length are due now. At high speeds a frame has many. */
int viewing_take_ticks(Viewing *viewing, Time tick, Time now);

Time viewing_deadline(const Viewing *viewing);

/* Such as `x4` or `x1/2`. */
KeyText viewing_speed_text(const Viewing *viewing);

#endif
