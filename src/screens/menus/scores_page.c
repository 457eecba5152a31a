/* The high scores, one table at a time. */
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"
#include "screens/question.h"
#include "screens/watch/replay.h"

#include <string.h>

typedef struct {
    Page page;
    const MenuOwner *owner;
    ScoreBook book;
    TableName name; /* of the table on show */
    ScoreTable table;
} ScoresPage;

/* An empty table still has one row, which says so. */
static void show_table(ScoresPage *page, TableName name, int selected)
{
    page->name = name;
    page->table = scores_find(&page->book, &name);
    page->page.selected = selected;
    page->page.is_read_only = page->table.count == 0;
    page_set_count(&page->page, larger(page->table.count, 1));
    label_set(&page->page.title, ROLE_TITLE, "Scores: %.140s", name.text);
}

static const ScoreEntry *entry_at(const ScoresPage *page, int index)
{
    return &page->book.entries[page->table.first + index];
}

static bool has_entries(const void *self)
{
    const ScoresPage *page = self;
    return page->table.count > 0;
}

static bool has_other_tables(const void *self)
{
    const ScoresPage *page = self;
    return page->table.count < page->book.count;
}

static bool shows_owners_table(const ScoresPage *page)
{
    return strcmp(page->owner->placing->table.text, page->name.text) == 0;
}

/* The tables lie one after another in the book. So the next begins just after this one's last
 * entry, and the one before ends just before its first. The last is followed by the first. */
static void show_neighbour(ScoresPage *page, Action direction)
{
    const ScoreBook *book = &page->book;
    const ScoreTable table = page->table;
    if (book->count > 0) {
        const int index = direction == ACTION_RIGHT ? table.first + table.count : table.first - 1;
        show_table(page, book->entries[(index + book->count) % book->count].table, 0);
    }
}

static void change_table(void *self, Binding key)
{
    show_neighbour(self, key.action);
}

static void watch_replay(void *self)
{
    const ScoresPage *page = self;
    App *app = page->page.app;
    const ScoreEntry *entry = entry_at(page, page->page.selected);
    Record record = {0};
    if (app->services->load_replay(app->services->self, entry, &record)) {
        replay_open(app, &record, roster_of(&record));
        record_free(&record);
    }
}

static void delete_entries(ScoresPage *page, int first, int count)
{
    const Services *services = page->page.app->services;
    const int count_before = page->table.count;
    services->remove_scores(services->self, entry_at(page, first), count);
    scores_free(&page->book);
    services->load_scores(services->self, &page->book);
    show_table(page, page->name, page->page.selected);
    if (!shows_owners_table(page)) {
        return;
    }

    /* The game beneath must not go on showing a rank or a best that has gone. */
    const int gone = larger(count_before - page->table.count, 0);
    Placing *placing = page->owner->placing;
    if (placing->rank > first + gone) {
        placing->rank -= gone;
    } else if (placing->rank > first) {
        placing->rank = 0;
    }
    page->owner->scores_changed(page->owner->self, &page->book);
}

static void delete_selected(void *self)
{
    ScoresPage *page = self;
    delete_entries(page, page->page.selected, 1);
}

static void delete_table(void *self)
{
    ScoresPage *page = self;
    delete_entries(page, 0, page->table.count);
}

static void ask_to_delete(void *self)
{
    ScoresPage *page = self;
    QuestionAnswer answers[MAX_ANSWERS] = {{"Keep it", NULL},
                                           {"Delete it, and its replay", delete_selected}};
    if (page->table.count > 1) {
        answers[2] = (QuestionAnswer){"Delete the whole table", delete_table};
    }
    const ScoreEntry *entry = entry_at(page, page->page.selected);
    Label question;
    label_set(&question, ROLE_PLAIN, "Delete the score %d of %s?", entry->score,
              date_text(entry->date).text);
    question_ask(page->page.app, question.text, answers, page);
}

static void describe(const void *self, int index, ListRow *row)
{
    const ScoresPage *page = self;
    if (!has_entries(page)) {
        label_set(&row->name, ROLE_DIM, "No scores yet");
        return;
    }
    const ScoreEntry *entry = entry_at(page, index);
    label_set(&row->name, index == 0 ? ROLE_BEST : ROLE_PLAIN, "%2d. %5d", index + 1, entry->score);
    if (entry->maze > 0) {
        APPEND(row->name.text, "  maze %-2d", entry->maze);
    }
    label_set(&row->detail, ROLE_DIM, "%s", date_text(entry->date).text);
    if (shows_owners_table(page) && index + 1 == page->owner->placing->rank) {
        APPEND(row->detail.text, "  ← new");
        row->name.role = ROLE_ACCENT;
        row->detail.role = ROLE_ACCENT;
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const ScoresPage *page = self;
    preview_paint(page->page.app, (Preview){.art = &art_cup}, canvas, area);
}

static void close_page(void *self)
{
    ScoresPage *page = self;
    scores_free(&page->book);
}

/* clang-format off */
static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .when = has_entries, .run = watch_replay,
        .hint = "watch", .hint_order = 1},
    PAGE_BACK_KEY,
    {{ACTION_SCORES}, .run = page_close},
    {{ACTION_DELETE}, .when = has_entries, .run = ask_to_delete, .hint = "delete", .hint_order = 3},
    {{ACTION_LEFT, ACTION_RIGHT}, .run_key = change_table,
        .hint = "other rules", .hint_order = 4, .hint_keys = "←→", .hint_when = has_other_tables},
};
/* clang-format on */

void scores_page_open(const MenuOwner *owner)
{
    static const PageOps ops = {.keys = KEY_TABLE(keys),
                                .describe = describe,
                                .picture = paint_picture,
                                .close = close_page};
    const Services *services = owner->app->services;
    ScoresPage *page = page_open(owner->app, &ops, sizeof *page, 0);
    page->owner = owner;
    services->load_scores(services->self, &page->book);
    show_table(page, owner->placing->table, owner->placing->rank - 1);

    /* A match has no table of its own, so any other is more use than an empty one. */
    if (mode_of(&owner->play->run.record)->has_rounds && !has_entries(page)) {
        show_neighbour(page, ACTION_RIGHT);
    }
}
