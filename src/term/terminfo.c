#include "term/terminfo.h"

#include <string.h>
#include <unistd.h>

/* Last, as it names every capability with a macro. */
#include <curses.h>
#include <term.h>

/* Adds a capability, less its delays, such as `$<2>`, which are not for the terminal to see. */
static void append(Code *code, const char *name)
{
    size_t length = strlen(code->text);
    bool in_delay = false;
    for (const char *rest = tigetstr((char *)name); rest && *rest; rest++) {
        in_delay |= rest[0] == '$' && rest[1] == '<';
        if (!in_delay && length + 1 < sizeof code->text) {
            code->text[length++] = *rest;
        }
        in_delay &= *rest != '>';
    }
    code->text[length] = '\0';
}

static Code look_up(const char *name)
{
    Code code = {""};
    append(&code, name);
    return code;
}

static Code look_up_either(const char *name, const char *second_best)
{
    return look_up(tigetstr((char *)name) ? name : second_best);
}

static bool set_up(const char *name)
{
    int reason = 0; /* without somewhere to put it, setupterm would exit */
    return setupterm((char *)name, STDOUT_FILENO, &reason) == OK;
}

/* A type that is too new for this system, as is common over ssh, behaves much like these. */
static bool set_up_stand_in(void)
{
    return set_up("xterm-256color") || set_up("xterm") || set_up("vt100");
}

static void read_pens(Terminfo *terminfo)
{
    enum { DIRECT_COLORS = 1 << 24 };
    terminfo->set_color[LAYER_INK] = look_up("setaf");
    terminfo->set_color[LAYER_PAPER] = look_up("setab");
    const int count = tigetstr("setaf") && tigetstr("setab") ? tigetnum("colors") : 0;
    terminfo->has_direct_color = count >= DIRECT_COLORS;
    if (count >= 8) {
        terminfo->colors = count == 256 || terminfo->has_direct_color ? COLORS_256 : COLORS_8;
    }
    if (terminfo->is_ansi) {
        terminfo->plain = (Code){"\033[0m"}; /* sgr0 has more, for what is never used here */
    } else {
        terminfo->plain = look_up_either("sgr0", "rmso");
        append(&terminfo->plain, "op");
    }
    /* On a few old terminals a change of pen takes up a cell. */
    if (terminfo->plain.text[0] && tigetnum("xmc") <= 0) {
        terminfo->bold = look_up("bold");
        terminfo->reverse = look_up_either("rev", "smso");
    }
    terminfo->moves_in_any_pen = tigetflag("msgr") > 0;
}

/* terminfo seldom lists these modes, and an ANSI terminal ignores those that it lacks.
 *   2004        marks a paste
 *   1004        reports a change of focus
 *   1007        turns the wheel into arrows. It is saved, and restored if the terminal can do
 *               that. If not, it is left on, as it is in nearly all such terminals.
 *   1000, 1002  report the mouse's buttons and drags, and 1006 does so in decimal */
static void add_ansi_modes(Terminfo *terminfo)
{
    terminfo->question = (Code){"\033[5n"};
    terminfo->mouse_on = (Code){"\033[?1000h\033[?1002h\033[?1006h"};
    terminfo->mouse_off = (Code){"\033[?1006l\033[?1002l\033[?1000l"};
    APPEND(terminfo->greeting.text, "\033[?2004h\033[?1004h\033[?1007s\033[?1007l");
    APPEND(terminfo->farewell.text, "%s\033[?2004l\033[?1004l\033[?1007h\033[?1007r",
           terminfo->mouse_off.text);
}

static void read_codes(Terminfo *terminfo)
{
    terminfo->move = look_up("cup");
    terminfo->move_right = look_up("cuf");
    terminfo->clear = look_up("clear");
    terminfo->ring = look_up("bel");
    terminfo->insert_blank = look_up_either("ich", "ich1");
    terminfo->corner_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0;

    terminfo->is_ansi = strncmp(terminfo->move.text, "\033[", 2) == 0;
    read_pens(terminfo);
    append(&terminfo->greeting, "smcup");
    append(&terminfo->greeting, "civis");
    if (terminfo->is_ansi) {
        add_ansi_modes(terminfo);
    }
    /* Not every terminal that claims a second screen has one, so the board is always cleared. */
    APPEND(terminfo->farewell.text, "%s%s", terminfo->plain.text, terminfo->clear.text);
    append(&terminfo->farewell, "cnorm");
    append(&terminfo->farewell, "rmcup");
}

bool terminfo_load(Terminfo *terminfo, const char *name, Problem *problem)
{
    static const char advice[] = "try TERM=xterm-256color";
    if (!name || !name[0]) {
        return problem_set(problem, "TERM is not set; %s", advice);
    }
    use_env(FALSE); /* LINES and COLUMNS say nothing of what has become of the window */
    const bool is_dumb = strcmp(name, "dumb") == 0 || strcmp(name, "unknown") == 0;
    if (!is_dumb && !set_up(name) && !set_up_stand_in()) {
        return problem_set(problem, "terminfo has neither TERM=%s nor xterm; install ncurses-base",
                           name);
    }
    if (is_dumb || !tigetstr("cup")) {
        terminfo_unload();
        return problem_set(problem, "TERM=%s cannot move the cursor; %s", name, advice);
    }
    *terminfo = (Terminfo){.width = tigetnum("cols") > 0 ? tigetnum("cols") : 80,
                           .height = tigetnum("lines") > 0 ? tigetnum("lines") : 24,
                           .is_linux_console = strncmp(name, "linux", strlen("linux")) == 0};
    read_codes(terminfo);
    return true;
}

void terminfo_unload(void)
{
    del_curterm(cur_term);
}

void code_add(const Code *code, Buffer *output)
{
    buffer_add(output, span_of(code->text));
}

Span code_with(const Code *code, int first, int second)
{
    const char *text =
        tparm((char *)code->text, (long)first, (long)second, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
    return span_of(text ? text : "");
}
