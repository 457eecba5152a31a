/* The screen on which a run is played at this keyboard. */
#ifndef SCREENS_PLAY_PLAY_SCREEN_H
#define SCREENS_PLAY_PLAY_SCREEN_H

#include "screens/app.h"

/* Takes over the plan for a new run, and the record of a ghost to race, which may be empty. */
void play_screen_open(App *app, Record *plan, Record *ghost);

/* Takes over the record of a save that saving_resume has claimed. */
void play_screen_open_save(App *app, Save *save);

/* Opens a new classic game, and the main menu over it. */
void play_screen_open_menu(App *app);

#endif
