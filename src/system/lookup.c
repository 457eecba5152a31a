#include "system/lookup.h"

#include <netdb.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

socklen_t endpoint_size(const Endpoint *endpoint)
{
    return endpoint->any.sa_family == AF_INET6 ? sizeof endpoint->v6 : sizeof endpoint->v4;
}

LookupResult lookup_now(const Address *address, int flags)
{
    char service[16];
    snprintf(service, sizeof service, "%d", address->port);
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV | flags, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    LookupResult result = {.error = getaddrinfo(address->host, service, &hints, &found)};
    if (result.error != 0) {
        return result;
    }
    for (const struct addrinfo *each = found; each; each = each->ai_next) {
        if (result.count < MAX_ENDPOINTS && each->ai_addrlen <= sizeof(Endpoint)) {
            memcpy(&result.endpoints[result.count++], each->ai_addr, each->ai_addrlen);
        }
    }
    freeaddrinfo(found);
    return result;
}

int lookup_start(const Address *address, pid_t *process)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return -1;
    }
    /* The child must not run the game's signal handlers, which act on the terminal. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    const pid_t child = fork();
    if (child == 0) {
        const LookupResult result = lookup_now(address, 0);
        _exit(write(ends[1], &result, sizeof result) < 0 ? 1 : 0);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return -1;
    }
    *process = child;
    return ends[0];
}

LookupResult lookup_read(int descriptor)
{
    LookupResult result;
    const bool is_whole = read(descriptor, &result, sizeof result) == (ssize_t)sizeof result;
    return is_whole ? result : (LookupResult){.error = EAI_FAIL};
}

void lookup_stop(pid_t process)
{
    if (process > 0) {
        kill(process, SIGKILL);
        waitpid(process, NULL, 0);
    }
}
