/* A snake's heading on every tick, run-length encoded as straight stretches. */
#ifndef GAME_MOVE_LOG_H
#define GAME_MOVE_LOG_H

#include "snake/grid.h"
#include "util/buffer.h"

#include <stdint.h>

/* Packed into four bytes, because a long game has millions of them. */
typedef struct {
    uint32_t ticks : 30;
    uint32_t heading : 2;
} Stretch;

typedef struct {
    Stretch *stretches;
    int count;
    uint64_t ticks;
} MoveLog;

/* A place in a log. A zeroed cursor is at the start. */
typedef struct {
    int stretch;
    uint32_t ticks_used;
} MoveCursor;

/* Notes that the snake kept to `heading` for some more ticks: at least one, and under 2^29. */
void move_log_add(MoveLog *log, SnakeDirection heading, uint32_t ticks);

/* Keeps only the first `ticks`. */
void move_log_cut(MoveLog *log, uint64_t ticks);

/* Stores the heading for the next tick. Returns false at the end of the log. */
bool move_log_next(const MoveLog *log, MoveCursor *cursor, SnakeDirection *heading);

/* Adds a letter for every tick, which makes a move script. */
void move_log_spell(const MoveLog *log, Buffer *text);

MoveLog move_log_copy(const MoveLog *log);
void move_log_free(MoveLog *log);

/* U, R, D or L. */
char direction_letter(SnakeDirection direction);

/* Reads such a letter, in either case. */
bool direction_from_letter(int letter, SnakeDirection *direction);

#endif
