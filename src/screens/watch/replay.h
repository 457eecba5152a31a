/* The screen that plays a recorded run again, and lets the viewer step and jump through it. */
#ifndef SCREENS_WATCH_REPLAY_H
#define SCREENS_WATCH_REPLAY_H

#include "draw/roster.h"
#include "screens/app.h"

/* Opens a replay over another screen, which Esc goes back to. It makes its own copy of the record,
 * which must be one that playback_check accepts. */
void replay_open(App *app, const Record *record, Roster roster);

/* The same as the app's only screen, where Esc just pauses. */
void replay_open_alone(App *app, const Record *record);

#endif
