/* The states of the replay and the demo. Only this folder, and the tests' rig, include it. */
#ifndef SCREENS_WATCH_STATE_H
#define SCREENS_WATCH_STATE_H

#include "draw/roster.h"
#include "game/playback.h"
#include "screens/screen.h"
#include "screens/watch/pace.h"

typedef struct {
    App *app;
    Record record;
    Roster roster;
    Playback playback;
    Pace pace;
    bool can_go_back;
} Replay;

enum { MAX_PATH_SHOWN = 2048 };

typedef struct {
    App *app;
    Rules rules; /* as they were asked for, so the size may be SIZE_FIT */
    Player player;
    bool is_trial; /* one game on a level from the editor, and not the endless demo */
    Run run;
    Pace pace;
    Time answer_by; /* at any speed, the next tick waits until then for a program */
    bool shows_path;
    SnakePoint path[MAX_PATH_SHOWN];
} Demo;

extern const ScreenOps replay_ops, demo_ops;

#endif
