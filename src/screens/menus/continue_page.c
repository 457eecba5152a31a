#include "screens/menus/continue_page.h"

#include "draw/counters.h"
#include "screens/menus/preview.h"
#include "screens/page.h"
#include "screens/question.h"
#include "screens/saving.h"

typedef struct {
    Page page;
    GameList *games;
} ContinuePage;

void game_list_load(GameList *games)
{
    const Services *services = games->owner->app->services;
    save_list_free(&games->saves);
    games->saves = services->list_saves(services->self);
}

static int first_save_index(const GameList *games)
{
    return play_is_under_way(games->owner->play) ? 1 : 0;
}

int game_list_count(const GameList *games)
{
    return first_save_index(games) + games->saves.count;
}

/* NULL for the game under way. */
static Save *save_at(const GameList *games, int index)
{
    const int first = first_save_index(games);
    return index < first ? NULL : &games->saves.saves[index - first];
}

static const Record *record_at(const GameList *games, int index)
{
    const Save *save = save_at(games, index);
    return save ? &save->record : &games->owner->play->run.record;
}

Label game_list_summary(const GameList *games)
{
    const bool are_all_saved = !play_is_under_way(games->owner->play);
    Label summary;
    if (are_all_saved && games->saves.count > 1) {
        label_set(&summary, ROLE_PLAIN, "%d saved games", games->saves.count);
    } else {
        label_set(&summary, ROLE_PLAIN, "%s game (score %d)", are_all_saved ? "Saved" : "This",
                  standing_of(record_at(games, 0)).score);
    }
    return summary;
}

void game_list_paint(const GameList *games, int index, Canvas *canvas, Rect area)
{
    const App *app = games->owner->app;
    if (index >= game_list_count(games) ||
        !preview_paint_record(app, record_at(games, index), canvas, area)) {
        preview_paint(app, (Preview){.art = &art_sleeper}, canvas, area);
    }
}

static void add_match(Label *label, const Record *record, const Standing *standing)
{
    const int snakes = record->games[0].rules.snakes;
    if (snakes == 2) {
        APPEND(label->text, "%s · ", player_name(record->players[1]));
    }
    for (int snake = 0; snake < snakes; snake++) {
        APPEND(label->text, "%s%d", snake > 0 ? ":" : "", standing->rounds[snake]);
    }
}

/* Such as `Campaign · level 4 · ♥♥ · 21`. */
static Label name_of(const Record *record, Look look)
{
    const ModeSpec *mode = mode_of(record);
    const GameRecord *game = record_last_game(record);
    const Standing standing = standing_of(record);
    const int capital = mode->name[0] - 'a' + 'A';
    Label label;
    label_set(&label, ROLE_PLAIN, "%c%s · ", capital, mode->name + 1);
    if (mode->has_rounds) {
        add_match(&label, record, &standing);
        return label;
    }
    if (mode->has_stages) {
        const int stage = game_is_cleared(game, &game->result) ? game->stage + 1 : game->stage;
        APPEND(label.text, "level %d · ", stage);
        label_add_lives(&label, standing.lives, look);
    } else if (mode->has_day) {
        APPEND(label.text, "%s", date_text(record->date).text);
    } else if (game->rules.on_level) {
        APPEND(label.text, "%s", game->rules.level.name);
    } else {
        APPEND(label.text, "%dx%d", game->rules.size.width, game->rules.size.height);
    }
    APPEND(label.text, " · %d", standing.score);
    return label;
}

static void describe(const void *self, int index, ListRow *row)
{
    const ContinuePage *page = self;
    const Save *save = save_at(page->games, index);
    row->name = name_of(record_at(page->games, index), page->page.app->canvas.look);
    if (!save) {
        label_set(&row->detail, ROLE_DIM, "this game");
    } else if (save->given_up) {
        label_set(&row->detail, ROLE_DIM, "given up");
    } else if (save->record.date.year > 0 && !mode_of(&save->record)->has_day) {
        label_set(&row->detail, ROLE_DIM, "%s", date_text(save->record.date).text);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const ContinuePage *page = self;
    game_list_paint(page->games, page->page.selected, canvas, area);
}

/* Call it after the saves have changed. It closes the page if no game is left. */
static void reload(ContinuePage *page)
{
    const MenuOwner *owner = page->games->owner;
    game_list_load(page->games);
    owner->saves_changed(owner->self);
    page_set_count(&page->page, game_list_count(page->games));
    if (page->page.count == 0) {
        page_close(page);
    }
}

static void choose(void *self)
{
    ContinuePage *page = self;
    const MenuOwner *owner = page->games->owner;
    Save *save = save_at(page->games, page->page.selected);
    if (!save) {
        owner->go_back(owner->self);
    } else if (!owner->resume(owner->self, save)) {
        reload(page);
    }
}

static void delete_save(void *self)
{
    ContinuePage *page = self;
    saving_delete(page->page.app->services, save_at(page->games, page->page.selected));
    reload(page);
}

static void ask_to_delete(void *self)
{
    static const QuestionAnswer answers[MAX_ANSWERS] = {{"Keep it", NULL},
                                                        {"Delete it", delete_save}};
    ContinuePage *page = self;
    const Save *save = save_at(page->games, page->page.selected);
    if (save) {
        Label question;
        label_set(&question, ROLE_PLAIN, "Delete %.140s?",
                  name_of(&save->record, page->page.app->canvas.look).text);
        question_ask(page->page.app, question.text, answers, page);
    }
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = choose, .hint = "play", .hint_order = 1},
    PAGE_BACK_KEY,
    {{ACTION_DELETE}, .run = ask_to_delete, .hint = "delete", .hint_order = 3},
};

void continue_page_open(GameList *games)
{
    static const PageOps ops = {.title = "Continue",
                                .keys = KEY_TABLE(keys),
                                .describe = describe,
                                .picture = paint_picture};
    const MenuOwner *owner = games->owner;
    game_list_load(games);
    if (games->saves.count > 0) {
        ContinuePage *page = page_open(owner->app, &ops, sizeof *page, game_list_count(games));
        page->games = games;
    } else if (play_is_under_way(owner->play)) {
        owner->go_back(owner->self);
    }
}
