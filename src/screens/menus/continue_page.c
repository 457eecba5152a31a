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

const Record *game_list_record(const GameList *games, int index)
{
    const Save *save = save_at(games, index);
    return save ? &save->record : &games->owner->play->run.record;
}

int game_list_find(const GameList *games, Mode mode)
{
    for (int i = 0; i < game_list_count(games); i++) {
        const Save *save = save_at(games, i);
        if (game_list_record(games, i)->mode == mode && !(save && save->given_up)) {
            return i;
        }
    }
    return -1;
}

bool game_list_resume(const GameList *games, int index)
{
    const MenuOwner *owner = games->owner;
    Save *save = save_at(games, index);
    if (save) {
        return owner->resume(owner->self, save);
    }
    owner->go_back(owner->self);
    return true;
}

Label game_list_summary(const GameList *games)
{
    const bool are_all_saved = !play_is_under_way(games->owner->play);
    Label summary;
    if (are_all_saved && games->saves.count > 1) {
        label_set(&summary, ROLE_PLAIN, "%d saved games", games->saves.count);
    } else {
        label_set(&summary, ROLE_PLAIN, "%s game (score %d)", are_all_saved ? "Saved" : "This",
                  standing_of(game_list_record(games, 0)).score);
    }
    return summary;
}

void game_list_paint(const GameList *games, int index, Canvas *canvas, Rect area)
{
    const App *app = games->owner->app;
    if (index >= game_list_count(games) ||
        !preview_paint_record(app, game_list_record(games, index), canvas, area)) {
        preview_paint(app, (Preview){.art = &art_sleeper}, canvas, area);
    }
}

void label_add_stage(Label *label, const Record *record, Look look)
{
    const GameRecord *game = record_last_game(record);
    const int stage = game_is_cleared(game, &game->result) ? game->stage + 1 : game->stage;
    APPEND(label->text, "%s %d · ", mode_of(record)->is_endless ? "maze" : "level", stage);
    label_add_lives(label, standing_of(record).lives, look);
}

/* Such as `Campaign · level 4 · ♥♥`. */
static Label name_of(const Record *record, Look look)
{
    const ModeSpec *mode = mode_of(record);
    const Rules *rules = &record_last_game(record)->rules;
    Label label;
    label_set(&label, ROLE_PLAIN, "%s · ", mode->title);
    if (mode->has_rounds && rules->snakes == 2) {
        APPEND(label.text, "%s", player_name(record->players[1]));
    } else if (mode->has_rounds) {
        APPEND(label.text, "%d snakes", rules->snakes);
    } else if (mode->has_stages) {
        label_add_stage(&label, record, look);
    } else if (mode->has_day) {
        APPEND(label.text, "%s", date_text(record->date).text);
    } else if (rules->on_level) {
        APPEND(label.text, "%s", rules->level.name);
    } else {
        APPEND(label.text, "%dx%d", rules->size.width, rules->size.height);
    }
    return label;
}

/* Such as `score 21`, or `rounds 2:1` in a match. */
static Label score_of(const Record *record)
{
    const Standing standing = standing_of(record);
    Label label;
    if (!mode_of(record)->has_rounds) {
        label_set(&label, ROLE_PLAIN, "score %d", standing.score);
        return label;
    }
    label_set(&label, ROLE_PLAIN, "rounds ");
    for (int snake = 0; snake < record->games[0].rules.snakes; snake++) {
        APPEND(label.text, "%s%d", snake > 0 ? ":" : "", standing.rounds[snake]);
    }
    return label;
}

static void describe(const void *self, int index, ListRow *row)
{
    const ContinuePage *page = self;
    const Save *save = save_at(page->games, index);
    const Record *record = game_list_record(page->games, index);
    row->name = name_of(record, page->page.app->canvas.look);
    row->detail = score_of(record);
    if (!save) {
        label_set(&row->about, ROLE_PLAIN, "The game that you are playing");
    } else if (save->given_up) {
        row->name.role = ROLE_DIM;
        label_set(&row->about, ROLE_PLAIN, "Given up for a new game");
    } else if (record->date.year > 0 && !mode_of(record)->has_day) {
        label_set(&row->about, ROLE_PLAIN, "Saved on %s", date_text(record->date).text);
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
    if (!game_list_resume(page->games, page->page.selected)) {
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
        label_set(&question, ROLE_PLAIN, "Delete %.140s, %.40s?",
                  name_of(&save->record, page->page.app->canvas.look).text,
                  score_of(&save->record).text);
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
