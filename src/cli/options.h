/* The subcommands and their options. The command line, the settings file, --help, the man page and
 * the shells' completions all read these tables. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "screens/settings.h"
#include "store/io/paths.h"
#include "term/terminal.h"

typedef enum {
    COMMAND_PLAY,
    COMMAND_CAMPAIGN,
    COMMAND_ENDLESS,
    COMMAND_DUEL,
    COMMAND_PARTY,
    COMMAND_HOST,
    COMMAND_SERVE,
    COMMAND_JOIN,
    COMMAND_DEMO,
    COMMAND_RESUME,
    COMMAND_SCORES,
    COMMAND_LEVELS,
    COMMAND_EDIT,
    COMMAND_REPLAY,
    COMMAND_SIM,
    COMMAND_COUNT,
} Command;

typedef struct {
    const char *name;
    const char *help;
    const ModeSpec *mode; /* the mode whose rules it takes as options, or NULL */
    const char *argument; /* the placeholder for its argument in the help, or NULL */
    bool needs_argument;
} CommandSpec;

/* The options that are neither a Rule nor a Preference. Those two have tables of their own, which
 * the menus share. */
typedef enum {
    OPTION_LEVEL,
    OPTION_MAZE,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_GHOST,
    OPTION_RIVAL,
    OPTION_PARTY_PLAYER,
    OPTION_HOST_PLAYER,
    OPTION_DEMO_PLAYER,
    OPTION_SERVE_PLAYER,
    OPTION_PORT,
    OPTION_LISTEN,
    OPTION_CODE,
    OPTION_NAME,
    OPTION_WATCH,
    OPTION_KIOSK,
    OPTION_RECORD,
    OPTION_ASCII,
    OPTION_COLOR,
    OPTION_CHECK,
    OPTION_PLAYER,
    OPTION_MOVES,
    OPTION_BOT,
    OPTION_RIVAL_BOT,
    OPTION_RIVAL_MOVES,
    OPTION_GAMES,
    OPTION_MAX_TICKS,
    OPTION_TIMEOUT,
    OPTION_JSON,
    OPTION_TRACE,
    OPTION_SHOW_MOVES,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} Option;

/* The table that an option comes from. A set of options is an array with one Set for each table. */
typedef enum { FROM_RULES, FROM_PREFERENCES, FROM_OPTIONS, SOURCE_COUNT } OptionSource;

/* Anything that can be given as --NAME. */
typedef struct {
    Field field;
    Set commands;                /* those that take it */
    Set conflicts[SOURCE_COUNT]; /* what it rules out; only one of a pair lists the other */
    bool is_setting;             /* it may also stand in the settings file */
    OptionSource source;
    int row; /* in the table that it comes from, so a Rule, a Preference or an Option */
} OptionSpec;

enum { SPEC_COUNT = (int)RULE_COUNT + (int)PREFERENCE_COUNT + (int)OPTION_COUNT };

/* What the command line and the settings file have chosen. */
typedef struct {
    Command command;
    bool names_command;       /* false for a bare `snake`, which plays */
    const char *argument;     /* or NULL */
    Set given[SOURCE_COUNT];  /* the options on the command line */
    const char *const *words; /* of the command line, after the program's name */
    int word_count;

    Settings settings;
    TerminalOptions terminal;
    Path level, ghost, record; /* each empty if there is none */
    bool maze, daily, watch;
    bool kiosk;
    Invitation invitation; /* the code, and the address to listen on or to connect to */

    Player players[SNAKE_MAX_SNAKES];
    int player_count; /* how many times --player is given */
    int games;
    int timeout_ms;
    uint64_t max_ticks;
    bool check, json, trace, show_moves, help, version;
} Options;

extern const CommandSpec command_specs[COMMAND_COUNT];

/* The type of the options that name a file. */
extern const FieldType path_type;

/* Lists the names of some commands, as in `scores, replay or sim`. */
Phrase commands_list(Set commands);

/* Returns an array of all SPEC_COUNT options, in the order of --help. */
const OptionSpec *option_specs(void);

/* Whether the spec is that of this Option. */
bool option_is(const OptionSpec *spec, Option option);

bool option_is_in(const Set set[SOURCE_COUNT], const OptionSpec *spec);

Options options_default(void);

/* Whether the option is on the command line. */
bool option_given(const Options *options, Option option);

/* Whether the option is on the command line, and so rules out those that it conflicts with.
 * --no-daily and --no-maze are the exceptions, because they rule out nothing. */
bool option_is_in_force(const Options *options, const OptionSpec *spec);

/* Returns an option on the command line that conflicts with this one, or NULL. */
const OptionSpec *option_conflict(const Options *options, const OptionSpec *spec);

/* Stores an option's value. A switch takes `yes` or `no`. The problem does not name the option. */
bool option_apply(Options *options, const OptionSpec *spec, Span value, Problem *problem);

/* Seats the party that --player names, if any. False if that party cannot be played. */
bool options_seat_party(Options *options, Problem *problem);

/* Takes the code from SNAKE_CODE, if the command has a use for one and --code is not given. */
bool options_read_code_variable(Options *options, Problem *problem);

/* Reads the address that `join` connects to. False if it is invalid or there is no code. */
bool options_read_invitation(Options *options, Problem *problem);

/* The size of a maze. The `size` of the settings file is for the open board, and does not count. */
Size options_maze_size(const Options *options);

/* False if a maze is asked for at a size that it cannot have, or `edit` has options for none. */
bool options_check_maze(const Options *options, Problem *problem);

/* Puts the level or the maze that was asked for, if any, into the rules. A warning about it is a
 * notice. */
bool options_use_level(const Options *options, Rules *rules, Notices *notices, Problem *problem);

#endif
