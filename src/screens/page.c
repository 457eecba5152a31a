#include "screens/page.h"

#include <limits.h>

/* The second half of a double click comes within this time of the first. */
static const Time double_click = MILLISECONDS(300);

static List list_of(const Page *page)
{
    return (List){.title = page->title.text,
                  .hint = keys_hint(page->ops->keys, page, &page->app->settings.keymap),
                  .count = page->count,
                  .selected = page->selected,
                  .read_only = page->is_read_only,
                  .view = page->view,
                  .describe = page->ops->describe,
                  .picture = page->ops->picture,
                  .context = page};
}

/* How far a read-only page can scroll: the rows for which the window has no room. */
static int rows_to_scroll(const Page *page)
{
    if (!page->is_read_only) {
        return 0;
    }
    const List list = list_of(page);
    const Canvas *canvas = &page->app->canvas;
    return larger(list_height(&list, canvas->width) - canvas->height, 0);
}

void page_set_count(Page *page, int count)
{
    page->count = count;
    page->selected = clamp(page->selected, 0, count - 1);
}

void page_select_previous(void *self)
{
    Page *page = self;
    page->selected = page->selected > 0 ? page->selected - 1 : page->count - 1;
}

void page_select_next(void *self)
{
    Page *page = self;
    page->selected = page->selected + 1 < page->count ? page->selected + 1 : 0;
}

void page_close(void *self)
{
    const Page *page = self;
    screen_close(page->app, page);
}

/* Moves the selection, or scrolls a read-only page. It stops at the ends. */
static void move_to(Page *page, int index)
{
    page->selected = clamp(index, 0, page->is_read_only ? rows_to_scroll(page) : page->count - 1);
}

/* One line stays in view, so that the reader keeps their place. */
static void turn_page(Page *page, int direction)
{
    const List list = list_of(page);
    const int lines = direction * larger(list_lines_shown(&list, &page->app->canvas) - 1, 1);
    move_to(page, page->is_read_only ? page->selected + lines : list_row_lines_away(&list, lines));
}

static bool is_jump(Key key)
{
    return key == PRESS_HOME || key == PRESS_END || key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN;
}

void page_jump(void *self, Binding key)
{
    if (key.key == PRESS_HOME || key.key == PRESS_END) {
        move_to(self, key.key == PRESS_HOME ? 0 : INT_MAX);
    } else {
        turn_page(self, key.key == PRESS_PAGE_UP ? -1 : 1);
    }
}

static void handle_key(void *self, Binding key)
{
    Page *page = self;
    const bool is_up = key.action == ACTION_UP;
    const bool is_down = key.action == ACTION_DOWN;
    if (is_up && !page->is_read_only) {
        page_select_previous(page);
    } else if (is_down && !page->is_read_only) {
        page_select_next(page);
    } else if ((is_up || is_down) && rows_to_scroll(page) > 0) {
        move_to(page, page->selected + (is_up ? -1 : 1));
    } else if (key.action == ACTION_NONE && is_jump(key.key)) {
        page_jump(page, key);
    } else {
        keys_run(page->ops->keys, page, key);
    }
}

/* A double click that opens a menu must not go on to choose whatever row appears under it. */
static bool click_chooses(const Page *page, bool is_second_click)
{
    if (page->ops->click_rule == CHOOSE_ON_FIRST_CLICK) {
        return page->app->now - page->opened_at >= double_click;
    }
    return page->ops->click_rule == CHOOSE_ON_SECOND_CLICK && is_second_click;
}

/* A click stands in for a key, which may close the page. So the key comes last. */
static void handle_click(Page *page, Mouse mouse)
{
    const List list = list_of(page);
    const ListHit hit = list_hit(&list, mouse.x, mouse.y);
    const bool is_second_click = page->was_clicked && hit.row == page->selected;
    page->was_clicked = hit.kind == HIT_ROW;
    if (hit.kind == HIT_NOTHING) {
        return;
    }
    page->selected = hit.row;
    if (hit.kind != HIT_ROW) {
        const Action side = hit.kind == HIT_LEFT_ARROW ? ACTION_LEFT : ACTION_RIGHT;
        keys_run(page->ops->keys, page, (Binding){.action = side});
    } else if (click_chooses(page, is_second_click)) {
        page->was_clicked = false;
        keys_run(page->ops->keys, page, (Binding){.action = ACTION_CHOOSE});
    }
}

static void handle_mouse(Page *page, Mouse mouse)
{
    if (mouse.move == MOUSE_WHEEL_UP || mouse.move == MOUSE_WHEEL_DOWN) {
        page->was_clicked = false;
        move_to(page, page->selected + (mouse.move == MOUSE_WHEEL_UP ? -1 : 1));
    } else if (mouse.move == MOUSE_PRESS && !mouse.is_right) {
        handle_click(page, mouse);
    }
}

static void paint(void *self)
{
    Page *page = self;
    Canvas *canvas = &page->app->canvas;
    List list = list_of(page);
    if (rows_to_scroll(page) > 0) {
        label_add_key(&list.hint, "↑↓", "more");
    }
    const Rect area =
        page->ops->paint_header ? page->ops->paint_header(page, &list) : canvas_bounds(canvas);
    page->view = list_paint(&list, canvas, area);
}

static bool intercept(void *self, Input input)
{
    Page *page = self;
    if (input.kind != INPUT_MOUSE) {
        page->was_clicked = false;
    }
    if (page->ops->intercept && page->ops->intercept(self, input)) {
        return true;
    }
    if (input.kind == INPUT_MOUSE) {
        handle_mouse(page, input.mouse);
    }
    return input.kind == INPUT_MOUSE;
}

static MouseReports mouse_reports(const void *self)
{
    const Page *page = self;
    return page->ops->mouse_reports;
}

static void close_page(void *self)
{
    const Page *page = self;
    if (page->ops->close) {
        page->ops->close(self);
    }
}

void *page_open(App *app, const PageOps *ops, size_t state_size, int count)
{
    static const ScreenOps screen_ops = {.key = handle_key,
                                         .paint = paint,
                                         .intercept = intercept,
                                         .mouse_reports = mouse_reports,
                                         .close = close_page};
    Page *page = screen_open(app, &screen_ops, state_size);
    *page = (Page){.app = app, .ops = ops, .count = count, .opened_at = app->now};
    label_set(&page->title, ROLE_TITLE, "%s", ops->title ? ops->title : "");
    return page;
}
