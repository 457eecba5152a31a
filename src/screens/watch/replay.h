/* The screen that plays a recorded run again, and lets the viewer step and jump through it. */
#ifndef SCREENS_WATCH_REPLAY_H
#define SCREENS_WATCH_REPLAY_H

#include "draw/roster.h"
#include "screens/app.h"

/* Makes its own copy of the record, which must be one that playback_check accepts. Esc goes back to
 * the screen beneath, or only pauses if there is none. */
void replay_open(App *app, const Record *record, Roster roster);

#endif
