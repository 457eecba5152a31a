/* The lines of the protocol that say what a match is played on. A level travels as its cells, so a
 * guest needs no file, and its name is only ever shown. */
#ifndef NET_LEVEL_LINES_H
#define NET_LEVEL_LINES_H

#include "game/level_choice.h"

/* What a guest has been told so far. All zero is the open board. */
typedef struct {
    LevelChoice choice;
    int cells;
    int starts;
    int portal_ends[SNAKE_MAX_PORTALS];
} LevelReader;

/* There are no lines for the open board. */
void level_lines_add(Buffer *lines, const LevelChoice *choice);

/* Each takes the words after its verb, and is false if they make no sense. */
bool level_lines_read_mazes(LevelReader *reader, Span words);
bool level_lines_read_level(LevelReader *reader, Span words);
bool level_lines_read_cells(LevelReader *reader, Span marks);

/* Moves the rules to what was read. False if that is not a whole level. Whether it can be played is
 * for rules_check to say. */
bool level_lines_finish(LevelReader *reader, Rules *rules);

#endif
