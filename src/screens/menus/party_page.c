/* Chooses who is in a party: a row for the number of snakes, and then one for each snake. */
#include "screens/menus/match_level_page.h"
#include "screens/menus/pages.h"
#include "screens/menus/preview.h"
#include "screens/page.h"

enum { ROW_SNAKES, ROW_FIRST_SNAKE };

typedef struct {
    Page page;
    const MenuOwner *owner;
} PartyPage;

static int count_snakes(const Settings *settings)
{
    return settings->rules[MODE_PARTY].snakes;
}

static int humans_before(const Settings *settings, int snake)
{
    int humans = 0;
    for (int i = 0; i < snake; i++) {
        if (settings->party[i].kind == PLAYER_HUMAN) {
            humans++;
        }
    }
    return humans;
}

static int count_humans(const Settings *settings)
{
    return humans_before(settings, count_snakes(settings));
}

static void change_count(Settings *settings, int step)
{
    const ModeSpec *mode = &mode_specs[MODE_PARTY];
    const int count = clamp(count_snakes(settings) + step, mode->fewest_snakes, mode->most_snakes);
    if (count > count_snakes(settings)) {
        settings->party[count - 1] = (Player){.kind = PLAYER_BOT, .bot = BOT_NORMAL};
    }
    settings_seat_party(settings, settings->party, count);
}

/* It steps over `human` if the keyboard already has as many people as it can take. */
static void change_player(Settings *settings, int snake, int step)
{
    Player *player = &settings->party[snake];
    const int count = COUNT_OF(party_names);
    int index = larger(span_find(span_of(player_name(*player)), party_names, count), 0);
    do {
        index = (index + step + count) % count;
        player_parse(span_of(party_names[index]), player);
    } while (count_humans(settings) > MAX_HUMANS);
}

static void change_row(void *self, Binding key)
{
    PartyPage *page = self;
    Settings *settings = &page->page.app->settings;
    const int step = key.action == ACTION_LEFT ? -1 : 1;
    if (page->page.selected == ROW_SNAKES) {
        change_count(settings, step);
        page_set_count(&page->page, ROW_FIRST_SNAKE + count_snakes(settings));
    } else {
        change_player(settings, page->page.selected - ROW_FIRST_SNAKE, step);
    }
}

static void start(void *self)
{
    const PartyPage *page = self;
    match_level_start(page->owner, MODE_PARTY);
}

static void describe_snake(const Settings *settings, int snake, ListRow *row)
{
    const Player player = settings->party[snake];
    label_set(&row->name, role_of_name(snake), "Snake %d", snake + 1);
    list_row_set_choice(row, ROLE_KEY, player_name(player));
    if (player.kind != PLAYER_HUMAN) {
        label_set(&row->about, ROLE_PLAIN, "%s", player_about(player));
    } else if (count_humans(settings) == 1) {
        label_set(&row->about, ROLE_PLAIN, "You");
    } else {
        const int at_keyboard = humans_before(settings, snake);
        label_set(&row->about, ROLE_PLAIN, "Steers with ");
        label_add(&row->about, ROLE_KEY, "%s",
                  keymap_steering(&settings->keymap, at_keyboard).text);
    }
}

static void describe(const void *self, int index, ListRow *row)
{
    const PartyPage *page = self;
    const Settings *settings = &page->page.app->settings;
    if (index == ROW_SNAKES) {
        Phrase count = {""};
        APPEND(count.text, "%d", count_snakes(settings));
        label_set(&row->name, ROLE_PLAIN, "Snakes");
        list_row_set_choice(row, ROLE_KEY, count.text);
        label_set(&row->about, ROLE_PLAIN, "Two can share this keyboard");
    } else {
        describe_snake(settings, index - ROW_FIRST_SNAKE, row);
    }
}

static void paint_picture(const void *self, Canvas *canvas, Rect area)
{
    const PartyPage *page = self;
    const App *app = page->page.app;
    const Preview party = {.rivals = count_snakes(&app->settings) - 1,
                           .level = &app->settings.match_level};
    preview_paint(app, party, canvas, area);
}

/* clang-format off */
static const KeyRow keys[] = {
    {{ACTION_CHOOSE, ACTION_GO}, .run = start, .hint = "play", .hint_order = 1},
    PAGE_BACK_KEY,
    {{ACTION_LEFT, ACTION_RIGHT}, .run_key = change_row,
        .hint = "change", .hint_order = 3, .hint_keys = "←→"},
};
/* clang-format on */

void party_page_open(const MenuOwner *owner)
{
    static const PageOps ops = {
        .title = "Party", .keys = KEY_TABLE(keys), .describe = describe, .picture = paint_picture};
    const int rows = ROW_FIRST_SNAKE + count_snakes(&owner->app->settings);
    PartyPage *page = page_open(owner->app, &ops, sizeof *page, rows);
    page->owner = owner;
}
