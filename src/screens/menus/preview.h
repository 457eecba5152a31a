/* The pictures beside the menus. */
#ifndef SCREENS_MENUS_PREVIEW_H
#define SCREENS_MENUS_PREVIEW_H

#include "screens/app.h"
#include "ui/art.h"

typedef enum { WALLS_NONE, WALLS_BRACKETS, WALLS_PILLARS } PreviewWalls;

/* An icon, or else a moment from a game that bots play. All zero is a classic game. */
typedef struct {
    const Art *art;
    int rivals;
    PreviewWalls walls;
    const LevelChoice *level; /* shown in place of the game, unless NULL or the open board */
    uint64_t seed;
    bool has_ghost;
    bool has_path; /* that the autopilot has planned */
} Preview;

/* A game has the looks and rules that the player has chosen, on a board that fills `area`. */
void preview_paint(const App *app, Preview preview, Canvas *canvas, Rect area);

/* Paints the last moment of a record. False if its board does not fit. */
bool preview_paint_record(const App *app, const Record *record, Canvas *canvas, Rect area);

/* Paints a level, with a line of facts below it. `stage` is its place in the campaign, or 0. */
void preview_paint_level(const Level *level, int stage, Canvas *canvas, Rect area);

#endif
