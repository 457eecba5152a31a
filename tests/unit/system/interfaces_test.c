/* The order of a machine's addresses, on made-up interfaces and routes. */
#include "system/interfaces.h"

#include "support/check.h"
#include "util/buffer.h"

#include <string.h>

#define ANY "00000000000000000000000000000000"

static char ipv4_routes[] =
    "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
    "tun0\t00000000\t00000000\t0001\t0\t0\t0\t00000080\t0\t0\t0\n"
    "eth0\t00000000\t010200C0\t0003\t0\t0\t100\t00000000\t0\t0\t0\n"
    "wlan0\t00000000\t016433C6\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
    "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0\n";

static char ipv6_routes[] =
    "fd000000000000000000000000000000 40 " ANY " 00 " ANY " 00000100 01 00 00000001  docker0\n" ANY
    " 00 " ANY " 00 " ANY " ffffffff 01 00 00200200       lo\n" ANY " 00 " ANY " 00 " ANY
    " 00000400 01 00 00000003     eth0\n";

static const OwnAddress own[] = {
    {{"docker0"}, true, {.host = "fd00::1"}},
    {{"docker0"}, false, {.host = "172.17.0.1"}},
    {{"eth0"}, true, {.host = "2001:db8::7"}},
    {{"eth0"}, false, {.host = "192.0.2.7"}},
};

static const char *ranked(int count, DefaultRoutes routes)
{
    static char text[256];
    text[0] = '\0';
    const AddressList list = interfaces_rank(own, count, &routes);
    for (int i = 0; i < list.count; i++) {
        APPEND(text, "%s%s", i > 0 ? " " : "", list.addresses[i].host);
    }
    return text;
}

static void the_default_routes_are_read_from_their_tables(void)
{
    FILE *ipv4 = fmemopen(ipv4_routes, strlen(ipv4_routes), "r");
    FILE *ipv6 = fmemopen(ipv6_routes, strlen(ipv6_routes), "r");
    const DefaultRoutes routes = interfaces_read_routes(ipv4, ipv6);
    CHECK_TEXT(routes.ipv4.text, "eth0");
    CHECK_TEXT(routes.ipv6.text, "eth0");
    CHECK_TEXT(interfaces_read_routes(NULL, NULL).ipv4.text, "");
    fclose(ipv4);
    fclose(ipv6);
}

static void the_address_of_a_default_route_comes_first(void)
{
    CHECK_TEXT(ranked(4, (DefaultRoutes){{"eth0"}, {"eth0"}}),
               "192.0.2.7 2001:db8::7 172.17.0.1 fd00::1");
    CHECK_TEXT(ranked(3, (DefaultRoutes){{""}, {"eth0"}}), "2001:db8::7 172.17.0.1 fd00::1");
    CHECK_TEXT(ranked(3, (DefaultRoutes){{""}, {""}}), "172.17.0.1 fd00::1 2001:db8::7");
}

int main(void)
{
    RUN(the_default_routes_are_read_from_their_tables);
    RUN(the_address_of_a_default_route_comes_first);
    return check_report();
}
