/* The commands and options. Their tables feed the command line, the settings file, --help, the man
 * page and the shells' completions. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "screens/settings.h"
#include "store/io/paths.h"
#include "term/terminal.h"

typedef enum {
    COMMAND_PLAY,
    COMMAND_CAMPAIGN,
    COMMAND_DUEL,
    COMMAND_PARTY,
    COMMAND_HOST,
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
    const ModeSpec *mode; /* whose rules it takes as options, or NULL */
    const char *argument; /* a word for what may follow it, or NULL */
    bool needs_argument;
} CommandSpec;

/* Each Rule is an option too, with the same number, and each Preference comes after those. */
typedef enum {
    OPTION_LEVEL = (int)RULE_COUNT + PREFERENCE_COUNT,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_GHOST,
    OPTION_RIVAL,
    OPTION_PARTY_PLAYER,
    OPTION_HOST_PLAYER,
    OPTION_PORT,
    OPTION_LISTEN,
    OPTION_CODE,
    OPTION_NAME,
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

typedef struct {
    Field field;
    Set commands;
    Set conflicts; /* stated on one side only */
    bool is_setting;
} OptionSpec;

typedef struct {
    Command command;
    bool names_command;
    const char *argument; /* or NULL */
    Set given;            /* on the command line */
    Set negated;          /* of those, the ones typed with `no-` */

    Settings settings;
    TerminalOptions terminal;
    Path level, ghost, record; /* each empty if there is none */
    bool daily;
    Invitation invitation; /* where to listen, or whom to call; and the code */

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

OptionSpec option_spec(Option option);

Options options_default(void);

static inline bool option_given(const Options *options, Option option)
{
    return (options->given & ONLY(option)) != 0;
}

/* Whether the option is given in a way that can rule others out, which --no-daily cannot. */
bool option_binds(const Options *options, Option option);

/* An option on the command line that rules this one out, or OPTION_COUNT. */
Option option_conflict(const Options *options, Option option);

/* Sets an option. A switch takes `yes` or `no`. The problem does not name the option. */
bool option_set(Options *options, Option option, Span value, Problem *problem);

/* Seats the party that --player names, if any. False if it cannot be played. */
bool options_seat_party(Options *options, Problem *problem);

/* Reads whom `join` is to call. False if that or the code is lacking. */
bool options_read_invitation(Options *options, Problem *problem);

/* Moves the rules to the level that was asked for, if any. A warning about it is a notice. */
bool options_use_level(const Options *options, Rules *rules, Notices *notices, Problem *problem);

/* arguments.c: reads what follows the program's name into options that start as the defaults. */
bool arguments_parse(int count, const char *const arguments[], Options *options, Problem *problem);

/* Such as `scores, replay or sim`. */
Phrase commands_list(Set commands);

#endif
