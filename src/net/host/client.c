#include "net/host/client.h"

enum { MOST_REQUESTS_A_SECOND = 200 };

void client_set_connection(Client *client, Connection connection)
{
    connection_close(&client->connection);
    *client = (Client){.connection = connection,
                       .given_name = client->given_name,
                       .matches_in_a_row = client->matches_in_a_row};
}

bool client_is_flooding(Client *client, Time now)
{
    if (now - client->requests_since >= MILLISECONDS(1000)) {
        client->requests_since = now;
        client->requests = 0;
    }
    client->requests++;
    return client->requests > MOST_REQUESTS_A_SECOND;
}
