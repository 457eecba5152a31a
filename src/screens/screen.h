/* What every screen is built from.
 *
 * A screen is a table of functions and a state of its own, which nothing outside its folder can
 * see. The open screens form a stack. The top one gets the keys, paints and runs; the others wait
 * until it closes. */
#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

#include "draw/frame.h"
#include "draw/motion.h"
#include "draw/overlay.h"
#include "screens/services.h"
#include "screens/settings.h"
#include "ui/keys.h"

typedef struct App App;

/* Each function gets the screen's state as `self`. Only `paint` is required. */
typedef struct {
    KeyTable keys;
    void (*key)(void *self, Binding key); /* if there is one, it gets the keys in place of `keys` */
    void (*paint)(void *self);
    void (*close)(void *self); /* frees what the state holds, but not the state */

    /* The top screen is advanced when its deadline has come. */
    Time (*deadline)(const void *self);
    void (*advance)(void *self);
    void (*think)(void *self); /* slow work, such as a bot's next move, once the frame is out */

    /* The player may no longer see the screen: it is about to be covered, the window has changed
     * its size, or the process is about to stop. */
    void (*interrupt)(void *self);

    /* Sees all input first, with keys as they were typed. It returns true if it has
     * used the input up. Pasted text, the mouse and changes of focus come only here. */
    bool (*intercept)(void *self, Input input);
    MouseReports (*mouse_reports)(const void *self); /* without one, it is REPORT_CLICKS */

    /* The rest are called for every open screen, covered or not. */
    void (*resize)(void *self);
    void (*receive)(void *self, LinkEvent event);
    Time (*background_deadline)(const void *self);
    void (*background)(void *self); /* whenever the app advances */
} ScreenOps;

struct App {
    /* What the screens share. */
    const Services *services;
    Settings settings;
    Time now;
    Canvas canvas;
    bool is_kiosk;           /* there is no menu, and there are no files */
    bool minds_silence;      /* set by a screen for as long as it reads the next */
    bool terminal_is_silent; /* it has stopped answering, so the player sees nothing new */

    /* Opens the main menu when no screen is open. opening.c sets it, so that a screen can go back
     * to the menu without depending on it. */
    void (*open_home)(App *app);

    /* The rest belongs to app.c. */
    struct OpenScreen *stack;
    int stack_size;
    Alphabet alphabet;
    Motion motion;
    Time next_frame;      /* of an animation on the canvas now, or NEVER */
    bool painted_notices; /* in this frame */
    int notices_shown;    /* on the canvas now */
};

/* Opens a screen on top of the others, and returns its state, which is all zero. */
void *screen_open(App *app, const ScreenOps *ops, size_t state_size);

/* Closes a screen and all above it. That frees its state, so the caller must not use it again. */
void screen_close(App *app, const void *self);

/* Closes all that covers a screen. */
void screen_uncover(App *app, const void *self);

/* The state of the top screen, or NULL if none is open. */
void *screen_top(const App *app);

/* The state of the lowest screen of a kind, or NULL. Tests look into a screen with this. */
void *screen_find(const App *app, const ScreenOps *ops);

/* Closes every screen. The app is done, unless the caller opens another. */
void app_close_screens(App *app);

/* Closes every screen, and opens the main menu over a new game. A kiosk ends instead. */
void app_go_home(App *app);

/* The seed for a new game. */
uint64_t app_seed(const App *app);

/* The size that a new game of this mode takes now: `chosen`, unless that is SIZE_FIT. */
Size app_board_size(const App *app, Mode mode, Size chosen);

/* Paints a board with its captions, or says that the window is too small and returns false. */
bool app_paint_board(App *app, const Layout *layout, const Scene *scene, const Captions *captions);

/* Paints a panel on the board, out of the way of any notices. */
void app_paint_panel(App *app, const Panel *panel, const Layout *layout, const SnakeBoard *board);

/* Adds an item such as `m menu` to a line of text, with the first key in force for the action. */
void hint_add(const App *app, Label *line, Action action, const char *does);

#endif
