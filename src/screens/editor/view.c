#include "screens/editor/view.h"

#include "draw/level_view.h"
#include "ui/messages.h"

#include <stdlib.h>

/* The rows below the board, and the characters that its border takes across or down. */
enum { TEXT_ROWS = 2, BORDER = 2 };

static const uint32_t marks[] = {[SNAKE_GROUND_DEAD_END] = U'·', [SNAKE_GROUND_SEALED] = U'×'};

/* Of `all` the cells in a row or column, `shown` fit on the screen. Returns the first of those,
 * which stays as near to `first` as it can with the cursor still in sight. */
static int scroll(int first, int cursor, int shown, int all)
{
    return clamp(clamp(first, cursor - shown + 1, cursor), 0, all - shown);
}

/* A cell is never smaller than two characters, so that the mouse can tell every one. */
Viewport editor_viewport(const Editor *editor)
{
    const App *app = editor->app;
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
    view.layout.fits = view.layout.fits && view.layout.scale.columns > 1;
    view.layout.needed_width = 2 * SNAKE_MIN_SIDE + BORDER;
    view.layout.needed_height = SNAKE_MIN_SIDE + BORDER + TEXT_ROWS;
    return view;
}

static SnakePoint within(Rect cells, SnakePoint point)
{
    return (SnakePoint){point.x - cells.x, point.y - cells.y};
}

/* The part of a level that lies in `cells`, as a level of its own. */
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
    for (int pair = 0; pair < level->portal_pairs; pair++) {
        const SnakePoint *ends = level->portals[pair].ends;
        part.portals[pair] = (PortalPair){{within(cells, ends[0]), within(cells, ends[1])}};
    }
    return part;
}

static void overprint(Canvas *canvas, int x, int y, uint32_t glyph, Role ink)
{
    canvas_put(canvas, x, y, glyph, ink, (Role)canvas_get(canvas, x, y).paper);
}

/* Marks the floor on which no food can grow, and counts each kind of it in the whole level. */
static void mark_foodless_floor(const Editor *editor, const Viewport *view,
                                int counts[COUNT_OF(marks)])
{
    const Level *level = editor_level(editor);
    SnakeGround *map = sketch_map(level);
    for (int i = 0; i < level->width * level->height; i++) {
        const SnakePoint point = {i % level->width, i / level->width};
        if (map[i] != SNAKE_GROUND_DEAD_END && map[i] != SNAKE_GROUND_SEALED) {
            continue;
        }
        counts[map[i]]++;
        if (rect_contains(view->cells, point.x, point.y) && !sketch_has_piece(level, point)) {
            const Rect cell = layout_cell(&view->layout, within(view->cells, point));
            overprint(&editor->app->canvas, cell.x + (cell.width - 1) / 2, cell.y + cell.height / 2,
                      marks[map[i]], ROLE_NOTICE);
        }
    }
    free(map);
}

/* The cursor is `><`, as `[]` would look like a portal. Where a cell is drawn as a letter, only the
 * `<` is painted, so that the letter still shows. */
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
    const Rect last_button = toolbar_button(frame, BRUSH_COUNT - 1);
    const int past_buttons = last_button.x + last_button.width;
    const int top_x = smaller(larger(x, past_buttons), frame.x + frame.width - 1);
    const struct {
        bool goes_on;
        int x, y;
        uint32_t arrow;
    } sides[] = {
        {cells.y > 0, top_x, frame.y, U'↑'},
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
    static const char *const strokes[] = {
        [STROKE_DRAW] = "drawing", [STROKE_ERASE] = "erasing", [STROKE_CARRY] = "carrying"};
    static const char *const mirrors[] = {
        [MIRROR_ACROSS] = "mirror ←→", [MIRROR_DOWN] = "mirror ↑↓", [MIRROR_BOTH] = "mirror ←→↑↓"};
    const Level *level = editor_level(editor);
    Label state = {.role = ROLE_DIM};
    add_item(&state, ROLE_TITLE, level->name[0] ? level->name : "New level");
    add_item(&state, ROLE_ACCENT, strokes[editor->stroke]);
    add_item(&state, ROLE_ACCENT, mirrors[editor->mirror]);
    add_item(&state, ROLE_DIM, editor_is_saved(editor) ? NULL : "unsaved");
    label_add(&state, ROLE_DIM, " · %dx%d%s · at %d,%d", level->width, level->height,
              level->wrap ? ", wrap" : "", editor->cursor.x, editor->cursor.y);
    return state;
}

/* The label is empty if nothing is wrong with the level. */
static Label describe_faults(const Editor *editor, const int counts[COUNT_OF(marks)])
{
    Label faults = {.role = ROLE_DIM};
    if (sketch_has_lone_portal(editor_level(editor))) {
        label_set(&faults, ROLE_PLAIN, "Now place the portal's twin");
        label_add_key(&faults, editor->brush == BRUSH_PORTAL ? "click" : "p", "where it goes");
        return faults;
    }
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

static void paint_row(Canvas *canvas, int y, const Label *label)
{
    const Label fitting = label_items_that_fit(label, canvas->width);
    label_paint_centred(fitting.text[0] ? &fitting : label, canvas, (Rect){0, y, canvas->width, 1});
}

void editor_paint(const Editor *editor, Label hint)
{
    Canvas *canvas = &editor->app->canvas;
    const Viewport view = editor_viewport(editor);
    if (!view.layout.fits) {
        Label keys = {0};
        hint_add(editor->app, &keys, ACTION_QUIT, "quit");
        frame_paint_too_small(canvas, &view.layout, &keys);
        return;
    }
    const Level part = cut_out(editor_level(editor), view.cells);
    int counts[COUNT_OF(marks)] = {0};
    level_view_paint(canvas, &view.layout, &part, 0);
    mark_foodless_floor(editor, &view, counts);
    paint_cursor(canvas, &view, editor->cursor);
    toolbar_paint(canvas, view.layout.frame, editor->brush);
    paint_arrows(canvas, &view, editor_level(editor));

    /* The state stands above the board and the message below it. If there is no row above, the
     * state shows below for as long as there is no message. */
    const Rect frame = view.layout.frame;
    const int row_below = frame.y + frame.height;
    const Label state = describe_state(editor);
    const Label message =
        editor->message.text[0] ? editor->message : describe_faults(editor, counts);
    if (frame.y > 0) {
        paint_row(canvas, frame.y - 1, &state);
    } else if (!message.text[0]) {
        paint_row(canvas, row_below, &state);
    }
    paint_row(canvas, row_below, &message);
    for (int y = row_below + 1; y < canvas->height && hint.text[0]; y++) {
        const Label row = label_take_row(&hint, canvas->width);
        paint_row(canvas, y, &row);
    }
}
