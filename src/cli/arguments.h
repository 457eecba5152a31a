/* The command line. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/options.h"

/* Reads the arguments after the program's name into options that start as the defaults. */
bool arguments_parse(int count, const char *const arguments[], Options *options, Problem *problem);

#endif
