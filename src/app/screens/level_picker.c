/* A list of levels with a preview: all of them, or the stages of the campaign. */
#include "app/screen.h"

#include "app/view/level_view.h"
#include "app/view/messages.h"

/* The campaign's levels come first in the list of all levels. */
static int count_rows(const App *app)
{
    const LevelPicker *picker = &app->menus.picker;
    return mode_specs[picker->mode].has_stages
               ? smaller(app->host->campaign.stages, picker->levels.count)
               : picker->levels.count;
}

static bool is_locked(const LevelPicker *picker, int index)
{
    return mode_specs[picker->mode].has_stages && index >= picker->reached;
}

static void describe(const void *context, int index, ListRow *row)
{
    const LevelPicker *picker = context;
    const LevelEntry *entry = &picker->levels.entries[index];
    const Role role = entry->loads && !is_locked(picker, index) ? ROLE_PLAIN : ROLE_DIM;
    if (mode_specs[picker->mode].has_stages) {
        label_set(&row->name, role, "%2d %s", index + 1, entry->level.name);
        label_set(&row->detail, role, "%s", is_locked(picker, index) ? "locked" : "");
    } else {
        label_set(&row->name, role, "%.100s", entry->loads ? entry->level.name : entry->id);
    }
}

static void handle_input(App *app, Binding input)
{
    LevelPicker *picker = &app->menus.picker;
    if (!menu_navigate(app, input.action, &picker->selected, count_rows(app))) {
        return;
    }
    const LevelEntry *entry = &picker->levels.entries[picker->selected];
    if (entry->loads && !is_locked(picker, picker->selected)) {
        Record plan = settings_plan(&app->settings, picker->mode);
        plan.games[0].stage = picker->selected + 1;
        rules_use_level(&plan.games[0].rules, &entry->level);
        if (entry->problem.text[0]) {
            notices_add(app->host->notices, "%s", entry->problem.text);
        }
        menu_start(app, &plan);
    }
}

static void paint_preview(const void *context, int index, Canvas *canvas, Rect area)
{
    const LevelPicker *picker = context;
    const LevelEntry *entry = &picker->levels.entries[index];
    if (!entry->loads) {
        messages_paint_wrapped(canvas, area, entry->problem.text, ROLE_NOTICE);
        return;
    }
    const Level *level = &entry->level;
    area.height--;
    const int tint = picker->mode == MODE_CAMPAIGN ? picker->selected + 1 : 0;
    const Rect box = level_view_paint_within(canvas, area, level, tint);
    Label facts;
    label_set(&facts, ROLE_DIM, "%dx%d%s", level->width, level->height,
              level->wrap ? " · wrap" : "");
    if (mode_specs[picker->mode].has_stages) {
        APPEND(facts.text, " · eat %d", campaign_quota(picker->selected + 1));
    }
    area.y = box.y + box.height;
    canvas_centred_text(canvas, area, facts.text, facts.role);
}

static void paint(App *app)
{
    const LevelPicker *picker = &app->menus.picker;
    const Label hint = menu_hint(app, "play");
    const List list = {
        .title = mode_specs[picker->mode].has_stages ? "Campaign" : "Levels",
        .hint = hint,
        .count = count_rows(app),
        .selected = picker->selected,
        .describe = describe,
        .picture = paint_preview,
        .context = picker,
    };
    menu_paint_list(app, &list);
}

static void close_picker(App *app)
{
    level_list_free(&app->menus.picker.levels);
}

void level_picker_open(App *app, Mode mode)
{
    static const Screen screen = {.input = handle_input, .paint = paint, .close = close_picker};
    app_push(app, &screen);
    LevelPicker *picker = &app->menus.picker;
    *picker = (LevelPicker){.mode = mode};
    app->host->list_levels(app->host->self, &picker->levels);
    if (mode_specs[mode].has_stages) {
        picker->reached = app->host->reach_stage(app->host->self, 1);
        picker->selected = clamp(picker->reached, 1, count_rows(app)) - 1;
    }
}
