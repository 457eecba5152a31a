/* Every level that there is, to play by itself or to edit. */
#include "screens/editor/editor.h"
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"
#include "ui/messages.h"
#include "util/memory.h"

#include <stdlib.h>

enum { NAME_WIDTH = 22 };

typedef struct {
    Page page;
    const MenuOwner *owner;
    LevelList levels;
    int *bests; /* for each level, its best score or 0 */
} LevelsPage;

static const LevelEntry *selected_entry(const LevelsPage *page)
{
    return &page->levels.entries[page->page.selected];
}

static Record plan_for(const App *app, const Level *level)
{
    Record plan = settings_plan(&app->settings, MODE_CLASSIC);
    rules_use_level(&plan.games[0].rules, level);
    return plan;
}

/* The best score under the rules now chosen, as a game on the level would show it. */
static int best_on(const App *app, const ScoreBook *book, const Level *level)
{
    Record plan = plan_for(app, level);
    const TableName name = scores_table_name(&plan);
    record_free(&plan);
    const ScoreTable table = scores_find(book, &name);
    return table.count > 0 ? book->entries[table.first].score : 0;
}

static void load_levels(LevelsPage *page)
{
    const App *app = page->page.app;
    const Services *services = app->services;
    ScoreBook book = {0};
    services->list_levels(services->self, &page->levels);
    services->load_scores(services->self, &book);
    page->bests = memory_require(calloc((size_t)page->levels.count, sizeof *page->bests));
    for (int i = 0; i < page->levels.count; i++) {
        if (page->levels.entries[i].loads) {
            page->bests[i] = best_on(app, &book, &page->levels.entries[i].level);
        }
    }
    scores_free(&book);
    page_set_count(&page->page, page->levels.count);
}

static void free_levels(void *self)
{
    LevelsPage *page = self;
    level_list_free(&page->levels);
    free(page->bests);
}

static void describe(const void *self, int index, ListRow *row)
{
    static const char *const groups[] = {
        [LEVEL_BUILT_IN] = "Built in", [LEVEL_OWN] = "Your own", [LEVEL_NSNAKE] = "nSnake's"};
    const LevelsPage *page = self;
    const LevelEntry *entry = &page->levels.entries[index];
    if (index == 0 || page->levels.entries[index - 1].source != entry->source) {
        row->heading = groups[entry->source];
    }
    Span name = span_of(entry->loads ? entry->level.name : entry->id);
    const Span shown = text_take_row(&name, NAME_WIDTH);
    label_set(&row->name, entry->loads ? ROLE_PLAIN : ROLE_DIM, "%.*s", (int)shown.length,
              shown.start);
    if (page->bests[index] > 0) {
        label_set(&row->detail, ROLE_BEST, "best %d", page->bests[index]);
    }
    if (entry->loads) {
        label_set(&row->about, ROLE_PLAIN, "%s", entry->level.idea);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const LevelEntry *entry = selected_entry(self);
    if (entry->loads) {
        preview_paint_level(&entry->level, 0, canvas, area);
    } else {
        messages_paint_wrapped(canvas, area, entry->problem.text, ROLE_NOTICE);
    }
}

static void choose(void *self)
{
    const LevelsPage *page = self;
    const LevelEntry *entry = selected_entry(page);
    if (entry->problem.text[0]) {
        notices_add(page->page.app->services->notices, "%s", entry->problem.text);
    }
    if (entry->loads) {
        Record plan = plan_for(page->page.app, &entry->level);
        page->owner->start(page->owner->self, &plan);
    }
}

/* The levels are read again, as one may have been added or changed. A saved copy of a built-in
 * level comes later in the list than the original, so the last that is equal is selected. */
static void return_from_editor(void *self, const Level *edited)
{
    LevelsPage *page = self;
    free_levels(page);
    load_levels(page);
    page->page.selected = 0;
    for (int i = 0; i < page->levels.count; i++) {
        if (level_equal(&page->levels.entries[i].level, edited)) {
            page->page.selected = i;
        }
    }
}

/* With no entry it begins a new level. */
static void edit(LevelsPage *page, const LevelEntry *entry)
{
    App *app = page->page.app;
    LevelFile file;
    Problem problem;
    if (app->services->open_level(app->services->self, entry, &file, &problem)) {
        editor_open(app, &file, return_from_editor, page);
    } else {
        notices_add_again(app->services->notices, problem.text);
    }
}

static void edit_new(void *self)
{
    edit(self, NULL);
}

static void edit_selected(void *self)
{
    edit(self, selected_entry(self));
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = choose, .hint = "play", .hint_order = 1},
    PAGE_BACK_KEY,
    {.keys = {'n'}, .run = edit_new, .hint = "draw a new one", .hint_order = 3},
    {.keys = {'e'}, .run = edit_selected, .hint = "edit", .hint_order = 4},
};

void levels_page_open(const MenuOwner *owner)
{
    static const PageOps ops = {.title = "Levels",
                                .keys = KEY_TABLE(keys),
                                .describe = describe,
                                .picture = paint_picture,
                                .close = free_levels};
    LevelsPage *page = page_open(owner->app, &ops, sizeof *page, 0);
    page->owner = owner;
    load_levels(page);
}
