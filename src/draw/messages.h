/* Text that may turn up on any screen. */
#ifndef DRAW_MESSAGES_H
#define DRAW_MESSAGES_H

#include "draw/layout.h"
#include "ui/label.h"
#include "util/problem.h"

/* Says what size of window the board needs, and what the player can do instead. */
void messages_paint_too_small(Canvas *canvas, const Layout *layout, const Label *keys);

/* Paints unseen notices at the bottom, and returns how many of them had room to show in full. */
int messages_paint_notices(Canvas *canvas, const Notices *notices);

/* Paints text in an area, broken at spaces, and returns the rows that all of it would take. */
int messages_paint_wrapped(Canvas *canvas, Rect area, const char *text, Role role);

#endif
