/* Where the player's files live. */
#ifndef STORE_IO_PATHS_H
#define STORE_IO_PATHS_H

#include <stdbool.h>

typedef struct {
    char text[4096];
} Path;

/* `folder/name`. A path too long to hold comes out empty, so that it names no other file. */
Path path_join(const Path *folder, const char *name);

/* The folder that holds a file. */
Path path_folder(const char *path);

/* The part after the last slash. */
const char *path_name(const char *path);

/* Each of these is false if the player has no home to find it in. */
bool path_in_home(const char *relative, Path *path);
bool path_of_data(Path *folder);
bool path_of_config(Path *file);

#endif
