#include "store/io/paths.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static Path join(const char *folder, const char *name)
{
    Path path;
    const int length = snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    if (folder[0] == '\0' || length < 0 || (size_t)length >= sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_join(const Path *folder, const char *name)
{
    return join(folder->text, name);
}

Path path_folder(const char *path)
{
    Path folder = {"."};
    const char *last_slash = strrchr(path, '/');
    if (last_slash == path) {
        folder = (Path){"/"};
    } else if (last_slash) {
        snprintf(folder.text, sizeof folder.text, "%.*s", (int)(last_slash - path), path);
    }
    return folder;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* By the XDG specification, a variable that is empty or holds a relative path counts as unset. */
static const char *absolute_variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

Path path_resolve(const char *path)
{
    _Static_assert(sizeof(Path) >= PATH_MAX, "realpath may write PATH_MAX bytes");
    Path resolved;
    if (realpath(path, resolved.text)) {
        return resolved;
    }
    if (realpath(path_folder(path).text, resolved.text)) {
        return path_join(&resolved, path_name(path));
    }
    snprintf(resolved.text, sizeof resolved.text, "%s", path);
    return resolved;
}

bool path_in_home(const char *relative, Path *path)
{
    const char *home = absolute_variable("HOME");
    struct stat status;
    if (!home || stat(home, &status) != 0) {
        return false;
    }
    *path = join(home, relative);
    return true;
}

static bool find_xdg(const char *variable, const char *fallback, const char *name, Path *path)
{
    const char *base = absolute_variable(variable);
    if (base) {
        *path = join(base, name);
        return true;
    }
    return path_in_home(join(fallback, name).text, path);
}

Path path_abbreviate(const char *path)
{
    Path shown;
    snprintf(shown.text, sizeof shown.text, "%s", path);
    Path home;
    if (path_in_home(".", &home)) {
        home = path_resolve(home.text);
        const size_t length = strlen(home.text);
        if (strncmp(path, home.text, length) == 0 && (path[length] == '/' || !path[length])) {
            snprintf(shown.text, sizeof shown.text, "~%s", path + length);
        }
    }
    return shown;
}

bool path_of_data(Path *folder)
{
    return find_xdg("XDG_DATA_HOME", ".local/share", "snake", folder);
}

bool path_of_config(Path *file)
{
    return find_xdg("XDG_CONFIG_HOME", ".config", "snake/config", file);
}
