/* Changing one setting in the player's config file, and leaving the rest as they wrote it. */
#ifndef STORE_CONFIG_EDIT_H
#define STORE_CONFIG_EDIT_H

#include "util/buffer.h"
#include "util/problem.h"

enum { MAX_CONFIG_BYTES = 1 << 20 };

typedef struct {
    const char *key;
    const char *value; /* empty to remove the setting */
    char replaces[32]; /* another key for the same thing, whose lines must give way */
} ConfigChange;

/* Writes `text` with the change made. Comments, line ends and other lines stay. */
void config_edit(Span text, const ConfigChange *change, Buffer *edited);

/* Makes the change in the file, which is made if need be. */
bool config_edit_file(const char *path, const ConfigChange *change, Problem *problem);

#endif
