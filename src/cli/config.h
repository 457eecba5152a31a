/* The settings file. See docs/settings.md. */
#ifndef CLI_CONFIG_H
#define CLI_CONFIG_H

#include "cli/options.h"
#include "store/config_edit.h"
#include "util/problem.h"

/* Applies every good line that the command line does not overrule, and reports each bad one. */
void config_apply(Span text, const char *path, Options *options, Notices *notices);

/* The same for the player's file, if there is one. */
void config_load(Options *options, Notices *notices);

/* The edit that gives a setting a value, or with an empty one removes it. */
ConfigChange config_change(const char *option, const char *value);

/* Writes a setting to the player's file. */
bool config_remember(const char *option, const char *value, Problem *problem);

#endif
