/* The screen that plays a replay. */
#ifndef APP_SCREENS_WATCH_H
#define APP_SCREENS_WATCH_H

#include "app/app.h"
#include "modes/playback.h"

typedef struct {
    Record record;
    Playback playback;
    Viewing viewing;
} Watch;

/* Takes over a record that checks. */
void watch_open(App *app, Record *record);

#endif
