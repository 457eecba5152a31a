/* Playing the real game in a window, by reading its ASCII board. */
#ifndef HARNESS_PLAYER_H
#define HARNESS_PLAYER_H

#include "support/home.h"
#include "terminal/harness/window.h"

#include <signal.h>

/* A game whose first food is two cells to the right, and whose second is at (12,15).
 * Its tick is so long that only keys move the snake. */
#define SLOW_GAME "snake --ascii --seed 15 --tick 2000"

/* The same game, in which a snake left to itself soon hits a wall. */
#define FAST_GAME "snake --ascii --seed 15 --tick 10"

/* A game that goes on for ever, as the snake circles in a row that has no food. */
#define ENDLESS_GAME "snake --ascii --seed 1 --tick 10 --wrap"

/* Runs a test in a new, empty home. */
#define RUN_AT_HOME(test) (home_renew(), RUN(test))

/* Sets up the environment that commands inherit: `snake` is the one just built, the locale is
 * UTF-8, and TERM is the given one of types.ti. Without such a locale, it exits as skipped. */
void player_prepare(const char *terminal_type);

/* Waits for the game to take keys, which typed too early would be echoed. */
#define READY(window) player_ready(HERE, (window))
Window *player_ready(Place place, Window *window);

/* Makes one move for each of `wasd` in `moves`, and leaves the game paused. */
void player_step(Window *window, const char *moves);

/* Finds a glyph on a board that is drawn at two columns a cell. */
bool player_find(const Window *window, const char *glyph, Position *cell);

#define SEES_AT(window, glyph, x, y) player_sees_at(HERE, (window), (glyph), (Position){(x), (y)})
bool player_sees_at(Place place, Window *window, const char *glyph, Position cell);

/* Quits with `q`, checks the status and the terminal, and closes the window. */
#define QUIT(window) player_quit(HERE, (window))
void player_quit(Place place, Window *window);

/* Runs a command that needs no keys, and checks its status and a part of its output. */
#define PRINTS(command, status, text) player_runs(HERE, (command), (status), (text))
void player_runs(Place place, const char *command, int status, const char *text);

#endif
