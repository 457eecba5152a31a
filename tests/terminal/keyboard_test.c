/* Bytes read through ncurses, and exactly which keys they come to. The times are made up, so this
 * can try pauses to the millisecond. sequences_test.c types the same into the real game. */
#include "term/keyboard.h"

#include "core/random.h"
#include "terminal/harness/player.h"
#include "terminal/harness/reports.h"
#include "util/utf8.h"

#include <curses.h>
#include <string.h>
#include <unistd.h>

/* A clock, and the names of the keys that have been read. */
typedef struct {
    Time now;
    char keys[128];
} Typist;

static Keyboard keyboard;
static int typing_end; /* of the pipe that ncurses reads */

static void note_key(Typist *typist, Key key)
{
    static const char *const specials[] = {"Up",  "Right",  "Down",   "Left",    "Home",
                                           "End", "Delete", "PageUp", "PageDown"};
    char character[UTF8_MAX_BYTES + 1];
    const char *name = character;
    if (key >= PRESS_F1 && key <= PRESS_F12) {
        APPEND(typist->keys, "F%d", (int)(key - PRESS_F1) + 1);
        return;
    }
    if (key == PRESS_OTHER) {
        name = "Other";
    } else if (key >= PRESS_UP) {
        name = specials[key - PRESS_UP];
    } else if (key == PRESS_ESCAPE || key == PRESS_ENTER) {
        name = key == PRESS_ESCAPE ? "Esc" : "Enter";
    } else {
        utf8_encode(key, character);
    }
    APPEND(typist->keys, "%s", name);
}

/* Pasted text comes after a quote. */
static void note(void *context, Input input, Time now)
{
    (void)now;
    Typist *typist = context;
    static const char *const moves[] = {"press", "drag", "release", "wheel-up", "wheel-down"};
    const Mouse mouse = input.mouse;
    APPEND(typist->keys, "%s%s", typist->keys[0] ? " " : "", input.kind == INPUT_TEXT ? "'" : "");
    if (input.kind == INPUT_KEY || input.kind == INPUT_TEXT) {
        note_key(typist, input.key);
    } else if (input.kind == INPUT_MOUSE) {
        APPEND(typist->keys, "%s%s(%d,%d)", mouse.is_right ? "right-" : "", moves[mouse.move],
               mouse.x, mouse.y);
    } else {
        APPEND(typist->keys, "%s", input.kind == INPUT_FOCUS_LOST ? "Lost" : "Gained");
    }
}

static void type(Typist *typist, const char *bytes)
{
    require(write(typing_end, bytes, strlen(bytes)) == (ssize_t)strlen(bytes), "type");
    keyboard.context = typist;
    keyboard_read(&keyboard, typist->now);
}

static void wait_for(Typist *typist, int milliseconds)
{
    typist->now += MILLISECONDS(milliseconds);
    if (typist->now >= keyboard_deadline(&keyboard)) {
        type(typist, "");
    }
}

static Typist with_gap(const char *first, int milliseconds, const char *second)
{
    Typist typist = {.now = MILLISECONDS(5000)};
    keyboard_reset(&keyboard);
    type(&typist, first);
    wait_for(&typist, milliseconds);
    type(&typist, second);
    return typist;
}

static Typist at_once(const char *bytes)
{
    return with_gap(bytes, 0, "");
}

static void characters_are_themselves(void)
{
    CHECK_TEXT(at_once("wA?[O").keys, "w A ? [ O");
    CHECK_TEXT(at_once("éц蛇🐍").keys, "é ц 蛇 🐍");
    CHECK_TEXT(at_once("\r\n\033OM").keys, "Enter Enter Enter");
}

static void arrows_come_in_every_form(void)
{
    const char *arrows = "Up Down Right Left";
    CHECK_TEXT(at_once("\033[A\033[B\033[C\033[D").keys, arrows);
    CHECK_TEXT(at_once("\033OA\033OB\033OC\033OD").keys, arrows);
    CHECK_TEXT(at_once("\033[1;2A\033[1;5B\033[1;3C\033O5D").keys, arrows);
    CHECK_TEXT(at_once("\033[a\033[b\033Oc\033Od").keys, arrows);
}

static void paging_and_function_keys_have_names(void)
{
    CHECK_TEXT(at_once("\033[5~\033[6~\033[6;5~").keys, "PageUp PageDown PageDown");
    CHECK_TEXT(at_once("\033OP\033[11~\033[17~\033[24~").keys, "F1 F1 F6 F12");
}

static void other_sequences_leak_no_letters(void)
{
    CHECK_TEXT(at_once("\033OS\033[15~\033[1;2H\033[3$w").keys, "F4 F5 Home Delete w");
    CHECK_TEXT(at_once("\033[[A\033[[D\033[[Zw").keys, "F1 F4 w");
    CHECK_TEXT(at_once("\033\tw").keys, "Other w"); /* the Linux console's Shift-Tab */
}

static void the_number_pad_types_in_its_application_mode(void)
{
    CHECK_TEXT(at_once("\033Ox\033Ot\033Ov\033Or\033Op\033Oy\033Ok\033Om").keys, "8 4 6 2 0 9 + -");
}

static void editing_keys_come_in_every_form(void)
{
    CHECK_TEXT(at_once("\033[H\033OH\033[1~\033[7~").keys, "Home Home Home Home");
    CHECK_TEXT(at_once("\033[F\033OF\033[4~\033[8~").keys, "End End End End");
    CHECK_TEXT(at_once("\033[3~\033[3;5~\b\177").keys, "Delete Delete \177 \177");
}

/* Whole, and with a pause at each place but straight after an Esc, where it could be the key. */
static void a_terminals_report_is_no_key(void)
{
    for (int i = 0; i < COUNT_OF(terminal_reports); i++) {
        for (int cut = 0; terminal_reports[i][cut]; cut++) {
            char first[64] = "";
            APPEND(first, "%.*s", cut, terminal_reports[i]);
            Typist typist = with_gap(first, cut == 1 ? 0 : 500, terminal_reports[i] + cut);
            type(&typist, "w");
            CHECK_TEXT(typist.keys, "w");
        }
    }
    CHECK_TEXT(at_once("\033_Gi=1;OK\033\\\033^q\033\\\033Xq\033\\\033]lмир ќ\033\\w").keys, "w");
    CHECK_TEXT(with_gap("\033", 500, "]11;rgb:0/0/0\aw").keys, "Esc w");
}

static void an_answer_may_land_in_the_middle_of_a_key(void)
{
    CHECK_TEXT(at_once("\033[\033[0nA\033\033[0n[Dw").keys, "Up Left w");
    CHECK_TEXT(with_gap("\033\033[0n", 30, "w").keys, "Esc w");
}

static void keys_that_look_like_the_start_of_a_string_swallow_nothing(void)
{
    CHECK_TEXT(with_gap("\033", 500, "Pw").keys, "Esc P w");
    CHECK_TEXT(with_gap("\033]", 200, "wa").keys, "w a");
    CHECK_TEXT(with_gap("\033]11;rgb", 2000, "w").keys, "w");
}

static void a_paste_is_text(void)
{
    CHECK_TEXT(at_once("\033[200~qЖ\r\033[A\033]x\033[201~q").keys, "'q 'Ж 'Enter q");
    CHECK_TEXT(with_gap("\033[200~a", 3000, "q\033[201~q").keys, "'a 'q q");
    CHECK_TEXT(with_gap("\033[200~a\033", 500, "[201~q").keys, "'a q");
}

static void a_paste_that_has_lost_its_end_does_not_deafen(void)
{
    CHECK_TEXT(with_gap("\033[200~a", 6000, "q").keys, "'a q");
}

static void the_mouse_reports_in_two_ways(void)
{
    const char *stroke = "press(0,1) drag(2,1) release(2,1) right-press(0,0) right-release(0,0)";
    CHECK_TEXT(at_once("\033[<0;1;2M\033[<32;3;2M\033[<0;3;2m\033[<2;1;1M\033[<2;1;1m").keys,
               stroke);
    CHECK_TEXT(at_once("\033[M !\"\033[M@#\"\033[M##\"\033[M\"!!\033[M#!!").keys, stroke);
    CHECK_TEXT(at_once("\033[<16;300;70M").keys, "press(299,69)"); /* with Ctrl */
    CHECK_TEXT(at_once("\033[<35;1;1M\033[MC!!").keys, "");        /* with no button */
}

static void a_notch_of_the_wheel_is_one_report_and_no_key(void)
{
    const char *notches = "wheel-up(2,3) wheel-down(2,3)";
    CHECK_TEXT(at_once("\033[<64;3;4M\033[<65;3;4M").keys, notches);
    CHECK_TEXT(at_once("\033[M`#$\033[Ma#$").keys, notches);
    CHECK_TEXT(at_once("\033[<80;3;4M\033[<80;3;4m").keys, "wheel-up(2,3)"); /* with Ctrl */
    CHECK_TEXT(at_once("\033[<66;3;4M\033[<67;3;4M").keys, "");              /* sideways */
}

static void focus_comes_and_goes(void)
{
    CHECK_TEXT(at_once("\033[O\033[Iw").keys, "Lost Gained w");
}

static void a_lone_esc_is_a_key_after_a_moment(void)
{
    Typist typist = at_once("\033");
    CHECK_INT(keyboard_deadline(&keyboard), typist.now + MILLISECONDS(30));
    wait_for(&typist, 29);
    CHECK_TEXT(typist.keys, "");
    wait_for(&typist, 1);
    CHECK_TEXT(typist.keys, "Esc");
    CHECK_INT(keyboard_deadline(&keyboard), NEVER);
    wait_for(&typist, 100);
    type(&typist, "w");
    CHECK_TEXT(typist.keys, "Esc w");
}

static void esc_and_the_next_key_are_both_kept(void)
{
    CHECK_TEXT(at_once("\033w").keys, "Esc w");
    CHECK_TEXT(at_once("\033é").keys, "Esc é");
    CHECK_TEXT(at_once("\033\033[A").keys, "Esc Up");
    CHECK_TEXT(with_gap("\033\033", 30, "").keys, "Esc Esc");
}

static void a_slow_link_may_pull_a_key_apart(void)
{
    CHECK_TEXT(with_gap("\033", 29, "[A").keys, "Up");
    CHECK_TEXT(with_gap("\033[", 1000, "A").keys, "Up");
    CHECK_TEXT(with_gap("\303", 1000, "\251").keys, "é");
    CHECK_TEXT(with_gap("\033", 500, "OAw").keys, "Esc w");
    CHECK_TEXT(with_gap("\033", 500, "[1;5Dw").keys, "Esc w");
}

static void a_late_reader_still_gets_the_arrow(void)
{
    Typist typist = at_once("\033");
    typist.now += MILLISECONDS(5000);
    type(&typist, "[A");
    CHECK_TEXT(typist.keys, "Up");
}

static void half_a_key_does_not_swallow_the_next(void)
{
    CHECK_TEXT(with_gap("\033[", 2000, "q").keys, "q");
    CHECK_TEXT(at_once("\033[1\033[B").keys, "Down");
    CHECK_TEXT(at_once("\033[\r").keys, "Enter");
    CHECK_TEXT(at_once("\342\226w").keys, "w");
}

static void after_any_noise_an_arrow_is_an_arrow(void)
{
    Random random = {1};
    for (int round = 0; round < 20000; round++) {
        Typist typist = {0};
        keyboard_reset(&keyboard);
        for (int i = 0; i < 6; i++) {
            const int byte =
                random_below(&random, 4) == 0 ? PRESS_ESCAPE : random_below(&random, 256);
            type(&typist, (const char[]){(char)byte, '\0'});
            wait_for(&typist, random_below(&random, 40));
        }
        wait_for(&typist, 30);
        typist.keys[0] = '\0';
        type(&typist, "\033[A");
        if (!CHECK_TEXT(typist.keys, "Up")) {
            return;
        }
    }
}

static void a_flood_is_read_in_shares_and_to_its_end(void)
{
    char flood[5000] = "";
    memset(flood, '1', sizeof flood - 2);
    flood[sizeof flood - 2] = '\a';
    Typist typist = at_once("\033]");
    type(&typist, flood);
    CHECK(keyboard_deadline(&keyboard) <= typist.now);
    type(&typist, "w");
    CHECK_TEXT(typist.keys, "w");
    CHECK_INT(keyboard_deadline(&keyboard), NEVER);
}

int main(void)
{
    player_prepare("xterm-256color");
    int ends[2];
    require(pipe(ends) == 0 && dup2(ends[0], STDIN_FILENO) == STDIN_FILENO, "make a pipe");
    typing_end = ends[1];
    FILE *nowhere = fopen("/dev/null", "w");
    require(nowhere && newterm(NULL, nowhere, stdin), "start ncurses");
    meta(stdscr, TRUE);
    keyboard_open(&keyboard, note, NULL);

    RUN(characters_are_themselves);
    RUN(arrows_come_in_every_form);
    RUN(paging_and_function_keys_have_names);
    RUN(other_sequences_leak_no_letters);
    RUN(a_terminals_report_is_no_key);
    RUN(the_number_pad_types_in_its_application_mode);
    RUN(editing_keys_come_in_every_form);
    RUN(an_answer_may_land_in_the_middle_of_a_key);
    RUN(keys_that_look_like_the_start_of_a_string_swallow_nothing);
    RUN(a_paste_is_text);
    RUN(a_paste_that_has_lost_its_end_does_not_deafen);
    RUN(the_mouse_reports_in_two_ways);
    RUN(a_notch_of_the_wheel_is_one_report_and_no_key);
    RUN(focus_comes_and_goes);
    RUN(a_lone_esc_is_a_key_after_a_moment);
    RUN(esc_and_the_next_key_are_both_kept);
    RUN(a_slow_link_may_pull_a_key_apart);
    RUN(a_late_reader_still_gets_the_arrow);
    RUN(half_a_key_does_not_swallow_the_next);
    RUN(after_any_noise_an_arrow_is_an_arrow);
    RUN(a_flood_is_read_in_shares_and_to_its_end);
    return check_report();
}
