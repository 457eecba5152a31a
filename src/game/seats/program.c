#include "game/seats/program.h"

#include <string.h>

enum {
    MOST_ANSWER_BYTES = 256,
    MOST_ERROR_BYTES = 1024,
    MOST_UNREAD_BYTES = 4096, /* beyond this, a program that answers ahead has to wait */
    MOST_ERROR_BYTES_QUOTED = 120,
    LATE_ANSWERS_FORGIVEN = 2,
};

void program_start(Program *program, const Transport *transport, Span command, bool is_live)
{
    *program = (Program){.transport = transport, .is_live = is_live};
    Buffer text = {0};
    buffer_add(&text, command);
    program->link = transport->start(transport->self, text.text,
                                     is_live ? &program->error_link : NULL, &program->problem);
    if (program->link == 0) {
        program->has_problem = true;
        program->has_failed = true;
    }
    buffer_free(&text);
}

static void close_links(const Program *program)
{
    const Transport *transport = program->transport;
    transport->close(transport->self, program->error_link);
    transport->close(transport->self, program->link);
}

void program_free(Program *program)
{
    if (program->transport) {
        close_links(program);
    }
    buffer_free(&program->unread);
    buffer_free(&program->errors);
}

/* A send fails if the program is not reading its input. That is no fault in itself, as a program is
 * judged only by its answers. */
void program_tell(Program *program, Span line, bool wants_answer)
{
    if (program->transport && !program->has_failed) {
        program->transport->send(program->transport->self, program->link, line);
        program->answers_owed = wants_answer ? program->answers_owed + 1 : 0;
    }
}

/* Stops reading from a program that is far ahead, so that its output cannot fill memory. */
static void hold_if_ahead(const Program *program)
{
    program->transport->hold(program->transport->self, program->link,
                             program->unread.length > MOST_UNREAD_BYTES);
}

void program_receive(Program *program, LinkEvent event)
{
    if (event.link == program->link && event.kind == LINK_CLOSED) {
        program->has_ended = true;
    } else if (event.link == program->link) {
        buffer_add(&program->unread, event.text);
        hold_if_ahead(program);
    } else if (event.link == program->error_link && event.kind == LINK_TEXT) {
        buffer_add(&program->errors, event.text);
        if (program->errors.length > MOST_ERROR_BYTES) {
            buffer_drop(&program->errors, program->errors.length - MOST_ERROR_BYTES);
        }
    }
}

/* Gives up on the program. The caller has described the problem. */
static void fail(Program *program)
{
    program->has_problem = true;
    program->has_failed = true;
    close_links(program);
}

/* The message quotes the last line of its standard error, which most often says why it ended. */
static void fail_as_ended(Program *program)
{
    Span last_line = span_trim(buffer_span(&program->errors));
    Span earlier_line;
    while (span_split(last_line, "\n", &earlier_line, &last_line)) {
        /* Each call has cut off one earlier line. */
    }
    problem_set(&program->problem, "ended before its game did%s%.*s", last_line.length ? ": " : "",
                smaller((int)last_line.length, MOST_ERROR_BYTES_QUOTED), last_line.start);
    fail(program);
}

/* Queues the line's turns, and returns whether it is exactly one tick. With a NULL game it only
 * checks. */
static bool queue_one_tick(Span line, SnakeGame *game, int snake)
{
    Script script = {0};
    script_add(&script, line);
    /* The first read must give a tick, and the second must find the end. */
    const bool is_one_tick = script_queue_turns(&script, game, snake) == ANSWER_TURNS &&
                             script_queue_turns(&script, NULL, snake) == ANSWER_GONE &&
                             !script.failed;
    script_free(&script);
    return is_one_tick;
}

/* Deals with the oldest answer that is owed. Returns false if it has not come, or is not valid. */
static bool take_answer(Program *program, SnakeGame *game, int snake)
{
    const Span unread = buffer_span(&program->unread);
    const char *end = memchr(unread.start, '\n', unread.length);
    const Span line = {unread.start, end ? (size_t)(end - unread.start) : unread.length};
    if (!end && line.length <= MOST_ANSWER_BYTES && !program->has_ended) {
        return false;
    }
    if (unread.length == 0) {
        fail_as_ended(program);
        return false;
    }
    if (line.length > MOST_ANSWER_BYTES || !queue_one_tick(line, NULL, snake)) {
        problem_set(&program->problem, "wrote `%.*s`, which is not one move: use U, D, L, R or .",
                    SPAN_QUOTE(span_trim(line)));
        fail(program);
        return false;
    }
    program->answers_owed--;
    if (program->answers_owed == 0) { /* earlier answers were for ticks that have passed */
        queue_one_tick(line, game, snake);
    }
    buffer_drop(&program->unread, line.length + (end ? 1 : 0));
    hold_if_ahead(program);
    return true;
}

bool program_is_ready(const Program *program)
{
    int lines = 0;
    for (size_t i = 0; i < program->unread.length && lines < program->answers_owed; i++) {
        if (program->unread.text[i] == '\n') {
            lines++;
        }
    }
    return program->has_failed || program->has_ended || lines == program->answers_owed;
}

Answer program_answer(Program *program, SnakeGame *game, int snake)
{
    while (!program->has_failed && program->answers_owed > 0) {
        if (!take_answer(program, game, snake)) {
            break;
        }
    }
    const bool is_late = !program->has_failed && program->answers_owed > 0;
    if (!program->is_live) {
        if (program->has_failed) {
            return ANSWER_GONE;
        }
        return is_late ? ANSWER_NOT_YET : ANSWER_TURNS;
    }
    program->late_in_a_row = is_late ? program->late_in_a_row + 1 : 0;
    if (program->late_in_a_row > LATE_ANSWERS_FORGIVEN) {
        problem_set(&program->problem, "does not answer in time, so its snake goes straight on");
        program->has_problem = true;
    }
    return ANSWER_TURNS;
}
