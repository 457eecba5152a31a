/* The game as the terminal's loop sees it: input, sizes and times go in, and a canvas comes out.
 * The app never reads a clock or a terminal, so a test can drive all of it in memory. */
#ifndef SCREENS_APP_H
#define SCREENS_APP_H

#include "screens/services.h"
#include "screens/settings.h"
#include "ui/canvas.h"
#include "util/time.h"

typedef struct App App;

/* The window that the app draws in. */
typedef struct {
    int width, height;
    GlyphSet glyphs;
    ColorDepth colors;
} Display;

/* The new app has no screen until opening_show opens one. The services must outlive the app. */
App *app_new(const Services *services, const Settings *settings, Display display, Time now);

/* Saves any game in progress, and frees the app. */
void app_close(App *app);

/* Whether the last screen has closed. */
bool app_is_done(const App *app);

/* Hands a key, pasted text, the mouse or a change of focus to the top screen. */
void app_input(App *app, Input input, Time now);

/* Hands what came from another program to every open screen. Each ignores links not its own. */
void app_receive(App *app, LinkEvent event, Time now);

/* Pauses whatever is running, as the player may not be able to see it. */
void app_interrupt(App *app, Time now);

/* Whether the app has to know soon if the terminal goes silent, as a guest in a match does. */
bool app_minds_silence(const App *app);
void app_note_silence(App *app, bool terminal_is_silent);

/* Takes a new window size, and pauses. */
void app_resize(App *app, int width, int height, Time now);

/* When app_advance will next have work, or NEVER. */
Time app_deadline(const App *app);

/* Does whatever has come due, such as a tick. */
void app_advance(App *app, Time now);

/* Paints the whole frame, and returns the canvas. */
Canvas *app_paint(App *app);

/* Does slow work, such as the bots' next moves. Call it once the frame is out, before sleeping. */
void app_think(App *app);

/* What the terminal should report of the mouse. */
MouseReports app_mouse_reports(const App *app);

#endif
