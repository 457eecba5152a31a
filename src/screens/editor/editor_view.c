/* The editor's picture: the level, what is wrong with it, the cursor and the keys. */
#include "screens/screen.h"

#include "draw/level_view.h"
#include "ui/messages.h"

#include <stdlib.h>

/* The rows below the board, and the characters that its border takes across or down. */
enum { TEXT_ROWS = 2, BORDER = 2 };

static const uint32_t marks[] = {[SNAKE_GROUND_DEAD_END] = U'·', [SNAKE_GROUND_SEALED] = U'×'};

/* The first cell of `shown` in a line of `all`: as near to `first` as still shows the cursor. */
static int scroll(int first, int cursor, int shown, int all)
{
    return clamp(clamp(first, cursor - shown + 1, cursor), 0, all - shown);
}

/* A cell is never smaller than two characters, so that the mouse can tell every one. */
Viewport editor_viewport(const App *app)
{
    const Editor *editor = &app->editor;
    const Level *level = editor_level(editor);
    const Rect area = {0, 0, app->canvas.width, app->canvas.height - TEXT_ROWS};
    const Size size = {clamp((area.width - BORDER) / 2, SNAKE_MIN_SIDE, level->width),
                       clamp(area.height - BORDER, SNAKE_MIN_SIDE, level->height)};
    Viewport view = {
        .cells = {scroll(editor->corner.x, editor->cursor.x, size.width, level->width),
                  scroll(editor->corner.y, editor->cursor.y, size.height, level->height),
                  size.width, size.height},
        .layout = layout_within(app->canvas.look, area, size, 0),
    };
    view.layout.fits &= view.layout.scale.columns > 1;
    view.layout.needed_width = 2 * SNAKE_MIN_SIDE + BORDER;
    view.layout.needed_height = SNAKE_MIN_SIDE + BORDER + TEXT_ROWS;
    return view;
}

static SnakePoint within(Rect cells, SnakePoint point)
{
    return (SnakePoint){point.x - cells.x, point.y - cells.y};
}

static Level cut_out(const Level *level, Rect cells)
{
    Level part = {.width = cells.width,
                  .height = cells.height,
                  .wrap = level->wrap,
                  .start = within(cells, level->start),
                  .portal_pairs = level->portal_pairs};
    for (int y = 0; y < cells.height; y++) {
        for (int x = 0; x < cells.width; x++) {
            if (level_is_wall(level, (SnakePoint){cells.x + x, cells.y + y})) {
                level_add_wall(&part, (SnakePoint){x, y});
            }
        }
    }
    for (int i = 0; i < 2 * level->portal_pairs; i++) {
        part.portals[i / 2].ends[i % 2] = within(cells, level->portals[i / 2].ends[i % 2]);
    }
    return part;
}

static void overprint(Canvas *canvas, int x, int y, uint32_t glyph, Role ink)
{
    canvas_put(canvas, x, y, glyph, ink, (Role)canvas_get(canvas, x, y).paper);
}

/* Marks the floor on which no food can grow, and counts each kind of it in the whole level. */
static void paint_barren_floor(App *app, const Viewport *view, int counts[COUNT_OF(marks)])
{
    const Level *level = editor_level(&app->editor);
    SnakeGround *map = sketch_map(level);
    for (int i = 0; i < level->width * level->height; i++) {
        const SnakePoint point = {i % level->width, i / level->width};
        if (map[i] != SNAKE_GROUND_DEAD_END && map[i] != SNAKE_GROUND_SEALED) {
            continue;
        }
        counts[map[i]]++;
        if (rect_contains(view->cells, point.x, point.y) && !sketch_has_piece(level, point)) {
            const Rect cell = layout_cell(&view->layout, within(view->cells, point));
            overprint(&app->canvas, cell.x + (cell.width - 1) / 2, cell.y + cell.height / 2,
                      marks[map[i]], ROLE_NOTICE);
        }
    }
    free(map);
}

/* It points inwards, as brackets are portals. It stands beside a letter so as not to hide it. */
static void paint_cursor(Canvas *canvas, const Viewport *view, SnakePoint cursor)
{
    const Rect cell = layout_cell(&view->layout, within(view->cells, cursor));
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        if (!view->layout.lettered) {
            overprint(canvas, cell.x, y, '>', ROLE_TITLE);
        }
        overprint(canvas, cell.x + cell.width - 1, y, '<', ROLE_TITLE);
    }
}

/* An arrow in the border shows that the level goes on beyond it. */
static void paint_arrows(Canvas *canvas, const Viewport *view, const Level *level)
{
    const Rect frame = view->layout.frame;
    const Rect cells = view->cells;
    const int x = frame.x + frame.width / 2;
    const int y = frame.y + frame.height / 2;
    const struct {
        bool goes_on;
        int x, y;
        uint32_t arrow;
    } sides[] = {
        {cells.y > 0, x, frame.y, U'↑'},
        {cells.x > 0, frame.x, y, U'←'},
        {cells.y + cells.height < level->height, x, frame.y + frame.height - 1, U'↓'},
        {cells.x + cells.width < level->width, frame.x + frame.width - 1, y, U'→'},
    };
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (sides[i].goes_on) {
            canvas_put(canvas, sides[i].x, sides[i].y, sides[i].arrow, ROLE_SELECTED, ROLE_PLAIN);
        }
    }
}

static void add_item(Label *label, Role role, const char *text)
{
    if (text) {
        label_next_item(label);
        label_add(label, role, "%s", text);
    }
}

static Label describe_state(const Editor *editor)
{
    static const char *const strokes[] = {NULL, "drawing", "erasing", "carrying"};
    static const char *const mirrors[] = {NULL, "mirror ←→", "mirror ↑↓", "mirror ←→↑↓"};
    const Level *level = editor_level(editor);
    Label state;
    label_set(&state, ROLE_DIM, "%s", "");
    add_item(&state, ROLE_TITLE, level->name[0] ? level->name : "New level");
    add_item(&state, ROLE_ACCENT, strokes[editor->stroke]);
    add_item(&state, ROLE_ACCENT, mirrors[editor->mirrors]);
    add_item(&state, ROLE_DIM, editor_is_saved(editor) ? NULL : "unsaved");
    label_add(&state, ROLE_DIM, " · %dx%d%s · at %d,%d", level->width, level->height,
              level->wrap ? ", wrap" : "", editor->cursor.x, editor->cursor.y);
    return state;
}

/* It is empty if there is nothing to say against the level. */
static Label describe_faults(const Editor *editor, const int counts[COUNT_OF(marks)])
{
    Label faults = {.role = ROLE_DIM};
    Problem problem;
    if (!sketch_check(editor_level(editor), &problem)) {
        label_set(&faults, ROLE_BAD, "Unplayable: %.160s", problem.text);
        return faults;
    }
    if (counts[SNAKE_GROUND_SEALED] > 0) {
        add_item(&faults, ROLE_NOTICE, "×");
        label_add(&faults, ROLE_PLAIN, " %d sealed off", counts[SNAKE_GROUND_SEALED]);
    }
    if (counts[SNAKE_GROUND_DEAD_END] > 0) {
        label_add(&faults, ROLE_NOTICE, "%s·", faults.text[0] ? "   " : "");
        label_add(&faults, ROLE_PLAIN, " %d in dead ends, where no food grows",
                  counts[SNAKE_GROUND_DEAD_END]);
    }
    return faults;
}

static Label describe_keys(const App *app)
{
    Label hint = {0};
    if (app->editor.stroke != STROKE_NONE) {
        label_add_key(&hint, "arrows", "move");
        hint_add(app, &hint, ACTION_CHOOSE, "stop");
        return hint;
    }
    hint_add(app, &hint, ACTION_HELP, "keys");
    hint_add(app, &hint, ACTION_GO, "wall");
    label_add_key(&hint, "ctrl-s", "save");
    label_add_key(&hint, "t", "try");
    label_add_key(&hint, "p", "portal");
    label_add_key(&hint, "b", "start");
    label_add_key(&hint, "u", "undo");
    hint_add(app, &hint, ACTION_CHOOSE, "pen");
    label_add_key(&hint, "m", "mirror");
    label_add_key(&hint, "n", "name, size");
    label_add_key(&hint, "v", "autopilot");
    return hint;
}

static void paint_row(Canvas *canvas, int y, const Label *label)
{
    const Label shed = label_shed(label, canvas->width);
    label_paint_centred(shed.text[0] ? &shed : label, canvas, (Rect){0, y, canvas->width, 1});
}

void editor_paint(void *self)
{
    App *app = self;
    const Editor *editor = &app->editor;
    Canvas *canvas = &app->canvas;
    const Viewport view = editor_viewport(app);
    if (!view.layout.fits) {
        Label keys = {0};
        hint_add(app, &keys, ACTION_QUIT, "quit");
        messages_paint_too_small(canvas, &view.layout, &keys);
        return;
    }
    const Level part = cut_out(editor_level(editor), view.cells);
    int counts[COUNT_OF(marks)] = {0};
    level_view_paint(canvas, &view.layout, &part, 0);
    paint_barren_floor(app, &view, counts);
    paint_cursor(canvas, &view, editor->cursor);
    paint_arrows(canvas, &view, editor_level(editor));

    /* With no row above the board, the state has the news's row while there is none. */
    const Rect frame = view.layout.frame;
    const Label state = describe_state(editor);
    const Label news = editor->message.text[0] ? editor->message : describe_faults(editor, counts);
    Label keys = describe_keys(app);
    const int news_row = frame.y + frame.height;
    if (frame.y > 0 || !news.text[0]) {
        paint_row(canvas, frame.y > 0 ? frame.y - 1 : news_row, &state);
    }
    paint_row(canvas, news_row, &news);
    for (int y = news_row + 1; y < canvas->height && keys.text[0]; y++) {
        const Label row = label_take_row(&keys, canvas->width);
        paint_row(canvas, y, &row);
    }
}
