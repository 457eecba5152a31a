#include "support/home.h"

#include "support/require.h"
#include "util/buffer.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char home[PATH_MAX];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_home(void)
{
    enum { OPEN_FOLDERS = 8 };
    nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void home_renew(void)
{
    static const char *const variables[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "NO_COLOR", "LINES",
                                            "COLUMNS",       "LC_ALL",          "LC_CTYPE"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        unsetenv(variables[i]);
    }
    if (home[0]) {
        remove_home();
    } else {
        atexit(remove_home);
    }
    const char *folder = getenv("TMPDIR");
    snprintf(home, sizeof home, "%s/snake-XXXXXX", folder && folder[0] == '/' ? folder : "/tmp");
    require(mkdtemp(home) && chdir(home) == 0 && setenv("HOME", home, 1) == 0, home);
}

void home_append(const char *path, const char *text)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[PATH_MAX] = "";
        APPEND(folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, S_IRWXU);
    }
    FILE *file = fopen(path, "a");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0, path);
}
