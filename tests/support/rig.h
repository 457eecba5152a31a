/* The whole app with no terminal: made-up time, services in memory, and the screen as text. */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "screens/editor/state.h"
#include "screens/opening.h"
#include "screens/watch/state.h"
#include "support/memory_net.h"
#include "support/memory_services.h"

typedef struct {
    MemoryServices memory;
    Settings settings; /* these two may be changed before the app is opened */
    Display display;
    App *app;
    Time now;
    int wakeups; /* deadlines met so far */
    Buffer screen;
    MemoryNet net;   /* on which it is alone, */
    Station station; /* unless this is pointed to another */
} Rig;

/* Default settings on an 80x24 terminal with Unicode and colour. The app is not open yet.
 * Snakes do not glide, so that a step is a tick. */
Rig *rig_new(void);
void rig_free(Rig *rig);

/* Closes the app, if it is open. Rigs that share a net must all close before any is freed. */
void rig_close(Rig *rig);

/* Each of these first closes the app, if it is open, as quitting would. */
void rig_open(Rig *rig, Opening *opening);
void rig_play(Rig *rig, Mode mode);

void rig_input(Rig *rig, Input input);
void rig_key(Rig *rig, Key key);

/* Presses each character, with no time between. The arrows are ↑ → ↓ and ←. */
void rig_keys(Rig *rig, const char *keys);

/* Presses and releases the left button at a column and row, or on a text that is on the screen. */
void rig_click(Rig *rig, SnakePoint place);
void rig_click_on(Rig *rig, const char *text);

/* Goes down a list to the row that starts with `name`, which must be there. A name such as
 * `Settings > Controls` chooses each row on the way to the last. */
void rig_select(Rig *rig, const char *name);

/* Selects the row, and presses Enter. */
void rig_choose(Rig *rig, const char *name);

/* Opens the menu from the board, and chooses an item. */
void rig_menu(Rig *rig, const char *item);

/* Lets time pass, and meets each deadline on the way as the terminal's loop would. */
void rig_wait(Rig *rig, int milliseconds);

/* Waits for the next deadline. There must be one. */
void rig_step(Rig *rig);

/* Steers with the arrows until the game has eaten this much, or has ended. */
void rig_eat(Rig *rig, int eaten);

/* Steers into the nearest wall or body, without eating. */
void rig_crash(Rig *rig);

/* Whether the app would sleep until a key. */
bool rig_is_idle(const Rig *rig);

/* A screen's state is private. These are the only ways in for a test. */

/* The run that is being played, alone or online, or NULL if there is none. */
Run *rig_run(const Rig *rig);
const SnakeBoard *rig_board(const Rig *rig);

/* Parts of the play screen, which must be open. */
Scene rig_scene(const Rig *rig);
Layout rig_layout(const Rig *rig);
Panel rig_panel(const Rig *rig);
Phase rig_phase(const Rig *rig);
Roster *rig_roster(const Rig *rig);
const Playback *rig_ghost(const Rig *rig);
const char *rig_table_name(const Rig *rig);
int rig_rank(const Rig *rig);
int rig_best(const Rig *rig);

/* The same for the demo or a trial, a replay and the editor. */
const Demo *rig_demo(const Rig *rig);
const Playback *rig_replay(const Rig *rig);
Editor *rig_editor(const Rig *rig);

/* The canvas as lines of text, without trailing spaces. It lasts until the next call. */
const char *rig_screen(Rig *rig);
const char *canvas_as_text(const Canvas *canvas, Buffer *text);

/* The column and row at which that text starts, which must be on the screen. */
SnakePoint rig_find(Rig *rig, const char *text);

/* The role of the first character of that text. */
Role rig_ink(Rig *rig, const char *text);

/* How many characters have the role as their ink or their paper. */
int rig_count(Rig *rig, Role role);

#endif
