/* The levels of the campaign, with the stars that each has earned. */
#include "draw/counters.h"
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"

/* Row 0 is stage 1. */
typedef struct {
    Page page;
    const MenuOwner *owner;
    LevelList levels; /* all that there are, of which the campaign's come first */
    Progress progress;
} CampaignPage;

static bool is_locked(const CampaignPage *page, int index)
{
    return index >= page->progress.reached;
}

static void describe(const void *self, int index, ListRow *row)
{
    const CampaignPage *page = self;
    const Level *level = &page->levels.entries[index].level;
    row->heading = campaign_chapter(index + 1);
    label_set(&row->name, ROLE_PLAIN, "%2d %s", index + 1, level->name);
    if (is_locked(page, index)) {
        row->name.role = ROLE_DIM;
        label_set(&row->detail, ROLE_DIM, "locked");
        label_set(&row->about, ROLE_DIM, "Clear level %d to open it", index);
    } else {
        label_add_stars(&row->detail, page->progress.stars[index], page->page.app->canvas.look);
        label_set(&row->about, ROLE_PLAIN, "%s", level->idea);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const CampaignPage *page = self;
    const int index = page->page.selected;
    preview_paint_level(&page->levels.entries[index].level, index + 1, canvas, area);
}

static void choose(void *self)
{
    const CampaignPage *page = self;
    const int index = page->page.selected;
    if (!is_locked(page, index)) {
        Record plan = settings_plan(&page->page.app->settings, MODE_CAMPAIGN);
        plan.games[0].stage = index + 1;
        page->owner->start(page->owner->self, &plan);
    }
}

static void close_page(void *self)
{
    CampaignPage *page = self;
    level_list_free(&page->levels);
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
    CampaignPage *page = page_open(owner->app, &ops, sizeof *page, stages);
    page->owner = owner;
    services->list_levels(services->self, &page->levels);
    page->progress = services->add_progress(services->self, &(Progress){0});
    page->page.selected = clamp(page->progress.reached, 1, stages) - 1;
    label_set(&page->page.title, ROLE_TITLE, "Campaign: %d/%d stars",
              progress_stars(&page->progress), MAX_STARS * stages);
}
