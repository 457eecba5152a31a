/* The high scores, one table at a time. */
#include "screens/screen.h"

#include <string.h>

enum { ANSWER_KEEP, ANSWER_DELETE_ENTRY, ANSWER_DELETE_TABLE };

static ScoreTable shown_table(const ScoreTables *scores)
{
    return scores_find(&scores->book, &scores->shown);
}

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    const ScoreTables *scores = &app->menus.scores;
    const ScoreTable table = shown_table(scores);
    if (table.count == 0) {
        label_set(&row->name, ROLE_DIM, "No scores yet");
        return;
    }
    const ScoreEntry *entry = &scores->book.entries[table.first + index];
    const bool is_new =
        index + 1 == app->play.rank && strcmp(app->play.table.text, scores->shown.text) == 0;
    const Role role = index == 0 ? ROLE_BEST : ROLE_PLAIN;
    label_set(&row->name, is_new ? ROLE_ACCENT : role, "%2d. %5d", index + 1, entry->score);
    label_set(&row->detail, is_new ? ROLE_ACCENT : ROLE_DIM, "%s%s", date_text(entry->date).text,
              is_new ? "  ← new" : "");
}

/* Goes to the table after the one on show, or before it, round the ends. */
static void turn_page(ScoreTables *scores, bool forward)
{
    const ScoreBook *book = &scores->book;
    if (book->count == 0) {
        return;
    }
    const ScoreTable table = shown_table(scores);
    const int index = forward ? table.first + table.count : table.first + book->count - 1;
    scores->shown = book->entries[index % book->count].table;
    scores->selected = 0;
}

/* The game beneath must not go on showing a rank or a best that has gone. */
static void correct_play(PlayScreen *play, const ScoreTables *scores, int first_gone,
                         int count_gone)
{
    if (play->rank > first_gone) {
        play->rank = play->rank > first_gone + count_gone ? play->rank - count_gone : 0;
    }
    play_read_table(play, &scores->book);
}

static void delete_if_confirmed(App *app, int answer)
{
    if (answer == ANSWER_KEEP) {
        return;
    }
    ScoreTables *scores = &app->menus.scores;
    const ScoreTable before = shown_table(scores);
    const int first = answer == ANSWER_DELETE_TABLE ? 0 : scores->selected;
    app->services->remove_scores(app->services->self, &scores->book.entries[before.first + first],
                                 answer == ANSWER_DELETE_TABLE ? before.count : 1);
    scores_free(&scores->book);
    app->services->load_scores(app->services->self, &scores->book);
    const int left = shown_table(scores).count;
    scores->selected = clamp(scores->selected, 0, left - 1);
    if (strcmp(app->play.table.text, scores->shown.text) == 0) {
        correct_play(&app->play, scores, first, larger(before.count - left, 0));
    }
}

static void delete_if_confirmed_1(void *app)
{
    delete_if_confirmed(app, 1);
}

static void delete_if_confirmed_2(void *app)
{
    delete_if_confirmed(app, 2);
}

static void ask_to_delete(App *app, const ScoreEntry *entry, bool is_alone)
{
    Label text;
    label_set(&text, ROLE_PLAIN, "Delete the score %d of %s?", entry->score,
              date_text(entry->date).text);
    question_ask(app, text.text,
                 (QuestionAnswer[MAX_ANSWERS]){
                     {"Keep it", NULL},
                     {"Delete it, and its replay", delete_if_confirmed_1},
                     {is_alone ? NULL : "Delete the whole table", delete_if_confirmed_2}},
                 app);
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    ScoreTables *scores = &app->menus.scores;
    const ScoreTable table = shown_table(scores);
    if (input.action == ACTION_LEFT || input.action == ACTION_RIGHT) {
        turn_page(scores, input.action == ACTION_RIGHT);
    } else if (input.action == ACTION_SCORES) {
        app_pop(app);
    } else if (input.action == ACTION_DELETE && table.count > 0) {
        ask_to_delete(app, &scores->book.entries[table.first + scores->selected], table.count == 1);
    } else if (menu_navigate(app, input.action, &scores->selected, table.count)) {
        Record record = {0};
        const ScoreEntry *entry = &scores->book.entries[table.first + scores->selected];
        if (app->services->load_replay(app->services->self, entry, &record)) {
            replay_open(app, &record, roster_of(&record));
            record_free(&record);
        }
    }
}

static void paint_cup(const void *context, Canvas *canvas, Rect area)
{
    preview_paint(context, (Preview){.art = &art_cup}, canvas, area);
}

static void paint(void *self)
{
    App *app = self;
    const ScoreTables *scores = &app->menus.scores;
    const int count = shown_table(scores).count;
    Label hint = {0};
    hint_add(app, &hint, ACTION_BACK, "back");
    if (count > 0) {
        hint = menu_hint(app, "watch");
        hint_add(app, &hint, ACTION_DELETE, "delete");
    }
    if (count < scores->book.count) {
        label_add_key(&hint, "←→", "other rules");
    }
    Label title;
    label_set(&title, ROLE_ACCENT, "Scores: %.140s", scores->shown.text);
    menu_paint_list(app, &(List){.title = title.text,
                                 .hint = hint,
                                 .count = larger(count, 1),
                                 .selected = scores->selected,
                                 .read_only = count == 0,
                                 .describe = describe,
                                 .picture = paint_cup,
                                 .context = app});
}

static void close_tables(void *self)
{
    App *app = self;
    scores_free(&app->menus.scores.book);
}

void score_tables_open(App *app)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint, .close = close_tables};
    app_push(app, &screen);
    ScoreTables *scores = &app->menus.scores;
    *scores = (ScoreTables){.shown = app->play.table};
    app->services->load_scores(app->services->self, &scores->book);
    scores->selected = clamp(app->play.rank - 1, 0, shown_table(scores).count - 1);
    if (mode_of(&app->play.run.record)->has_rounds && shown_table(scores).count == 0) {
        turn_page(scores, true); /* duels have no table */
    }
}
