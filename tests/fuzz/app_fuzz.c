/* The screens under any keys, window sizes and times. Three bytes choose how the app opens, and
 * each byte after them is an event. The host in memory checks every run that it is handed. */
#include "fuzz/fuzz.h"
#include "support/rig.h"
#include "support/runs.h"

enum { OPENING_BYTES = 3, MOST_EVENTS = 150 };

static bool bit(uint8_t byte, int index)
{
    return (byte >> index) & 1;
}

static Opening opening_for(const Rig *rig, uint8_t byte)
{
    static const Mode modes[] = {MODE_CLASSIC, MODE_DAILY, MODE_CAMPAIGN, MODE_DUEL};
    switch (byte / 4 % 5) {
    case 0:
        return (Opening){OPEN_PLAN, .record = settings_plan(&rig->settings, modes[byte % 4])};
    case 1:
        return (Opening){OPEN_PLAN, plan_of(MODE_CLASSIC, 0), .ghost = finished_record(2)};
    case 2:
        return (Opening){OPEN_SAVE, .record = unfinished_record(2)};
    case 3:
        return (Opening){OPEN_REPLAY, .record = finished_record(2)};
    default:
        return (Opening){OPEN_DEMO, .record = settings_plan(&rig->settings, MODE_DEMO)};
    }
}

static void open_app(Rig *rig, const uint8_t bytes[OPENING_BYTES])
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Rules *rules = &rig->settings.rules[mode];
        rules->size = (Size){SNAKE_MIN_SIDE + bytes[0] % 8, SNAKE_MIN_SIDE + bytes[0] / 8 % 4};
        rules->wrap = bit(bytes[0], 5);
        rules->bonus = bit(bytes[0], 6);
        rules->grace = rules->speed_up = bit(bytes[0], 7);
    }
    rig->display = (Display){44, 14, bit(bytes[1], 0) ? GLYPHS_UNICODE : GLYPHS_ASCII,
                             bit(bytes[1], 1) ? COLORS_256 : COLORS_NONE};
    rig->settings.theme = (Theme)(bytes[1] / 4 % THEME_COUNT);
    player_parse(span_of(bit(bytes[1], 6) ? "human" : "easy"), &rig->settings.rival);
    if (bit(bytes[1], 7)) {
        notices_add(&rig->memory.notices, "config:1: `größe` is not a setting, nor is `大きさ`");
    }

    Opening opening = opening_for(rig, bytes[2]);
    rig_open(rig, &opening);
}

/* Random keys would seldom score. */
static void head_for_food(Rig *rig)
{
    if (rig->app->play.run.game) {
        rig_key(rig, PRESS_UP + (Key)way_to_food(rig_board(rig)));
    }
}

/* The two high bits say what kind of event it is. */
static void apply(Rig *rig, uint8_t event)
{
    static const uint_least32_t keys[] = U"wasdhjkl \n\x1Bprctm+-v?q\té";
    const int value = event % 64;
    if (event < 64) {
        const int index = value % (COUNT_OF(keys) - 1 + SNAKE_DIRECTIONS);
        rig_key(rig,
                index < SNAKE_DIRECTIONS ? PRESS_UP + (Key)index : keys[index - SNAKE_DIRECTIONS]);
    } else if (event < 128) {
        for (int steps = value % 8; steps >= 0 && !rig_is_idle(rig); steps--) {
            if (value >= 8) {
                head_for_food(rig);
            }
            if (!rig_is_idle(rig)) {
                rig_step(rig);
            }
        }
    } else if (event < 192) {
        rig->now += MILLISECONDS(value * value); /* a stall, with no deadline met on the way */
        app_advance(rig->app, rig->now);
    } else if (value == 0) {
        app_interrupt(rig->app, rig->now);
    } else {
        static const int sides[] = {0, 2, 5, 9, 14, 22, 30, 45};
        app_resize(rig->app, 2 * sides[value % 8], sides[value / 8] * 2 / 3, rig->now);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < OPENING_BYTES) {
        return 0;
    }
    Rig *rig = rig_new();
    open_app(rig, data);
    for (size_t i = OPENING_BYTES; i < size && i < MOST_EVENTS; i++) {
        apply(rig, data[i]);
        rig_screen(rig);
    }
    rig_free(rig);
    return 0;
}
