#include "term/terminal.h"

#include "system/clock.h"
#include "term/decoder.h"
#include "term/encoder.h"
#include "term/flow.h"
#include "term/tty.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* Bounds the memory that an absurd window size can ask for. */
enum { MAX_WINDOW_SIDE = 2000 };

/* Input that is still arriving, as the rest of a paste may be, pauses for less than this. */
static const Time input_gap = MILLISECONDS(20);
static const Time longest_discard = MILLISECONDS(2000);

/* Global because the crash handler has to find it. */
static struct {
    Terminfo terminfo;
    Decoder decoder;
    Encoder encoder;
    Flow flow;
    Buffer output; /* the next frame, or what the terminal has yet to take of the last */
    Time last_read;
    bool is_behind;
    bool has_mouse;
} terminal;

static bool wants_color(ColorChoice choice)
{
    const char *no_color = getenv("NO_COLOR");
    return choice == COLORS_AUTO ? !no_color || !no_color[0] : choice == COLORS_ALWAYS;
}

/* Such as `en_GB.UTF-8`, `de_DE.utf8@euro`, or the bare `UTF-8` of macOS. */
static bool locale_names_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0]) {
            const char *codeset = strchr(name, '.') ? strchr(name, '.') + 1 : name;
            return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
        }
    }
    return false;
}

/* True if the terminal takes UTF-8. The player's locale says so even if this system lacks it, as
 * is common over ssh. Another then serves to tell the widths of characters. */
static bool start_locale(void)
{
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        return true;
    }
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8")) {
        setlocale(LC_CTYPE, "C");
    }
    return locale_names_utf8();
}

static void ask_if_due(Time now)
{
    const Code *question = &terminal.terminfo.question;
    if (question->text[0] && flow_send(&terminal.flow, terminal.output.length, now)) {
        code_add(question, &terminal.output);
    }
}

static void send_output(void)
{
    const Span rest = tty_write(buffer_span(&terminal.output));
    memmove(terminal.output.text, rest.start, rest.length + 1);
    terminal.output.length = rest.length;
    terminal.is_behind = rest.length > 0;
}

static void claim(void)
{
    tty_claim();
    buffer_free(&terminal.output);
    terminal.decoder = (Decoder){0};
    terminal.flow = (Flow){0};
    terminal.is_behind = false;
    terminal.has_mouse = false;
    code_add(&terminal.terminfo.greeting, &terminal.output);
    ask_if_due(clock_now()); /* ahead of the first frame, to time the bare link */
}

bool terminal_open(TerminalOptions options, Display *display, Problem *problem)
{
    Terminfo *terminfo = &terminal.terminfo;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return problem_set(problem, "standard %s is not a terminal; `snake sim` runs without one",
                           isatty(STDIN_FILENO) ? "output" : "input");
    }
    if (!terminfo_load(terminfo, getenv("TERM"), problem)) {
        return false;
    }
    if (!tty_await_foreground()) {
        terminfo_unload();
        return problem_set(problem, "ended in the background");
    }
    const GlyphSet richest = terminfo->is_linux_console ? GLYPHS_CONSOLE : GLYPHS_UNICODE;
    display->glyphs = !options.ascii && start_locale() ? richest : GLYPHS_ASCII;
    display->colors = wants_color(options.color) ? terminfo->colors : COLORS_NONE;
    terminal.encoder.terminfo = terminfo;
    terminal.encoder.output = &terminal.output;
    claim();
    terminal_clear(&display->width, &display->height);
    return true;
}

static void ignore_input(void *context, Input input, Time now)
{
    (void)context, (void)input, (void)now;
}

/* Reads until the terminal is silent and owes no answer, or the shell would be given the rest. */
static void discard_input(void)
{
    const Time limit = clock_now() + longest_discard;
    Awaited input = {.descriptor = STDIN_FILENO};
    do {
        const Time silent_at = terminal.last_read + input_gap;
        const Time answered_at = terminal.is_behind ? 0 : flow_expects_until(&terminal.flow);
        clock_wait(&input, 1, earlier(answered_at > silent_at ? answered_at : silent_at, limit));
    } while (input.is_ready && tty_is_ours() &&
             terminal_read(true, ignore_input, NULL, clock_now()) && clock_now() < limit);
}

void terminal_release(void)
{
    if (tty_is_ours()) {
        discard_input();
    }
    tty_release(span_of(terminal.terminfo.farewell.text));
}

bool terminal_reclaim(void)
{
    if (!tty_await_foreground()) {
        return false;
    }
    tty_release(span_of(terminal.terminfo.farewell.text)); /* a stop cannot always be caught */
    claim();
    return true;
}

void terminal_close(void)
{
    terminal_release();
    encoder_free(&terminal.encoder);
    buffer_free(&terminal.output);
    terminfo_unload();
}

void terminal_clear(int *width, int *height)
{
    *width = terminal.terminfo.width;
    *height = terminal.terminfo.height;
    tty_measure(width, height);
    *width = smaller(*width, MAX_WINDOW_SIDE);
    *height = smaller(*height, MAX_WINDOW_SIDE);
    encoder_clear(&terminal.encoder, *width, *height);
}

bool terminal_catch_up(Time now)
{
    if (terminal.is_behind) {
        send_output();
    }
    return !terminal.is_behind && now >= flow_clear_at(&terminal.flow);
}

bool terminal_is_behind(void)
{
    return terminal.is_behind;
}

void terminal_show(Canvas *canvas, bool wants_mouse, Time now)
{
    const Terminfo *terminfo = &terminal.terminfo;
    if (wants_mouse != terminal.has_mouse) {
        code_add(wants_mouse ? &terminfo->mouse_on : &terminfo->mouse_off, &terminal.output);
        terminal.has_mouse = wants_mouse;
    }
    encoder_show(&terminal.encoder, canvas);
    if (terminal.output.length > 0) {
        ask_if_due(now);
        send_output();
    }
}

bool terminal_read(bool is_readable, InputHandler *handle, void *context, Time now)
{
    unsigned char bytes[4096];
    const int count = is_readable ? tty_read(bytes, sizeof bytes) : 0;
    terminal.last_read = count > 0 ? now : terminal.last_read;
    for (int i = 0; i < count; i++) {
        const Decoded decoded = decoder_feed(&terminal.decoder, bytes[i], now);
        if (decoded.is_answer) {
            flow_take_answer(&terminal.flow, now);
        }
        for (int k = 0; k < decoded.count; k++) {
            handle(context, decoded.inputs[k], now);
        }
    }
    if (decoder_take_escape(&terminal.decoder, now)) {
        handle(context, (Input){.kind = INPUT_KEY, .key = PRESS_ESCAPE}, now);
    }
    return count >= 0;
}

Time terminal_deadline(Time now)
{
    const Time clear_at = flow_clear_at(&terminal.flow);
    return earlier(decoder_deadline(&terminal.decoder), clear_at > now ? clear_at : NEVER);
}
