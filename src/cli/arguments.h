/* The parser of the command line. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/options.h"

/* Reads the arguments that follow the program's name. `options` must hold the defaults. */
bool arguments_parse(int count, const char *const arguments[], Options *options, Problem *problem);

/* One option of the command line. */
typedef struct {
    const OptionSpec *spec;
    const char *word;    /* as it was typed, such as `--no-wrap` or `--size=8` */
    const char *value;   /* or NULL */
    bool value_is_apart; /* it is the next word */
} TypedOption;

/* Steps through the options that arguments_parse has accepted. `next` starts at 0. Returns false
 * after the last. */
bool arguments_next_option(const Options *options, int *next, TypedOption *typed);

#endif
