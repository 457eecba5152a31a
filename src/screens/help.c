#include "screens/help.h"

#include "screens/page.h"
#include "util/memory.h"

#include <stdlib.h>

typedef struct {
    const char *heading;
    KeyText keys;
    const char *does;
} HelpLine;

typedef struct {
    Page page;
    HelpLine *lines;
} Help;

static void add_line(Help *help, const KeyRow *row, const char *heading, Set players)
{
    const KeyText keys = keys_for_help(row, &help->page.app->settings.keymap, players);
    help->lines = memory_extend(help->lines, help->page.count, sizeof *help->lines);
    help->lines[help->page.count++] = (HelpLine){heading, keys, row->help};
}

static void add_directions(Help *help, KeyTable table, int player, const char *heading)
{
    for (int i = 0; i < table.count; i++) {
        const KeyRow *row = &table.rows[i];
        if (action_is_direction(row->actions[0])) {
            add_line(help, row, row->heading ? heading : NULL, ONLY(player));
        }
    }
}

static void describe(const void *self, int index, ListRow *row)
{
    const Help *help = self;
    row->heading = help->lines[index].heading;
    label_set(&row->name, ROLE_KEY, "%s", help->lines[index].keys.text);
    label_set(&row->detail, ROLE_PLAIN, "%s", help->lines[index].does);
}

static void close_help(void *self)
{
    Help *help = self;
    free(help->lines);
}

static const KeyRow keys[] = {
    {{ACTION_BACK}, .takes_any_key = true, .run = page_close, .hint = "back", .hint_order = 1},
};

void help_show(App *app, KeyTable table, int players)
{
    static const PageOps ops = {
        .title = "Keys", .keys = KEY_TABLE(keys), .describe = describe, .close = close_help};
    Help *help = page_open(app, &ops, sizeof *help, 0);
    help->page.is_read_only = true;
    if (players > 1) {
        add_directions(help, table, 0, "P1 steers");
        add_directions(help, table, 1, "P2 steers");
    }
    for (int i = 0; i < table.count; i++) {
        const KeyRow *row = &table.rows[i];
        const bool is_listed_above = players > 1 && action_is_direction(row->actions[0]);
        if (row->help && !is_listed_above) {
            add_line(help, row, row->heading, BOTH_PLAYERS);
        }
    }
}
