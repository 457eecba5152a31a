#include "system/interfaces.h"

#include "util/buffer.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

enum { MOST_ADDRESSES_SEEN = 128 };

/* From the likeliest to be the one that a friend needs. */
typedef enum { ROUTED_IPV4, ROUTED_IPV6, OTHER_IPV4, OTHER_IPV6, RANK_COUNT } Rank;

static Span word_at(Span line, int column)
{
    for (int i = 0; i < column; i++) {
        span_take_word(&line);
    }
    return span_take_word(&line);
}

/* A default route has a mask of zeros, and the best comes first. One that leads to `lo` only says
 * that there is no other. */
static InterfaceName find_default_route(FILE *table, int mask_column, int name_column)
{
    InterfaceName found = {""};
    char line[256];
    while (table && !found.text[0] && fgets(line, sizeof line, table)) {
        const Span mask = word_at(span_of(line), mask_column);
        const Span name = word_at(span_of(line), name_column);
        if ((span_is(mask, "00000000") || span_is(mask, "00")) && !span_is(name, "lo")) {
            APPEND(found.text, "%.*s", (int)name.length, name.start);
        }
    }
    return found;
}

DefaultRoutes interfaces_read_routes(FILE *ipv4, FILE *ipv6)
{
    enum { IPV4_NAME = 0, IPV4_MASK = 7, IPV6_MASK = 1, IPV6_NAME = 9 };
    return (DefaultRoutes){find_default_route(ipv4, IPV4_MASK, IPV4_NAME),
                           find_default_route(ipv6, IPV6_MASK, IPV6_NAME)};
}

static Rank rank_of(const OwnAddress *own, const DefaultRoutes *routes)
{
    if (own->is_ipv6) {
        return strcmp(own->interface.text, routes->ipv6.text) == 0 ? ROUTED_IPV6 : OTHER_IPV6;
    }
    return strcmp(own->interface.text, routes->ipv4.text) == 0 ? ROUTED_IPV4 : OTHER_IPV4;
}

AddressList interfaces_rank(const OwnAddress own[], int count, const DefaultRoutes *routes)
{
    AddressList list = {0};
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        for (int i = 0; i < count && list.count < MAX_LISTED_ADDRESSES; i++) {
            if (rank_of(&own[i], routes) == rank) {
                list.addresses[list.count++] = own[i].address;
            }
        }
    }
    return list;
}

/* A link-local IPv6 address is no use in a line for a friend: it needs their interface's name. */
static bool read_address(const struct ifaddrs *entry, OwnAddress *own)
{
    const int family = entry->ifa_addr ? entry->ifa_addr->sa_family : AF_UNSPEC;
    const bool is_outward = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!is_outward || (family != AF_INET && family != AF_INET6)) {
        return false;
    }
    *own = (OwnAddress){.is_ipv6 = family == AF_INET6};
    APPEND(own->interface.text, "%s", entry->ifa_name);
    const socklen_t size = own->is_ipv6 ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in);
    char *host = own->address.host;
    return getnameinfo(entry->ifa_addr, size, host, sizeof own->address.host, NULL, 0,
                       NI_NUMERICHOST) == 0 &&
           strncmp(host, "fe80:", strlen("fe80:")) != 0;
}

static DefaultRoutes system_routes(void)
{
    FILE *tables[] = {fopen("/proc/net/route", "r"), fopen("/proc/net/ipv6_route", "r")};
    const DefaultRoutes routes = interfaces_read_routes(tables[0], tables[1]);
    for (int i = 0; i < COUNT_OF(tables); i++) {
        if (tables[i]) {
            fclose(tables[i]);
        }
    }
    return routes;
}

AddressList interfaces_addresses(bool with_ipv6)
{
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) != 0) {
        return (AddressList){0};
    }
    OwnAddress own[MOST_ADDRESSES_SEEN];
    int count = 0;
    for (const struct ifaddrs *each = entries; each && count < COUNT_OF(own);
         each = each->ifa_next) {
        if (read_address(each, &own[count]) && (with_ipv6 || !own[count].is_ipv6)) {
            count++;
        }
    }
    freeifaddrs(entries);
    const DefaultRoutes routes = system_routes();
    return interfaces_rank(own, count, &routes);
}
