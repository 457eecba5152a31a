#include "screens/editor/tools.h"

#include <stdlib.h>

static void keep_cursor_on_board(Editor *editor)
{
    const Level *level = editor_level(editor);
    editor->cursor.x = smaller(editor->cursor.x, level->width - 1);
    editor->cursor.y = smaller(editor->cursor.y, level->height - 1);
}

void editor_change(Editor *editor, const Level *level)
{
    if (level_equal(level, editor_level(editor))) {
        return;
    }
    if (editor->extends_step) {
        undo_list_back(&editor->undo); /* so that the new step takes the place of the last */
    }
    undo_list_add(&editor->undo, level);
    editor->extends_step = true;
    keep_cursor_on_board(editor);
}

void editor_complain(Editor *editor, const char *outcome, const Problem *problem)
{
    label_set(&editor->message, ROLE_NOTICE, "%s: %.160s", outcome, problem->text);
}

static void apply_stroke(Editor *editor)
{
    Level level = *editor_level(editor);
    if (editor->stroke == STROKE_CARRY) {
        /* The piece hops over walls, so that a drag across them leaves no holes. */
        if (!level_is_wall(&level, editor->cursor) &&
            sketch_move_piece(&level, editor->carried, editor->cursor)) {
            editor->carried = editor->cursor;
        }
    } else if (editor->stroke != STROKE_NONE) {
        sketch_set_wall(&level, editor->cursor, editor->mirror, editor->stroke == STROKE_DRAW);
    }
    editor_change(editor, &level);
}

/* The cursor goes cell by cell, so that a quick drag draws a line with no gaps. */
void tool_move_cursor(Editor *editor, SnakePoint target)
{
    const SnakePoint from = editor->cursor;
    const int across = clamp(target.x, 0, editor_level(editor)->width - 1) - from.x;
    const int down = clamp(target.y, 0, editor_level(editor)->height - 1) - from.y;
    const int steps = larger(abs(across), abs(down));
    for (int step = 1; step <= steps; step++) {
        editor->cursor = (SnakePoint){from.x + across * step / steps, from.y + down * step / steps};
        apply_stroke(editor);
    }
}

static void begin_stroke(Editor *editor)
{
    const Level *level = editor_level(editor);
    if (sketch_has_piece(level, editor->cursor)) {
        editor->stroke = STROKE_CARRY;
        editor->carried = editor->cursor;
    } else {
        editor->stroke = level_is_wall(level, editor->cursor) ? STROKE_ERASE : STROKE_DRAW;
    }
    apply_stroke(editor);
}

void tool_begin_stroke(void *self)
{
    Editor *editor = self;
    editor->extends_step = false;
    begin_stroke(editor);
}

void tool_end_stroke(void *self)
{
    Editor *editor = self;
    editor->stroke = STROKE_NONE;
    editor->extends_step = false;
}

void tool_use_brush(Editor *editor)
{
    if (!sketch_has_piece(editor_level(editor), editor->cursor)) {
        if (editor->brush == BRUSH_START) {
            tool_place_start(editor);
        } else if (editor->brush == BRUSH_PORTAL) {
            tool_place_portal(editor);
        }
    }
    /* A portal that was refused must not turn into a wall. */
    if (editor->brush == BRUSH_WALL || sketch_has_piece(editor_level(editor), editor->cursor)) {
        begin_stroke(editor);
    }
}

void tool_toggle_wall(void *self)
{
    tool_begin_stroke(self);
    tool_end_stroke(self);
}

void tool_erase(void *self)
{
    Editor *editor = self;
    Level level = *editor_level(editor);
    sketch_remove_portal(&level, editor->cursor);
    sketch_set_wall(&level, editor->cursor, editor->mirror, false);
    editor_change(editor, &level);
}

void tool_place_start(void *self)
{
    Editor *editor = self;
    Level level = *editor_level(editor);
    if (!sketch_move_piece(&level, level.start, editor->cursor)) {
        label_set(&editor->message, ROLE_NOTICE, "The start needs a cell of its own");
    }
    editor_change(editor, &level);
}

void tool_place_portal(void *self)
{
    Editor *editor = self;
    Level level = *editor_level(editor);
    Problem problem;
    if (!sketch_add_portal(&level, editor->cursor, &problem)) {
        editor_complain(editor, "No portal", &problem);
    }
    editor_change(editor, &level);
}

void tool_next_mirror(void *self)
{
    Editor *editor = self;
    editor->mirror = (editor->mirror + 1) % MIRROR_COUNT;
}

void tool_undo(void *self)
{
    Editor *editor = self;
    if (!undo_list_back(&editor->undo)) {
        label_set(&editor->message, ROLE_DIM, "Nothing to undo");
    }
    keep_cursor_on_board(editor);
}

void tool_redo(void *self)
{
    Editor *editor = self;
    if (!undo_list_forward(&editor->undo)) {
        label_set(&editor->message, ROLE_DIM, "Nothing to redo");
    }
    keep_cursor_on_board(editor);
}
