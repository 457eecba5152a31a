/* Pictures in square pixels: the logo, large numbers, and the icons of the menu. */
#ifndef UI_ART_H
#define UI_ART_H

#include "ui/canvas.h"

enum { MAX_ART_WIDTH = 32, MAX_ART_HEIGHT = 12 };

/* Each pixel is a letter:
 *
 *     #        the picture's own ink       1 to 4   a snake's bands, from light to dark
 *     G g      light and dark gold         e z      a snake's head, awake or asleep
 *     w        a wall                      space    clear
 */
typedef struct {
    char rows[MAX_ART_HEIGHT][MAX_ART_WIDTH + 1];
    Role ink;
    char words[12]; /* shown instead where the picture has no room */
} Art;

extern const Art art_logo, art_cup, art_small_cup, art_keys, art_sleeper, art_sliders;

/* A number in large digits. */
Art art_of_number(int number, Role ink);

/* Where the picture would go in the middle of `area`, at the largest scale that fits and that the
 * terminal can draw. The result is empty if there is no such scale. */
Rect art_place(const Art *art, Look look, Rect area);

/* Paints the picture at that place. Clear pixels keep the paper that is already there. */
void art_paint(const Art *art, Canvas *canvas, Rect area);

#endif
