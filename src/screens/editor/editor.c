/* What the keys and the mouse do on the editor's board. */
#include "screens/screen.h"

#include <stdlib.h>

enum { PRESS_SAVE = 'S' - '@' };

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
        undo_list_back(&editor->undo);
    }
    undo_list_add(&editor->undo, level);
    editor->extends_step = true;
    keep_cursor_on_board(editor);
}

void editor_complain(Editor *editor, const char *words, const Problem *problem)
{
    label_set(&editor->message, ROLE_NOTICE, "%s: %.160s", words, problem->text);
}

static void apply_stroke(Editor *editor)
{
    Level level = *editor_level(editor);
    if (editor->stroke == STROKE_CARRY) {
        /* It hops over walls, so that a drag across them leaves no holes. */
        if (!level_is_wall(&level, editor->cursor) &&
            sketch_move_piece(&level, editor->carried, editor->cursor)) {
            editor->carried = editor->cursor;
        }
    } else if (editor->stroke != STROKE_NONE) {
        sketch_set_wall(&level, editor->cursor, editor->mirrors, editor->stroke == STROKE_DRAW);
    }
    editor_change(editor, &level);
}

static void end_stroke(Editor *editor)
{
    editor->stroke = STROKE_NONE;
    editor->extends_step = false;
}

/* What lies under the cursor decides: a piece is carried, a wall erased, and floor drawn on. */
static void begin_stroke(Editor *editor)
{
    const Level *level = editor_level(editor);
    editor->stroke = level_is_wall(level, editor->cursor) ? STROKE_ERASE : STROKE_DRAW;
    if (sketch_has_piece(level, editor->cursor)) {
        editor->stroke = STROKE_CARRY;
        editor->carried = editor->cursor;
    }
    apply_stroke(editor);
}

static void erase(Editor *editor)
{
    Level level = *editor_level(editor);
    sketch_remove_portal(&level, editor->cursor);
    sketch_set_wall(&level, editor->cursor, editor->mirrors, false);
    editor_change(editor, &level);
}

/* It goes cell by cell, so that a quick drag draws a line with no gaps. */
static void move_cursor(Editor *editor, SnakePoint target)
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

static void place_start(Editor *editor)
{
    Level level = *editor_level(editor);
    if (!sketch_move_piece(&level, level.start, editor->cursor)) {
        label_set(&editor->message, ROLE_NOTICE, "The start needs a cell of its own");
    }
    editor_change(editor, &level);
}

static void place_portal(Editor *editor)
{
    Level level = *editor_level(editor);
    Problem problem;
    if (!sketch_add_portal(&level, editor->cursor, &problem)) {
        editor_complain(editor, "No portal", &problem);
    }
    editor_change(editor, &level);
}

static void step_through_history(Editor *editor, bool forward)
{
    if (!(forward ? undo_list_forward : undo_list_back)(&editor->undo)) {
        label_set(&editor->message, ROLE_DIM, "Nothing to %s", forward ? "redo" : "undo");
    }
    keep_cursor_on_board(editor);
}

static void trial_open(App *app, Player player)
{
    Problem problem;
    if (sketch_check(editor_level(&app->editor), &problem)) {
        demo_open_trial(app, editor_level(&app->editor), player);
    } else {
        editor_complain(&app->editor, "It cannot be played", &problem);
    }
}

/* The editor's letters are none that steer, on any of the keyboards that have a preset. */
static void obey_letter(App *app, Key key)
{
    Editor *editor = &app->editor;
    switch (key) {
    case 'b':
    case '@':
        place_start(editor);
        break;
    case 'p':
        place_portal(editor);
        break;
    case 'm':
        editor->mirrors = (editor->mirrors + 1) & (MIRROR_ACROSS | MIRROR_DOWN);
        break;
    case 'u':
    case 'r':
        step_through_history(editor, key == 'r');
        break;
    case 'n':
        details_open(app, false);
        break;
    case 't':
        trial_open(app, (Player){.kind = PLAYER_HUMAN});
        break;
    case 'v':
        trial_open(app, (Player){PLAYER_BOT, .bot = BOT_AUTOPILOT});
        break;
    case 'f':
    case PRESS_SAVE:
        editor->leaves_once_saved = false;
        editor_save(app);
        break;
    default:
        break;
    }
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    static const SnakePoint steps[SNAKE_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Editor *editor = &app->editor;
    editor->message = (Label){0};
    if (action_is_direction(input.action)) {
        const SnakePoint step = steps[input.action - ACTION_UP];
        move_cursor(editor, (SnakePoint){editor->cursor.x + step.x, editor->cursor.y + step.y});
        return;
    }
    const bool lifts_pen = editor->stroke != STROKE_NONE;
    end_stroke(editor);
    if (lifts_pen && (input.action == ACTION_CHOOSE || input.action == ACTION_BACK)) {
        return;
    }
    if (input.action == ACTION_CHOOSE) {
        begin_stroke(editor);
    } else if (input.action == ACTION_GO) {
        begin_stroke(editor);
        end_stroke(editor);
    } else if (input.action == ACTION_DELETE || input.key == PRESS_BACKSPACE) {
        erase(editor);
    } else if (input.action == ACTION_BACK) {
        editor_leave(app);
    } else if (input.action == ACTION_HELP) {
        help_open(app, HELP_EDITOR);
    } else {
        obey_letter(app, input.key);
    }
}

static void handle_mouse(App *app, Mouse mouse)
{
    Editor *editor = &app->editor;
    const Viewport view = editor_viewport(app);
    const SnakePoint shown = layout_point(&view.layout, mouse.x, mouse.y);
    const SnakePoint cell = {view.cells.x + shown.x, view.cells.y + shown.y};
    if (mouse.move == MOUSE_DRAG) {
        move_cursor(editor, editor->stroke == STROKE_NONE ? editor->cursor : cell);
        return;
    }
    end_stroke(editor);
    if (mouse.move != MOUSE_PRESS || !view.layout.fits ||
        !rect_contains(view.layout.inside, mouse.x, mouse.y)) {
        return;
    }
    editor->message = (Label){0};
    editor->cursor = cell;
    if (mouse.is_right) {
        editor->stroke = STROKE_ERASE;
        erase(editor);
    } else {
        begin_stroke(editor);
    }
}

/* The view scrolls only when it must, or the board would slide away under the mouse. */
static bool intercept(void *self, Input input)
{
    App *app = self;
    const Rect shown = editor_viewport(app).cells;
    app->editor.corner = (SnakePoint){shown.x, shown.y};
    if (input.kind == INPUT_MOUSE) {
        handle_mouse(app, input.mouse);
    }
    return input.kind == INPUT_MOUSE;
}

static void interrupt(void *self)
{
    App *app = self;
    end_stroke(&app->editor);
    editor_keep_draft(app);
}

void editor_open(App *app, LevelFile *file, void (*after_leaving)(App *app))
{
    static const ScreenOps screen = {.key = handle_input,
                                     .paint = editor_paint,
                                     .interrupt = interrupt,
                                     .close = editor_close,
                                     .intercept = intercept,
                                     .wants_mouse = true};
    app_push(app, &screen);
    Editor *editor = &app->editor;
    *editor = (Editor){.file = *file, .after_leaving = after_leaving};
    file->text = (Buffer){0};
    undo_list_add(&editor->undo, &editor->file.level);
    Level draft;
    if (app->services->load_draft(app->services->self, &editor->file, &draft)) {
        editor_change(editor, &draft);
        end_stroke(editor);
        label_set(&editor->message, ROLE_GOOD, "Your unsaved work is back");
        label_add_key(&editor->message, "u", "throws it away");
    }
    editor->cursor =
        (SnakePoint){editor_level(editor)->width / 2, editor_level(editor)->height / 2};
}
