/* One function for each subcommand. Each returns the program's exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"
#include "cli/report.h"

/* `snake` itself, and campaign, duel, demo and resume. */
Status command_play(Options *options);
Status command_replay(Options *options);
Status command_scores(Options *options);
Status command_levels(Options *options);
Status command_sim(Options *options);
Status command_help(void);
Status command_version(void);

/* Loads the replay that `snake replay` is about: the file named, or else the last game. */
bool replay_argument_load(const Options *options, Record *record, Problem *problem);

#endif
