/* One function for each subcommand. Each returns the program's exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"
#include "cli/output.h"
#include "screens/app.h"

/* Runs `snake` itself, and every other command that takes over the terminal. `replay` is the record
 * to watch, or NULL. This function takes ownership of its contents. */
Status command_play(Options *options, Record *replay);

Status command_replay(Options *options);
Status command_serve(Options *options);
Status command_kiosk(const Options *options);
Status command_scores(const Options *options);
Status command_levels(void);
Status command_sim(const Options *options);
Status command_help(const Options *options);

#endif
