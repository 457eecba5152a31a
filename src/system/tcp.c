#include "system/tcp.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const char loopback[] = "127.0.0.1";

void descriptor_prepare(int descriptor)
{
    fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

static bool set_option(int socket, int level, int option, int value)
{
    return setsockopt(socket, level, option, &value, sizeof value) == 0;
}

/* A short line must leave at once, and not wait for another to share its packet. */
static int prepared(int socket)
{
    if (socket >= 0) {
        descriptor_prepare(socket);
        set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    }
    return socket;
}

/* Closes a socket that has failed, keeps the reason in errno, and returns -1. */
static int discard(int socket)
{
    const int error = errno;
    close(socket);
    errno = error;
    return -1;
}

static struct addrinfo *look_up(const char *host, int port, Problem *problem)
{
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    const int error = getaddrinfo(host, service, &hints, &found);
    if (error != 0) {
        problem_set(problem, "cannot find %s: %s", host, gai_strerror(error));
        return NULL;
    }
    return found;
}

static int listen_at(const struct addrinfo *place)
{
    const int listener = prepared(socket(place->ai_family, SOCK_STREAM, 0));
    if (listener < 0) {
        return -1;
    }
    /* The port is free again as soon as a game ends, and IPv6 serves IPv4 too. */
    const bool listens =
        set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1) &&
        (place->ai_family != AF_INET6 || set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0)) &&
        bind(listener, place->ai_addr, place->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0;
    return listens ? listener : discard(listener);
}

static int listen_on_host(const char *host, int port, Problem *problem)
{
    struct addrinfo *places = look_up(host, port, problem);
    if (!places) {
        return -1;
    }
    const int listener = listen_at(places);
    if (listener < 0 && errno == EADDRINUSE) {
        problem_set(problem, "port %d is in use: choose another with --port", port);
    } else if (listener < 0) {
        problem_set(problem, "cannot listen on %s, port %d: %s", host, port, strerror(errno));
    }
    freeaddrinfo(places);
    return listener;
}

static int port_of(int listener)
{
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } name = {.v6 = {0}};
    getsockname(listener, &name.any, &(socklen_t){sizeof name});
    return ntohs(name.any.sa_family == AF_INET6 ? name.v6.sin6_port : name.v4.sin_port);
}

/* This machine's first IPv4 address on a network, if it has one. */
static void find_own_address(Address *address)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return;
    }
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        const bool is_outward = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (is_outward && each->ifa_addr && each->ifa_addr->sa_family == AF_INET) {
            getnameinfo(each->ifa_addr, sizeof(struct sockaddr_in), address->host,
                        sizeof address->host, NULL, 0, NI_NUMERICHOST);
            break;
        }
    }
    freeifaddrs(interfaces);
}

int tcp_listen(const Address *address, Address *to_call, Problem *problem)
{
    const bool is_all = strcmp(address->host, "all") == 0;
    Address reached = *address;
    if (is_all || !address->host[0]) {
        memcpy(reached.host, loopback, sizeof loopback);
    }
    int listener = listen_on_host(is_all ? "::" : reached.host, address->port, problem);
    if (listener < 0 && is_all) { /* there is no IPv6, or it will not serve both */
        listener = listen_on_host("0.0.0.0", address->port, problem);
    }
    if (listener < 0) {
        return -1;
    }
    if (is_all || strcmp(reached.host, "0.0.0.0") == 0 || strcmp(reached.host, "::") == 0) {
        find_own_address(&reached);
    }
    reached.port = port_of(listener);
    *to_call = reached;
    return listener;
}

int tcp_accept(int listener)
{
    return prepared(accept(listener, NULL, NULL));
}

bool call_init(Call *call, const Address *address, Problem *problem)
{
    struct addrinfo *found = look_up(address->host, address->port, problem);
    *call = (Call){.addresses = found, .untried = found};
    return found != NULL;
}

void call_free(Call *call)
{
    if (call->addresses) {
        freeaddrinfo(call->addresses);
    }
    *call = (Call){0};
}

static int connect_to(const struct addrinfo *place)
{
    const int caller = prepared(socket(place->ai_family, SOCK_STREAM, 0));
    if (caller < 0 || connect(caller, place->ai_addr, place->ai_addrlen) == 0) {
        return caller;
    }
    return errno == EINPROGRESS ? caller : discard(caller);
}

int call_try_next(Call *call)
{
    int caller = -1;
    for (; caller < 0 && call->untried; call->untried = call->untried->ai_next) {
        caller = connect_to(call->untried);
        if (caller < 0 && call->error != ECONNREFUSED) { /* which says the most */
            call->error = errno;
        }
    }
    return caller;
}

bool call_was_answered(Call *call, int socket)
{
    return getsockopt(socket, SOL_SOCKET, SO_ERROR, &call->error, &(socklen_t){sizeof(int)}) == 0 &&
           call->error == 0;
}
