/* What the screens share. They form a stack, and only the top one runs. */
#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

#include "draw/frame.h"
#include "draw/motion.h"
#include "draw/overlay.h"
#include "screens/app.h"
#include "screens/editor/editor.h"
#include "screens/menus/menus.h"
#include "screens/menus/preview.h"
#include "screens/online/online.h"
#include "screens/play/play.h"
#include "screens/watch/watch.h"

/* A screen that has no use for any but the first two leaves it out. */
typedef struct {
    void (*input)(App *app, Binding input);
    void (*paint)(App *app);
    void (*advance)(App *app);
    Time (*deadline)(const App *app);
    void (*interrupt)(App *app);
    void (*resize)(App *app); /* of every open screen */
    void (*think)(App *app);
    void (*close)(App *app);
    /* Sees all input first, and keys as they were typed. True if that is the end of it. */
    bool (*intercept)(App *app, Input input);
    bool wants_mouse;
    void (*receive)(App *app, LinkEvent event);
    /* Work that goes on while the screen is covered. It gets a call whenever the app advances. */
    void (*tend)(App *app);
    Time (*tending_time)(const App *app);
} Screen;

struct App {
    const Services *services;
    Settings settings;
    Time now;
    Alphabet alphabet;
    Screen *screens; /* the stack, which grows as needed */
    int depth;

    Canvas canvas;
    Motion motion;
    Scene scene; /* of the board that was painted last */
    Layout layout;
    Time next_frame;   /* of an animation on the canvas now, or NEVER */
    bool has_overlay;  /* in this frame, and the notices with it */
    int notices_shown; /* on the canvas now */

    Play play;
    Watch watch;
    Demo demo;
    Menus menus;
    Editor editor;
    Online online;
    JoinForm join_form;
};

void app_push(App *app, const Screen *screen);

/* Closes screens until `depth` are left. With none left the app is done. */
void app_pop_to(App *app, int depth);

/* Closes the top screen. */
void app_pop(App *app);

/* The seed for a new game. */
uint64_t app_seed(const App *app);

/* The size that a new game of this mode takes now: `chosen`, unless that is SIZE_FIT. */
Size app_board_size(const App *app, Mode mode, Size chosen);

/* Paints a board with its captions, or says that the window is too small and returns false. */
bool app_paint_board(App *app, const Layout *layout, const Scene *scene, const Captions *captions);

/* Paints an overlay on the board, out of the way of any notices. */
void app_paint_panel(App *app, const Panel *panel, const Layout *layout, const SnakeBoard *board);

/* Adds an item such as `m menu` to a hint, for the first key in force. */
void hint_add(const App *app, Label *hint, Action action, const char *does);

/* The first key in force for an action, as text that lasts to the end of the statement. */
#define HINT(app, action) (keymap_hint(&(app)->settings.keymap, (action)).text)

#endif
