#include "support/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534, OPEN_FOLDERS = 8 };

static Path home;
static Buffer last_text;

static void require(bool done, const char *what)
{
    if (!done) {
        perror(what);
        abort();
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_home(void)
{
    nftw(home.text, remove_entry, OPEN_FOLDERS, FTW_PHYS | FTW_DEPTH);
    buffer_free(&last_text);
}

void scratch_home(void)
{
    if (home.text[0]) {
        remove_home();
    } else {
        atexit(remove_home);
    }
    home = (Path){"/tmp/snake-test-XXXXXX"};
    require(mkdtemp(home.text) && chdir(home.text) == 0, home.text);
    setenv("HOME", home.text, 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
}

/* Root stays the saved id, so that it can come back. */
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
    Problem problem;
    require(folder_make(path_folder(path).text, &problem), path);
    FILE *file = fopen(path, "wb");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0, path);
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
