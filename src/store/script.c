#include "store/script.h"

#include "modes/move_log.h"

#include <string.h>

Script script_from_text(Span text)
{
    return (Script){.text = text, .line = 1};
}

Script script_from_stream(FILE *stream)
{
    return (Script){.stream = stream, .line = 1};
}

static int read_byte(Script *script)
{
    if (script->stream) {
        return getc(script->stream);
    }
    if (script->text.length == 0) {
        return EOF;
    }
    const unsigned char byte = (unsigned char)script->text.start[0];
    script->text = span_skip(script->text, 1);
    return byte;
}

/* Passes over white space, commas and the three bytes of a byte order mark. */
static int read_symbol(Script *script, bool stop_at_line_end)
{
    if (script->holds_symbol) {
        script->holds_symbol = false;
        return script->held;
    }
    for (;;) {
        const int byte = read_byte(script);
        script->line += byte == '\n';
        if (byte == '\n' && stop_at_line_end) {
            return byte;
        }
        if (byte == 0xEF && read_byte(script) == 0xBB && read_byte(script) == 0xBF) {
            continue;
        }
        if (byte == EOF || byte == '\0' || !strchr(" \t\n\v\f\r,", byte)) {
            return byte;
        }
    }
}

static ScriptStep report(const Script *script, int symbol, bool after_plus, Problem *problem)
{
    if (after_plus || symbol == '+') {
        problem_set(problem, "a `+` must stand between two turns, as in U+L");
    } else if (symbol > ' ' && symbol <= '~') {
        problem_set(problem, "`%c` is not a move: use U, D, L, R or .", symbol);
    } else {
        problem_set(problem, "the byte 0x%02X is not a move: use U, D, L, R or .",
                    (unsigned)symbol);
    }
    problem_on_line(problem, script->line);
    return SCRIPT_FAULT;
}

ScriptStep script_queue_turns(Script *script, SnakeGame *game, int player, Problem *problem)
{
    int symbol = read_symbol(script, false);
    if (symbol == EOF) {
        return SCRIPT_END;
    }
    if (symbol == '.') {
        return SCRIPT_TICK;
    }
    for (bool after_plus = false;; after_plus = true) {
        SnakeDirection turn = SNAKE_UP;
        if (!direction_from_letter(symbol, &turn)) {
            return report(script, symbol, after_plus, problem);
        }
        if (game) {
            snake_game_turn(game, player, turn);
        }
        symbol = read_symbol(script, script->stream != NULL);
        if (symbol != '+') {
            script->held = symbol;
            script->holds_symbol = symbol != '\n';
            return SCRIPT_TICK;
        }
        symbol = read_symbol(script, false);
    }
}

bool script_check(Span text, Problem *problem)
{
    Script script = script_from_text(text);
    ScriptStep step = SCRIPT_TICK;
    while (step == SCRIPT_TICK) {
        step = script_queue_turns(&script, NULL, 0, problem);
    }
    return step == SCRIPT_END;
}
