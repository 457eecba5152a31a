#include "system/links.h"

#include "system/child.h"
#include "system/tcp.h"
#include "util/buffer.h"
#include "util/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

/* A link's share of one delivery. */
enum { MOST_BYTES_READ = 4096, MOST_CALLERS_TAKEN = 8 };

/* How long a listener rests when the system has no descriptor for its caller. */
static const Time shortage_rest = MILLISECONDS(100);

typedef enum { STATE_FREE, STATE_LISTENING, STATE_CALLING, STATE_OPEN } State;

typedef struct Link {
    LinkId id;
    State state;
    int input, output;
    bool can_read, can_write; /* as the last wait found */
    bool is_held;
    Time rests_until;
    Buffer backlog;
    Call call;
    Child child;
    Time patience;
} Link;

static Link *find(const Links *links, LinkId id)
{
    for (int i = 0; i < links->count; i++) {
        if (links->links[i].id == id && links->links[i].state != STATE_FREE) {
            return &links->links[i];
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

static void release(Link *link)
{
    close_descriptors(link->input, link->output);
    buffer_free(&link->backlog);
    call_free(&link->call);
    child_end(&link->child, link->patience);
    *link = (Link){0};
}

/* The places never move, so a handler can add a link while another is being served. */
static Link *add(Links *links, State state, int input, int output)
{
    if (!links->links) {
        links->links = memory_require(calloc(MAX_LINKS, sizeof *links->links));
    }
    int place = 0;
    while (place < MAX_LINKS && links->links[place].state != STATE_FREE) {
        place++;
    }
    if (place == MAX_LINKS || larger(input, output) >= FD_SETSIZE) {
        close_descriptors(input, output);
        return NULL;
    }
    links->count = larger(links->count, place + 1);
    links->links[place] = (Link){++links->last_id, state, .input = input, .output = output};
    return &links->links[place];
}

LinkId links_adopt(Links *links, int input, int output)
{
    descriptor_prepare(input);
    descriptor_prepare(output);
    const Link *link = add(links, STATE_OPEN, input, output);
    return link ? link->id : 0;
}

static bool must_try_again(void)
{
    return errno == EAGAIN || errno == EINTR;
}

/* An end that has stopped reading may still have something to say, so only the text is dropped. */
static void flush(Link *link)
{
    Buffer *backlog = &link->backlog;
    struct sigaction before;
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    const ssize_t written = write(link->output, backlog->text, backlog->length);
    if (written >= 0 || !must_try_again()) {
        buffer_drop(backlog, written >= 0 ? (size_t)written : backlog->length);
    }
    sigaction(SIGPIPE, &before, NULL);
}

static LinkId id_or_problem(const Link *link, Problem *problem)
{
    if (!link) {
        problem_set(problem, "too many files and connections are open");
    }
    return link ? link->id : 0;
}

static LinkId listen_for_calls(void *links, const Address *address, Address *to_call,
                               Problem *problem)
{
    const int socket = tcp_listen(address, to_call, problem);
    return socket < 0 ? 0 : id_or_problem(add(links, STATE_LISTENING, socket, socket), problem);
}

static LinkId start_call(void *links, const Address *address, Problem *problem)
{
    Call call;
    if (!call_init(&call, address, problem)) {
        return 0;
    }
    /* A call that fails at once is reported as one that fails later is. */
    const int socket = call_try_next(&call);
    Link *link = add(links, STATE_CALLING, socket, socket);
    if (link) {
        link->call = call;
    } else {
        call_free(&call);
    }
    return id_or_problem(link, problem);
}

static LinkId start_program(void *self, const char *command, LinkId *errors, Problem *problem)
{
    Links *links = self;
    Child child;
    ChildPipes pipes;
    if (!child_start(&child, command, errors != NULL, &pipes, problem)) {
        return 0;
    }
    Link *link = find(links, links_adopt(links, pipes.output, pipes.input));
    if (errors) {
        *errors = links_adopt(links, pipes.errors, pipes.errors);
    }
    if (link) {
        link->child = child;
        link->patience = links->patience;
    } else {
        child_end(&child, 0);
    }
    return id_or_problem(link, problem);
}

static bool send_text(void *links, LinkId id, Span text)
{
    Link *link = find(links, id);
    if (!link || link->backlog.length + text.length > MAX_LINK_BACKLOG) {
        return false;
    }
    const bool was_clear = link->backlog.length == 0;
    buffer_add(&link->backlog, text);
    if (was_clear && link->state == STATE_OPEN) {
        flush(link);
    }
    return true;
}

static void hold_link(void *links, LinkId id, bool is_held)
{
    Link *link = find(links, id);
    if (link) {
        link->is_held = is_held;
    }
}

static void close_link(void *links, LinkId id)
{
    Link *link = find(links, id);
    if (link) {
        release(link);
    }
}

Transport links_transport(Links *links)
{
    return (Transport){links,     listen_for_calls, start_call, start_program,
                       send_text, hold_link,        close_link};
}

static bool has_failed_to_call(const Link *link)
{
    return link->state == STATE_CALLING && link->output < 0;
}

/* Fills in what a link waits to read and to write, and returns when it has work in any case. */
static Time plan_wait(Link *link, Awaited pair[2])
{
    if (link->rests_until != 0 && clock_now() >= link->rests_until) {
        link->rests_until = 0;
    }
    const bool reads = (link->state == STATE_OPEN || link->state == STATE_LISTENING) &&
                       !link->is_held && link->rests_until == 0;
    const bool writes = link->state == STATE_CALLING || link->backlog.length > 0;
    pair[0] = (Awaited){.descriptor = reads ? link->input : -1};
    pair[1] = (Awaited){.descriptor = writes ? link->output : -1, .to_write = true};
    if (has_failed_to_call(link)) {
        return 0;
    }
    return link->rests_until != 0 ? link->rests_until : NEVER;
}

void links_wait(Links *links, Awaited others[], int other_count, Time deadline)
{
    Awaited awaited[MAX_OTHER_WAITS + 2 * MAX_LINKS];
    int count = 0;
    for (; count < other_count; count++) {
        awaited[count] = others[count];
    }
    for (int i = 0; i < links->count; i++, count += 2) {
        deadline = earlier(deadline, plan_wait(&links->links[i], &awaited[count]));
    }
    clock_wait(awaited, count, deadline);
    for (count = 0; count < other_count; count++) {
        others[count] = awaited[count];
    }
    for (int i = 0; i < links->count; i++, count += 2) {
        links->links[i].can_read = awaited[count].is_ready;
        links->links[i].can_write = awaited[count + 1].is_ready;
    }
}

static void report_closing(Link *link, int error, LinkHandler *handler, void *context)
{
    const LinkId id = link->id;
    release(link);
    handler(context, (LinkEvent){LINK_CLOSED, id, span_of(error ? strerror(error) : "")});
}

static void take_callers(Links *links, LinkId id, LinkHandler *handler, void *context)
{
    Link *listener = find(links, id);
    for (int taken = 0; listener && taken < MOST_CALLERS_TAKEN; taken++) {
        const int socket = tcp_accept(listener->input);
        if (socket < 0) {
            if (errno == EMFILE || errno == ENFILE) {
                listener->rests_until = clock_now() + shortage_rest;
            }
            return;
        }
        const Link *link = add(links, STATE_OPEN, socket, socket);
        if (link) {
            handler(context, (LinkEvent){LINK_ACCEPTED, link->id, span_of("")});
        }
        listener = find(links, id);
    }
}

static void go_on_calling(Link *link)
{
    if (call_was_answered(&link->call, link->output)) {
        link->state = STATE_OPEN;
        return;
    }
    close(link->output);
    link->input = link->output = call_try_next(&link->call);
}

static void read_text(Link *link, LinkHandler *handler, void *context)
{
    char bytes[MOST_BYTES_READ];
    const ssize_t count = read(link->input, bytes, sizeof bytes);
    if (count > 0) {
        handler(context, (LinkEvent){LINK_TEXT, link->id, {bytes, (size_t)count}});
    } else if (count == 0 || !must_try_again()) {
        report_closing(link, count == 0 ? 0 : errno, handler, context);
    }
}

void links_deliver(Links *links, LinkHandler *handler, void *context)
{
    for (int i = 0; i < links->count; i++) {
        Link *link = &links->links[i];
        const bool can_read = link->can_read && !link->is_held;
        const bool can_write = link->can_write;
        link->can_read = link->can_write = false;
        if (can_write && link->state == STATE_CALLING) {
            go_on_calling(link);
        }
        if (can_write && link->state == STATE_OPEN && link->backlog.length > 0) {
            flush(link);
        }
        if (has_failed_to_call(link)) {
            report_closing(link, link->call.error, handler, context);
        } else if (can_read && link->state == STATE_LISTENING) {
            take_callers(links, link->id, handler, context);
        } else if (can_read) {
            read_text(link, handler, context);
        }
    }
}

void links_free(Links *links)
{
    for (int i = 0; i < links->count; i++) {
        close_link(links, links->links[i].id);
    }
    free(links->links);
    *links = (Links){0};
}
