/* The steps of the work on a level, for undo and redo. Each step is a whole copy of the level. */
#ifndef SCREENS_EDITOR_UNDO_H
#define SCREENS_EDITOR_UNDO_H

#include "game/level.h"

/* It starts as {0}. */
typedef struct {
    Level *steps;
    int count;
    int current;
} UndoList;

/* Makes the level the current step. The steps that were undone are forgotten, and so is the oldest
 * if the list is full. */
void undo_list_add(UndoList *list, const Level *level);

/* Each is false if there is no such step. */
bool undo_list_back(UndoList *list);
bool undo_list_forward(UndoList *list);

void undo_list_free(UndoList *list);

#endif
