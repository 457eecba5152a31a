/* When the next tick is due, in a game that is played or watched. */
#ifndef APP_PACE_H
#define APP_PACE_H

#include "app/keymap.h"
#include "util/time.h"

/* The deadline that follows one just met. It counts from the old deadline, so that ticks do not
 * drift, unless that was missed by far: lost time is never made up in a burst. */
Time pace_next(Time deadline, Time period, Time now);

/* The speed controls of something that is watched, not played. */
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
