/* The commands and options. One table of options feeds the command line, --help and the settings
 * file. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "app/settings.h"
#include "store/paths.h"
#include "term/terminal.h"

typedef enum {
    COMMAND_PLAY,
    COMMAND_CAMPAIGN,
    COMMAND_DUEL,
    COMMAND_DEMO,
    COMMAND_RESUME,
    COMMAND_SCORES,
    COMMAND_LEVELS,
    COMMAND_REPLAY,
    COMMAND_SIM,
    COMMAND_COUNT,
} Command;

typedef enum {
    OPTION_SIZE,
    OPTION_WRAP,
    OPTION_LEVEL,
    OPTION_SEED,
    OPTION_SPEED,
    OPTION_TICK,
    OPTION_SPEED_UP,
    OPTION_BONUS,
    OPTION_GRACE,
    OPTION_DAILY,
    OPTION_GHOST,
    OPTION_RIVAL,
    OPTION_RECORD,
    OPTION_THEME,
    OPTION_ASCII,
    OPTION_COLOR,
    OPTION_CHECK,
    OPTION_MOVES,
    OPTION_BOT,
    OPTION_RIVAL_BOT,
    OPTION_RIVAL_MOVES,
    OPTION_GAMES,
    OPTION_MAX_TICKS,
    OPTION_JSON,
    OPTION_TRACE,
    OPTION_SHOW_MOVES,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

/* A set of commands or of options. */
typedef uint32_t Set;
#define ONLY(member) ((Set)1 << (member))

enum { EVERY_COMMAND = ONLY(COMMAND_COUNT) - 1 };

typedef struct {
    const char *name;
    const char *value;   /* a word for it in --help; NULL for a switch, which `no-` turns off */
    const char *allowed; /* its values, for --help and for errors */
    const char *help;
    Set commands;
    Set conflicts; /* stated on one side only */
    bool is_setting;
} OptionSpec;

extern const OptionSpec option_specs[OPTION_COUNT];
extern const char *const command_names[COMMAND_COUNT];

typedef struct {
    Command command;
    const char *file; /* the argument of `replay` */
    Set given;        /* on the command line */
    Set negated;      /* of those, the ones typed with `no-` */

    Settings settings;
    TerminalOptions terminal;
    Path level, ghost, record; /* each empty if there is none */
    bool daily;

    Span scripts[SNAKE_MAX_PLAYERS];
    BotKind bots[SNAKE_MAX_PLAYERS];
    int games;
    uint64_t max_ticks;
    bool check, json, trace, show_moves, help, version;
} Options;

Options options_default(void);

static inline bool option_given(const Options *options, OptionId id)
{
    return (options->given & ONLY(id)) != 0;
}

/* Whether the option is given in a way that can rule others out, which --no-daily cannot. */
bool option_binds(const Options *options, OptionId id);

/* An option on the command line that rules this one out, or OPTION_COUNT. */
OptionId option_conflict(const Options *options, OptionId id);

/* Sets an option. A switch takes `yes` or `no`. The problem does not name the option. */
bool option_set(Options *options, OptionId id, Span value, Problem *problem);

/* The classic rules, on the level if one was asked for. */
bool options_rules(const Options *options, Rules *rules, Problem *problem);

#endif
