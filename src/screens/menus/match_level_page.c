#include "screens/menus/match_level_page.h"

#include "game/maze/maze.h"
#include "screens/menus/preview.h"
#include "screens/page.h"
#include "util/memory.h"

#include <stdlib.h>

enum { NAME_WIDTH = 22 };
enum { ROW_OPEN_BOARD, ROW_MAZES, ROW_FIRST_LEVEL };

typedef struct {
    Page page;
    LevelChoice *rows;
    void (*chosen)(void *context);
    void *context;
} MatchLevelPage;

/* The present choice may have come from the command line, as a file or with a size or a wrap of its
 * own. So it takes the place of its row, or gets one at the end. */
static void select_choice(MatchLevelPage *page, const LevelChoice *choice)
{
    int row = choice->kind == ON_MAZES ? ROW_MAZES : ROW_OPEN_BOARD;
    if (choice->kind == ON_LEVEL) {
        row = ROW_FIRST_LEVEL;
        while (row < page->page.count && !level_equal(&page->rows[row].level, &choice->level)) {
            row++;
        }
    }
    page->rows[row] = *choice;
    page->page.count = larger(page->page.count, row + 1);
    page->page.selected = row;
}

static void load_rows(MatchLevelPage *page)
{
    const Services *services = page->page.app->services;
    LevelList levels = {0};
    services->list_levels(services->self, &levels);
    const size_t most_rows = ROW_FIRST_LEVEL + (size_t)levels.count + 1;
    page->rows = memory_require(calloc(most_rows, sizeof *page->rows));
    page->rows[ROW_OPEN_BOARD].kind = ON_OPEN_BOARD;
    page->rows[ROW_MAZES] = (LevelChoice){ON_MAZES, .maze_size = MAZE_SIZE};
    for (int i = 0; i < levels.count; i++) {
        const LevelEntry *entry = &levels.entries[i];
        if (entry->loads) {
            page->rows[page->page.count++] = (LevelChoice){ON_LEVEL, .level = entry->level};
        }
    }
    level_list_free(&levels);
}

static void free_rows(void *self)
{
    MatchLevelPage *page = self;
    free(page->rows);
}

static void describe(const void *self, int index, ListRow *row)
{
    static const char *const abouts[] = {
        [ROW_OPEN_BOARD] = "No walls but the edges", [ROW_MAZES] = "A new maze for each round"};
    const MatchLevelPage *page = self;
    const LevelChoice *choice = &page->rows[index];
    Span name = span_of(level_choice_name(choice));
    const Span shown = text_take_row(&name, NAME_WIDTH);
    label_set(&row->name, ROLE_PLAIN, "%.*s", (int)shown.length, shown.start);
    label_set(&row->about, ROLE_PLAIN, "%s",
              index < ROW_FIRST_LEVEL ? abouts[index] : choice->level.idea);
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const MatchLevelPage *page = self;
    const Preview match = {.rivals = 1, .level = &page->rows[page->page.selected]};
    preview_paint(page->page.app, match, canvas, area);
}

static void choose(void *self)
{
    MatchLevelPage *page = self;
    page->page.app->settings.match_level = page->rows[page->page.selected];
    if (page->chosen) {
        page->chosen(page->context);
    }
    page_close(page);
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = choose, .hint = "choose", .hint_order = 1},
    PAGE_BACK_KEY,
};

void match_level_page_open(App *app, void (*chosen)(void *context), void *context)
{
    static const PageOps ops = {.title = "Level",
                                .keys = KEY_TABLE(keys),
                                .describe = describe,
                                .picture = paint_picture,
                                .close = free_rows};
    MatchLevelPage *page = page_open(app, &ops, sizeof *page, ROW_FIRST_LEVEL);
    page->chosen = chosen;
    page->context = context;
    load_rows(page);
    select_choice(page, &app->settings.match_level);
}

void match_level_start(const MenuOwner *owner, Mode mode)
{
    Record plan = settings_plan(&owner->app->settings, mode);
    const Rules *rules = &plan.games[0].rules;
    const char *reason = rules->on_level ? rules_check(rules) : NULL;
    if (reason) {
        notices_add_again(owner->app->services->notices, reason);
        record_free(&plan);
    } else {
        owner->start(owner->self, &plan);
    }
}
