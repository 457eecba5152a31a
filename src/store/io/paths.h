/* Where the player's files live. */
#ifndef STORE_IO_PATHS_H
#define STORE_IO_PATHS_H

#include <stdbool.h>

typedef struct {
    char text[4096];
} Path;

/* Returns `folder/name`. If the folder is empty or the result is too long, the path is empty, so
 * that it cannot name some other file. */
Path path_join(const Path *folder, const char *name);

/* Returns the folder that holds a file, which is `.` for a bare name. */
Path path_folder(const char *path);

/* Returns the part after the last slash. */
const char *path_name(const char *path);

/* Returns the one full path of a file, with no links or dots in it. The file need not exist. If its
 * folder does not either, the path is returned as it is. */
Path path_resolve(const char *path);

/* Returns a resolved path with `~` in the place of the home folder, to show to the player. */
Path path_abbreviate(const char *path);

/* Each of these is false if the environment names no folder to start from. */
bool path_in_home(const char *relative, Path *path);
bool path_of_data(Path *folder);
bool path_of_config(Path *file);

#endif
