/* A level that is open in the editor. The store reads and writes it, and the editor holds it. */
#ifndef GAME_LEVEL_FILE_H
#define GAME_LEVEL_FILE_H

#include "game/level.h"
#include "util/buffer.h"

/* A level as it was last opened or saved, and where it came from. */
typedef struct {
    Level level;
    Buffer text;       /* the whole file, so that saving keeps its comments and other keys */
    char origin[4096]; /* its path, or the id of a built-in level, or empty if it is new */
    bool is_own;       /* it is the player's, so saving replaces it; others are copied */
    int draft;         /* the number of the draft that holds its unsaved work, or 0 */
    Level drafted;     /* what that draft held when this editor last read or wrote it */
} LevelFile;

#endif
