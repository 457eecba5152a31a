/* Long messages, such as errors, wrapped over several rows. */
#ifndef UI_MESSAGES_H
#define UI_MESSAGES_H

#include "ui/canvas.h"
#include "util/problem.h"

/* Paints unseen notices at the bottom, and returns how many of them had room to show in full. */
int messages_paint_notices(Canvas *canvas, const Notices *notices);

/* Paints text in an area, broken at spaces, and returns the rows that all of it would take. */
int messages_paint_wrapped(Canvas *canvas, Rect area, const char *text, Role role);

#endif
