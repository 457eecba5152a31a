/* The screens as a state machine: input, sizes and times go in, and a canvas comes out. */
#ifndef SCREENS_APP_H
#define SCREENS_APP_H

#include "net/host.h"
#include "screens/services.h"
#include "screens/settings.h"
#include "screens/watch/pace.h"
#include "ui/canvas.h"

typedef struct App App;

typedef enum {
    OPEN_PLAN,   /* the record is a new run, ready to start */
    OPEN_SAVE,   /* it is paused where it was left */
    OPEN_REPLAY, /* it is to be watched */
    OPEN_DEMO,   /* it is a new run for the autopilot */
    OPEN_EDITOR, /* there is none, but a level to edit */
    OPEN_HOST,   /* or a lobby to open a lobby for */
    OPEN_JOIN,   /* or one whose invitation is to be followed */
} OpeningKind;

/* What the app opens on. */
typedef struct {
    OpeningKind kind;
    Record record;
    Record ghost; /* to race against in a new run, or empty */
    LevelFile level;
    LobbyOptions lobby;
} Opening;

/* The window that the app draws in. */
typedef struct {
    int width, height;
    GlyphSet glyphs;
    ColorDepth colors;
} Display;

/* Takes over the opening's records and level. The host must outlive the app. */
App *app_new(const Services *services, const Settings *settings, Opening *opening, Display display,
             Time now);

/* Hands any game in progress to the host, and frees the app. */
void app_close(App *app);

/* The top screen sees it first. A key that it leaves is looked up, and the rest is dropped. */
void app_input(App *app, Input input, Time now);

/* Every open screen sees it, covered or not, and heeds only the links that are its own. */
void app_receive(App *app, LinkEvent event, Time now);

/* Whether the terminal should report the mouse, which then cannot select text. */
bool app_wants_mouse(const App *app);

/* Pauses whatever is running, as the player may not be able to see it. */
void app_interrupt(App *app, Time now);

/* Takes a new window size, and pauses. */
void app_resize(App *app, int width, int height, Time now);

/* Does whatever has come due. */
void app_advance(App *app, Time now);

/* When app_advance will next have work, or NEVER. */
Time app_deadline(const App *app);

/* Brings the canvas up to date and returns it. */
Canvas *app_paint(App *app);

/* Does the work that can wait until the frame is out. Call it before sleeping. */
void app_think(App *app);

bool app_is_done(const App *app);

#endif
