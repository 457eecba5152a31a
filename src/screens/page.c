#include "screens/page.h"

static List list_of(const Page *page)
{
    return (List){.title = page->title.text,
                  .hint = keys_hint(page->ops->keys, page, &page->app->settings.keymap),
                  .count = page->count,
                  .selected = page->selected,
                  .read_only = page->is_read_only,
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
        page->selected = clamp(page->selected + (is_up ? -1 : 1), 0, rows_to_scroll(page));
    } else {
        keys_run(page->ops->keys, page, key);
    }
}

static void paint(void *self)
{
    const Page *page = self;
    Canvas *canvas = &page->app->canvas;
    List list = list_of(page);
    if (rows_to_scroll(page) > 0) {
        label_add_key(&list.hint, "↑↓", "more");
    }
    const Rect area =
        page->ops->paint_header ? page->ops->paint_header(page, &list) : canvas_bounds(canvas);
    list_paint(&list, canvas, area);
}

static bool intercept(void *self, Input input)
{
    const Page *page = self;
    return page->ops->intercept && page->ops->intercept(self, input);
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
    *page = (Page){.app = app, .ops = ops, .count = count};
    label_set(&page->title, ROLE_TITLE, "%s", ops->title ? ops->title : "");
    return page;
}
