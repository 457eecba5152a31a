/* The parser of the command line. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/options.h"

/* Reads the arguments that follow the program's name. `options` must hold the defaults. */
bool arguments_parse(int count, const char *const arguments[], Options *options, Problem *problem);

#endif
