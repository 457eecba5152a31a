/* The screen on which the autopilot plays. */
#ifndef APP_SCREENS_DEMO_H
#define APP_SCREENS_DEMO_H

#include "app/app.h"
#include "modes/run.h"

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
