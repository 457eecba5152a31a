/* What the command line asks the app to open on. */
#ifndef SCREENS_OPENING_H
#define SCREENS_OPENING_H

#include "net/host/host.h"
#include "screens/app.h"

typedef enum {
    OPEN_PLAN,   /* `record` is a new run, and `ghost` may hold a game to race against */
    OPEN_SAVE,   /* `save` is a saved run, which opens paused */
    OPEN_REPLAY, /* `record` is to be watched */
    OPEN_DEMO,   /* `record` is a new run to watch; the autopilot takes a human's seat */
    OPEN_EDITOR, /* `level` is to be edited */
    OPEN_HOST,   /* `lobby` describes the match to host */
    OPEN_JOIN,   /* `lobby` has the invitation to follow */
    OPEN_KIOSK,  /* the same, for a stranger: see kiosk.h */
} OpeningKind;

typedef struct {
    OpeningKind kind;
    Record record;
    Record ghost;
    Save save;
    LevelFile level;
    LobbyOptions lobby;
} Opening;

/* Opens the first screen of a new app. It takes over the opening's records and level. */
void opening_show(Opening *opening, App *app);

#endif
