/* The editor's screen: which key or move of the mouse uses which tool. */
#include "screens/editor/editor.h"

#include "screens/editor/details.h"
#include "screens/editor/save.h"
#include "screens/editor/tools.h"
#include "screens/editor/view.h"
#include "screens/help.h"
#include "screens/watch/demo.h"

static bool pen_is_down(const void *self)
{
    const Editor *editor = self;
    return editor->stroke != STROKE_NONE;
}

static bool pen_is_up(const void *self)
{
    return !pen_is_down(self);
}

static void move_cursor(void *self, Binding key)
{
    static const SnakePoint steps[] = {[ACTION_UP] = {0, -1},
                                       [ACTION_RIGHT] = {1, 0},
                                       [ACTION_DOWN] = {0, 1},
                                       [ACTION_LEFT] = {-1, 0}};
    Editor *editor = self;
    const SnakePoint step = steps[key.action];
    tool_move_cursor(editor, (SnakePoint){editor->cursor.x + step.x, editor->cursor.y + step.y});
}

static void open_details(void *self)
{
    details_open(self, NULL);
}

static void open_trial(Editor *editor, Player player)
{
    Problem problem;
    if (sketch_check(editor_level(editor), &problem)) {
        demo_open_trial(editor->app, editor_level(editor), player);
    } else {
        editor_complain(editor, "It cannot be played", &problem);
    }
}

static void try_by_hand(void *self)
{
    open_trial(self, (Player){.kind = PLAYER_HUMAN});
}

static void try_with_autopilot(void *self)
{
    open_trial(self, AUTOPILOT_PLAYER);
}

static void show_help(void *self)
{
    const Editor *editor = self;
    help_show(editor->app, editor_ops.keys, 1);
}

/* None of the editor's letters steers on any keyboard that has a preset. */
/* clang-format off */
static const KeyRow key_rows[] = {
    {{ACTION_UP, ACTION_RIGHT, ACTION_DOWN, ACTION_LEFT}, .run_key = move_cursor,
        .hint = "move", .hint_order = 1, .hint_keys = "arrows", .hint_when = pen_is_down,
        .heading = "Drawing", .help = "move the cursor", .help_keys = "arrows"},
    {{ACTION_CHOOSE, ACTION_BACK}, .when = pen_is_down, .run = tool_end_stroke,
        .hint = "stop", .hint_order = 2},
    {{ACTION_HELP}, .when = pen_is_up, .run = show_help, .hint = "keys", .hint_order = 1},
    {{ACTION_GO}, .when = pen_is_up, .run = tool_toggle_wall, .hint = "wall", .hint_order = 2,
        .help = "draw or erase a wall"},
    {{ACTION_CHOOSE}, .when = pen_is_up, .run = tool_begin_stroke, .hint = "pen", .hint_order = 8,
        .help = "pen down or up; it carries a start or portal"},
    {{ACTION_DELETE}, {PRESS_BACKSPACE}, .run = tool_erase, .help = "erase a wall or portals"},
    {.help = "place what the top border shows, or carry", .help_keys = "click"},
    {.help = "erase", .help_keys = "right click"},
    {.keys = {'b', '@'}, .when = pen_is_up, .run = tool_place_start,
        .hint = "start", .hint_order = 6, .help = "begin here: place the start", .help_keys = "b"},
    {.keys = {'p'}, .when = pen_is_up, .run = tool_place_portal, .hint = "portal", .hint_order = 5,
        .help = "place a portal, and then its twin"},
    {.keys = {'m'}, .when = pen_is_up, .run = tool_next_mirror, .hint = "mirror", .hint_order = 9,
        .help = "mirror: across, down, both or off"},
    {.keys = {'u'}, .when = pen_is_up, .run = tool_undo, .hint = "undo", .hint_order = 7,
        .help = "undo, redo", .help_keys = "u, r"},
    {.keys = {'r'}, .run = tool_redo},

    {.keys = {'n'}, .when = pen_is_up, .run = open_details, .hint = "name, size", .hint_order = 10,
        .heading = "The level", .help = "name, size and wrap"},
    {.keys = {'t'}, .when = pen_is_up, .run = try_by_hand, .hint = "try", .hint_order = 4,
        .help = "try it"},
    {.keys = {'v'}, .when = pen_is_up, .run = try_with_autopilot,
        .hint = "autopilot", .hint_order = 11, .help = "view the autopilot on it"},
    {.keys = {CONTROL_KEY('S'), 'f'}, .when = pen_is_up, .run = editor_save,
        .hint = "save", .hint_order = 3, .hint_keys = "f or ctrl-s", .help = "save"},
    {{ACTION_BACK}, .run = editor_leave, .help = "leave"},
    {{ACTION_QUIT}, .help = "quit; unsaved work is kept"},
};
/* clang-format on */

/* A direction continues the stroke, and Enter and Esc have a row that only lifts the pen. Any other
 * key lifts the pen and then does its own job. */
static void handle_key(void *self, Binding key)
{
    Editor *editor = self;
    editor->message = (Label){0};
    if (!action_is_direction(key.action) && key.action != ACTION_CHOOSE &&
        key.action != ACTION_BACK) {
        tool_end_stroke(editor);
    }
    keys_run(editor_ops.keys, editor, key);
}

static void handle_mouse(Editor *editor, Mouse mouse)
{
    if (mouse.move == MOUSE_WHEEL_UP || mouse.move == MOUSE_WHEEL_DOWN) {
        return;
    }
    const Viewport view = editor_viewport(editor);
    const SnakePoint shown = layout_point(&view.layout, mouse.x, mouse.y);
    const SnakePoint cell = {view.cells.x + shown.x, view.cells.y + shown.y};
    if (mouse.move == MOUSE_DRAG) {
        if (pen_is_down(editor)) {
            tool_move_cursor(editor, cell);
        }
        return;
    }
    tool_end_stroke(editor);
    if (mouse.move != MOUSE_PRESS || !view.layout.fits) {
        return;
    }
    for (Brush brush = 0; brush < BRUSH_COUNT; brush++) {
        if (rect_contains(toolbar_button(view.layout.frame, brush), mouse.x, mouse.y)) {
            editor->brush = brush;
        }
    }
    if (!rect_contains(view.layout.inside, mouse.x, mouse.y)) {
        return;
    }
    editor->message = (Label){0};
    editor->cursor = cell;
    if (mouse.is_right) {
        editor->stroke = STROKE_ERASE;
        tool_erase(editor);
    } else {
        tool_use_brush(editor);
    }
}

/* Before any input, it notes which part of the level is on show. The view then scrolls from there
 * only when it must, so that the board does not slide away under the mouse. */
static bool intercept(void *self, Input input)
{
    Editor *editor = self;
    const Rect shown = editor_viewport(editor).cells;
    editor->corner = (SnakePoint){shown.x, shown.y};
    if (input.kind == INPUT_MOUSE) {
        handle_mouse(editor, input.mouse);
    }
    return input.kind == INPUT_MOUSE;
}

static MouseReports mouse_reports(const void *self)
{
    (void)self;
    return REPORT_DRAGS;
}

static void paint(void *self)
{
    const Editor *editor = self;
    editor_paint(editor, keys_hint(editor_ops.keys, editor, &editor->app->settings.keymap));
}

static void interrupt(void *self)
{
    tool_end_stroke(self);
    editor_keep_draft(self);
}

static void close_editor(void *self)
{
    Editor *editor = self;
    if (editor_keep_draft(editor) && !editor_is_saved(editor)) {
        editor_announce_draft(editor);
    }
    undo_list_free(&editor->undo);
    buffer_free(&editor->file.text);
}

const ScreenOps editor_ops = {.keys = KEY_TABLE(key_rows),
                              .key = handle_key,
                              .paint = paint,
                              .close = close_editor,
                              .think = editor_keep_changes,
                              .interrupt = interrupt,
                              .intercept = intercept,
                              .mouse_reports = mouse_reports};

void editor_open(App *app, LevelFile *file, EditorLeft *left, void *opener)
{
    Editor *editor = screen_open(app, &editor_ops, sizeof *editor);
    *editor = (Editor){.app = app, .file = *file, .left = left, .opener = opener};
    file->text = (Buffer){0};
    undo_list_add(&editor->undo, &editor->file.level);
    editor_restore_draft(editor);
    const Level *level = editor_level(editor);
    editor->last_kept = *level;
    editor->cursor = (SnakePoint){level->width / 2, level->height / 2};
}
