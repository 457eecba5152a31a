/* Odd bytes from a terminal, whole and in pieces, as the real game takes them.
 *
 * Most are typed into the editor's field for a level's name. A letter that leaked from a sequence
 * would show there, an Esc would close the field, and an arrow would leave it. */
#include "terminal/harness/player.h"
#include "terminal/harness/reports.h"

#include "core/random.h"

/* These are longer than the game waits for the rest of an Esc, of a key, and of a paste. */
enum { AFTER_ESCAPE_MS = 100, AFTER_KEY_MS = 1700, AFTER_PASTE_MS = 5200 };

/* The field starts with `=`, so that a check can tell where its text begins. */
static Window *open_field(void)
{
    home_renew();
    Window *window = window_open("snake edit");
    SEES(window, "ctrl-s save");
    window_type(window, "n=");
    SEES(window, " =");
    return window;
}

static void type_apart(Window *window, const char *first, int pause_ms, const char *second)
{
    window_type(window, first);
    window_await_reading(window);
    window_watch(window, pause_ms);
    window_type(window, second);
}

#define TYPES(bytes, text) types(HERE, (bytes), 0, "", (text))
#define TYPES_APART(first, pause_ms, second, text)                                                 \
    types(HERE, (first), (pause_ms), (second), (text))

static void types(Place place, const char *first, int pause_ms, const char *second,
                  const char *text)
{
    Window *window = open_field();
    type_apart(window, first, pause_ms, second);
    window_type(window, "=");
    char field[64] = "";
    APPEND(field, " =%s=", text);
    window_sees(place, window, field);
    window_close(window);
}

/* Types the bytes into a paused game whose head is at (10,9), going left. */
#define STEERS_TO(first, pause_ms, second, x, y)                                                   \
    steers_to(HERE, (first), (pause_ms), (second), (Position){(x), (y)})

static void steers_to(Place place, const char *first, int pause_ms, const char *second,
                      Position cell)
{
    home_renew();
    Window *window = READY(window_open(SLOW_GAME));
    player_step(window, "dwa");
    SEES_AT(window, "@", 10, 9);
    type_apart(window, first, pause_ms, second);
    player_sees_at(place, window, "@", cell);
    window_close(window);
}

static void characters_are_themselves(void)
{
    TYPES("wA?[O", "wA?[O");
    TYPES("éц蛇🐍", "éц蛇🐍");
}

static void enter_comes_in_every_form(void)
{
    static const char *const forms[] = {"\r", "\n", "\033OM"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Window *window = open_field();
        SEES(window, "Width");
        window_type(window, forms[i]);
        SEES_NO(window, "Width");
        window_close(window);
    }
}

static void other_sequences_leak_no_letters(void)
{
    TYPES("\033OS\033[15~\033[1;2H\033[3$\033[2$\033[24;7~\033[[A\033[[Dw", "w");
}

static void the_number_pad_types_in_its_application_mode(void)
{
    TYPES("\033Ox\033Ot\033Ov\033Or\033Op\033Oy\033Ok\033Om", "846209+-");
}

static void backspace_and_delete_come_in_every_form(void)
{
    TYPES("abc\b\177", "a");

    static const char *const forms[] = {"\033[3~", "\033[3;5~", "\033[3$"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        home_renew();
        Window *window = window_open("snake edit --ascii");
        SEES(window, "ctrl-s save");
        window_type(window, " d d a");
        SEES(window, "#<#");
        window_type(window, forms[i]);
        SEES_NO(window, "#<#");
        window_close(window);
    }
}

static void home_and_end_come_in_every_form(void)
{
    static const char *const home_and_end[][2] = {{"\033[H", "\033[F"},
                                                  {"\033OH", "\033OF"},
                                                  {"\033[1~", "\033[4~"},
                                                  {"\033[7~", "\033[8~"},
                                                  {"\033[1;2H", "\033[1;5F"}};
    PRINTS("snake sim --size 6x6 --bot autopilot --tick 2000 --record won.replay", 0, "won");
    Window *window = READY(window_open("snake replay won.replay"));
    for (int i = 0; i < COUNT_OF(home_and_end); i++) {
        window_type(window, home_and_end[i][1]);
        SEES(window, "You win");
        window_type(window, home_and_end[i][0]);
        SEES_NO(window, "You win");
    }
    window_close(window);
}

/* Each is cut at every place but straight after its Esc, which could then be the key. */
static void a_terminals_report_is_no_key(void)
{
    for (int i = 0; i < COUNT_OF(terminal_reports); i++) {
        const char *report = terminal_reports[i];
        Window *window = open_field();
        for (int cut = 0; report[cut]; cut++) {
            if (cut != 1) {
                char first[64] = "";
                APPEND(first, "%.*s", cut, report);
                type_apart(window, first, 0, report + cut);
            }
        }
        window_type(window, "w=");
        SEES(window, " =w=");
        window_close(window);
    }
    TYPES("\033_Gi=1;OK\033\\\033^q\033\\\033Xq\033\\\033]lмир ќ\033\\w", "w");
    STEERS_TO("\033", AFTER_ESCAPE_MS, "]11;rgb:a/a/a\aw", 10, 8);
}

static void an_answer_may_land_in_the_middle_of_a_key(void)
{
    STEERS_TO("\033[\033[0nA", 0, "", 10, 8);
    STEERS_TO("\033\033[0n[B", 0, "", 10, 10);
}

static void keys_that_look_like_the_start_of_a_string_swallow_nothing(void)
{
    STEERS_TO("\033", AFTER_ESCAPE_MS, "Xw", 10, 8);
    TYPES_APART("\033]", AFTER_ESCAPE_MS, "wa", "wa");
    TYPES_APART("\033]11;rgb", AFTER_KEY_MS, "w", "w");
}

static void a_paste_is_text(void)
{
    TYPES("\033[200~qЖ\033[A\033]x\033[201~w", "qЖw");
    STEERS_TO("\033[200~a", AFTER_KEY_MS, "q\033[201~w", 10, 8);
    TYPES_APART("\033[200~a\033", AFTER_ESCAPE_MS, "[201~w", "aw");
}

static void a_paste_that_has_lost_its_end_does_not_deafen(void)
{
    STEERS_TO("\033[200~a", AFTER_PASTE_MS, "w", 10, 8);
}

/* The Esc pauses the game, so the key after it moves the snake at once. */
static void esc_and_the_next_key_are_both_kept(void)
{
    STEERS_TO("w\033a", 0, "", 9, 8);
    STEERS_TO("w\033ф", 0, "", 9, 8);
    STEERS_TO("w\033\033[D", 0, "", 9, 8);
}

static void a_slow_link_may_pull_a_key_apart(void)
{
    STEERS_TO("\033[", AFTER_ESCAPE_MS, "A", 10, 8);
    STEERS_TO("\033[1;", AFTER_ESCAPE_MS, "5B", 10, 10);
    TYPES_APART("\303", AFTER_ESCAPE_MS, "\251", "é");
}

static void half_a_key_does_not_swallow_the_next(void)
{
    TYPES_APART("\033[", AFTER_KEY_MS, "q", "q");
    STEERS_TO("\033[1\033[B", 0, "", 10, 10);
    TYPES("ab\033[\b", "a");
    TYPES("\342\226w", "w");
}

/* The noise is made of bytes that mean nothing to the game, whatever they add up to. */
static void after_any_noise_an_arrow_is_an_arrow(void)
{
    static const char *const noises[] = {"\033[", "\033O1", "\033]", "\033P", "\033[M", "0",   "1",
                                         "5",     "\233",   "\235",  "\302",  "\342",   "\226"};
    static const char *const arrows[] = {"\033[Ap", "\033[Dp", "\033[Bp", "\033[Cp"};
    static const Position square[] = {{10, 9}, {9, 9}, {9, 10}, {10, 10}};
    Random random = {1};
    Window *window = READY(window_open(SLOW_GAME));
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 4; i++) {
            window_type(window, noises[random_below(&random, COUNT_OF(noises))]);
        }
        const int side = round % COUNT_OF(square);
        window_type(window, arrows[side]);
        SEES_AT(window, "@", square[side].x, square[side].y);
    }
    window_close(window);
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN(characters_are_themselves);
    RUN(enter_comes_in_every_form);
    RUN(other_sequences_leak_no_letters);
    RUN(the_number_pad_types_in_its_application_mode);
    RUN(backspace_and_delete_come_in_every_form);
    RUN_AT_HOME(home_and_end_come_in_every_form);
    RUN(a_terminals_report_is_no_key);
    RUN(an_answer_may_land_in_the_middle_of_a_key);
    RUN(keys_that_look_like_the_start_of_a_string_swallow_nothing);
    RUN(a_paste_is_text);
    RUN(a_paste_that_has_lost_its_end_does_not_deafen);
    RUN(esc_and_the_next_key_are_both_kept);
    RUN(a_slow_link_may_pull_a_key_apart);
    RUN(half_a_key_does_not_swallow_the_next);
    RUN_AT_HOME(after_any_noise_an_arrow_is_an_arrow);
    return check_report();
}
