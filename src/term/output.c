#include "term/output.h"

#include "term/flow.h"
#include "term/tty.h"
#include "util/buffer.h"

#include <fcntl.h>
#include <unistd.h>

#define STATUS_REQUEST "\033[5n"
#define HOLD_PICTURE "\033[?2026h"

static const Time probe_period = MILLISECONDS(500);
static const Time longest_silence = MILLISECONDS(1000);

/* A process has one terminal, and the crash handler has to find this. */
static struct {
    FILE *writing_end;
    int reading_end;
    Buffer queue;
    bool is_stalled;
    OutputOptions options;
    Flow flow;
    Time written_at;  /* when the terminal last took bytes, or began to stall */
    Time probed_at;   /* the last request, or the last probe that could send none */
    bool owes_answer; /* it has been asked since it last sent anything */
    Time owed_since;
} output;

FILE *output_open(void)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return NULL;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    output.reading_end = ends[0];
    output.writing_end = fdopen(ends[1], "w");
    return output.writing_end;
}

void output_close(void)
{
    fclose(output.writing_end);
    close(output.reading_end);
    buffer_free(&output.queue);
}

void output_reset(OutputOptions options)
{
    buffer_free(&output.queue);
    output.is_stalled = false;
    output.options = options;
    output.flow = (Flow){0};
    output.owes_answer = false;
}

void output_collect(void)
{
    char bytes[4096];
    ssize_t count = 0;
    do {
        count = read(output.reading_end, bytes, sizeof bytes);
        if (count > 0) {
            output_add((Span){bytes, (size_t)count});
        }
    } while (count == (ssize_t)sizeof bytes);
}

void output_add(Span bytes)
{
    buffer_add(&output.queue, bytes);
}

Span output_queued(void)
{
    return buffer_span(&output.queue);
}

static void write_queue(Time now)
{
    const size_t written = tty_write(output_queued());
    if (written > 0 || !output.is_stalled) {
        output.written_at = now;
    }
    buffer_drop(&output.queue, written);
    output.is_stalled = output.queue.length > 0;
}

static void add_request(Time now)
{
    output_add(span_of(STATUS_REQUEST));
    output.probed_at = now;
    if (output.flow.has_answered && !output.owes_answer) {
        output.owes_answer = true;
        output.owed_since = now;
    }
}

/* The terminal then shows the frame all at once, even if it arrives in pieces. */
static void synchronise_frame(void)
{
    Buffer frame = {0};
    buffer_add(&frame, span_of(HOLD_PICTURE));
    buffer_add(&frame, output_queued());
    buffer_add(&frame, span_of(SHOW_PICTURE));
    buffer_free(&output.queue);
    output.queue = frame;
}

void output_send(Time now)
{
    if (output.queue.length == 0) {
        return;
    }
    if (output.options.synchronises) {
        synchronise_frame();
    }
    if (output.options.can_ask && flow_note_frame(&output.flow, output.queue.length, now)) {
        add_request(now);
    }
    write_queue(now);
}

bool output_is_stalled(void)
{
    return output.is_stalled;
}

void output_send_rest(Time now)
{
    if (output.is_stalled) {
        write_queue(now);
    } else if (now >= flow_next_reminder_at(&output.flow)) {
        flow_note_reminder(&output.flow);
        add_request(now);
        write_queue(now);
    }
}

bool output_is_ready(Time now)
{
    return !output.is_stalled && now >= flow_next_frame_at(&output.flow);
}

Time output_deadline(Time now)
{
    if (output.is_stalled) {
        return NEVER;
    }
    const Time next_frame_at = flow_next_frame_at(&output.flow);
    return earlier(next_frame_at > now ? next_frame_at : NEVER,
                   flow_next_reminder_at(&output.flow));
}

void output_probe(Time now)
{
    if (now < output_next_probe_at()) {
        return;
    }
    output.probed_at = now;
    if (output_is_ready(now) && flow_note_probe(&output.flow, now)) {
        add_request(now);
        write_queue(now);
    }
}

Time output_next_probe_at(void)
{
    return output.probed_at + probe_period;
}

bool output_is_silent(Time now)
{
    return (output.owes_answer && now - output.owed_since >= longest_silence) ||
           (output.is_stalled && now - output.written_at >= longest_silence);
}

void output_note_input(void)
{
    output.owes_answer = false;
}

void output_note_answer(Time now)
{
    output.owes_answer = false;
    flow_note_answer(&output.flow, now);
}

Time output_expects_answer_until(void)
{
    if (!flow_can_be_answered(&output.flow, output.is_stalled)) {
        return 0;
    }
    return flow_expects_answer_until(&output.flow);
}
