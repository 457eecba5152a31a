#include "screens/online/remove_page.h"

#include "screens/page.h"

#include <string.h>

/* The rows hold names, as seats can move while the page is open. The first row removes nobody. */
typedef struct {
    Page page;
    Host *host;
    Name names[1 + SNAKE_MAX_SNAKES];
} RemovePage;

static void remove_selected(void *self)
{
    const RemovePage *page = self;
    const Match *match = &page->host->match;
    const Name *name = &page->names[page->page.selected];
    for (int snake = 0; snake < match->snakes; snake++) {
        if (name->text[0] && strcmp(match->members[snake].name.text, name->text) == 0) {
            host_remove_guest(page->host, snake, page->page.app->now);
        }
    }
    page_close(self);
}

static void describe(const void *self, int index, ListRow *row)
{
    const RemovePage *page = self;
    label_set(&row->name, ROLE_PLAIN, "%s", index == 0 ? "Nobody" : page->names[index].text);
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = remove_selected, .hint = "remove", .hint_order = 1},
    PAGE_BACK_KEY,
};

void remove_page_open(App *app, Host *host)
{
    static const PageOps ops = {
        .title = "Remove a guest", .keys = KEY_TABLE(keys), .describe = describe};
    RemovePage *page = page_open(app, &ops, sizeof *page, 1);
    page->host = host;
    for (int snake = 0; snake < host->match.snakes; snake++) {
        if (member_is_guest(&host->match.members[snake])) {
            page->names[page->page.count++] = host->match.members[snake].name;
        }
    }
}
