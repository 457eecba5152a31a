/* Pictures in square pixels: the logo, large numbers, and the icons of the menu. */
#ifndef UI_ART_H
#define UI_ART_H

#include "ui/canvas.h"

enum { MAX_ART_WIDTH = 32, MAX_ART_HEIGHT = 12 };

/* A letter for each pixel, which art.c gives its colour. A space is clear. */
typedef struct {
    char rows[MAX_ART_HEIGHT][MAX_ART_WIDTH + 1];
    Role ink;       /* of `#` */
    char words[12]; /* that stand in for it where it has no room */
} Art;

extern const Art art_logo, art_cup, art_small_cup, art_keys, art_sleeper, art_sliders;

Art art_of_number(int number, Role ink);

/* The room that it takes in the middle of `area`, at the largest scale that fits and that the look
 * can draw. Empty if there is none. */
Rect art_place(const Art *art, Look look, Rect area);

/* Paints it there, on the paper that it finds. */
void art_paint(const Art *art, Canvas *canvas, Rect area);

#endif
