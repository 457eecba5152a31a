#include "net/level_lines.h"

#include "game/maze/maze.h"
#include "net/connection.h"
#include "util/utf8.h"

enum { CELLS_PER_LINE = 120 };

_Static_assert(sizeof "cells " + CELLS_PER_LINE <= MAX_LINE_BYTES, "the cells must fit a line");
_Static_assert(sizeof "level 256 256 " + LEVEL_NAME_CAPACITY <= MAX_LINE_BYTES,
               "the name must fit a line");

/* Cells are numbered in reading order. */
static SnakePoint nth_cell(const Level *level, int index)
{
    return (SnakePoint){index % level->width, index / level->width};
}

static void add_level(Buffer *lines, const Level *level)
{
    buffer_format(lines, "level %d %d %s\n", level->width, level->height, level->name);
    const int cells = level->width * level->height;
    for (int first = 0; first < cells; first += CELLS_PER_LINE) {
        char marks[CELLS_PER_LINE + 1] = "";
        for (int i = 0; i < smaller(CELLS_PER_LINE, cells - first); i++) {
            marks[i] = level_mark_at(level, nth_cell(level, first + i), '.');
        }
        buffer_format(lines, "cells %s\n", marks);
    }
}

void level_lines_add(Buffer *lines, const LevelChoice *choice)
{
    if (choice->kind == ON_MAZES) {
        buffer_format(lines, "mazes %d %d\n", choice->maze_size.width, choice->maze_size.height);
    } else if (choice->kind == ON_LEVEL) {
        add_level(lines, &choice->level);
    }
}

static bool take_size(Span *words, int least_side, int *width, int *height)
{
    return span_to_int(span_take_word(words), least_side, SNAKE_MAX_SIDE, width) &&
           span_to_int(span_take_word(words), least_side, SNAKE_MAX_SIDE, height);
}

bool level_lines_read_mazes(LevelReader *reader, Span words)
{
    *reader = (LevelReader){.choice.kind = ON_MAZES};
    Size *size = &reader->choice.maze_size;
    return take_size(&words, MAZE_MIN_SIDE, &size->width, &size->height);
}

bool level_lines_read_level(LevelReader *reader, Span words)
{
    *reader = (LevelReader){.choice.kind = ON_LEVEL};
    Level *level = &reader->choice.level;
    const bool has_size = take_size(&words, SNAKE_MIN_SIDE, &level->width, &level->height);
    utf8_copy_name(span_trim(words), level->name, sizeof level->name);
    return has_size;
}

static bool read_mark(LevelReader *reader, char mark, SnakePoint point)
{
    Level *level = &reader->choice.level;
    const int pair = mark - 'a';
    if (mark == '#') {
        level_add_wall(level, point);
    } else if (mark == '@') {
        level->start = point;
        reader->starts++;
    } else if (pair >= 0 && pair < SNAKE_MAX_PORTALS && reader->portal_ends[pair] < 2) {
        level->portals[pair].ends[reader->portal_ends[pair]++] = point;
        level->portal_pairs = larger(level->portal_pairs, pair + 1);
    } else {
        return mark == '.';
    }
    return true;
}

/* Until a `level` line has come, the level has no cells, so any mark is one too many. */
bool level_lines_read_cells(LevelReader *reader, Span marks)
{
    const Level *level = &reader->choice.level;
    marks = span_trim(marks);
    for (size_t i = 0; i < marks.length; i++) {
        if (reader->cells == level->width * level->height ||
            !read_mark(reader, marks.start[i], nth_cell(level, reader->cells))) {
            return false;
        }
        reader->cells++;
    }
    return true;
}

static bool level_is_whole(const LevelReader *reader)
{
    const Level *level = &reader->choice.level;
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        if (reader->portal_ends[pair] != 2) {
            return false;
        }
    }
    return reader->cells == level->width * level->height && reader->starts == 1;
}

bool level_lines_finish(LevelReader *reader, Rules *rules)
{
    if (reader->choice.kind == ON_LEVEL && !level_is_whole(reader)) {
        return false;
    }
    reader->choice.level.wrap = rules->wrap; /* it came as a `rule` line */
    level_choice_apply(&reader->choice, rules);
    *reader = (LevelReader){0};
    return true;
}
