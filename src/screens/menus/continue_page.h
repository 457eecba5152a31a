/* The games that the player can go on with, and the page on which one is chosen or deleted. */
#ifndef SCREENS_MENUS_CONTINUE_PAGE_H
#define SCREENS_MENUS_CONTINUE_PAGE_H

#include "screens/menus/owner.h"
#include "ui/label.h"

/* The owner's game comes first if it is under way, and then the saves. The main menu holds this
 * list, as its first item shows it too. */
typedef struct {
    const MenuOwner *owner;
    SaveList saves;
} GameList;

/* Reads the saves, in place of any that it holds. */
void game_list_load(GameList *games);

int game_list_count(const GameList *games);

/* The first game of a mode that was not given up, or -1. */
int game_list_find(const GameList *games, Mode mode);

const Record *game_list_record(const GameList *games, int index);

/* Goes on with a game, which closes the menus. If its save cannot be had, this returns false, and
 * the list is out of date. */
bool game_list_resume(const GameList *games, int index);

/* Such as `3 saved games`. There must be at least one game. */
Label game_list_summary(const GameList *games);

/* Paints a game as it was left, or an icon if there is no such game or it does not fit. */
void game_list_paint(const GameList *games, int index, Canvas *canvas, Rect area);

/* Adds where a run of the campaign goes on from, such as `level 4 · ♥♥`. */
void label_add_stage(Label *label, const Record *record, Look look);

/* With no saves to choose from, this goes straight back to the game under way, if there is one. */
void continue_page_open(GameList *games);

#endif
