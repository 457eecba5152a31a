/* A game painted by the board's views alone, in made-up time. */
#ifndef SUPPORT_EASEL_H
#define SUPPORT_EASEL_H

#include "draw/board_view.h"
#include "draw/motion.h"
#include "support/picture.h"
#include "util/buffer.h"

enum { EASEL_TICK_MS = 100 };

#define IN_COLOR ((Look){THEME_DEFAULT, GLYPHS_UNICODE, COLORS_256})
#define NO_COLOR ((Look){THEME_DEFAULT, GLYPHS_UNICODE, COLORS_NONE})

typedef struct {
    SnakeGame *game;
    Scene scene;
    Motion motion;
    Canvas canvas;
    Layout layout;
    Time now, next_tick;
    Buffer text;
} Easel;

/* Takes over the game, and paints it at `scale` columns a cell on a canvas that just holds it. */
Easel *easel_new(SnakeGame *game, Look look, int scale);
void easel_free(Easel *easel);

/* Plays as picture_play does, and paints the first frame after the last tick. */
void easel_play(Easel *easel, const char *keys);

/* Lets time pass with no tick, and paints. */
void easel_wait(Easel *easel, int milliseconds);

/* The glyphs inside the border, or those of one cell, with `█` for a character that a colour
 * fills. The text lasts until the next call. */
const char *easel_text(Easel *easel);
const char *easel_cell(Easel *easel, int x, int y);

/* How many characters have the role as their ink or their paper. */
int easel_count(const Easel *easel, Role role);

#endif
