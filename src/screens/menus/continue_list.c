/* The games that can be gone on with: choose one, or delete one. */
#include "screens/screen.h"

#include "draw/counters.h"

#include "screens/saving.h"

enum { ANSWER_KEEP, ANSWER_DELETE };

static void add_match(Label *label, const Record *record, const Standing *standing)
{
    const int snakes = record->games[0].rules.snakes;
    if (snakes == 2) {
        APPEND(label->text, "%s · ", player_name(record->players[1]));
    }
    for (int snake = 0; snake < snakes; snake++) {
        APPEND(label->text, snake == 0 ? "%d" : ":%d", standing->rounds[snake]);
    }
}

/* Such as `Campaign · level 4 · ♥♥ · 21`. */
static Label name_run(const Record *record, Look look)
{
    const ModeSpec *mode = mode_of(record);
    const GameRecord *game = record_last_game(record);
    const Standing standing = standing_of(record);
    Label label;
    label_set(&label, ROLE_PLAIN, "%c%s · ", mode->name[0] - 'a' + 'A', mode->name + 1);
    if (mode->has_rounds) {
        add_match(&label, record, &standing);
        return label;
    }
    if (mode->has_stages) {
        APPEND(label.text, "level %d · ", game->stage + game_is_cleared(game, &game->result));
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

/* NULL for the row of the game under way. */
static Save *save_at(const App *app, int row)
{
    const int index = row - local_is_under_way(&app->play);
    return index < 0 ? NULL : &app->menus.games.saves.saves[index];
}

static void describe(const void *context, int index, ListRow *row)
{
    const App *app = context;
    const Save *save = save_at(app, index);
    row->name = name_run(save ? &save->record : &app->play.run.record, app->canvas.look);
    if (!save || save->given_up) {
        label_set(&row->detail, ROLE_DIM, save ? "given up" : "this game");
    } else if (save->record.date.year > 0 && !mode_of(&save->record)->has_day) {
        label_set(&row->detail, ROLE_DIM, "%s", date_text(save->record.date).text);
    }
}

void continue_list_load(App *app)
{
    ContinueList *games = &app->menus.games;
    save_list_free(&games->saves);
    games->saves = app->services->list_saves(app->services->self);
    games->count = games->saves.count + local_is_under_way(&app->play);
    games->selected = clamp(games->selected, 0, games->count - 1);
    if (games->count == 0) {
        return;
    }
    const Save *first = save_at(app, 0);
    const Record *record = first ? &first->record : &app->play.run.record;
    label_set(&games->summary, ROLE_PLAIN, "%s game (score %d)", first ? "Saved" : "This",
              standing_of(record).score);
    if (first && games->count > 1) {
        label_set(&games->summary, ROLE_PLAIN, "%d saved games", games->count);
    }
}

/* After the saves have changed under the list. */
static void reload(App *app)
{
    continue_list_load(app);
    play_find_save(app);
    if (app->menus.games.count == 0) {
        app_pop(app);
    }
}

static void delete_if_confirmed(App *app, int answer)
{
    if (answer == ANSWER_DELETE) {
        saving_delete(app->services, save_at(app, app->menus.games.selected));
        reload(app);
    }
}

static void delete_if_confirmed_1(void *app)
{
    delete_if_confirmed(app, 1);
}

static void ask_to_delete(App *app, const Save *save)
{
    Label text;
    label_set(&text, ROLE_PLAIN, "Delete %.140s?", name_run(&save->record, app->canvas.look).text);
    question_ask(
        app, text.text,
        (QuestionAnswer[MAX_ANSWERS]){{"Keep it", NULL}, {"Delete it", delete_if_confirmed_1}},
        app);
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    ContinueList *games = &app->menus.games;
    Save *save = save_at(app, games->selected);
    if (input.action == ACTION_DELETE && save) {
        ask_to_delete(app, save);
    } else if (menu_navigate(app, input.action, &games->selected, games->count)) {
        if (!save || play_take_up(app, save)) {
            app_pop_to(app, 1);
        } else {
            reload(app);
        }
    }
}

void continue_list_paint_game(const void *context, int index, Canvas *canvas, Rect area)
{
    const App *app = context;
    const Save *save = index < app->menus.games.count ? save_at(app, index) : NULL;
    const Record *record = save ? &save->record : &app->play.run.record;
    if (index >= app->menus.games.count || !preview_paint_record(app, record, canvas, area)) {
        preview_paint(app, (Preview){.art = &art_sleeper}, canvas, area);
    }
}

static void paint_picture(const void *context, Canvas *canvas, Rect area)
{
    continue_list_paint_game(context, ((const App *)context)->menus.games.selected, canvas, area);
}

static void paint(void *self)
{
    App *app = self;
    const ContinueList *games = &app->menus.games;
    Label hint = menu_hint(app, "play");
    hint_add(app, &hint, ACTION_DELETE, "delete");
    menu_paint_list(app, &(List){.title = "Continue",
                                 .hint = hint,
                                 .count = games->count,
                                 .selected = games->selected,
                                 .describe = describe,
                                 .picture = paint_picture,
                                 .context = app});
}

void continue_list_open(App *app)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint};
    ContinueList *games = &app->menus.games;
    games->selected = 0;
    continue_list_load(app);
    if (games->saves.count > 0) {
        app_push(app, &screen);
    } else if (games->count > 0) {
        app_pop_to(app, 1);
    }
}
