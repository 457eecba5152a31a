/* Every level that there is, to play by itself or to edit, below a row for drawing a new one and a
 * row for a maze. */
#include "game/maze/maze.h"
#include "screens/editor/editor.h"
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"
#include "ui/messages.h"
#include "util/memory.h"

#include <stdlib.h>

enum { NAME_WIDTH = 22 };
enum { ROW_NEW, ROW_MAZE, ROW_FIRST_LEVEL };

typedef struct {
    const LevelEntry *entry; /* NULL in ROW_NEW and ROW_MAZE */
    int best;                /* the best score on it, or 0 */
} LevelRow;

typedef struct {
    Page page;
    const MenuOwner *owner;
    LevelList levels;
    LevelRow *rows;
    Level maze; /* the one on show in ROW_MAZE */
} LevelsPage;

static const LevelEntry *selected_entry(const LevelsPage *page)
{
    return page->rows[page->page.selected].entry;
}

/* The maze counts as a level, as it can be played and edited. */
static bool is_on_level(const void *self)
{
    const LevelsPage *page = self;
    return page->page.selected != ROW_NEW;
}

static bool is_on_new(const void *self)
{
    return !is_on_level(self);
}

/* With no entry, it is the plan for a game in a maze. */
static Record plan_for(const App *app, const LevelEntry *entry)
{
    Record plan = settings_plan(&app->settings, MODE_CLASSIC);
    Rules *rules = &plan.games[0].rules;
    if (entry) {
        rules_use_level(rules, &entry->level);
    } else {
        rules->maze = true;
        rules->size = MAZE_SIZE;
    }
    return plan;
}

/* The best score under the rules now chosen, as a game on the level would show it. */
static int best_on(const App *app, const ScoreBook *book, const LevelEntry *entry)
{
    Record plan = plan_for(app, entry);
    const TableName name = scores_table_name(&plan);
    record_free(&plan);
    const ScoreTable table = scores_find(book, &name);
    return table.count > 0 ? book->entries[table.first].score : 0;
}

static void add_rows(LevelsPage *page, const ScoreBook *book, LevelSource source)
{
    for (int i = 0; i < page->levels.count; i++) {
        const LevelEntry *entry = &page->levels.entries[i];
        if (entry->source == source) {
            const int best = entry->loads ? best_on(page->page.app, book, entry) : 0;
            page->rows[page->page.count++] = (LevelRow){entry, best};
        }
    }
}

static void load_levels(LevelsPage *page)
{
    const Services *services = page->page.app->services;
    ScoreBook book = {0};
    services->list_levels(services->self, &page->levels);
    services->load_scores(services->self, &book);
    const size_t rows = ROW_FIRST_LEVEL + (size_t)page->levels.count;
    page->rows = memory_require(calloc(rows, sizeof *page->rows));
    page->page.count = ROW_FIRST_LEVEL;
    page->rows[ROW_MAZE].best = best_on(page->page.app, &book, NULL);
    add_rows(page, &book, LEVEL_OWN);
    add_rows(page, &book, LEVEL_BUILT_IN);
    add_rows(page, &book, LEVEL_NSNAKE);
    scores_free(&book);
}

static void free_levels(void *self)
{
    LevelsPage *page = self;
    level_list_free(&page->levels);
    free(page->rows);
}

static LevelSource source_of(const LevelRow *row)
{
    return row->entry ? row->entry->source : LEVEL_OWN;
}

static void describe(const void *self, int index, ListRow *row)
{
    static const char *const groups[] = {
        [LEVEL_BUILT_IN] = "Built in", [LEVEL_OWN] = "Your own", [LEVEL_NSNAKE] = "nSnake's"};
    const LevelsPage *page = self;
    const LevelRow *level_row = &page->rows[index];
    const LevelEntry *entry = level_row->entry;
    if (index == 0 || source_of(&page->rows[index - 1]) != source_of(level_row)) {
        row->heading = groups[source_of(level_row)];
    }
    if (level_row->best > 0) {
        label_set(&row->detail, ROLE_BEST, "best %d", level_row->best);
    }
    if (index == ROW_MAZE) {
        label_set(&row->name, ROLE_KEY, "A fresh maze");
        label_set(&row->about, ROLE_PLAIN, "One like this, made anew for each game");
        return;
    }
    if (!entry) {
        label_set(&row->name, ROLE_KEY, "Draw a new level");
        label_set(&row->about, ROLE_PLAIN, "With the keys or the mouse");
        return;
    }
    Span name = span_of(entry->loads ? entry->level.name : entry->id);
    const Span shown = text_take_row(&name, NAME_WIDTH);
    label_set(&row->name, entry->loads ? ROLE_PLAIN : ROLE_DIM, "%.*s", (int)shown.length,
              shown.start);
    if (entry->loads) {
        label_set(&row->about, ROLE_PLAIN, "%s", entry->level.idea);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const LevelsPage *page = self;
    const LevelEntry *entry = selected_entry(page);
    if (page->page.selected == ROW_MAZE) {
        preview_paint_level(&page->maze, 0, canvas, area);
    } else if (!entry) {
        const Level blank = level_blank();
        preview_paint_level(&blank, 0, canvas, area);
    } else if (entry->loads) {
        preview_paint_level(&entry->level, 0, canvas, area);
    } else {
        messages_paint_wrapped(canvas, area, entry->problem.text, ROLE_NOTICE);
    }
}

static void choose(void *self)
{
    const LevelsPage *page = self;
    const LevelEntry *entry = selected_entry(page);
    if (entry && entry->problem.text[0]) {
        notices_add(page->page.app->services->notices, "%s", entry->problem.text);
    }
    if (!entry || entry->loads) {
        Record plan = plan_for(page->page.app, entry);
        page->owner->start(page->owner->self, &plan);
    }
}

/* The levels are read again, as one may have been added or changed. A saved copy of a built-in
 * level comes before the original, so the first that is equal is selected. */
static void return_from_editor(void *self, const Level *edited)
{
    LevelsPage *page = self;
    free_levels(page);
    load_levels(page);
    page->page.selected = ROW_NEW;
    for (int i = ROW_FIRST_LEVEL; i < page->page.count; i++) {
        if (level_equal(&page->rows[i].entry->level, edited)) {
            page->page.selected = i;
            return;
        }
    }
}

/* In a row with no entry it begins a new level. */
static void edit(LevelsPage *page, int row)
{
    App *app = page->page.app;
    LevelFile file;
    Problem problem;
    if (!app->services->open_level(app->services->self, page->rows[row].entry, &file, &problem)) {
        notices_add_again(app->services->notices, problem.text);
        return;
    }
    if (row == ROW_MAZE) {
        maze_fill_file(&file, &page->maze);
    }
    editor_open(app, &file, return_from_editor, page);
}

static void edit_new(void *self)
{
    edit(self, ROW_NEW);
}

static void edit_selected(void *self)
{
    LevelsPage *page = self;
    edit(page, page->page.selected);
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO},
     .when = is_on_level,
     .run = choose,
     .hint = "play",
     .hint_order = 1},
    {{ACTION_CHOOSE, ACTION_GO},
     .when = is_on_new,
     .run = edit_new,
     .hint = "draw",
     .hint_order = 1},
    PAGE_BACK_KEY,
    {.keys = {'e'}, .when = is_on_level, .run = edit_selected, .hint = "edit", .hint_order = 3},
    {.keys = {'n'}, .run = edit_new},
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
    page->maze = maze_make(MAZE_SIZE, app_seed(owner->app));
    load_levels(page);
    page->page.selected = ROW_FIRST_LEVEL;
}
