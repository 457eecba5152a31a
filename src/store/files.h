/* Reading files within a limit, and writing them so that nothing is lost.
 * A problem from here says what the system said; the caller adds which file. */
#ifndef STORE_FILES_H
#define STORE_FILES_H

#include "store/paths.h"
#include "util/buffer.h"
#include "util/problem.h"

typedef struct {
    char text[256];
} FileName;

typedef struct {
    FileName *names;
    int count;
} FileList;

bool file_exists(const char *path);

/* Reads a whole file. One of more than `limit` bytes, a whole number of MiB, is refused. */
bool file_read(const char *path, size_t limit, Buffer *text, Problem *problem);

/* Reads the first few lines of a regular file, or nothing if it cannot. */
void file_read_start(const char *path, Buffer *text);

/* Replaces a file in one step: after a crash it is the old one or the new one, whole.
 * A symbolic link is followed and stays a link. */
bool file_write(const char *path, Span text, Problem *problem);

/* Checks ahead of time that file_write has a chance. */
bool file_check_writable(const char *path, Problem *problem);

/* Removes a file, for good even if the power fails. */
bool file_remove(const char *path, Problem *problem);

/* Makes a folder and those above it, as needed. */
bool folder_make(const char *path, Problem *problem);

/* The regular files of a folder that are not hidden, sorted by name. Empty if it is unreadable. */
FileList file_list(const char *folder);

/* The index of a name in the list, or the list's count if it is not there. */
int file_list_find(const FileList *list, const char *name);

void file_list_free(FileList *list);

#endif
