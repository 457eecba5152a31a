#include "system/links.h"

#include "system/child.h"
#include "system/tcp.h"
#include "util/buffer.h"
#include "util/memory.h"

#include <errno.h>
#include <netdb.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

/* The most that one link may do in one links_deliver. */
enum { MOST_BYTES_READ = 4096, MOST_CLIENTS_ACCEPTED = 8 };

/* A child that writes more than this after its link is closed is not about to end. */
enum { MOST_BYTES_DROPPED = 8192 };

/* When the system is out of descriptors, a listener stays ready but cannot accept its client. It is
 * left out of the wait for this long, so that the loop does not spin. */
static const Time accept_pause = MILLISECONDS(100);

/* How long one address of a name may stay silent before the next is tried. */
static const Time wait_for_address = MILLISECONDS(2000);

typedef enum {
    STATE_FREE,
    STATE_LISTENING,
    STATE_LOOKING_UP,
    STATE_CONNECTING,
    STATE_OPEN
} LinkState;

typedef struct Link {
    LinkId id;
    LinkState state;
    int input, output;        /* descriptors, which for a socket are the same */
    bool can_read, can_write; /* as the last wait found */
    bool is_held;
    Time paused_until;   /* for a listener; 0 if it is not paused */
    Buffer backlog;      /* the bytes that wait to be sent */
    pid_t lookup;        /* the process that looks up a name to connect to */
    Connector connector; /* for a socket that we connect */
    Child child;         /* for pipes to a child process */
    Time exit_timeout;
} Link;

static Link *find_link(const Links *links, LinkId id)
{
    for (int i = 0; i < links->slot_count; i++) {
        if (links->slots[i].id == id && links->slots[i].state != STATE_FREE) {
            return &links->slots[i];
        }
    }
    return NULL;
}

static void close_descriptors(int input, int output)
{
    close(input);
    if (output != input) {
        close(output);
    }
}

static bool error_is_temporary(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* Writes as much of the backlog as the system takes. After an error the backlog is dropped, but the
 * link stays open: the other end may have stopped reading and still have something to send. */
static void flush_backlog(Link *link)
{
    Buffer *backlog = &link->backlog;
    /* SIGPIPE would kill the game if the other end had closed the link. */
    struct sigaction before;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    const ssize_t written = write(link->output, backlog->text, backlog->length);
    if (written >= 0) {
        buffer_drop(backlog, (size_t)written);
    } else if (!error_is_temporary()) {
        buffer_drop(backlog, backlog->length);
    }
    sigaction(SIGPIPE, &before, NULL);
}

/* Gives a child process time to end by itself. It gets the rest of the backlog, so that its last
 * line is whole, and then the end of its input. What it still writes is dropped. */
static void wait_for_child(Link *link)
{
    const Time deadline = clock_now() + link->exit_timeout;
    ssize_t dropped = 0;
    while (child_is_running(&link->child) && clock_now() < deadline &&
           dropped <= MOST_BYTES_DROPPED) {
        if (link->backlog.length > 0) {
            flush_backlog(link);
        } else if (link->output >= 0) {
            close(link->output);
            link->output = -1;
        }
        char bytes[MOST_BYTES_READ];
        const ssize_t count = read(link->input, bytes, sizeof bytes);
        if (count > 0) {
            dropped += count;
        } else {
            clock_wait(NULL, 0, clock_now() + MILLISECONDS(1));
        }
    }
}

static void release_link(Link *link)
{
    wait_for_child(link);
    child_kill(&link->child);
    close_descriptors(link->input, link->output);
    buffer_free(&link->backlog);
    lookup_stop(link->lookup);
    *link = (Link){0};
}

/* Returns NULL, and closes the descriptors, if there is no room. The slots are allocated once and
 * never move, so that a handler can add a link while another link is being served. */
static Link *add_link(Links *links, LinkState state, int input, int output)
{
    if (!links->slots) {
        links->slots = memory_require(calloc(MAX_LINKS, sizeof *links->slots));
    }
    int slot = 0;
    while (slot < MAX_LINKS && links->slots[slot].state != STATE_FREE) {
        slot++;
    }
    if (slot == MAX_LINKS || larger(input, output) >= FD_SETSIZE) {
        close_descriptors(input, output);
        return NULL;
    }
    links->slot_count = larger(links->slot_count, slot + 1);
    links->last_id++;
    links->slots[slot] =
        (Link){.id = links->last_id, .state = state, .input = input, .output = output};
    return &links->slots[slot];
}

LinkId links_adopt(Links *links, int input, int output)
{
    descriptor_prepare(input);
    descriptor_prepare(output);
    const Link *link = add_link(links, STATE_OPEN, input, output);
    return link ? link->id : 0;
}

static LinkId id_or_problem(const Link *link, Problem *problem)
{
    if (!link) {
        problem_set(problem, "too many files and connections are open");
        return 0;
    }
    return link->id;
}

static LinkId start_listening(void *links, const Address *address, Address *reachable,
                              Problem *problem)
{
    const int socket = tcp_listen(address, reachable, problem);
    if (socket < 0) {
        return 0;
    }
    return id_or_problem(add_link(links, STATE_LISTENING, socket, socket), problem);
}

static AddressList list_addresses(void *links, const Address *address)
{
    (void)links;
    return tcp_list_addresses(address);
}

LinkId links_connect(Links *links, const LookupResult *found, Time patience, Problem *problem)
{
    /* The link is made even if the socket is -1. A connection that fails at once is then reported
     * by LINK_CLOSED, just as one that fails later. */
    Connector connector = {.found = *found, .patience = patience};
    const int socket = connector_try_next(&connector);
    Link *link = add_link(links, STATE_CONNECTING, socket, socket);
    if (link) {
        link->connector = connector;
    }
    return id_or_problem(link, problem);
}

static LinkId start_connecting(void *links, const Address *address, Problem *problem)
{
    const LookupResult numeric = lookup_now(address, AI_NUMERICHOST);
    if (numeric.count > 0) {
        return links_connect(links, &numeric, wait_for_address, problem);
    }
    pid_t process = 0;
    const int result = lookup_start(address, &process);
    if (result < 0) {
        problem_set(problem, "cannot look up %s: %s", address->host, strerror(errno));
        return 0;
    }
    Link *link = add_link(links, STATE_LOOKING_UP, result, result);
    if (link) {
        link->lookup = process;
    } else {
        lookup_stop(process);
    }
    return id_or_problem(link, problem);
}

static LinkId start_child(void *self, const char *command, LinkId *errors, Problem *problem)
{
    Links *links = self;
    Child child;
    ChildPipes pipes;
    if (!child_start(&child, command, errors != NULL, &pipes, problem)) {
        return 0;
    }
    Link *link = find_link(links, links_adopt(links, pipes.output, pipes.input));
    if (errors) {
        *errors = links_adopt(links, pipes.errors, pipes.errors);
    }
    if (link) {
        link->child = child;
        link->exit_timeout = links->exit_timeout;
    } else {
        child_kill(&child);
    }
    return id_or_problem(link, problem);
}

static bool send_text(void *links, LinkId id, Span text)
{
    Link *link = find_link(links, id);
    if (!link || link->backlog.length + text.length > MAX_LINK_BACKLOG) {
        return false;
    }
    const bool was_empty = link->backlog.length == 0;
    buffer_add(&link->backlog, text);
    if (was_empty && link->state == STATE_OPEN) {
        flush_backlog(link);
    }
    return true;
}

static void hold_link(void *links, LinkId id, bool is_held)
{
    Link *link = find_link(links, id);
    if (link) {
        link->is_held = is_held;
    }
}

static void close_link(void *links, LinkId id)
{
    Link *link = find_link(links, id);
    if (link) {
        release_link(link);
    }
}

Transport links_transport(Links *links)
{
    return (Transport){
        .self = links,
        .listen = start_listening,
        .list_addresses = list_addresses,
        .connect = start_connecting,
        .start = start_child,
        .send = send_text,
        .hold = hold_link,
        .close = close_link,
    };
}

static bool has_failed_to_connect(const Link *link)
{
    return link->state == STATE_CONNECTING && link->output < 0;
}

/* Fills in the descriptors that a link waits to read and to write. Returns the time at which the
 * link needs attention even if neither is ready. */
static Time plan_wait(Link *link, Awaited *reading, Awaited *writing)
{
    if (link->paused_until != 0 && clock_now() >= link->paused_until) {
        link->paused_until = 0;
    }
    const bool reads = link->state != STATE_FREE && link->state != STATE_CONNECTING &&
                       !link->is_held && link->paused_until == 0;
    const bool writes =
        link->state == STATE_CONNECTING || (link->state == STATE_OPEN && link->backlog.length > 0);
    *reading = (Awaited){.descriptor = reads ? link->input : -1};
    *writing = (Awaited){.descriptor = writes ? link->output : -1, .to_write = true};
    if (has_failed_to_connect(link)) {
        return 0; /* a time in the past, so that the failure is reported at once */
    }
    if (link->state == STATE_CONNECTING) {
        return link->connector.moves_on_at;
    }
    return link->paused_until != 0 ? link->paused_until : NEVER;
}

void links_wait(Links *links, Awaited others[], int other_count, Time deadline)
{
    /* The array holds the others, then each link's input, then each link's output. */
    Awaited awaited[MAX_OTHER_WAITS + 2 * MAX_LINKS];
    Awaited *reading = awaited + other_count;
    Awaited *writing = reading + links->slot_count;
    for (int i = 0; i < other_count; i++) {
        awaited[i] = others[i];
    }
    for (int i = 0; i < links->slot_count; i++) {
        deadline = earlier(deadline, plan_wait(&links->slots[i], &reading[i], &writing[i]));
    }
    clock_wait(awaited, other_count + 2 * links->slot_count, deadline);
    for (int i = 0; i < other_count; i++) {
        others[i] = awaited[i];
    }
    for (int i = 0; i < links->slot_count; i++) {
        links->slots[i].can_read = reading[i].is_ready;
        links->slots[i].can_write = writing[i].is_ready;
    }
}

static void close_and_report(Link *link, int error, LinkHandler *handler, void *context)
{
    const LinkId id = link->id;
    release_link(link);
    handler(context, (LinkEvent){LINK_CLOSED, id, span_of(error ? strerror(error) : "")});
}

static void accept_clients(Links *links, LinkId id, LinkHandler *handler, void *context)
{
    Link *listener = find_link(links, id);
    for (int accepted = 0; listener && accepted < MOST_CLIENTS_ACCEPTED; accepted++) {
        const int socket = tcp_accept(listener->input);
        if (socket < 0) {
            if (errno == EMFILE || errno == ENFILE) {
                listener->paused_until = clock_now() + accept_pause;
            }
            return;
        }
        const Link *link = add_link(links, STATE_OPEN, socket, socket);
        if (link) {
            handler(context, (LinkEvent){LINK_ACCEPTED, link->id, span_of("")});
        }
        listener = find_link(links, id); /* the handler may have closed it */
    }
}

static void try_next_address(Link *link)
{
    close(link->output);
    link->output = connector_try_next(&link->connector);
    link->input = link->output;
}

static void finish_lookup(Link *link, LinkHandler *handler, void *context)
{
    const LookupResult found = lookup_read(link->input);
    if (found.count == 0) {
        const LinkId id = link->id;
        release_link(link);
        handler(context, (LinkEvent){LINK_NOT_FOUND, id, span_of(gai_strerror(found.error))});
        return;
    }
    lookup_stop(link->lookup);
    link->lookup = 0;
    link->state = STATE_CONNECTING;
    link->connector = (Connector){.found = found, .patience = wait_for_address};
    try_next_address(link);
}

static void continue_connecting(Link *link, bool has_result)
{
    if (has_result && connector_has_connected(&link->connector, link->output)) {
        link->state = STATE_OPEN;
    } else if (has_result || clock_now() >= link->connector.moves_on_at) {
        try_next_address(link);
    }
}

static void read_text(Link *link, LinkHandler *handler, void *context)
{
    char bytes[MOST_BYTES_READ];
    const ssize_t count = read(link->input, bytes, sizeof bytes);
    if (count > 0) {
        handler(context, (LinkEvent){LINK_TEXT, link->id, {bytes, (size_t)count}});
    } else if (count == 0 || !error_is_temporary()) {
        close_and_report(link, count == 0 ? 0 : errno, handler, context);
    }
}

void links_deliver(Links *links, LinkHandler *handler, void *context)
{
    for (int i = 0; i < links->slot_count; i++) {
        Link *link = &links->slots[i];
        const bool can_read = link->can_read && !link->is_held;
        const bool can_write = link->can_write;
        link->can_read = false;
        link->can_write = false;
        if (link->state == STATE_CONNECTING) {
            continue_connecting(link, can_write);
        }
        if (can_write && link->state == STATE_OPEN && link->backlog.length > 0) {
            flush_backlog(link);
        }
        if (has_failed_to_connect(link)) {
            close_and_report(link, link->connector.error, handler, context);
        } else if (can_read && link->state == STATE_LISTENING) {
            accept_clients(links, link->id, handler, context);
        } else if (can_read && link->state == STATE_LOOKING_UP) {
            finish_lookup(link, handler, context);
        } else if (can_read) {
            read_text(link, handler, context);
        }
    }
}

void links_free(Links *links)
{
    for (int i = 0; i < links->slot_count; i++) {
        close_link(links, links->slots[i].id);
    }
    free(links->slots);
    *links = (Links){0};
}
