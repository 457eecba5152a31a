#include "cli/options.h"

#include "game/maze/maze.h"
#include "store/levels/level_catalog.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)OPTION_COUNT <= SET_CAPACITY, "a Set must have a bit for every option");

enum { MAX_GAMES = 1000000000, DEFAULT_TIMEOUT_MS = 5000, MAX_TIMEOUT_MS = 86400000 };

const CommandSpec command_specs[COMMAND_COUNT] = {
    [COMMAND_PLAY] = {.name = "play",
                      .help = "play the classic game",
                      .mode = &mode_specs[MODE_CLASSIC]},
    [COMMAND_CAMPAIGN] = {.name = "campaign",
                          .help = "play through the built-in levels",
                          .mode = &mode_specs[MODE_CAMPAIGN]},
    [COMMAND_ENDLESS] = {.name = "endless",
                         .help = "play mazes and twists, one after another",
                         .mode = &mode_specs[MODE_ENDLESS]},
    [COMMAND_DUEL] = {.name = "duel",
                      .help = "play against the computer or a friend",
                      .mode = &mode_specs[MODE_DUEL]},
    [COMMAND_PARTY] = {.name = "party",
                       .help = "play with up to six snakes",
                       .mode = &mode_specs[MODE_PARTY]},
    [COMMAND_HOST] = {.name = "host",
                      .help = "open a party to friends at other terminals",
                      .mode = &mode_specs[MODE_PARTY]},
    [COMMAND_SERVE] = {.name = "serve",
                       .help = "keep a party open, with no terminal",
                       .mode = &mode_specs[MODE_PARTY]},
    [COMMAND_JOIN] = {.name = "join",
                      .help = "play in a friend's party",
                      .argument = "HOST[:PORT]",
                      .needs_argument = true},
    [COMMAND_DEMO] = {.name = "demo",
                      .help = "watch the autopilot",
                      .mode = &mode_specs[MODE_DEMO]},
    [COMMAND_RESUME] = {.name = "resume", .help = "go on with the game you left"},
    [COMMAND_SCORES] = {.name = "scores", .help = "list the best games"},
    [COMMAND_LEVELS] = {.name = "levels", .help = "list the levels"},
    [COMMAND_EDIT] = {.name = "edit", .help = "draw a level", .argument = "LEVEL"},
    [COMMAND_REPLAY] = {.name = "replay",
                        .help = "watch a recording, or the last game",
                        .argument = "FILE"},
    [COMMAND_SIM] = {.name = "sim",
                     .help = "run the rules with no terminal",
                     .mode = &mode_specs[MODE_CLASSIC]},
};

/* `-` is refused. Whoever writes it means a standard stream, and does not want a file of that
 * name. */
static bool read_path(const Field *field, Span text, void *member)
{
    (void)field;
    Path *path = member;
    if (text.length == 0 || text.length >= sizeof path->text || span_is(text, "-")) {
        return false;
    }
    memcpy(path->text, text.start, text.length);
    path->text[text.length] = '\0';
    return true;
}

static bool read_count(const Field *field, Span text, void *count)
{
    (void)field;
    return span_to_u64(text, count);
}

/* `color = no` is what people write in a file, so yes and no count as well. */
static bool read_color(const Field *field, Span text, void *choice)
{
    bool on = false;
    if (span_to_bool(text, &on)) {
        text = span_of(on ? "always" : "never");
    }
    return choice_type.read(field, text, choice);
}

/* Each option allows only some of the players, which its field names. */
static bool read_player(const Field *field, Span text, void *player)
{
    int unused = 0;
    return choice_type.read(field, text, &unused) && player_parse(text, player);
}

static bool read_code(const Field *field, Span text, void *code)
{
    (void)field;
    return code_parse(text, code);
}

static bool read_name(const Field *field, Span text, void *name)
{
    (void)field;
    return name_parse(text, name);
}

/* Reads an address with no port, because --port is an option of its own. */
static bool read_interface(const Field *field, Span text, void *address)
{
    (void)field;
    if (span_is(text, "all")) {
        text = span_of("all"); /* it may be typed in capitals, but is stored in small letters */
    }
    return address_parse_host(text, address);
}

const FieldType path_type = {.read = read_path};
static const FieldType count_type = {.read = read_count};
static const FieldType color_type = {.read = read_color};
static const FieldType player_type = {.read = read_player};
static const FieldType code_type = {.read = read_code};
static const FieldType name_type = {.read = read_name};
static const FieldType interface_type = {.read = read_interface};

static const char *const host_player_names[] = {"human", "guest",  "random", "greedy",
                                                "easy",  "normal", "hard"};
static const char *const serve_player_names[] = {"guest", "random", "greedy",
                                                 "easy",  "normal", "hard"};
static const char *const color_names[] = {"auto", "always", "never"};
static const char any_count[] = "a number from 0 to 18446744073709551615";
static const char any_file[] = "the name of a file";

/* Short names for sets of commands, to keep the table readable. */
enum {
    PLAY = ONLY(COMMAND_PLAY),
    CAMPAIGN = ONLY(COMMAND_CAMPAIGN),
    ENDLESS = ONLY(COMMAND_ENDLESS),
    DUEL = ONLY(COMMAND_DUEL),
    PARTY = ONLY(COMMAND_PARTY),
    HOST = ONLY(COMMAND_HOST),
    SERVE = ONLY(COMMAND_SERVE),
    JOIN = ONLY(COMMAND_JOIN),
    DEMO = ONLY(COMMAND_DEMO),
    RESUME = ONLY(COMMAND_RESUME),
    SCORES = ONLY(COMMAND_SCORES),
    EDIT = ONLY(COMMAND_EDIT),
    REPLAY = ONLY(COMMAND_REPLAY),
    SIM = ONLY(COMMAND_SIM),
    EVERY_COMMAND = ALL_BELOW(COMMAND_COUNT),
    ALL_BUT_SERVE = EVERY_COMMAND & ~SERVE, /* which has no screen */
};

#define SOLO_RULES (ONLY(RULE_BONUS) | ONLY(RULE_GRACE) | TWIST_RULES)
#define LEVEL_AND_SEED (ONLY(OPTION_LEVEL) | ONLY(OPTION_MAZE) | ONLY(OPTION_SEED))
#define SINGLE_SEAT_OPTIONS                                                                        \
    (ONLY(OPTION_MOVES) | ONLY(OPTION_BOT) | ONLY(OPTION_RIVAL_BOT) | ONLY(OPTION_RIVAL_MOVES))
#define IN(type, member) FIELD(type, Options, member)

/* Each row starts with a Field: the option's name, the placeholder for its value, its help, and
 * the member of Options that it is stored in. --player and the scripts are stored by option_apply
 * instead, as their values can also be commands and moves. */
/* clang-format off */
static const OptionSpec option_table[OPTION_COUNT] = {
    [OPTION_LEVEL] = {
        {"level", "LEVEL", "a level, by name or as a file",
         IN(path_type, level), .allowed = "the name of a level or of a file"},
        .commands = PLAY | DUEL | PARTY | HOST | SERVE | DEMO | SIM, .is_setting = true,
        .conflicts = {[FROM_RULES] = ONLY(RULE_SIZE)}},
    [OPTION_MAZE] = {
        {"maze", NULL, "a new maze for each game, made from its seed", IN(switch_type, maze)},
        .commands = PLAY | DUEL | PARTY | HOST | SERVE | DEMO | EDIT | SIM, .is_setting = true,
        .conflicts = {[FROM_RULES] = ONLY(RULE_WRAP), [FROM_OPTIONS] = ONLY(OPTION_LEVEL)}},
    [OPTION_SEED] = {
        {"seed", "N", "the same seed gives the same food",
         IN(count_type, settings.seed), .allowed = any_count},
        .commands = PLAY | CAMPAIGN | ENDLESS | DUEL | PARTY | HOST | SERVE | DEMO | EDIT | SIM,
        .is_setting = true},
    [OPTION_DAILY] = {
        {"daily", NULL, "today's game, the same for everyone", IN(switch_type, daily)},
        .commands = PLAY | ENDLESS, .is_setting = true,
        .conflicts = {[FROM_RULES] = EVERY_RULE,
                      [FROM_OPTIONS] = LEVEL_AND_SEED | ONLY(OPTION_GHOST)}},
    [OPTION_GHOST] = {
        {"ghost", "FILE", "race the snake of a replay", IN(path_type, ghost), .allowed = any_file},
        .commands = PLAY,
        .conflicts = {[FROM_RULES] = EVERY_RULE & ~PACE_RULES, [FROM_OPTIONS] = LEVEL_AND_SEED}},
    [OPTION_RIVAL] = {
        {"rival", "WHO", "the other snake", IN(player_type, settings.rival), NAMES(rival_names)},
        .commands = DUEL, .is_setting = true},
    [OPTION_PARTY_PLAYER] = {
        {"player", "WHO", "once for each snake, in order",
         IN(player_type, players), NAMES(party_names),
         .allowed = "human, random, greedy, easy, normal, hard or run=COMMAND"},
        .commands = PARTY},
    [OPTION_HOST_PLAYER] = {
        {"player", "WHO", "once for each snake, in order",
         IN(player_type, players), NAMES(host_player_names),
         .allowed = "human, guest, random, greedy, easy, normal, hard or run=COMMAND"},
        .commands = HOST},
    [OPTION_DEMO_PLAYER] = {
        {"player", "WHO", "who plays in the autopilot's place",
         IN(player_type, players), NAMES(bot_names),
         .allowed = "autopilot, random, greedy, easy, normal, hard or run=COMMAND"},
        .commands = DEMO},
    [OPTION_SERVE_PLAYER] = {
        {"player", "WHO", "once for each snake, in order",
         IN(player_type, players), NAMES(serve_player_names),
         .allowed = "guest, random, greedy, easy, normal, hard or run=COMMAND"},
        .commands = SERVE},
    [OPTION_PORT] = {
        {"port", "N", "the port (7625); 0 picks a free one",
         IN(number_type, settings.port), RANGE(0, MAX_PORT)},
        .commands = HOST | SERVE, .is_setting = true},
    [OPTION_LISTEN] = {
        {"listen", "ADDRESS", "listen there, or on all; by default loopback only",
         IN(interface_type, invitation.address),
         .allowed = "all, or an address of this machine with no port"},
        .commands = HOST | SERVE},
    [OPTION_CODE] = {
        {"code", "CODE", "what a guest must know; by default host makes one up",
         IN(code_type, invitation.code), .allowed = code_allowed},
        .commands = HOST | SERVE | JOIN},
    [OPTION_NAME] = {
        {"name", "NAME", "shown to the others; by default your login name",
         IN(name_type, settings.name), .allowed = name_allowed},
        .commands = HOST | SERVE | JOIN, .is_setting = true},
    [OPTION_WATCH] = {
        {"watch", NULL, "look on, and take no seat", IN(switch_type, watch)},
        .commands = JOIN},
    [OPTION_KIOSK] = {
        {"kiosk", NULL, "for strangers over SSH: this game, and nothing else",
         IN(switch_type, kiosk)},
        .commands = JOIN, .conflicts = {[FROM_OPTIONS] = ONLY(OPTION_RECORD)}},
    [OPTION_RECORD] = {
        {"record", "FILE", "write the game's replay there",
         IN(path_type, record), .allowed = any_file},
        .commands = PLAY | CAMPAIGN | ENDLESS | DUEL | PARTY | HOST | SERVE | JOIN | RESUME | SIM},
    [OPTION_ASCII] = {
        {"ascii", NULL, "draw with ASCII only", IN(switch_type, terminal.ascii)},
        .commands = ALL_BUT_SERVE, .is_setting = true},
    [OPTION_COLOR] = {
        {"color", "WHEN", "use colour; auto honours NO_COLOR",
         IN(color_type, terminal.color), NAMES(color_names)},
        .commands = ALL_BUT_SERVE, .is_setting = true},
    [OPTION_CHECK] = {
        {"check", NULL, "re-run a replay with no terminal", IN(switch_type, check)},
        .commands = REPLAY},
    [OPTION_PLAYER] = {
        {"player", "WHO", "once for each snake, in order",
         IN(player_type, players), NAMES(bot_names),
         .allowed = "autopilot, random, greedy, easy, normal, hard, moves=SCRIPT, run=COMMAND"},
        .commands = SIM, .conflicts = {[FROM_OPTIONS] = SINGLE_SEAT_OPTIONS}},
    [OPTION_MOVES] = {
        {"moves", "SCRIPT", "U D L R turn, . goes on, U+L turns twice; - is stdin",
         IN(player_type, players[0])},
        .commands = SIM, .conflicts = {[FROM_OPTIONS] = ONLY(OPTION_BOT)}},
    [OPTION_BOT] = {
        {"bot", "NAME", "a bot steers snake 1",
         IN(player_type, players[0]), NAMES(bot_names),
         .allowed = "autopilot, or in a duel random, greedy, easy, normal or hard"},
        .commands = SIM},
    [OPTION_RIVAL_BOT] = {
        {"rival", "NAME", "a duel with this bot",
         IN(player_type, players[1]), NAMES(bot_names), .low = BOT_RANDOM},
        .commands = SIM, .conflicts = {[FROM_RULES] = SOLO_RULES}},
    [OPTION_RIVAL_MOVES] = {
        {"rival-moves", "SCRIPT", "a duel with this script", IN(player_type, players[1])},
        .commands = SIM,
        .conflicts = {[FROM_RULES] = SOLO_RULES, [FROM_OPTIONS] = ONLY(OPTION_RIVAL_BOT)}},
    [OPTION_GAMES] = {
        {"games", "N", "so many games, on seeds counting up",
         IN(number_type, games), RANGE(1, MAX_GAMES)},
        .commands = SIM},
    [OPTION_MAX_TICKS] = {
        {"max-ticks", "N", "stop a game there", IN(count_type, max_ticks), .allowed = any_count},
        .commands = SIM},
    [OPTION_TIMEOUT] = {
        {"timeout", "MS", "how long a program may take to answer (5000)",
         IN(number_type, timeout_ms), RANGE(1, MAX_TIMEOUT_MS)},
        .commands = SIM},
    [OPTION_JSON] = {
        {"json", NULL, "a line of JSON for each game or score", IN(switch_type, json)},
        .commands = SIM | REPLAY | SCORES},
    [OPTION_TRACE] = {
        {"trace", NULL, "a line of JSON for each tick", IN(switch_type, trace)},
        .commands = SIM},
    [OPTION_SHOW_MOVES] = {
        {"show-moves", NULL, "add each snake's moves, as a script", IN(switch_type, show_moves)},
        .commands = SIM | REPLAY},
    [OPTION_HELP] = {
        {"help", NULL, "show the options of a command", IN(switch_type, help)},
        .commands = EVERY_COMMAND},
    [OPTION_VERSION] = {
        {"version", NULL, "show the version", IN(switch_type, version)},
        .commands = EVERY_COMMAND},
};
/* clang-format on */

Phrase commands_list(Set commands)
{
    if (commands == ALL_BUT_SERVE) {
        return (Phrase){"any command but serve"};
    }
    Phrase list = {""};
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (commands & ONLY(command)) {
            commands &= ~ONLY(command);
            const bool is_last = commands == 0;
            phrase_add_to_list(&list, command_specs[command].name, is_last);
        }
    }
    return list;
}

/* A rule is an option of every command whose mode does not fix it. */
static OptionSpec spec_of_rule(Rule rule)
{
    OptionSpec spec = {.field = rule_specs[rule].field,
                       .is_setting = true,
                       .source = FROM_RULES,
                       .row = (int)rule};
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const ModeSpec *mode = command_specs[command].mode;
        if (mode && !(mode->fixed & ONLY(rule))) {
            spec.commands |= ONLY(command);
        }
    }
    if (rule == RULE_SPEED) {
        spec.conflicts[FROM_RULES] = ONLY(RULE_TICK);
    }
    if (rule == RULE_SIZE) {
        spec.commands |= EDIT; /* for its maze */
    }
    return spec;
}

/* C cannot join three tables at compile time, so the first call does it. */
const OptionSpec *option_specs(void)
{
    static OptionSpec specs[SPEC_COUNT];
    static int count;
    if (count > 0) {
        return specs;
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        specs[count++] = spec_of_rule(rule);
    }
    for (int row = 0; row < PREFERENCE_COUNT; row++) {
        specs[count++] = (OptionSpec){
            .field = preference_specs[row].field,
            .commands = ALL_BUT_SERVE,
            .is_setting = true,
            .source = FROM_PREFERENCES,
            .row = row,
        };
    }
    for (int row = 0; row < OPTION_COUNT; row++) {
        OptionSpec spec = option_table[row];
        spec.source = FROM_OPTIONS;
        spec.row = row;
        specs[count++] = spec;
    }
    return specs;
}

bool option_is(const OptionSpec *spec, Option option)
{
    return spec->source == FROM_OPTIONS && spec->row == (int)option;
}

bool option_is_in(const Set set[SOURCE_COUNT], const OptionSpec *spec)
{
    return (set[spec->source] & ONLY(spec->row)) != 0;
}

Options options_default(void)
{
    return (Options){.settings = settings_default(), .games = 1, .timeout_ms = DEFAULT_TIMEOUT_MS};
}

bool option_given(const Options *options, Option option)
{
    return (options->given[FROM_OPTIONS] & ONLY(option)) != 0;
}

bool option_is_in_force(const Options *options, const OptionSpec *spec)
{
    const bool is_no_daily = option_is(spec, OPTION_DAILY) && !options->daily;
    const bool is_no_maze = option_is(spec, OPTION_MAZE) && !options->maze;
    return option_is_in(options->given, spec) && !is_no_daily && !is_no_maze;
}

const OptionSpec *option_conflict(const Options *options, const OptionSpec *spec)
{
    for (int i = 0; i < SPEC_COUNT; i++) {
        const OptionSpec *other = &option_specs()[i];
        const bool conflicts =
            option_is_in(spec->conflicts, other) || option_is_in(other->conflicts, spec);
        if (conflicts && option_is_in_force(options, other)) {
            return other;
        }
    }
    return NULL;
}

static bool refuse_value(const Field *field, Span value, Problem *problem)
{
    return problem_set(problem, "`%.*s` is not allowed: use %s", SPAN_QUOTE(value),
                       field_allowed(field).text);
}

static bool set_script(Player *player, Span script, Problem *problem)
{
    if (span_is(script, "-")) {
        *player = (Player){.kind = PLAYER_STREAM, .script = script};
        return true;
    }
    *player = (Player){.kind = PLAYER_SCRIPT, .script = script};
    return script_check(script, problem);
}

static bool add_player(Options *options, const Field *field, Span who, Problem *problem)
{
    if (options->player_count == SNAKE_MAX_SNAKES) {
        return problem_set(problem, "too many snakes: the limit is %d", SNAKE_MAX_SNAKES);
    }
    Player *player = &options->players[options->player_count++];
    if (options->command == COMMAND_SIM && span_take_prefix(&who, "moves=")) {
        return set_script(player, who, problem);
    }
    if (span_take_prefix(&who, "run=")) {
        *player = (Player){.kind = PLAYER_PROGRAM, .command = span_trim(who)};
        return player->command.length > 0 || problem_set(problem, "run= needs a command");
    }
    return read_player(field, who, player) || refuse_value(field, who, problem);
}

/* A rule on the command line holds for every mode. One in the settings file holds only for the
 * modes that take it from there. */
static bool apply_rule(Options *options, const OptionSpec *spec, Span value, Problem *problem)
{
    const Rule rule = (Rule)spec->row;
    const bool is_on_command_line = option_is_in(options->given, spec);
    const Set modes = is_on_command_line ? ALL_BELOW(MODE_COUNT) : settings_followers(rule);
    return settings_choose(&options->settings, modes, rule, value) ||
           refuse_value(&spec->field, value, problem);
}

bool option_apply(Options *options, const OptionSpec *spec, Span value, Problem *problem)
{
    const Field *field = &spec->field;
    if (spec->source == FROM_RULES) {
        return apply_rule(options, spec, value, problem);
    }
    if (spec->source == FROM_PREFERENCES) {
        return field_read(field, value, &options->settings) || refuse_value(field, value, problem);
    }
    switch (spec->row) {
    case OPTION_PLAYER:
    case OPTION_PARTY_PLAYER:
    case OPTION_HOST_PLAYER:
    case OPTION_SERVE_PLAYER:
        return add_player(options, field, value, problem);
    case OPTION_DEMO_PLAYER:
        if (options->player_count > 0) {
            return problem_set(problem, "a demo has one snake; `snake party` has more");
        }
        return add_player(options, field, value, problem);
    case OPTION_MOVES:
        return set_script(&options->players[0], value, problem);
    case OPTION_RIVAL_MOVES:
        return set_script(&options->players[1], value, problem);
    default:
        break;
    }
    if (!field_read(field, value, options)) {
        return refuse_value(field, value, problem);
    }
    if (spec->row == OPTION_SEED) {
        options->settings.has_seed = true;
    } else if (spec->row == OPTION_LEVEL && !option_given(options, OPTION_LEVEL)) {
        options->maze = false; /* in the settings file, the later of the two lines wins */
    }
    return true;
}

bool options_seat_party(Options *options, Problem *problem)
{
    int humans = 0;
    for (int snake = 0; snake < options->player_count; snake++) {
        if (options->players[snake].kind == PLAYER_HUMAN) {
            humans++;
        }
    }
    if (options->player_count == 1) {
        return problem_set(problem, "a party has 2 to %d snakes: give --player once for each",
                           SNAKE_MAX_SNAKES);
    }
    if (humans > MAX_HUMANS) {
        return problem_set(problem, "too many humans: this keyboard has keys for %d", MAX_HUMANS);
    }
    if (options->player_count > 0) {
        settings_seat_party(&options->settings, options->players, options->player_count);
    }
    Rules rules = options->settings.rules[MODE_PARTY];
    if (options->command == COMMAND_HOST && options->player_count == 0) {
        rules.snakes = 2; /* the board only has to hold the host and a first guest */
    }
    if (size_equal(rules.size, SIZE_FIT)) {
        return true; /* the size is not known until the terminal is open */
    }
    const char *reason = rules_check(&rules);
    return !reason || problem_set(problem, "%s", reason);
}

bool options_read_code_variable(Options *options, Problem *problem)
{
    const char *code = getenv("SNAKE_CODE");
    const bool takes_code = option_table[OPTION_CODE].commands & ONLY(options->command);
    if (!takes_code || option_given(options, OPTION_CODE) || !code || !code[0]) {
        return true;
    }
    /* The value is meant to be secret, so the message does not quote it. */
    return code_parse(span_trim(span_of(code)), &options->invitation.code) ||
           problem_set(problem, "SNAKE_CODE is not a code: use %s", code_allowed);
}

bool options_read_invitation(Options *options, Problem *problem)
{
    if (!options->argument || !options->invitation.code.text[0]) {
        return problem_set(problem, "join needs the line that the host's lobby shows: "
                                    "snake join HOST[:PORT] --code CODE");
    }
    options->invitation.intent = options->watch ? INTENT_WATCH : INTENT_PLAY;
    const Span address = span_of(options->argument);
    return address_parse(address, &options->invitation.address) ||
           problem_set(problem, "`%.*s` is not an address: use %s", SPAN_QUOTE(address),
                       address_allowed);
}

Size options_maze_size(const Options *options)
{
    const bool is_given = options->given[FROM_RULES] & ONLY(RULE_SIZE);
    return is_given ? options->settings.rules[MODE_CLASSIC].size : MAZE_SIZE;
}

bool options_check_maze(const Options *options, Problem *problem)
{
    if (!options->maze) {
        const bool describes_maze =
            options->given[FROM_RULES] || option_given(options, OPTION_SEED);
        return options->command != COMMAND_EDIT || !describes_maze ||
               problem_set(problem, "edit takes --size and --seed only with --maze");
    }
    const Size size = options_maze_size(options);
    if (size_equal(size, SIZE_FIT)) {
        return (ONLY(options->command) & (PLAY | DEMO)) ||
               problem_set(problem,
                           "--size: only play and demo fit a maze to the window: give WxH");
    }
    return smaller(size.width, size.height) >= MAZE_MIN_SIDE ||
           problem_set(problem, "--size: each side of a maze is %d or more", MAZE_MIN_SIDE);
}

bool options_use_level(const Options *options, Rules *rules, Notices *notices, Problem *problem)
{
    if (options->maze) {
        rules->maze = true;
        rules->size = options_maze_size(options);
        return options_check_maze(options, problem);
    }
    if (!options->level.text[0]) {
        return true;
    }
    /* The `wrap` of the settings file is for the open board. Only the command line can overrule
     * the edges of a level. */
    Wrap wrap = WRAP_UNSAID;
    if (options->given[FROM_RULES] & ONLY(RULE_WRAP)) {
        wrap = rules->wrap ? WRAP_ON : WRAP_OFF;
    }
    Level level;
    if (!level_catalog_load(options->level.text, wrap, &level, problem)) {
        return false;
    }
    if (problem->text[0]) {
        notices_add(notices, "%s", problem->text);
    }
    rules_use_level(rules, &level);
    const char *reason = rules_check(rules);
    return !reason || problem_set(problem, "%s: %s", options->level.text, reason);
}
