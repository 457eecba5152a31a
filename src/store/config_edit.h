/* Changes settings in the player's settings file, and leaves the rest as they wrote it. */
#ifndef STORE_CONFIG_EDIT_H
#define STORE_CONFIG_EDIT_H

#include "util/buffer.h"
#include "util/problem.h"

enum { MAX_CONFIG_BYTES = 1 << 20 };

typedef struct {
    const char *key;
    const char *value; /* empty to remove the setting */
    char replaces[32]; /* another key for the same setting, whose lines are replaced too */
} ConfigChange;

/* Adds a copy of `text` to `edited`, with the change made. Comments, line ends and other lines
 * stay. */
void config_edit(Span text, const ConfigChange *change, Buffer *edited);

/* Makes the changes in a file, in one write. A file that does not exist is created. */
bool config_edit_file(const char *path, const ConfigChange changes[], int count, Problem *problem);

#endif
