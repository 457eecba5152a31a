/* The editor's page for a level's name, size and wrap. All that is done on it is one step. */
#include "screens/screen.h"

#include "draw/level_view.h"
#include "util/utf8.h"

#include <string.h>

typedef enum { ROW_NAME, ROW_WIDTH, ROW_HEIGHT, ROW_WRAP, ROW_COUNT } Row;

enum { NAME_COLUMNS = 24 };

/* Each size is cut from the level as it was, so that passing through a small one loses nothing. */
static void set_side(Editor *editor, int side)
{
    const Level *now = editor_level(editor);
    Size size = {now->width, now->height};
    *(editor->details.row == ROW_WIDTH ? &size.width : &size.height) =
        clamp(side, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
    Level level = editor->details.before;
    memcpy(level.name, now->name, sizeof level.name);
    level.wrap = now->wrap;
    sketch_resize(&level, size);
    editor_change(editor, &level);
}

static void change_row(Editor *editor, int step)
{
    Level level = *editor_level(editor);
    editor->details.typed_side = 0;
    if (editor->details.row == ROW_WRAP) {
        level.wrap = !level.wrap;
        editor_change(editor, &level);
    } else if (editor->details.row != ROW_NAME) {
        set_side(editor, (editor->details.row == ROW_WIDTH ? level.width : level.height) + step);
    }
}

static bool type_in_name(Editor *editor, Key key)
{
    Level level = *editor_level(editor);
    const bool taken = text_type(level.name, sizeof level.name, key);
    editor_change(editor, &level);
    return taken;
}

static bool type_in_side(Editor *editor, Key key)
{
    int *typed = &editor->details.typed_side;
    if (key < '0' || key > '9') {
        return false;
    }
    *typed = *typed * 10 + (int)(key - '0');
    *typed = *typed > SNAKE_MAX_SIDE ? (int)(key - '0') : *typed;
    set_side(editor, *typed);
    return true;
}

/* Every character belongs to the name, `q` and the steering keys too. */
static bool take_typing(void *self, Input input)
{
    App *app = self;
    Editor *editor = &app->editor;
    if (input.kind != INPUT_KEY && input.kind != INPUT_TEXT) {
        return false;
    }
    if (editor->details.row == ROW_NAME) {
        return type_in_name(editor, input.key);
    }
    return editor->details.row != ROW_WRAP && type_in_side(editor, input.key);
}

static void finish(App *app, bool saves)
{
    app_pop(app);
    if (saves && editor_level(&app->editor)->name[0]) {
        editor_save(app);
    } else if (saves) {
        label_set(&app->editor.message, ROLE_NOTICE, "Not saved: it needs a name");
    }
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    Details *details = &app->editor.details;
    if (input.action == ACTION_LEFT || input.action == ACTION_RIGHT) {
        change_row(&app->editor, input.action == ACTION_LEFT ? -1 : 1);
    } else if (input.action == ACTION_CHOOSE) {
        finish(app, details->then_saves);
    } else {
        details->typed_side = 0;
        menu_navigate(app, input.action, &details->row, ROW_COUNT);
    }
}

/* A name is read back from its file without the spaces round it. */
static void close_details(void *self)
{
    App *app = self;
    Editor *editor = &app->editor;
    Level level = *editor_level(editor);
    utf8_copy_name(span_of(editor_level(editor)->name), level.name, sizeof level.name);
    editor_change(editor, &level);
    editor->extends_step = false;
}

static void describe(const void *context, int index, ListRow *row)
{
    static const char *const names[ROW_COUNT] = {"Name", "Width", "Height", "Wrap"};
    const Editor *editor = context;
    const Level *level = editor_level(editor);
    label_set(&row->name, ROLE_PLAIN, "%s", names[index]);
    if (index == ROW_NAME) {
        menu_set_typed(row, level->name, NAME_COLUMNS, editor->details.row == ROW_NAME);
        label_set(&row->about, ROLE_PLAIN, "Type a name for it");
    } else if (index == ROW_WRAP) {
        label_set(&row->detail, ROLE_ACCENT, level->wrap ? "yes" : "no");
        label_set(&row->about, ROLE_PLAIN, "Come back in at the opposite edge");
    } else {
        label_set(&row->detail, ROLE_ACCENT, "%d",
                  index == ROW_WIDTH ? level->width : level->height);
        label_set(&row->about, ROLE_PLAIN, "%d to %d cells", SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
    }
}

static void paint_picture(const void *editor, int index, Canvas *canvas, Rect area)
{
    (void)index;
    level_view_paint_within(canvas, area, editor_level(editor), 0);
}

static void paint(void *self)
{
    App *app = self;
    const Details *details = &app->editor.details;
    Label hint = {0};
    hint_add(app, &hint, ACTION_CHOOSE, details->then_saves ? "save" : "done");
    label_add_key(&hint, "↑↓", "choose");
    if (details->row != ROW_NAME) {
        label_add_key(&hint, "←→", "change");
    }
    menu_paint_list(app, &(List){.title = details->then_saves ? "Save as" : "Level",
                                 .hint = hint,
                                 .count = ROW_COUNT,
                                 .selected = details->row,
                                 .describe = describe,
                                 .picture = paint_picture,
                                 .context = &app->editor});
}

void details_open(App *app, bool then_saves)
{
    static const ScreenOps screen = {
        .key = handle_input, .paint = paint, .close = close_details, .intercept = take_typing};
    app_push(app, &screen);
    app->editor.details = (Details){*editor_level(&app->editor), .then_saves = then_saves};
}
