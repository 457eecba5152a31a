/* The screens under any input, window sizes and times. The first bytes choose how the app opens,
 * and the rest are events. The services in memory check every run and level that they are handed.
 */
#include "fuzz/fuzz.h"
#include "store/levels/level_catalog.h"
#include "store/replays/replay_format.h"
#include "support/rig.h"
#include "support/runs.h"
#include "util/memory.h"

enum { MOST_BYTES = 150 };

/* A byte below these is that key, so a case can be read as what was typed. The low four bits of
 * any other say which of its kind it is. */
typedef enum {
    EVENT_SPECIAL_KEY = 0x80,
    EVENT_WAIT = 0x90,
    EVENT_HUNT = 0xA0,
    EVENT_STALL = 0xB0,
    EVENT_MOUSE = 0xC0, /* then a column and a row */
    EVENT_PASTE = 0xD0, /* then a key */
    EVENT_RESIZE = 0xE0,
    EVENT_MISHAP = 0xF0,
} EventKind;

/* The other end of an online game, on the same net in memory, or NULL. */
static Rig *peer;

/* Past the end there are zeros. */
static int take_byte(Span *bytes)
{
    if (bytes->length == 0) {
        return 0;
    }
    bytes->length--;
    return (uint8_t)*bytes->start++;
}

/* Takes one of `count` choices from a number, and leaves the rest for the next. */
static int pick(int *number, int count)
{
    const int choice = *number % count;
    *number /= count;
    return choice;
}

static Size window_of(int index)
{
    static const Size windows[16] = {{44, 14}, {80, 24}, {30, 12}, {20, 9},  {60, 18}, {0, 0},
                                     {4, 3},   {10, 6},  {14, 8},  {24, 24}, {90, 5},  {5, 30},
                                     {36, 10}, {50, 16}, {28, 20}, {110, 34}};
    return windows[index];
}

static void choose_rules(Settings *settings, int sizes, int switches)
{
    Rules rules = rules_standard();
    rules.size.width = SNAKE_MIN_SIDE + pick(&sizes, 8);
    rules.size.height = SNAKE_MIN_SIDE + pick(&sizes, 4);
    const int variant = pick(&sizes, 8);
    rules.size = variant == 7 ? SIZE_FIT : rules.size;
    rules.rocks = variant == 6;
    rules.poison = variant == 6;
    rules.mice = variant == 6;
    rules.wrap = pick(&switches, 2);
    rules.bonus = pick(&switches, 2);
    rules.grace = pick(&switches, 2);
    rules.speed_up = pick(&switches, 2);
    rules.wilt = pick(&switches, 2);
    rules.food = 1 + pick(&switches, 8);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        rules.snakes = settings->rules[mode].snakes;
        settings->rules[mode] = rules;
    }
}

static void choose_players(Settings *settings, int choices)
{
    static const Player players[] = {{PLAYER_BOT, .bot = BOT_EASY},
                                     {.kind = PLAYER_HUMAN},
                                     {PLAYER_BOT, .bot = BOT_GREEDY},
                                     {PLAYER_BOT, .bot = BOT_RANDOM}};
    const Player second = players[pick(&choices, COUNT_OF(players))];
    settings->rival = second.kind == PLAYER_HUMAN ? second : players[0];
    Player party[SNAKE_MAX_SNAKES] = {players[1 + pick(&choices, 2)], second};
    for (int snake = 2; snake < SNAKE_MAX_SNAKES; snake++) {
        party[snake] = players[2 + snake % 2];
    }
    settings->chosen[MODE_PARTY] = pick(&choices, 2) ? 0 : EVERY_RULE;
    settings_seat_party(settings, party, 2 + pick(&choices, SNAKE_MAX_SNAKES - 1));
}

static void choose_look(Rig *rig, int look, int window)
{
    rig->display.glyphs = (GlyphSet)pick(&look, GLYPHS_UNICODE + 1);
    rig->display.colors = (ColorDepth)pick(&look, COLORS_256 + 1);
    rig->settings.theme = (Theme)pick(&look, THEME_COUNT);
    rig->settings.smooth = pick(&look, 2);
    rig->settings.emoji = pick(&look, 2);

    const Size size = window_of(pick(&window, 16));
    rig->display.width = size.width;
    rig->display.height = size.height;
    if (pick(&window, 2)) {
        notices_add(&rig->memory.notices, "config:1: `größe` is not a setting, nor is `大きさ`");
    }
}

/* Parsing the levels anew for each input would take a quarter of the time. */
static void load_stage_once(int stage, Level *level)
{
    static Level *stages;
    if (!stages) {
        const Campaign campaign = level_catalog_campaign();
        stages = memory_require(calloc((size_t)campaign.stages, sizeof *stages));
        for (int i = 0; i < campaign.stages; i++) {
            campaign.load(i + 1, &stages[i]);
        }
    }
    *level = stages[stage - 1];
}

/* This too is made only once, and kept as text. */
static Record past_game(bool is_finished)
{
    static Buffer texts[2];
    Record record;
    if (texts[is_finished].length == 0) {
        record = is_finished ? finished_record(2) : unfinished_record(2);
        replay_format(&record, &texts[is_finished]);
        record_free(&record);
    }
    REQUIRE(replay_parse(buffer_span(&texts[is_finished]), &record, &(Problem){0}));
    return record;
}

/* Gives the Scores and Continue pages something to list. */
static void add_past_games(const Services *services)
{
    Record finished = past_game(true);
    Record unfinished = past_game(false);
    services->add_score(services->self, &finished, &(Problem){0});
    services->write_save(services->self, &unfinished, false, &(Problem){0});
    services->release_save(services->self, false);
    services->add_progress(services->self, &(Progress){.reached = services->campaign.stages});
    record_free(&finished);
    record_free(&unfinished);
}

static Opening online_opening(bool hosts)
{
    return (Opening){
        hosts ? OPEN_HOST : OPEN_JOIN,
        .lobby.invitation = {.address = {.host = "den", .port = DEFAULT_PORT}, .code = {"k"}}};
}

static Opening opening_for(const Rig *rig, int choice)
{
    const Campaign *campaign = &rig->memory.services.campaign;
    Opening opening = {OPEN_EDITOR, .level.level = level_blank()};
    switch (pick(&choice, 8)) {
    case 0:
        return (Opening){OPEN_PLAN, plan_of(MODE_CLASSIC, 0), .ghost = past_game(true)};
    case 1:
        return (Opening){OPEN_SAVE, .save.record = past_game(false)};
    case 2:
        return (Opening){OPEN_REPLAY, .record = past_game(true)};
    case 3:
        return (Opening){OPEN_DEMO, .record = settings_plan(&rig->settings, MODE_DEMO)};
    case 4:
        if (choice >= 1 && choice <= campaign->stages) {
            campaign->load(choice, &opening.level.level);
        }
        return opening;
    case 5:
        return online_opening(choice % 2 == 0);
    default:
        return (Opening){OPEN_PLAN,
                         .record = settings_plan(&rig->settings, (Mode)(choice % MODE_DEMO))};
    }
}

static void send(Rig *rig, Input input)
{
    app_input(rig->app, input, rig->now);
    app_advance(rig->app, rig->now);
}

static void press(Rig *rig, Key key)
{
    send(rig, (Input){.kind = INPUT_KEY, .key = key});
}

static void open_peer(Rig *rig, bool hosts)
{
    Opening opening = online_opening(hosts);
    peer = rig_new();
    peer->station.net = &rig->net;
    peer->app = app_new(&peer->memory.services, &rig->settings, peer->display, rig->now);
    opening_show(&opening, peer->app);
}

static void open_app(Rig *rig, Span *bytes)
{
    rig->memory.services.campaign.load = load_stage_once;
    const int opens_on = take_byte(bytes);
    int company = take_byte(bytes);
    const int sizes = take_byte(bytes);
    choose_rules(&rig->settings, sizes, take_byte(bytes));
    const int look = take_byte(bytes);
    choose_look(rig, look, take_byte(bytes));
    if (pick(&company, 3) == 2) {
        add_past_games(&rig->memory.services);
    }
    choose_players(&rig->settings, company);
    Opening opening = opening_for(rig, opens_on);
    rig->net.now = rig->now;
    if (opening.kind == OPEN_JOIN) {
        open_peer(rig, true);
    }
    rig->app = app_new(&rig->memory.services, &rig->settings, rig->display, rig->now);
    opening_show(&opening, rig->app);
    if (opening.kind == OPEN_HOST) {
        open_peer(rig, false);
    }
}

/* What the loop does before it sleeps. A frame that is left out starts no animation. */
static void show(Rig *rig, bool is_watched)
{
    if (peer) {
        peer->now = rig->now;
        peer->app->next_frame = NEVER;
        app_advance(peer->app, peer->now);
    }
    memory_net_advance(&rig->net, rig->now);
    rig->app->next_frame = NEVER;
    if (is_watched) {
        app_paint(rig->app);
    }
    app_think(rig->app);
}

static Key key_of(int byte)
{
    static const Key special[16] = {
        PRESS_UP,     PRESS_RIGHT,           PRESS_DOWN,     PRESS_LEFT, PRESS_HOME, PRESS_END,
        PRESS_DELETE, PRESS_OTHER,           U'é',           U'大',      U'ц',       U'Σ',
        U'🐍',         0x301 /* an accent */, 0x9B /* CSI */, 0x202E /* right to left */};
    return byte < EVENT_SPECIAL_KEY ? (Key)byte : special[byte % 16];
}

/* Random keys would seldom score, so a hunt heads for the food before each deadline. */
static void meet_deadlines(Rig *rig, int count, bool hunts, bool is_watched)
{
    for (; count > 0; count--) {
        if (hunts && rig_run(rig)) {
            press(rig, PRESS_UP + (Key)way_to_food(rig_board(rig)));
        }
        const Time deadline =
            earlier(app_deadline(rig->app), peer ? app_deadline(peer->app) : NEVER);
        if (deadline == NEVER) {
            return;
        }
        rig->now = later(rig->now, deadline);
        app_advance(rig->app, rig->now);
        show(rig, is_watched && count > 1);
    }
}

static void move_mouse(Rig *rig, int which, Span *bytes)
{
    const Canvas *canvas = &rig->app->canvas;
    Mouse mouse = {.move = (MouseMove)pick(&which, MOUSE_RELEASE + 1)};
    mouse.is_right = pick(&which, 2);
    if (pick(&which, 3) == 2) {
        mouse = (Mouse){.move = mouse.is_right ? MOUSE_WHEEL_DOWN : MOUSE_WHEEL_UP};
    }
    mouse.x = take_byte(bytes) % (canvas->width + 4) - 2;
    mouse.y = take_byte(bytes) % (canvas->height + 4) - 2;
    send(rig, (Input){.kind = INPUT_MOUSE, .mouse = mouse});
}

static void suffer_mishap(Rig *rig, int which)
{
    switch (which % 8) {
    case 0:
        send(rig, (Input){.kind = INPUT_FOCUS_LOST});
        break;
    case 1:
        send(rig, (Input){.kind = INPUT_FOCUS_GAINED});
        break;
    case 2:
        app_interrupt(rig->app, rig->now);
        break;
    case 3:
        rig->memory.is_full = !rig->memory.is_full;
        break;
    case 4:
        rig->memory.name_is_taken = !rig->memory.name_is_taken;
        break;
    case 5:
        station_cut(&rig->station);
        break;
    default:
        if (peer) {
            press(peer, which % 8 == 6 ? ' ' : 'q');
        }
    }
}

static void apply_event(Rig *rig, Span *bytes)
{
    const int byte = take_byte(bytes);
    const int which = byte % 16;
    switch ((EventKind)(byte - which)) {
    case EVENT_WAIT:
    case EVENT_HUNT:
        meet_deadlines(rig, 1 + which, byte >= EVENT_HUNT, bytes->length == 0);
        break;
    case EVENT_STALL: /* no deadline is met on the way */
        rig->now += MILLISECONDS(1 + which * which * which);
        app_advance(rig->app, rig->now);
        break;
    case EVENT_MOUSE:
        move_mouse(rig, which, bytes);
        break;
    case EVENT_PASTE:
        send(rig, (Input){.kind = INPUT_TEXT, .key = key_of(take_byte(bytes))});
        break;
    case EVENT_RESIZE:
        app_resize(rig->app, window_of(which).width, window_of(which).height, rig->now);
        break;
    case EVENT_MISHAP:
        suffer_mishap(rig, which);
        break;
    default:
        press(rig, key_of(byte));
    }
}

/* To paint every frame would cost more than all the rest. So an input paints each screen that it
 * opens, and the frames of its last event. Any earlier event is the last of a shorter input. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span bytes = {(const char *)data, size < MOST_BYTES ? size : MOST_BYTES};
    Rig *rig = rig_new();
    open_app(rig, &bytes);
    show(rig, bytes.length == 0);
    while (bytes.length > 0 && !app_is_done(rig->app)) {
        const int screens = rig->app->stack_size;
        apply_event(rig, &bytes);
        show(rig, bytes.length == 0 || rig->app->stack_size > screens);
    }
    rig_close(rig);
    if (peer) {
        rig_free(peer);
        peer = NULL;
    }
    rig_free(rig);
    return 0;
}
