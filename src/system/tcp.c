#include "system/tcp.h"

#include "system/clock.h"
#include "system/interfaces.h"
#include "util/buffer.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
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

/* Returns the socket, which may be -1. TCP_NODELAY sends each short line at once, instead of
 * holding it back to share a packet with the next. */
static int prepare_socket(int socket)
{
    if (socket >= 0) {
        descriptor_prepare(socket);
        set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    }
    return socket;
}

/* Closes a socket that has failed, keeps the reason in errno, and returns -1. */
static int close_failed_socket(int socket)
{
    const int error = errno;
    close(socket);
    errno = error;
    return -1;
}

static int listen_at(const Endpoint *address)
{
    const int listener = prepare_socket(socket(address->any.sa_family, SOCK_STREAM, 0));
    if (listener < 0) {
        return -1;
    }
    /* SO_REUSEADDR frees the port as soon as a game ends. Without IPV6_V6ONLY, an IPv6 socket
     * accepts IPv4 clients too. */
    const bool listens = set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1) &&
                         (address->any.sa_family != AF_INET6 ||
                          set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0)) &&
                         bind(listener, &address->any, endpoint_size(address)) == 0 &&
                         listen(listener, SOMAXCONN) == 0;
    return listens ? listener : close_failed_socket(listener);
}

static int listen_on_host(const char *host, int port, Problem *problem)
{
    Address address = {.port = port};
    APPEND(address.host, "%s", host);
    const LookupResult found = lookup_now(&address, 0);
    if (found.count == 0) {
        problem_set(problem, "cannot find %s: %s", host, gai_strerror(found.error));
        return -1;
    }
    const int listener = listen_at(&found.endpoints[0]);
    if (listener < 0 && errno == EADDRINUSE) {
        problem_set(problem, "port %d is in use: choose another with --port", port);
    } else if (listener < 0) {
        problem_set(problem, "cannot listen on %s, port %d: %s", host, port, strerror(errno));
    }
    return listener;
}

static int port_of(int listener)
{
    Endpoint name = {.v6 = {0}};
    socklen_t size = sizeof name;
    getsockname(listener, &name.any, &size);
    return ntohs(name.any.sa_family == AF_INET6 ? name.v6.sin6_port : name.v4.sin_port);
}

AddressList tcp_list_addresses(const Address *address)
{
    const bool with_ipv6 = strcmp(address->host, "all") == 0 || strcmp(address->host, "::") == 0;
    if (with_ipv6 || strcmp(address->host, "0.0.0.0") == 0) {
        return interfaces_addresses(with_ipv6);
    }
    return (AddressList){0};
}

int tcp_listen(const Address *address, Address *reachable, Problem *problem)
{
    const bool is_all = strcmp(address->host, "all") == 0;
    Address reached = *address;
    if (is_all || !address->host[0]) {
        memcpy(reached.host, loopback, sizeof loopback);
    }
    int listener = listen_on_host(is_all ? "::" : reached.host, address->port, problem);
    if (listener < 0 && is_all) {
        /* The system has no IPv6, or cannot serve IPv4 on the same socket. */
        listener = listen_on_host("0.0.0.0", address->port, problem);
    }
    if (listener < 0) {
        return -1;
    }
    const AddressList own = tcp_list_addresses(address);
    if (own.count > 0) {
        reached = own.addresses[0];
    }
    reached.port = port_of(listener);
    *reachable = reached;
    return listener;
}

int tcp_accept(int listener)
{
    return prepare_socket(accept(listener, NULL, NULL));
}

static int connect_to(const Endpoint *address)
{
    const int client = prepare_socket(socket(address->any.sa_family, SOCK_STREAM, 0));
    if (client < 0 || connect(client, &address->any, endpoint_size(address)) == 0) {
        return client;
    }
    return errno == EINPROGRESS ? client : close_failed_socket(client);
}

int connector_try_next(Connector *connector)
{
    while (connector->tried < connector->found.count) {
        const int client = connect_to(&connector->found.endpoints[connector->tried++]);
        const bool is_last = connector->tried == connector->found.count;
        connector->moves_on_at = is_last ? NEVER : clock_now() + connector->patience;
        if (client >= 0) {
            return client;
        }
        /* A refusal tells the player more than any other error, so a later one does not hide it. */
        if (connector->error != ECONNREFUSED) {
            connector->error = errno;
        }
    }
    return -1;
}

bool connector_has_connected(Connector *connector, int socket)
{
    socklen_t size = sizeof connector->error;
    return getsockopt(socket, SOL_SOCKET, SO_ERROR, &connector->error, &size) == 0 &&
           connector->error == 0;
}
