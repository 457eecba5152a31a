/* Reading files within a limit, and writing them so that nothing is lost. Every file and
 * folder is made here, and what root makes in another user's folder belongs to that user.
 * A problem from here says what the system said; the caller adds which file. */
#ifndef STORE_IO_FILES_H
#define STORE_IO_FILES_H

#include "store/io/paths.h"
#include "util/buffer.h"
#include "util/problem.h"

enum { NO_FILE = -1 };

typedef struct {
    char text[256];
} FileName;

typedef struct {
    FileName *names;
    int count;
} FileList;

/* Describes the failure that `errno` tells of. Returns false. */
bool problem_from_errno(Problem *problem);

bool file_exists(const char *path);

/* Reads a whole file. One of more than `limit` bytes, a whole number of MiB, is refused. */
bool file_read(const char *path, size_t limit, Buffer *text, Problem *problem);

/* The same for a file that the player did not name: a pipe in its place is refused. */
bool file_read_stored(const char *path, size_t limit, Buffer *text, Problem *problem);

/* Reads the first few lines of a regular file, or nothing if it cannot. */
void file_read_start(const char *path, Buffer *text);

/* Replaces a file in one step: after a crash it is the old one or the new one, whole.
 * A symbolic link is followed and stays a link. A pipe is refused. */
bool file_write(const char *path, Span text, Problem *problem);

/* These two never replace a file. If the name is in use, the problem is TAKEN. */
bool file_create(const char *path, Span text, Problem *problem);
bool file_move(const char *from, const char *to, Problem *problem);

/* Renames a damaged file to NAME.damaged-N, and stores that path. */
bool file_set_aside(const char *path, Path *aside, Problem *problem);

/* The same, and puts `text` in its place. It stays where it is until the text is on the disk. */
bool file_repair(const char *path, Span text, Path *aside, Problem *problem);

/* Makes an empty file, unless the name is in use. */
void file_touch(const char *path);

/* A descriptor for flock, or NO_FILE. */
int file_open_to_lock(const char *path);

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
