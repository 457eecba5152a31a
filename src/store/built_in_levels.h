/* The files of data/levels, which the build turns into C, in the order of the campaign. */
#ifndef STORE_BUILT_IN_LEVELS_H
#define STORE_BUILT_IN_LEVELS_H

typedef struct {
    const char *id;
    const char *text;
} BuiltInLevel;

extern const BuiltInLevel built_in_levels[];
extern const int built_in_level_count;

#endif
