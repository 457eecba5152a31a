/* A run that was left in progress, and what it would cost the player to lose it. */
#ifndef GAME_SAVE_H
#define GAME_SAVE_H

#include "game/record.h"

typedef struct {
    int number;    /* which identifies it in the store */
    bool given_up; /* the player left it by starting again */
    Record record;
} Save;

/* The saves that nobody is playing, newest first. A zeroed list is empty. */
typedef struct {
    Save *saves;
    int count;
    int in_play; /* how many other saves are held by a running game */
} SaveList;

/* How much the player would lose with this save: the run's score, and ten more for each level
 * cleared or round decided. */
int save_value(const Save *save);

/* Whether both are the same run at the same tick. */
bool save_equal(const Save *a, const Save *b);

/* Adds a save. The list now owns the save's record. */
void save_list_add(SaveList *list, const Save *save);

/* The newest save of a mode, or NULL. */
Save *save_list_find(const SaveList *list, Mode mode);

void save_list_free(SaveList *list);

#endif
