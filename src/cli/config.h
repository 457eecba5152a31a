/* Reads the settings file. See docs/settings.md. */
#ifndef CLI_CONFIG_H
#define CLI_CONFIG_H

#include "cli/options.h"
#include "util/problem.h"

/* Applies each good line of a settings file, unless the command line overrules it. Each bad line
 * becomes a notice that names `path`. */
void config_apply(Span text, const char *path, Options *options, Notices *notices);

/* Reads and applies the player's settings file, if there is one. */
void config_load(Options *options, Notices *notices);

#endif
