/* The pictures beside the menus. */
#ifndef SCREENS_MENUS_PREVIEW_H
#define SCREENS_MENUS_PREVIEW_H

#include "draw/scene.h"
#include "screens/app.h"
#include "ui/art.h"

typedef enum { MAZE_NONE, MAZE_BRACKETS, MAZE_PILLARS } Maze;

/* An icon, or else a moment from a game. All zero is a classic game. */
typedef struct {
    const Art *art;
    int rivals;
    Maze maze;
    int variant; /* another gives another game */
    bool has_ghost;
    bool has_autopilot; /* and its path */
} Preview;

/* A game has the looks and rules that the player has chosen, on a board that fills `area`. */
void preview_paint(const App *app, Preview preview, Canvas *canvas, Rect area);

/* Paints a still of a board in the middle of `area`. False if it does not fit. */
bool preview_paint_scene(const App *app, Scene scene, Canvas *canvas, Rect area);

/* The same for the last moment of a record. */
bool preview_paint_record(const App *app, const Record *record, Canvas *canvas, Rect area);

#endif
