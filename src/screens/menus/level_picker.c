/* A list of levels with a preview: all of them, or the stages of the campaign. */
#include "screens/screen.h"

#include "draw/counters.h"
#include "draw/level_view.h"
#include "ui/messages.h"
#include "util/memory.h"

#include <stdlib.h>

enum { NAME_WIDTH = 22 };

static bool lists_stages(const LevelPicker *picker)
{
    return mode_specs[picker->mode].has_stages;
}

/* The campaign's levels come first in the list of all levels. */
static int count_rows(const App *app)
{
    const LevelPicker *picker = &app->menus.picker;
    return lists_stages(picker) ? smaller(app->services->campaign.stages, picker->levels.count)
                                : picker->levels.count;
}

static bool is_locked(const LevelPicker *picker, int index)
{
    return lists_stages(picker) && index >= picker->progress.reached;
}

static int stage_of_row(const LevelPicker *picker, int index)
{
    return lists_stages(picker) ? index + 1 : 0;
}

static Record plan_of_row(const App *app, int index)
{
    const LevelPicker *picker = &app->menus.picker;
    Record plan = settings_plan(&app->settings, picker->mode);
    plan.games[0].stage = stage_of_row(picker, index);
    rules_use_level(&plan.games[0].rules, &picker->levels.entries[index].level);
    return plan;
}

static void describe_stage(const void *context, int index, ListRow *row)
{
    const App *app = context;
    const LevelPicker *picker = &app->menus.picker;
    const Level *level = &picker->levels.entries[index].level;
    const bool locked = is_locked(picker, index);
    row->heading = campaign_chapter(index + 1);
    label_set(&row->name, locked ? ROLE_DIM : ROLE_PLAIN, "%2d %s", index + 1, level->name);
    if (locked) {
        label_set(&row->detail, ROLE_DIM, "locked");
        label_set(&row->about, ROLE_DIM, "Clear level %d to open it", index);
    } else {
        label_add_stars(&row->detail, picker->progress.stars[index], app->canvas.look);
        label_set(&row->about, ROLE_PLAIN, "%s", level->idea);
    }
}

static void describe_level(const void *context, int index, ListRow *row)
{
    static const char *const groups[] = {
        [LEVEL_BUILT_IN] = "Built in", [LEVEL_OWN] = "Your own", [LEVEL_NSNAKE] = "nSnake's"};
    const App *app = context;
    const LevelPicker *picker = &app->menus.picker;
    const LevelEntry *entry = &picker->levels.entries[index];
    if (index == 0 || entry[-1].source != entry->source) {
        row->heading = groups[entry->source];
    }
    Span name = span_of(entry->loads ? entry->level.name : entry->id);
    name = name.length > 0 ? text_take_row(&name, NAME_WIDTH) : name;
    label_set(&row->name, entry->loads ? ROLE_PLAIN : ROLE_DIM, "%.*s", (int)name.length,
              name.start);
    if (picker->bests[index] > 0) {
        label_set(&row->detail, ROLE_BEST, "best %d", picker->bests[index]);
    }
    if (entry->loads) {
        label_set(&row->about, ROLE_PLAIN, "%s", entry->level.idea);
    }
}

/* The page is opened anew, as a level may have been added or changed. */
static void return_from_editor(void *self, const Level *edited)
{
    App *app = self;
    level_picker_open(app, MODE_CLASSIC);
    LevelPicker *picker = &app->menus.picker;
    for (int i = 0; i < picker->levels.count; i++) {
        picker->selected =
            level_equal(&picker->levels.entries[i].level, edited) ? i : picker->selected;
    }
}

static void edit(App *app, const LevelEntry *entry)
{
    LevelFile file;
    Problem problem;
    if (app->services->open_level(app->services->self, entry, &file, &problem)) {
        app_pop(app);
        editor_open(app, &file, return_from_editor, app);
    } else {
        notices_insist(app->services->notices, problem.text);
    }
}

static void handle_input(void *self, Binding input)
{
    App *app = self;
    LevelPicker *picker = &app->menus.picker;
    if (!lists_stages(picker) && (input.key == 'e' || input.key == 'n') &&
        (input.action == ACTION_NONE || input.action == ACTION_RIGHT)) {
        edit(app, input.key == 'e' ? &picker->levels.entries[picker->selected] : NULL);
        return;
    }
    if (!menu_navigate(app, input.action, &picker->selected, count_rows(app))) {
        return;
    }
    const LevelEntry *entry = &picker->levels.entries[picker->selected];
    if (entry->problem.text[0]) {
        notices_add(app->services->notices, "%s", entry->problem.text);
    }
    if (entry->loads && !is_locked(picker, picker->selected)) {
        Record plan = plan_of_row(app, picker->selected);
        menu_start(app, &plan);
    }
}

static void paint_preview(const void *context, Canvas *canvas, Rect area)
{
    const int index = ((const App *)context)->menus.picker.selected;
    const App *app = context;
    const LevelPicker *picker = &app->menus.picker;
    const LevelEntry *entry = &picker->levels.entries[index];
    if (!entry->loads) {
        messages_paint_wrapped(canvas, area, entry->problem.text, ROLE_NOTICE);
        return;
    }
    const Level *level = &entry->level;
    area.height--;
    const Rect box = level_view_paint_within(canvas, area, level, stage_of_row(picker, index));
    Label facts;
    label_set(&facts, ROLE_DIM, "%dx%d%s", level->width, level->height,
              level->wrap ? " · wrap" : "");
    if (lists_stages(picker)) {
        APPEND(facts.text, " · eat %d", campaign_quota(index + 1));
    }
    area.y = box.y + box.height;
    canvas_centred_text(canvas, area, facts.text, facts.role);
}

static void paint(void *self)
{
    App *app = self;
    const LevelPicker *picker = &app->menus.picker;
    Label title;
    label_set(&title, ROLE_TITLE, "Levels");
    if (lists_stages(picker)) {
        label_set(&title, ROLE_TITLE, "Campaign: %d/%d stars", progress_stars(&picker->progress),
                  MAX_STARS * count_rows(app));
    }
    List list = {
        .title = title.text,
        .hint = menu_hint(app, "play"),
        .count = count_rows(app),
        .selected = picker->selected,
        .describe = lists_stages(picker) ? describe_stage : describe_level,
        .picture = paint_preview,
        .context = app,
    };
    if (!lists_stages(picker)) {
        label_add_key(&list.hint, "n", "draw a new one");
        label_add_key(&list.hint, "e", "edit");
    }
    menu_paint_list(app, &list);
}

/* Each is the best under the rules now chosen: the score that play on that level will show. */
static void look_up_bests(App *app)
{
    LevelPicker *picker = &app->menus.picker;
    ScoreBook book = {0};
    app->services->load_scores(app->services->self, &book);
    picker->bests = memory_require(calloc((size_t)picker->levels.count + 1, sizeof *picker->bests));
    for (int i = 0; i < picker->levels.count; i++) {
        if (picker->levels.entries[i].loads) {
            Record plan = plan_of_row(app, i);
            const TableName name = scores_table_name(&plan);
            const ScoreTable table = scores_find(&book, &name);
            picker->bests[i] = table.count > 0 ? book.entries[table.first].score : 0;
            record_free(&plan);
        }
    }
    scores_free(&book);
}

static void close_picker(void *self)
{
    App *app = self;
    level_list_free(&app->menus.picker.levels);
    free(app->menus.picker.bests);
}

void level_picker_open(App *app, Mode mode)
{
    static const ScreenOps screen = {.key = handle_input, .paint = paint, .close = close_picker};
    app_push(app, &screen);
    LevelPicker *picker = &app->menus.picker;
    *picker = (LevelPicker){.mode = mode};
    app->services->list_levels(app->services->self, &picker->levels);
    if (lists_stages(picker)) {
        picker->progress = app->services->add_progress(app->services->self, &(Progress){0});
        picker->selected = clamp(picker->progress.reached, 1, count_rows(app)) - 1;
    } else {
        look_up_bests(app);
    }
}
