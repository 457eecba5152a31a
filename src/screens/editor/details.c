#include "screens/editor/details.h"

#include "draw/level_view.h"
#include "screens/editor/tools.h"
#include "screens/page.h"
#include "util/utf8.h"

#include <string.h>

enum { ROW_NAME, ROW_WIDTH, ROW_HEIGHT, ROW_WRAP, ROW_COUNT };
enum { NAME_COLUMNS = 24 };

typedef struct {
    Page page;
    Editor *editor;
    void (*save)(Editor *editor);
    Level before;   /* the level as it was when the page opened */
    int typed_side; /* the number that the digits typed in a row come to */
} Details;

static bool is_save_as(const void *self)
{
    const Details *details = self;
    return details->save != NULL;
}

static bool is_not_save_as(const void *self)
{
    return !is_save_as(self);
}

static bool is_off_the_name(const void *self)
{
    const Details *details = self;
    return details->page.selected != ROW_NAME;
}

/* Each size is cut from the level as it was, so that passing through a small one loses nothing. */
static void set_side(Details *details, int side)
{
    const Level *current = editor_level(details->editor);
    Size size = {current->width, current->height};
    if (details->page.selected == ROW_WIDTH) {
        size.width = clamp(side, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
    } else {
        size.height = clamp(side, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
    }
    Level level = details->before;
    memcpy(level.name, current->name, sizeof level.name);
    level.wrap = current->wrap;
    sketch_resize(&level, size);
    editor_change(details->editor, &level);
}

static void change_row(void *self, Binding key)
{
    Details *details = self;
    Level level = *editor_level(details->editor);
    const int step = key.action == ACTION_LEFT ? -1 : 1;
    if (details->page.selected == ROW_WRAP) {
        level.wrap = !level.wrap;
        editor_change(details->editor, &level);
    } else {
        set_side(details,
                 (details->page.selected == ROW_WIDTH ? level.width : level.height) + step);
    }
}

static bool type_in_name(Details *details, Key key)
{
    Level level = *editor_level(details->editor);
    const bool is_used = text_type(level.name, sizeof level.name, key);
    editor_change(details->editor, &level);
    return is_used;
}

/* A digit that would make the number too large begins a new one, as does any other key. */
static bool type_in_side(Details *details, Key key)
{
    if (key < '0' || key > '9') {
        details->typed_side = 0;
        return false;
    }
    const int digit = (int)(key - '0');
    const int longer = details->typed_side * 10 + digit;
    details->typed_side = longer <= SNAKE_MAX_SIDE ? longer : digit;
    set_side(details, details->typed_side);
    return true;
}

/* On the name's row every character belongs to the name, `q` and the steering keys too. */
static bool take_typing(void *self, Input input)
{
    Details *details = self;
    if (input.kind != INPUT_KEY && input.kind != INPUT_TEXT) {
        details->typed_side = 0; /* The mouse may be moving to another row. */
        return false;
    }
    if (details->page.selected == ROW_NAME) {
        return type_in_name(details, input.key);
    }
    return details->page.selected != ROW_WRAP && type_in_side(details, input.key);
}

static void close_and_save(void *self)
{
    const Details *details = self;
    Editor *editor = details->editor;
    void (*save)(Editor *) = details->save;
    page_close(self);
    if (editor_level(editor)->name[0]) {
        save(editor);
    } else {
        label_set(&editor->message, ROLE_NOTICE, "Not saved: it needs a name");
    }
}

/* A name would be read back from its file without the spaces round it, so they go now. */
static void close_details(void *self)
{
    const Details *details = self;
    Editor *editor = details->editor;
    Level level = *editor_level(editor);
    utf8_copy_name(span_of(editor_level(editor)->name), level.name, sizeof level.name);
    editor_change(editor, &level);
    editor->extends_step = false;
}

static void describe(const void *self, int index, ListRow *row)
{
    static const char *const names[ROW_COUNT] = {"Name", "Width", "Height", "Wrap"};
    const Details *details = self;
    const Level *level = editor_level(details->editor);
    label_set(&row->name, ROLE_PLAIN, "%s", names[index]);
    if (index == ROW_NAME) {
        list_row_set_typed(row, level->name, NAME_COLUMNS);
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

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const Details *details = self;
    level_view_paint_within(canvas, area, editor_level(details->editor), 0);
}

/* clang-format off */
static const KeyRow keys[] = {
    {{ACTION_CHOOSE}, .when = is_save_as, .run = close_and_save, .hint = "save", .hint_order = 1},
    {{ACTION_CHOOSE}, .when = is_not_save_as, .run = page_close, .hint = "done", .hint_order = 1},
    {{ACTION_UP, ACTION_DOWN}, .hint = "choose", .hint_order = 2, .hint_keys = "↑↓"},
    {{ACTION_LEFT, ACTION_RIGHT}, .when = is_off_the_name, .run_key = change_row,
        .hint = "change", .hint_order = 3, .hint_keys = "←→"},
    {{ACTION_BACK, ACTION_MENU}, .run = page_close},
};
/* clang-format on */

void details_open(Editor *editor, void (*save)(Editor *editor))
{
    static const PageOps ops = {.keys = KEY_TABLE(keys),
                                .click_rule = CHOOSE_ON_NO_CLICK,
                                .describe = describe,
                                .picture = paint_picture,
                                .intercept = take_typing,
                                .close = close_details};
    Details *details = page_open(editor->app, &ops, sizeof *details, ROW_COUNT);
    label_set(&details->page.title, ROLE_TITLE, save ? "Save as" : "Level");
    details->editor = editor;
    details->save = save;
    details->before = *editor_level(editor);
}
