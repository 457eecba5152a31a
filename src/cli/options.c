#include "cli/options.h"

#include "store/level_catalog.h"
#include "store/script.h"

#include <string.h>

enum { MAX_GAMES = 1000000000 };

enum {
    PLAY = ONLY(COMMAND_PLAY),
    CAMPAIGN = ONLY(COMMAND_CAMPAIGN),
    DUEL = ONLY(COMMAND_DUEL),
    DEMO = ONLY(COMMAND_DEMO),
    RESUME = ONLY(COMMAND_RESUME),
    SCORES = ONLY(COMMAND_SCORES),
    REPLAY = ONLY(COMMAND_REPLAY),
    SIM = ONLY(COMMAND_SIM),
    NEW_GAMES = PLAY | CAMPAIGN | DUEL | DEMO | SIM,

    SOLO_RULES = ONLY(OPTION_LEVEL) | ONLY(OPTION_BONUS) | ONLY(OPTION_GRACE),
    RULES = SOLO_RULES | ONLY(OPTION_SIZE) | ONLY(OPTION_WRAP) | ONLY(OPTION_SEED),
    PACE = ONLY(OPTION_SPEED) | ONLY(OPTION_TICK) | ONLY(OPTION_SPEED_UP),
};

const char *const command_names[COMMAND_COUNT] = {
    "play", "campaign", "duel", "demo", "resume", "scores", "levels", "replay", "sim",
};

/* clang-format off */
const OptionSpec option_specs[OPTION_COUNT] = {
    [OPTION_SIZE] = {"size", "WxH", "WxH or one number, each side 4 to 256",
        "the board, each side 4 to 256 (20x20)", PLAY | DUEL | DEMO | SIM, 0, true},
    [OPTION_WRAP] = {"wrap", NULL, NULL,
        "come back in at the opposite edge", PLAY | DUEL | DEMO | SIM, 0, true},
    [OPTION_LEVEL] = {"level", "LEVEL", "the name of a level or of a file",
        "a level, by name or as a file", PLAY | DEMO | SIM, ONLY(OPTION_SIZE), true},
    [OPTION_SEED] = {"seed", "N", "a number from 0 to 18446744073709551615",
        "the same seed gives the same food", NEW_GAMES, 0, true},
    [OPTION_SPEED] = {"speed", "1..9", "a number from 1 to 9",
        "from slow to fast (5)", NEW_GAMES, ONLY(OPTION_TICK), true},
    [OPTION_TICK] = {"tick", "MS", "a number of milliseconds from 10 to 2000",
        "milliseconds a move, 10 to 2000 (120)", NEW_GAMES, 0, true},
    [OPTION_SPEED_UP] = {"speed-up", NULL, NULL,
        "each food shortens the tick, down to half", PLAY | SIM, 0, true},
    [OPTION_BONUS] = {"bonus", NULL, NULL,
        "every fifth food brings a timed bonus", PLAY | CAMPAIGN | SIM, 0, true},
    [OPTION_GRACE] = {"grace", NULL, NULL,
        "a crash waits one tick for a saving key", PLAY | CAMPAIGN | SIM, 0, true},
    [OPTION_DAILY] = {"daily", NULL, NULL,
        "today's game, the same for everyone", PLAY, RULES | PACE | ONLY(OPTION_GHOST), true},
    [OPTION_GHOST] = {"ghost", "FILE", "the name of a file",
        "race the snake of a replay", PLAY, RULES, false},
    [OPTION_RIVAL] = {"rival", "WHO", "easy, normal, hard or human",
        "in a duel: easy, normal, hard or human", DUEL, 0, true},
    [OPTION_RECORD] = {"record", "FILE", "the name of a file",
        "write the game's replay there", PLAY | CAMPAIGN | DUEL | RESUME | SIM, 0, false},
    [OPTION_THEME] = {"theme", "NAME", "default, lcd or colorblind",
        "default, lcd or colorblind", EVERY_COMMAND, 0, true},
    [OPTION_ASCII] = {"ascii", NULL, NULL,
        "draw with ASCII only", EVERY_COMMAND, 0, true},
    [OPTION_COLOR] = {"color", "WHEN", "auto, always or never",
        "auto, always or never; auto honours NO_COLOR", EVERY_COMMAND, 0, true},
    [OPTION_CHECK] = {"check", NULL, NULL,
        "re-run a replay with no terminal", REPLAY, 0, false},
    [OPTION_MOVES] = {"moves", "SCRIPT", NULL,
        "U D L R turn, . goes on, U+L turns twice; - is stdin", SIM, ONLY(OPTION_BOT), false},
    [OPTION_BOT] = {"bot", "NAME", "autopilot, or in a duel random, greedy, easy, normal or hard",
        "autopilot, or a duel bot, steers snake 1", SIM, 0, false},
    [OPTION_RIVAL_BOT] = {"rival", "NAME", "random, greedy, easy, normal or hard",
        "a duel with random, greedy, easy, normal or hard", SIM, SOLO_RULES, false},
    [OPTION_RIVAL_MOVES] = {"rival-moves", "SCRIPT", NULL,
        "a duel with this script", SIM, SOLO_RULES | ONLY(OPTION_RIVAL_BOT), false},
    [OPTION_GAMES] = {"games", "N", "a number from 1 to 1000000000",
        "with --bot: N games, on seeds counting up", SIM, 0, false},
    [OPTION_MAX_TICKS] = {"max-ticks", "N", "a number from 0 to 18446744073709551615",
        "stop a game there", SIM, 0, false},
    [OPTION_JSON] = {"json", NULL, NULL,
        "a line of JSON for each game or score", SIM | REPLAY | SCORES, 0, false},
    [OPTION_TRACE] = {"trace", NULL, NULL,
        "a line of JSON for each tick", SIM, 0, false},
    [OPTION_SHOW_MOVES] = {"show-moves", NULL, NULL,
        "add each snake's moves, as a script", SIM | REPLAY, 0, false},
    [OPTION_HELP] = {"help", NULL, NULL, "show this help", EVERY_COMMAND, 0, false},
    [OPTION_VERSION] = {"version", NULL, NULL, "show the version", EVERY_COMMAND, 0, false},
};
/* clang-format on */

Options options_default(void)
{
    return (Options){.settings = settings_default(), .games = 1};
}

bool option_binds(const Options *options, OptionId id)
{
    return option_given(options, id) && (id != OPTION_DAILY || options->daily);
}

OptionId option_conflict(const Options *options, OptionId id)
{
    for (OptionId other = OPTION_SIZE; other < OPTION_COUNT; other++) {
        const bool clash = (option_specs[id].conflicts & ONLY(other)) ||
                           (option_specs[other].conflicts & ONLY(id));
        if (clash && option_binds(options, other)) {
            return other;
        }
    }
    return OPTION_COUNT;
}

static bool *switch_of(Options *options, OptionId id)
{
    Rules *rules = &options->settings.classic;
    bool *const switches[OPTION_COUNT] = {
        [OPTION_WRAP] = &rules->wrap,     [OPTION_SPEED_UP] = &rules->speed_up,
        [OPTION_BONUS] = &rules->bonus,   [OPTION_GRACE] = &rules->grace,
        [OPTION_DAILY] = &options->daily, [OPTION_ASCII] = &options->terminal.ascii,
        [OPTION_CHECK] = &options->check, [OPTION_JSON] = &options->json,
        [OPTION_TRACE] = &options->trace, [OPTION_SHOW_MOVES] = &options->show_moves,
        [OPTION_HELP] = &options->help,   [OPTION_VERSION] = &options->version,
    };
    return switches[id];
}

/* Whoever writes `-` means a standard stream, and would not thank us for a file of that name. */
static bool set_path(Path *path, Span value)
{
    if (value.length == 0 || value.length >= sizeof path->text || span_is(value, "-")) {
        return false;
    }
    memcpy(path->text, value.start, value.length);
    path->text[value.length] = '\0';
    return true;
}

static bool set_speed(Rules *rules, Span value)
{
    int speed = 0;
    if (span_to_int(value, MIN_SPEED, MAX_SPEED, &speed)) {
        rules->tick_ms = speed_to_tick(speed);
    }
    return speed != 0;
}

static bool set_seed(Settings *settings, Span value)
{
    const bool valid = span_to_u64(value, &settings->seed);
    settings->has_seed |= valid;
    return valid;
}

/* `color = no` is what people write in a file, so yes and no count as well. */
static bool set_color(ColorChoice *choice, Span value)
{
    static const char *const names[COLORS_CHOICES] = {"auto", "always", "never"};
    int index = span_find(value, names, COLORS_CHOICES);
    bool on = false;
    if (span_to_bool(value, &on)) {
        index = on ? COLORS_ALWAYS : COLORS_NEVER;
    }
    *choice = index >= 0 ? (ColorChoice)index : *choice;
    return index >= 0;
}

/* For the options whose value is one of a list of names. */
static bool set_choice(Options *options, OptionId id, Span value)
{
    Settings *settings = &options->settings;
    int index = -1;
    if (id == OPTION_THEME) {
        index = span_is(value, "colourblind") ? THEME_COLORBLIND
                                              : span_find(value, theme_names, THEME_COUNT);
        settings->theme = index >= 0 ? (Theme)index : settings->theme;
    } else if (id == OPTION_RIVAL) {
        index = span_find(value, rival_names, RIVAL_COUNT);
        settings->rival = index >= 0 ? (Rival)index : settings->rival;
    } else {
        index = span_find(value, bot_names, BOT_KINDS);
        options->bots[id == OPTION_RIVAL_BOT] = (BotKind)larger(index, 0);
        return index >= 0 && (id == OPTION_BOT || index != BOT_AUTOPILOT);
    }
    return index >= 0;
}

static bool set_value(Options *options, OptionId id, Span value)
{
    Settings *settings = &options->settings;
    switch (id) {
    case OPTION_SIZE:
        return rules_parse_size(&settings->classic, value);
    case OPTION_LEVEL:
        return set_path(&options->level, value);
    case OPTION_GHOST:
        return set_path(&options->ghost, value);
    case OPTION_RECORD:
        return set_path(&options->record, value);
    case OPTION_SEED:
        return set_seed(settings, value);
    case OPTION_SPEED:
        return set_speed(&settings->classic, value);
    case OPTION_TICK:
        return span_to_int(value, MIN_TICK_MS, MAX_TICK_MS, &settings->classic.tick_ms);
    case OPTION_COLOR:
        return set_color(&options->terminal.color, value);
    case OPTION_GAMES:
        return span_to_int(value, 1, MAX_GAMES, &options->games);
    case OPTION_MAX_TICKS:
        return span_to_u64(value, &options->max_ticks);
    case OPTION_THEME:
    case OPTION_RIVAL:
    case OPTION_BOT:
    case OPTION_RIVAL_BOT:
        return set_choice(options, id, value);
    default:
        return span_to_bool(value, switch_of(options, id));
    }
}

bool option_set(Options *options, OptionId id, Span value, Problem *problem)
{
    if (id == OPTION_MOVES || id == OPTION_RIVAL_MOVES) {
        options->scripts[id == OPTION_RIVAL_MOVES] = value;
        return span_is(value, "-") || script_check(value, problem);
    }
    const OptionSpec *spec = &option_specs[id];
    return set_value(options, id, value) ||
           problem_set(problem, "`%.*s` is not allowed: use %s", SPAN_QUOTE(value),
                       spec->value ? spec->allowed : "yes or no");
}

bool options_rules(const Options *options, Rules *rules, Problem *problem)
{
    *rules = options->settings.classic;
    if (!options->level.text[0]) {
        return true;
    }
    /* The settings file's wrap is for the open board: only a flag overrules a level. */
    Wrap wrap = WRAP_UNSAID;
    if (option_given(options, OPTION_WRAP)) {
        wrap = rules->wrap ? WRAP_ON : WRAP_OFF;
    }
    Level level;
    if (!level_catalog_load(options->level.text, wrap, &level, problem)) {
        return false;
    }
    rules_use_level(rules, &level);
    return true;
}
