#include "support/rig.h"

#include "screens/game_view.h"
#include "screens/online/state.h"
#include "screens/play/panels.h"
#include "screens/play/view.h"
#include "support/runs.h"
#include "util/memory.h"
#include "util/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void hand_to_app(void *context, LinkEvent event)
{
    const Rig *rig = context;
    app_receive(rig->app, event, rig->station.net->now);
}

Rig *rig_new(void)
{
    Rig *rig = memory_require(calloc(1, sizeof *rig));
    memory_services_init(&rig->memory);
    station_init(&rig->station, &rig->net, hand_to_app, rig);
    rig->memory.services.transport = rig->station.transport;
    rig->settings = settings_default();
    rig->settings.smooth = false;
    rig->display = (Display){80, 24, GLYPHS_UNICODE, COLORS_256};
    rig->now = MILLISECONDS(5000);
    return rig;
}

void rig_close(Rig *rig)
{
    if (rig->app) {
        app_close(rig->app);
        rig->app = NULL;
    }
}

void rig_free(Rig *rig)
{
    rig_close(rig);
    memory_net_free(&rig->net);
    memory_services_free(&rig->memory);
    buffer_free(&rig->screen);
    free(rig);
}

/* What the loop does before it sleeps. */
static void show(Rig *rig)
{
    app_paint(rig->app);
    app_think(rig->app);
}

void rig_open(Rig *rig, Opening *opening)
{
    rig_close(rig);
    rig->app = app_new(&rig->memory.services, &rig->settings, rig->display, rig->now);
    opening_show(opening, rig->app);
    show(rig);
}

void rig_play(Rig *rig, Mode mode)
{
    rig_open(rig, &(Opening){.kind = OPEN_PLAN, .record = settings_plan(&rig->settings, mode)});
}

void rig_input(Rig *rig, Input input)
{
    app_input(rig->app, input, rig->now);
    app_advance(rig->app, rig->now);
    show(rig);
}

void rig_click(Rig *rig, SnakePoint place)
{
    rig_input(rig, (Input){INPUT_MOUSE, .mouse = {MOUSE_PRESS, .x = place.x, .y = place.y}});
    rig_input(rig, (Input){INPUT_MOUSE, .mouse = {MOUSE_RELEASE, .x = place.x, .y = place.y}});
}

void rig_click_on(Rig *rig, const char *text)
{
    rig_click(rig, rig_find(rig, text));
}

void rig_key(Rig *rig, Key key)
{
    rig_input(rig, (Input){.kind = INPUT_KEY, .key = key});
}

void rig_keys(Rig *rig, const char *keys)
{
    static const uint_least32_t arrows[] = U"↑→↓←";
    for (Span rest = span_of(keys); rest.length > 0;) {
        Key key = utf8_take(&rest);
        for (Key i = 0; i < SNAKE_DIRECTIONS; i++) {
            key = key == arrows[i] ? PRESS_UP + i : key;
        }
        rig_key(rig, key);
    }
}

static void select_row(Rig *rig, Span name)
{
    enum { MOST_ROWS = 100 };
    char row[100] = "";
    APPEND(row, "%s %.*s", rig->display.glyphs == GLYPHS_ASCII ? ">" : "▶", (int)name.length,
           name.start);
    for (int presses = 0; !strstr(rig_screen(rig), row); presses++) {
        if (presses == MOST_ROWS) {
            fprintf(stderr, "no row reads %s in\n%s", row, rig_screen(rig));
            abort();
        }
        rig_key(rig, PRESS_DOWN);
    }
}

void rig_select(Rig *rig, const char *name)
{
    static const char separator[] = " > ";
    for (const char *end = strstr(name, separator); end; end = strstr(name, separator)) {
        select_row(rig, (Span){name, (size_t)(end - name)});
        rig_key(rig, PRESS_ENTER);
        name = end + strlen(separator);
    }
    select_row(rig, span_of(name));
}

void rig_choose(Rig *rig, const char *name)
{
    rig_select(rig, name);
    rig_key(rig, PRESS_ENTER);
}

void rig_menu(Rig *rig, const char *item)
{
    rig_key(rig, 'm');
    rig_choose(rig, item);
}

void rig_step(Rig *rig)
{
    if (rig_is_idle(rig)) {
        abort();
    }
    const Time deadline = app_deadline(rig->app);
    rig->now = deadline > rig->now ? deadline : rig->now;
    rig->wakeups++;
    app_advance(rig->app, rig->now);
    show(rig);
}

void rig_wait(Rig *rig, int milliseconds)
{
    const Time end = rig->now + MILLISECONDS(milliseconds);
    while (app_deadline(rig->app) <= end) {
        rig_step(rig);
    }
    rig->now = end;
}

static bool game_goes_on(const Rig *rig)
{
    return !run_game_has_ended(rig_run(rig));
}

void rig_eat(Rig *rig, int eaten)
{
    while (game_goes_on(rig) && snake_board_eaten(rig_board(rig), 0) < eaten) {
        const uint64_t ticks = snake_board_ticks(rig_board(rig));
        rig_key(rig, PRESS_UP + (Key)way_to_food(rig_board(rig)));
        while (snake_board_ticks(rig_board(rig)) == ticks) {
            rig_step(rig);
        }
    }
}

void rig_crash(Rig *rig)
{
    rig_key(rig, PRESS_UP + (Key)way_to_crash(rig_board(rig)));
    while (game_goes_on(rig)) {
        rig_step(rig);
    }
}

bool rig_is_idle(const Rig *rig)
{
    return app_deadline(rig->app) == NEVER;
}

static PlayScreen *play_screen(const Rig *rig)
{
    return screen_find(rig->app, &play_screen_ops);
}

Scene rig_scene(const Rig *rig)
{
    return play_view_scene(play_screen(rig));
}

Layout rig_layout(const Rig *rig)
{
    return game_layout(rig->app, &play_screen(rig)->play);
}

Panel rig_panel(const Rig *rig)
{
    return play_panel(play_screen(rig));
}

Run *rig_run(const Rig *rig)
{
    const Online *online = screen_find(rig->app, &online_ops);
    if (online) {
        return match_has_board(online->match) ? &online->match->play.run : NULL;
    }
    return play_screen(rig) ? &play_screen(rig)->play.run : NULL;
}

const SnakeBoard *rig_board(const Rig *rig)
{
    return run_board(rig_run(rig));
}

Phase rig_phase(const Rig *rig)
{
    return play_screen(rig)->play.phase;
}

Roster *rig_roster(const Rig *rig)
{
    return &play_screen(rig)->roster;
}

const Playback *rig_ghost(const Rig *rig)
{
    return &play_screen(rig)->ghost;
}

const char *rig_table_name(const Rig *rig)
{
    return play_screen(rig)->placing.table.text;
}

int rig_rank(const Rig *rig)
{
    return play_screen(rig)->placing.rank;
}

int rig_best(const Rig *rig)
{
    return play_screen_best(play_screen(rig));
}

const Demo *rig_demo(const Rig *rig)
{
    return screen_find(rig->app, &demo_ops);
}

const Playback *rig_replay(const Rig *rig)
{
    const Replay *replay = screen_find(rig->app, &replay_ops);
    return &replay->playback;
}

Editor *rig_editor(const Rig *rig)
{
    return screen_find(rig->app, &editor_ops);
}

const char *canvas_as_text(const Canvas *canvas, Buffer *text)
{
    buffer_free(text);
    for (int y = 0; y < canvas->height; y++) {
        int end = canvas->width;
        while (end > 0 && canvas_get(canvas, end - 1, y).glyph == ' ') {
            end--;
        }
        for (int x = 0; x < end; x++) {
            char bytes[UTF8_MAX_BYTES + 1];
            utf8_encode(canvas_get(canvas, x, y).glyph, bytes);
            buffer_add(text, span_of(bytes));
        }
        buffer_add(text, span_of("\n"));
    }
    return text->text;
}

const char *rig_screen(Rig *rig)
{
    return canvas_as_text(app_paint(rig->app), &rig->screen);
}

SnakePoint rig_find(Rig *rig, const char *text)
{
    const char *screen = rig_screen(rig);
    const char *found = strstr(screen, text);
    if (!found) {
        fprintf(stderr, "%s is not in\n%s", text, screen);
        abort();
    }
    SnakePoint place = {0, 0};
    for (Span before = {screen, (size_t)(found - screen)}; before.length > 0;) {
        const uint32_t code = utf8_take(&before);
        place = code == '\n' ? (SnakePoint){0, place.y + 1}
                             : (SnakePoint){place.x + utf8_char_width(code), place.y};
    }
    return place;
}

Role rig_ink(Rig *rig, const char *text)
{
    const SnakePoint place = rig_find(rig, text);
    return canvas_get(&rig->app->canvas, place.x, place.y).ink;
}

int rig_count(Rig *rig, Role role)
{
    const Canvas *canvas = app_paint(rig->app);
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        count += canvas->cells[i].ink == role || canvas->cells[i].paper == role;
    }
    return count;
}
