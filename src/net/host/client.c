#include "net/host/client.h"

enum { MOST_REQUESTS_A_SECOND = 200 };

bool client_is_flooding(Client *client, Time now)
{
    if (now - client->requests_since >= MILLISECONDS(1000)) {
        client->requests_since = now;
        client->requests = 0;
    }
    client->requests++;
    return client->requests > MOST_REQUESTS_A_SECOND;
}
