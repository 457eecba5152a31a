/* The screens that are watched, not played: a replay, and the autopilot's demo. */
#ifndef SCREENS_WATCH_WATCH_H
#define SCREENS_WATCH_WATCH_H

#include "draw/roster.h"
#include "game/playback.h"
#include "screens/app.h"
#include "screens/watch/pace.h"

typedef struct {
    Record owned; /* empty if the record is borrowed */
    Roster roster;
    Playback playback;
    Viewing viewing;
} Watch;

/* Takes over a record that checks. */
void watch_open(App *app, Record *record);

/* The record must last until the screen closes. */
void watch_open_borrowed(App *app, const Record *record, Roster roster);

enum { MAX_PATH_SHOWN = 2048 };

typedef struct {
    Rules rules;
    Run run;
    Viewing viewing;
    bool shows_path;
    SnakePoint path[MAX_PATH_SHOWN];
} Demo;

/* Takes over the plan. */
void demo_open(App *app, Record *plan);

#endif
