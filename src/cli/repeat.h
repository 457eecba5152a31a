/* The command that plays one game of a series again. */
#ifndef CLI_REPEAT_H
#define CLI_REPEAT_H

#include "cli/options.h"

/* Prints it as a line for a shell. `seating` gives the number of each snake's player, from 1. */
void repeat_print_command(const Options *options, uint64_t seed, const int seating[]);

#endif
