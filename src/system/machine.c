#include "system/machine.h"

#include "util/basics.h"

#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

bool machine_secret_bits(uint64_t *bits)
{
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return false;
    }
    const bool is_whole = read(source, bits, sizeof *bits) == (ssize_t)sizeof *bits;
    close(source);
    return is_whole;
}

/* The environment is tried first, because the user database can be slow to answer. */
const char *machine_login_name(void)
{
    static const char *const variables[] = {"LOGNAME", "USER"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0]) {
            return name;
        }
    }
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_name : "";
}
