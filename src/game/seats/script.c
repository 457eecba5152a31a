#include "game/seats/script.h"

#include "game/move_log.h"

#include <string.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

void script_add(Script *script, Span text)
{
    buffer_drop(&script->text, script->read);
    script->read = 0;
    buffer_add(&script->text, text);
}

void script_free(Script *script)
{
    buffer_free(&script->text);
}

static Answer fail(Script *script, unsigned char byte)
{
    Problem *problem = &script->problem;
    if (script->place == AFTER_PLUS || byte == '+') {
        problem_set(problem, "a `+` must stand between two turns, as in U+L");
    } else if (byte > ' ' && byte <= '~') {
        problem_set(problem, "`%c` is not a move: use U, D, L, R or .", byte);
    } else {
        problem_set(problem, "the byte 0x%02X is not a move: use U, D, L, R or .", byte);
    }
    problem_on_line(problem, script->lines_read + 1);
    script->failed = true;
    return ANSWER_GONE;
}

static bool is_separator(char byte)
{
    return byte != '\0' && strchr(" \t\n\v\f\r,", byte) != NULL;
}

/* Skips white space, commas and byte order marks, and stores the next symbol without consuming it.
 * Returns false if none has arrived. */
static bool find_symbol(Script *script, char *symbol)
{
    const size_t mark_length = strlen(byte_order_mark);
    while (script->read < script->text.length) {
        const char *rest = script->text.text + script->read;
        const size_t length = script->text.length - script->read;
        if (strncmp(rest, byte_order_mark, mark_length) == 0) {
            script->read += mark_length;
            continue;
        }
        if (script->is_open && length < mark_length && memcmp(rest, byte_order_mark, length) == 0) {
            return false; /* the rest of a mark may be on its way */
        }
        /* In an open script a newline ends the tick, which then need not wait for a `+`. */
        const bool ends_tick = rest[0] == '\n' && script->is_open && script->place == AFTER_TURN;
        if (ends_tick || !is_separator(rest[0])) {
            *symbol = rest[0];
            return true;
        }
        if (rest[0] == '\n') {
            script->lines_read++;
        }
        script->read++;
    }
    return false;
}

Answer script_queue_turns(Script *script, SnakeGame *game, int player)
{
    for (char symbol = 0; find_symbol(script, &symbol); script->read++) {
        SnakeDirection turn = SNAKE_UP;
        if (script->place == AFTER_TURN && symbol == '+') {
            script->place = AFTER_PLUS;
        } else if (script->place == AFTER_TURN) {
            script->place = BETWEEN_TICKS; /* this symbol is left for the next tick */
            return ANSWER_TURNS;
        } else if (script->place == BETWEEN_TICKS && symbol == '.') {
            script->read++;
            return ANSWER_TURNS;
        } else if (direction_from_letter(symbol, &turn)) {
            script->place = AFTER_TURN;
            if (game) {
                snake_game_turn(game, player, turn);
            }
        } else {
            return fail(script, (unsigned char)symbol);
        }
    }
    /* The text has run out. */
    if (script->is_open) {
        return ANSWER_NOT_YET;
    }
    if (script->place == AFTER_TURN) {
        script->place = BETWEEN_TICKS;
        return ANSWER_TURNS;
    }
    return script->place == AFTER_PLUS ? fail(script, '+') : ANSWER_GONE;
}

bool script_check(Span text, Problem *problem)
{
    Script script = {0};
    script_add(&script, text);
    while (script_queue_turns(&script, NULL, 0) == ANSWER_TURNS) {
        /* Each call has read one tick. */
    }
    *problem = script.problem;
    script_free(&script);
    return !script.failed;
}
