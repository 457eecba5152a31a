/* What a match is played on. It is kept apart from the other rules, because a level would overwrite
 * their size and wrap, which are needed again if the player goes back to the open board. */
#ifndef GAME_LEVEL_CHOICE_H
#define GAME_LEVEL_CHOICE_H

#include "game/rules.h"

typedef enum { ON_OPEN_BOARD, ON_MAZES, ON_LEVEL } LevelKind;

typedef struct {
    LevelKind kind;
    Size maze_size; /* for ON_MAZES */
    Level level;    /* for ON_LEVEL */
} LevelChoice;

/* What these rules are played on. */
LevelChoice level_choice_of(const Rules *rules);

/* Moves a game to what was chosen. The open board keeps the size and the wrap of the rules. */
void level_choice_apply(const LevelChoice *choice, Rules *rules);

const char *level_choice_name(const LevelChoice *choice);

#endif
