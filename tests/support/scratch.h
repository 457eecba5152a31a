/* Files, and ways to fail, for tests of the store. They work in the folder of home_renew. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include "store/store.h"
#include "support/home.h"

#include <sys/types.h>

#define DATA ".local/share/snake/"

/* Runs part of a test as an ordinary user, as no permission would stop root. */
void scratch_obey_permissions(void (*test)(void));

/* Writes a file, with the folders that it needs. */
void scratch_write(const char *path, const char *text);

/* The text of a file, or NULL. It lasts until the next call. */
const char *scratch_read(const char *path);

/* How many files a folder has, hidden ones too. */
int scratch_count(const char *folder);

/* Makes writing past this many bytes of a file fail, as on a full disk. -1 ends that. */
void scratch_limit_files(long bytes);

/* Runs a function in a process of its own. */
pid_t scratch_spawn(void (*work)(int), int argument);

/* Every notice, a line each. It lasts until the next call. */
const char *notices_text(const Notices *notices);

#endif
