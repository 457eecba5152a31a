#include "support/table.h"

#include "store/replays/replay_format.h"
#include "util/memory.h"

#include <stdlib.h>

static const Address host_address = {"127.0.0.1", DEFAULT_PORT};
static const Time longest_wait = MILLISECONDS(60000);

static void keep_replay(void *end, Record *record)
{
    replay_format(record, &((TableEnd *)end)->kept);
}

static void hand_to_host(void *context, LinkEvent event)
{
    Table *table = context;
    host_receive(&table->host, event, table->net.now);
}

static LobbyOptions open_listener(Table *table, const char *players, Listener *listener)
{
    LobbyOptions lobby = {{host_address, {TABLE_CODE}, INTENT_PLAY}, .name = {"Hal"}};
    Span words = span_of(players);
    while (words.length > 0) {
        player_parse(span_take_word(&words), &lobby.players[lobby.player_count++]);
    }
    table->host_is_open = listener_open(listener, &table->host_end.station.transport,
                                        &lobby.invitation, &(Problem){0});
    return lobby;
}

Table *table_new(const char *players)
{
    Table *table = memory_require(calloc(1, sizeof *table));
    table->net.now = MILLISECONDS(5000);
    station_init(&table->host_end.station, &table->net, hand_to_host, table);
    table->host_end.run = &table->host.match.play.run;
    if (players) {
        Listener listener;
        const LobbyOptions lobby = open_listener(table, players, &listener);
        host_open(&table->host, &listener, &lobby, (ReplaySaver){keep_replay, &table->host_end});
    }
    return table;
}

static uint64_t same_seed(void *table)
{
    (void)table;
    return 15;
}

static void keep_log(void *table, const char *line)
{
    buffer_format(&((Table *)table)->log, "%s\n", line);
}

Table *table_serve(const char *players)
{
    Table *table = table_new(NULL);
    Listener listener;
    ServerOptions options = {open_listener(table, players, &listener),
                             mode_default_rules(MODE_PARTY),
                             {same_seed, table},
                             {keep_log, table},
                             {keep_replay, &table->host_end}};
    options.rules.tick_ms = 100;
    options.rules.wrap = true;
    server_open(&table->server, &listener, &options);
    return table;
}

void table_close_guest(TableGuest *guest)
{
    if (guest->is_open) {
        guest_close(&guest->guest);
    }
    guest->is_open = false;
}

void table_close_host(Table *table)
{
    if (table->host_is_open) {
        host_close(&table->host, table->net.now);
    }
    table->host_is_open = false;
}

void table_free(Table *table)
{
    table_close_host(table);
    buffer_free(&table->host_end.kept);
    buffer_free(&table->log);
    for (int i = 0; i < MAX_TABLE_ENDS; i++) {
        table_close_guest(&table->guests[i]);
        buffer_free(&table->guests[i].end.kept);
        buffer_free(&table->strangers[i].heard);
    }
    memory_net_free(&table->net);
    free(table);
}

Match *table_match(Table *table)
{
    return &table->host.match;
}

static void hand_to_guest(void *context, LinkEvent event)
{
    TableGuest *guest = context;
    guest_receive(&guest->guest, event, guest->end.station.net->now);
}

static TableGuest *call(Table *table, const char *name, const char *code, int round_trip_ms,
                        Intent intent)
{
    TableGuest *guest = &table->guests[table->guest_count++];
    station_init(&guest->end.station, &table->net, hand_to_guest, guest);
    guest->end.station.delay = MILLISECONDS(round_trip_ms) / 2;
    Invitation invitation = {.address = host_address, .intent = intent};
    code_parse(span_of(code), &invitation.code);
    guest->end.run = &guest->guest.match.play.run;
    guest_open(&guest->guest, &guest->end.station.transport, &invitation, name_from(span_of(name)),
               (ReplaySaver){keep_replay, &guest->end}, table->net.now);
    guest->is_open = true;
    return guest;
}

TableGuest *table_call(Table *table, const char *name, const char *code, int round_trip_ms)
{
    return call(table, name, code, round_trip_ms, INTENT_PLAY);
}

TableGuest *table_watch(Table *table, const char *name, int round_trip_ms)
{
    TableGuest *guest = call(table, name, TABLE_CODE, round_trip_ms, INTENT_WATCH);
    table_wait(table, 2 * round_trip_ms + 20);
    return guest;
}

TableGuest *table_join(Table *table, const char *name, int round_trip_ms)
{
    TableGuest *guest = table_call(table, name, TABLE_CODE, round_trip_ms);
    table_wait(table, 2 * round_trip_ms + 20);
    return guest;
}

static void hand_to_stranger(void *context, LinkEvent event)
{
    Stranger *stranger = context;
    if (event.kind == LINK_TEXT) {
        buffer_add(&stranger->heard, event.text);
    } else if (event.kind == LINK_ACCEPTED) {
        stranger->link = event.link;
    } else if (event.link == stranger->link) {
        stranger->link = 0;
    }
}

Stranger *table_add_stranger(Table *table)
{
    Stranger *stranger = &table->strangers[table->stranger_count++];
    station_init(&stranger->station, &table->net, hand_to_stranger, stranger);
    return stranger;
}

void stranger_call(Stranger *stranger)
{
    stranger->link = stranger->station.transport.connect(&stranger->station, &host_address, NULL);
}

void stranger_listen(Stranger *stranger)
{
    stranger->station.transport.listen(&stranger->station, &host_address, &(Address){0},
                                       &(Problem){0});
}

void stranger_say(Stranger *stranger, const char *text)
{
    stranger->station.transport.send(&stranger->station, stranger->link, span_of(text));
}

void table_start(Table *table, int tick_ms)
{
    Rules rules = mode_default_rules(MODE_PARTY);
    rules.tick_ms = tick_ms;
    rules.wrap = true;
    host_start(&table->host, &rules, 15, table->net.now, &(Problem){0});
}

static Time advance_host(Table *table)
{
    if (table->host.match.is_served) {
        server_advance(&table->server, table->net.now);
        return server_deadline(&table->server);
    }
    host_advance(&table->host, table->net.now);
    return host_deadline(&table->host);
}

/* Lets each end that runs do what is due, and returns when anything next will be. */
static Time advance_ends(Table *table)
{
    Time deadline = NEVER;
    if (table->host_is_open && !table->host_end.station.is_stalled) {
        deadline = advance_host(table);
    }
    for (TableGuest *guest = table->guests; guest < table->guests + table->guest_count; guest++) {
        if (guest->is_open && !guest->end.station.is_stalled) {
            guest_advance(&guest->guest, table->net.now);
            deadline = earlier(deadline, guest_deadline(&guest->guest));
        }
    }
    return earlier(deadline, memory_net_deadline(&table->net));
}

bool table_step(Table *table, Time limit)
{
    const bool has_news = memory_net_deadline(&table->net) <= table->net.now;
    const Time next = has_news ? table->net.now : later(advance_ends(table), table->net.now);
    memory_net_advance(&table->net, earlier(next, limit));
    advance_ends(table);
    return next <= limit;
}

void table_wait(Table *table, int milliseconds)
{
    const Time end = table->net.now + MILLISECONDS(milliseconds);
    while (table_step(table, end)) {
    }
}

bool table_await_phase(Table *table, const Match *match, Phase phase)
{
    const Time end = table->net.now + longest_wait;
    while (match->play.phase != phase && table_step(table, end)) {
    }
    return match->play.phase == phase;
}

static bool has_ticks(const TableEnd *end, int ticks)
{
    return end->run->game && snake_board_ticks(run_board(end->run)) >= (uint64_t)ticks;
}

bool table_await_tick(Table *table, const TableEnd *end, int ticks)
{
    const Time limit = table->net.now + longest_wait;
    while (!has_ticks(end, ticks) && table_step(table, limit)) {
    }
    return has_ticks(end, ticks);
}

void table_turn(Table *table, TableGuest *guest, SnakeDirection direction)
{
    if (snake_game_turn(guest->end.run->game, guest->guest.match.own, direction)) {
        guest_send_turn(&guest->guest, table->net.now);
    }
}
