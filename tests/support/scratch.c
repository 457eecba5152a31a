#include "support/scratch.h"

#include "support/require.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static Buffer last_text;

/* Root stays the saved user id, so that the process can become root again. */
void scratch_obey_permissions(void (*test)(void))
{
    const bool root = geteuid() == 0;
    require(!root || (chown(".", NOBODY, NOBODY) == 0 && setreuid(NOBODY, 0) == 0 &&
                      seteuid(NOBODY) == 0),
            "giving up root");
    test();
    require(!root || (seteuid(0) == 0 && setreuid(0, 0) == 0), "becoming root again");
}

void scratch_write(const char *path, const char *text)
{
    remove(path);
    home_append(path, text);
}

const char *scratch_read(const char *path)
{
    Problem problem;
    buffer_free(&last_text);
    return file_read(path, 1 << 20, &last_text, &problem) ? buffer_span(&last_text).start : NULL;
}

int scratch_count(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return 0;
    }
    int count = -2; /* for . and .. */
    while (readdir(entries)) {
        count++;
    }
    closedir(entries);
    return count;
}

void scratch_limit_files(long bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    require(getrlimit(RLIMIT_FSIZE, &limit) == 0, "getrlimit");
    limit.rlim_cur = bytes < 0 ? limit.rlim_max : (rlim_t)bytes;
    require(setrlimit(RLIMIT_FSIZE, &limit) == 0, "setrlimit");
}

pid_t scratch_spawn(void (*work)(int), int argument)
{
    const pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        work(argument);
        _exit(EXIT_SUCCESS); /* the home is still the parent's */
    }
    return child;
}

const char *notices_text(const Notices *notices)
{
    buffer_free(&last_text);
    for (int i = 0; i < notices->count; i++) {
        buffer_format(&last_text, "%s\n", notices->text[i]);
    }
    return buffer_span(&last_text).start;
}
