#include "game/seats/program.h"

#include <string.h>

enum {
    MOST_ERROR_BYTES = 1024,
    MOST_UNREAD_BYTES = 4096, /* beyond that, one that answers ahead has to wait */
    LATE_ANSWERS_FORGIVEN = 2,
};

void program_start(Program *program, const Transport *transport, Span command, bool is_live)
{
    *program = (Program){.transport = transport, .is_live = is_live};
    Buffer text = {0};
    buffer_add(&text, command);
    program->link = transport->start(transport->self, text.text,
                                     is_live ? &program->error_link : NULL, &program->problem);
    program->has_problem = program->has_failed = program->link == 0;
    buffer_free(&text);
}

static void hang_up(const Program *program)
{
    const Transport *transport = program->transport;
    transport->close(transport->self, program->error_link);
    transport->close(transport->self, program->link);
}

void program_free(Program *program)
{
    if (program->transport) {
        hang_up(program);
    }
    buffer_free(&program->unread);
    buffer_free(&program->errors);
}

/* One that does not read its input only misses the line: it is judged by its answers. */
void program_tell(Program *program, Span line, bool wants_answer)
{
    if (program->transport && !program->has_failed) {
        program->transport->send(program->transport->self, program->link, line);
        program->answers_owed = wants_answer ? program->answers_owed + 1 : 0;
    }
}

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

/* Call once the problem is described. */
static void fail(Program *program)
{
    program->has_problem = program->has_failed = true;
    hang_up(program);
}

static void fail_as_ended(Program *program)
{
    Span last_line = span_trim(buffer_span(&program->errors));
    Span earlier_line;
    while (span_split(last_line, "\n", &earlier_line, &last_line)) {
    }
    problem_set(&program->problem, "ended before its game did%s%.*s", last_line.length ? ": " : "",
                smaller((int)last_line.length, 120), last_line.start);
    fail(program);
}

/* With a NULL game it only reads the line. */
static bool queue_one_tick(Span line, SnakeGame *game, int snake)
{
    Script script = {0};
    script_add(&script, line);
    const bool is_one_tick = script_queue_turns(&script, game, snake) == ANSWER_TURNS &&
                             script_queue_turns(&script, NULL, snake) == ANSWER_GONE &&
                             !script.failed;
    script_free(&script);
    return is_one_tick;
}

/* Deals with the oldest answer that is owed. False if that has not come, or is no answer. */
static bool take_answer(Program *program, SnakeGame *game, int snake)
{
    const Span unread = buffer_span(&program->unread);
    const char *end = memchr(unread.start, '\n', unread.length);
    const Span line = {unread.start, end ? (size_t)(end - unread.start) : unread.length};
    if (!end && line.length <= MAX_ANSWER_BYTES && !program->has_ended) {
        return false;
    }
    if (unread.length == 0) {
        fail_as_ended(program);
        return false;
    }
    if (line.length > MAX_ANSWER_BYTES || !queue_one_tick(line, NULL, snake)) {
        problem_set(&program->problem, "wrote `%.*s`, which is not one move: use U, D, L, R or .",
                    SPAN_QUOTE(span_trim(line)));
        fail(program);
        return false;
    }
    if (--program->answers_owed == 0) { /* any before that were for ticks that have passed */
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
        lines += program->unread.text[i] == '\n';
    }
    return program->has_failed || program->has_ended || lines == program->answers_owed;
}

Answer program_answer(Program *program, SnakeGame *game, int snake)
{
    while (!program->has_failed && program->answers_owed > 0 && take_answer(program, game, snake)) {
    }
    const bool is_late = !program->has_failed && program->answers_owed > 0;
    if (!program->is_live) {
        const Answer on_time = program->has_failed ? ANSWER_GONE : ANSWER_TURNS;
        return is_late ? ANSWER_NOT_YET : on_time;
    }
    program->late_in_a_row = is_late ? program->late_in_a_row + 1 : 0;
    if (program->late_in_a_row > LATE_ANSWERS_FORGIVEN) {
        problem_set(&program->problem, "does not answer in time, so its snake goes straight on");
        program->has_problem = true;
    }
    return ANSWER_TURNS;
}
