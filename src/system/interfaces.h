/* The addresses at which other machines may reach this one. */
#ifndef SYSTEM_INTERFACES_H
#define SYSTEM_INTERFACES_H

#include "util/link.h"

#include <stdio.h>

typedef struct {
    char text[32];
} InterfaceName;

typedef struct {
    InterfaceName interface;
    bool is_ipv6;
    Address address;
} OwnAddress;

/* The interfaces that have the default routes. A name is empty if there is no such route. */
typedef struct {
    InterfaceName ipv4, ipv6;
} DefaultRoutes;

/* Reads tables as Linux has them in /proc/net/route and /proc/net/ipv6_route, or NULL for none. */
DefaultRoutes interfaces_read_routes(FILE *ipv4, FILE *ipv6);

/* The addresses of a default route come first, and after that IPv4 comes before IPv6. */
AddressList interfaces_rank(const OwnAddress own[], int count, const DefaultRoutes *routes);

/* This machine's addresses in that order, without loopback or link-local IPv6, and with no port. */
AddressList interfaces_addresses(bool with_ipv6);

#endif
