/* The levels of the campaign with their stars, below the run in progress if there is one. */
#include "draw/counters.h"
#include "screens/menus/continue_page.h"
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"

typedef struct {
    Page page;
    const MenuOwner *owner;
    LevelList levels; /* all that there are, of which the campaign's come first */
    Progress progress;
    GameList games;
    int run; /* the place in `games` of the run in progress, or -1 */
} CampaignPage;

static bool has_run(const CampaignPage *page)
{
    return page->run >= 0;
}

/* The row of the run in progress comes before stage 1, so it has this in place of a stage. */
enum { RUN_IN_PROGRESS = 0 };

static int stage_at(const CampaignPage *page, int index)
{
    return has_run(page) ? index : index + 1;
}

static bool is_locked(const CampaignPage *page, int stage)
{
    return stage > page->progress.reached;
}

static void describe_run(const CampaignPage *page, ListRow *row)
{
    const Record *record = game_list_record(&page->games, page->run);
    label_set(&row->name, ROLE_PLAIN, "Continue");
    label_set(&row->about, ROLE_PLAIN, "Your run: ");
    label_add_stage(&row->about, record, page->page.app->canvas.look);
    APPEND(row->about.text, " · score %d", standing_of(record).score);
}

static void describe(const void *self, int index, ListRow *row)
{
    const CampaignPage *page = self;
    const int stage = stage_at(page, index);
    if (stage == RUN_IN_PROGRESS) {
        describe_run(page, row);
        return;
    }
    const Level *level = &page->levels.entries[stage - 1].level;
    row->heading = campaign_chapter(stage);
    label_set(&row->name, ROLE_PLAIN, "%2d %s", stage, level->name);
    if (is_locked(page, stage)) {
        row->name.role = ROLE_DIM;
        label_set(&row->detail, ROLE_DIM, "locked");
        label_set(&row->about, ROLE_DIM, "Clear level %d to open it", stage - 1);
    } else {
        label_add_stars(&row->detail, page->progress.stars[stage - 1], page->page.app->canvas.look);
        label_set(&row->about, ROLE_PLAIN, "%s", level->idea);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const CampaignPage *page = self;
    const int stage = stage_at(page, page->page.selected);
    if (stage == RUN_IN_PROGRESS) {
        game_list_paint(&page->games, page->run, canvas, area);
    } else {
        preview_paint_level(&page->levels.entries[stage - 1].level, stage, canvas, area);
    }
}

/* Selects the run if there is one, and else the furthest stage that is open. */
static void find_run(CampaignPage *page)
{
    const int stages = page->page.app->services->campaign.stages;
    game_list_load(&page->games);
    page->run = game_list_find(&page->games, MODE_CAMPAIGN);
    page->page.selected = has_run(page) ? 0 : page->progress.reached - 1;
    page_set_count(&page->page, has_run(page) ? stages + 1 : stages);
}

static void choose(void *self)
{
    CampaignPage *page = self;
    const int stage = stage_at(page, page->page.selected);
    if (stage == RUN_IN_PROGRESS) {
        if (!game_list_resume(&page->games, page->run)) {
            find_run(page);
        }
    } else if (!is_locked(page, stage)) {
        Record plan = settings_plan(&page->page.app->settings, MODE_CAMPAIGN);
        plan.games[0].stage = stage;
        page->owner->start(page->owner->self, &plan);
    }
}

static void close_page(void *self)
{
    CampaignPage *page = self;
    level_list_free(&page->levels);
    save_list_free(&page->games.saves);
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = choose, .hint = "play", .hint_order = 1},
    PAGE_BACK_KEY,
};

void campaign_page_open(const MenuOwner *owner)
{
    static const PageOps ops = {.keys = KEY_TABLE(keys),
                                .describe = describe,
                                .picture = paint_picture,
                                .close = close_page};
    const Services *services = owner->app->services;
    const int stages = services->campaign.stages;
    CampaignPage *page = page_open(owner->app, &ops, sizeof *page, 0);
    page->owner = owner;
    page->games.owner = owner;
    services->list_levels(services->self, &page->levels);
    page->progress = services->add_progress(services->self, &(Progress){0});
    find_run(page);
    label_set(&page->page.title, ROLE_TITLE, "Campaign: %d/%d stars",
              progress_stars(&page->progress), MAX_STARS * stages);
}
