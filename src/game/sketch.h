/* A level that is being drawn, and so need not be playable.
 * A portal that has no twin yet is a pair with both its ends on one cell. */
#ifndef GAME_SKETCH_H
#define GAME_SKETCH_H

#include "game/rules.h"
#include "util/buffer.h"

/* A level as it was last opened or saved, and where it came from. */
typedef struct {
    Level level;
    Buffer text;       /* of its file, whose comments and other keys a save keeps */
    char origin[4096]; /* its path, or the id of a built-in level, or empty if it is new */
    bool is_own;       /* a save replaces that file; any other level is saved as a copy */
    int draft;         /* the number of the draft that holds its unsaved work, or 0 */
    Level drafted;     /* what that draft held when it was last read or written from here */
} LevelFile;

typedef enum { MIRROR_ACROSS = 1 << 0, MIRROR_DOWN = 1 << 1 } Mirror;

/* The steps of the work, for undo and redo. It starts as {0}. */
typedef struct {
    Level *steps;
    int count;
    int current;
} History;

/* An empty board as large as those of the campaign, with no name. */
Level sketch_blank(void);

bool sketch_equal(const Level *a, const Level *b);

/* Whether the start or a portal is there. */
bool sketch_has_piece(const Level *level, SnakePoint point);

/* Draws or erases a wall, and its images in a set of mirrors. No wall covers a piece. */
void sketch_set_wall(Level *level, SnakePoint point, unsigned mirrors, bool is_wall);

/* Moves the start or a portal, in place of any wall. False if another piece is there. */
bool sketch_move_piece(Level *level, SnakePoint from, SnakePoint to);

/* Gives a lone portal its twin, or else begins a new pair. */
bool sketch_add_portal(Level *level, SnakePoint point, Problem *problem);

/* Removes the portal on that cell, if there is one, and its twin. */
void sketch_remove_portal(Level *level, SnakePoint point);

/* The start is kept on the board, and a pair of portals goes if an end is cut off. */
void sketch_resize(Level *level, Size size);

/* False if the level cannot be played, and says why. */
bool sketch_check(const Level *level, Problem *problem);

/* What each cell is to the snake, row by row, for the caller to free. */
SnakeGround *sketch_map(const Level *level);

/* Makes the level the current step, and forgets any that were undone, and the oldest of too many.
 */
void history_add(History *history, const Level *level);

/* Each is false if there is no such step. */
bool history_undo(History *history);
bool history_redo(History *history);

void history_free(History *history);

#endif
