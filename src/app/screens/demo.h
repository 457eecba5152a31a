/* The screen on which the autopilot plays. */
#ifndef APP_SCREENS_DEMO_H
#define APP_SCREENS_DEMO_H

#include "app/app.h"

enum { MAX_PATH_SHOWN = 2048 };

typedef struct {
    Rules rules;
    SnakeGame *game;
    Autopilot *pilot;
    SnakeDirection next_move; /* chosen ahead, so that the path on show starts at the head */
    Viewing viewing;
    bool shows_path;
    SnakePoint path[MAX_PATH_SHOWN];
} Demo;

void demo_open(App *app, const Rules *rules);

#endif
