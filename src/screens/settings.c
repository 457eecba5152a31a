#include "screens/settings.h"

/* The theme `colorblind` may be spelt either way. */
static bool read_theme(const Field *field, Span text, void *theme)
{
    return choice_type.read(field, span_is(text, "colourblind") ? span_of("colorblind") : text,
                            theme);
}

static Phrase write_theme(const Field *field, const void *theme)
{
    return choice_type.write(field, theme);
}

static const FieldType theme_type = {read_theme, write_theme};

/* clang-format off */
const PreferenceSpec preference_specs[PREFERENCE_COUNT] = {
    [PREFERENCE_THEME] = {
        {"theme", "NAME", "the colours", FIELD(theme_type, Settings, theme), NAMES(theme_names)},
        .label = "Theme"},
    [PREFERENCE_SMOOTH] = {
        {"smooth", NULL, "snakes glide between ticks", FIELD(switch_type, Settings, smooth)},
        .label = "Smooth"},
    [PREFERENCE_EFFECTS] = {
        {"effects", NULL, "sparks, waves and flashes", FIELD(switch_type, Settings, effects)},
        .label = "Effects"},
    [PREFERENCE_EMOJI] = {
        {"emoji", NULL, "food is drawn as emoji", FIELD(switch_type, Settings, emoji)},
        .label = "Emoji"},
    [PREFERENCE_BELL] = {
        {"bell", NULL, "the bell rings on a meal and a crash", FIELD(switch_type, Settings, bell)},
        .label = "Bell"},
};
/* clang-format on */

Settings settings_default(void)
{
    Settings settings = {.smooth = true,
                         .effects = true,
                         .port = DEFAULT_PORT,
                         .rival = {.kind = PLAYER_BOT, .bot = BOT_NORMAL}};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        settings.rules[mode] = mode_default_rules(mode);
    }
    const Player bot = settings.rival;
    settings_seat_party(&settings, (Player[]){{.kind = PLAYER_HUMAN}, bot, bot, bot}, 4);
    return settings;
}

bool settings_choose(Settings *settings, Set modes, Rule rule, Span value)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!(modes & ONLY(mode)) || (mode_specs[mode].fixed & ONLY(rule))) {
            continue;
        }
        if (!rules_set(&settings->rules[mode], rule, value)) {
            return false;
        }
        settings->chosen[mode] |= ONLY(rule);
    }
    return true;
}

Set settings_followers(Rule rule)
{
    Set modes = 0;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!((mode_specs[mode].own | mode_specs[mode].fixed) & ONLY(rule))) {
            modes |= ONLY(mode);
        }
    }
    return modes;
}

/* Food wilts in a match but not for a lone snake, so with one key for both, a player who had once
 * changed it could never have the defaults again. */
const NarrowKey narrow_keys[NARROW_KEY_COUNT] = {
    {"lone-wilt", RULE_WILT, .is_for_matches = false},
    {"match-wilt", RULE_WILT, .is_for_matches = true},
};

Set narrow_key_modes(const NarrowKey *key)
{
    Set modes = 0;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (mode_specs[mode].has_rounds == key->is_for_matches) {
            modes |= ONLY(mode);
        }
    }
    return modes & settings_followers(key->rule);
}

SettingScope settings_scope(Mode mode, Rule rule)
{
    if (mode_specs[mode].own & ONLY(rule)) {
        return (SettingScope){ONLY(mode), NULL};
    }
    for (const NarrowKey *key = narrow_keys; key < narrow_keys + NARROW_KEY_COUNT; key++) {
        if (key->rule == rule && key->is_for_matches == mode_specs[mode].has_rounds) {
            return (SettingScope){narrow_key_modes(key), key->key};
        }
    }
    return (SettingScope){settings_followers(rule), rule_specs[rule].field.name};
}

void settings_seat_party(Settings *settings, const Player players[], int count)
{
    for (int snake = 0; snake < count; snake++) {
        settings->party[snake] = players[snake];
    }
    mode_set_party_size(&settings->rules[MODE_PARTY], count, settings->chosen[MODE_PARTY]);
}

Record settings_plan(const Settings *settings, Mode mode)
{
    Record plan = record_plan(mode, &settings->rules[mode]);
    if (mode_specs[mode].has_rounds) {
        level_choice_apply(&settings->match_level, &plan.games[0].rules);
    }
    const Player duel[] = {{.kind = PLAYER_HUMAN}, settings->rival};
    const Player *players = mode_seats_vary(&mode_specs[mode]) ? settings->party : duel;
    for (int snake = 0; snake < settings->rules[mode].snakes; snake++) {
        plan.players[snake] = players[snake];
    }
    return plan;
}
