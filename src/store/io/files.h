/* Reads files within a size limit, and writes them so that a crash loses nothing. All of the game's
 * files and folders are made here. What root makes in another user's folder is given to that user.
 * A Problem from here holds the system's message, and the caller adds the file's name. */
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

/* Describes the failure in `errno`. Returns false. */
bool problem_from_errno(Problem *problem);

bool file_exists(const char *path);

/* Reads a whole file, unless it has more than `limit` bytes. The limit must be a whole number of
 * MiB. */
bool file_read(const char *path, size_t limit, Buffer *text, Problem *problem);

/* Returns false if a file that begins with `start` is of the wrong kind, whatever follows. */
typedef bool StartCheck(Span start, Problem *problem);

/* Like file_read, but gives up after the first few thousand bytes if they fail the check. A file
 * that is shorter than that is not checked. */
bool file_read_checked(const char *path, size_t limit, StartCheck *check, Buffer *text,
                       Problem *problem);

/* Refuses a pipe. Opening one blocks until another process opens the other end, which may never
 * happen. */
bool file_check_not_pipe(const char *path, Problem *problem);

/* Reads a file that the game opens by itself. Unlike file_read it refuses a pipe. */
bool file_read_stored(const char *path, size_t limit, Buffer *text, Problem *problem);

/* Reads the first few lines of a regular file, or nothing if it cannot. */
void file_read_start(const char *path, Buffer *text);

/* Replaces a file atomically: after a crash, either the old version or the new one is there in
 * full. A symbolic link is followed and stays a link. A pipe is refused. */
bool file_write(const char *path, Span text, Problem *problem);

/* These two never replace a file. If the name is in use, the problem is a PROBLEM_TAKEN. */
bool file_create(const char *path, Span text, Problem *problem);
bool file_move(const char *from, const char *to, Problem *problem);

/* Renames a damaged file to NAME.damaged-N, and stores that path in `aside`. */
bool file_set_aside(const char *path, Path *aside, Problem *problem);

/* Sets a damaged file aside and puts `text` in its place. The damaged file keeps its name until the
 * new text is on the disk. */
bool file_repair(const char *path, Span text, Path *aside, Problem *problem);

/* Makes an empty file, unless the name is in use. */
void file_touch(const char *path);

/* Returns a descriptor for file_try_lock, or NO_FILE. Closing it releases the lock. */
int file_open_to_lock(const char *path);

/* Locks a file without waiting. False only if someone else holds the lock: NO_FILE, or a file
 * system that has no locks, must not keep the player from playing. */
bool file_try_lock(int file);

/* Checks ahead of time that file_write would be permitted. */
bool file_check_writable(const char *path, Problem *problem);

/* Removes a file if it exists, and syncs its folder so that a power cut cannot bring it back. */
bool file_remove(const char *path, Problem *problem);

/* Makes a folder and those above it, as needed. */
bool folder_make(const char *path, Problem *problem);

/* Lists the regular files of a folder that are not hidden, sorted by name. The list is empty if the
 * folder cannot be read. */
FileList file_list(const char *folder);

/* Returns the index of a name in the list, or -1. */
int file_list_find(const FileList *list, const char *name);

void file_list_free(FileList *list);

#endif
