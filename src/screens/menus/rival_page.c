/* Chooses the rival of a duel. */
#include "screens/menus/match_level_page.h"
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"

typedef struct {
    Page page;
    const MenuOwner *owner;
} RivalPage;

static int row_of_rival(const Settings *settings)
{
    return span_find(span_of(player_name(settings->rival)), rival_names, COUNT_OF(rival_names));
}

static void describe(const void *self, int index, ListRow *row)
{
    const RivalPage *page = self;
    Player rival;
    player_parse(span_of(rival_names[index]), &rival);
    label_set(&row->name, ROLE_PLAIN, "%-10s", rival_names[index]);
    if (rival.kind == PLAYER_BOT) {
        label_set(&row->about, ROLE_PLAIN, "%s", player_about(rival));
    } else {
        const Keymap *keymap = &page->page.app->settings.keymap;
        label_set(&row->about, ROLE_PLAIN, "A friend: ");
        label_add(&row->about, ROLE_KEY, "%s", keymap_steering(keymap, FIRST_PLAYER).text);
        label_add(&row->about, ROLE_PLAIN, " against ");
        label_add(&row->about, ROLE_KEY, "%s", keymap_steering(keymap, SECOND_PLAYER).text);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const RivalPage *page = self;
    const App *app = page->page.app;
    const Preview duel = {
        .rivals = 1, .level = &app->settings.match_level, .seed = (uint64_t)page->page.selected};
    preview_paint(app, duel, canvas, area);
}

static void choose(void *self)
{
    const RivalPage *page = self;
    App *app = page->page.app;
    if (page->page.selected != row_of_rival(&app->settings)) {
        const char *rival = rival_names[page->page.selected];
        player_parse(span_of(rival), &app->settings.rival);
        app->services->remember(app->services->self, "rival", rival);
    }
    match_level_start(page->owner, MODE_DUEL);
}

static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = choose, .hint = "play", .hint_order = 1},
    PAGE_BACK_KEY,
};

void rival_page_open(const MenuOwner *owner)
{
    static const PageOps ops = {
        .title = "Rival", .keys = KEY_TABLE(keys), .describe = describe, .picture = paint_picture};
    RivalPage *page = page_open(owner->app, &ops, sizeof *page, COUNT_OF(rival_names));
    page->owner = owner;
    page->page.selected = row_of_rival(&owner->app->settings);
}
