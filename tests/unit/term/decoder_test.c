/* Bytes from a terminal, with made-up times, and the keys that they come to. */
#include "term/decoder.h"

#include "core/random.h"
#include "support/check.h"
#include "util/buffer.h"

/* A decoder, its clock, and the names of the keys that it has given. */
typedef struct {
    Decoder decoder;
    Time now;
    char keys[128];
    int answers;
} Keyboard;

static void note_key(Keyboard *keyboard, Key key)
{
    static const char *const specials[] = {"Up",   "Right", "Down",   "Left",
                                           "Home", "End",   "Delete", "Other"};
    char character[UTF8_MAX_BYTES + 1];
    const char *name = character;
    if (key >= PRESS_UP) {
        name = specials[key - PRESS_UP];
    } else if (key == PRESS_ESCAPE || key == PRESS_ENTER) {
        name = key == PRESS_ESCAPE ? "Esc" : "Enter";
    } else {
        utf8_encode(key, character);
    }
    APPEND(keyboard->keys, "%s", name);
}

/* Pasted text comes after a quote. */
static void note(Keyboard *keyboard, Input input)
{
    static const char *const moves[] = {"press", "drag", "release"};
    const Mouse mouse = input.mouse;
    APPEND(keyboard->keys, "%s%s", keyboard->keys[0] ? " " : "",
           input.kind == INPUT_TEXT ? "'" : "");
    if (input.kind == INPUT_KEY || input.kind == INPUT_TEXT) {
        note_key(keyboard, input.key);
    } else if (input.kind == INPUT_MOUSE) {
        APPEND(keyboard->keys, "%s%s(%d,%d)", mouse.is_right ? "right-" : "", moves[mouse.move],
               mouse.x, mouse.y);
    } else {
        APPEND(keyboard->keys, "%s", input.kind == INPUT_FOCUS_LOST ? "Lost" : "Gained");
    }
}

static void type(Keyboard *keyboard, const char *bytes)
{
    for (; *bytes; bytes++) {
        const Decoded decoded =
            decoder_feed(&keyboard->decoder, (unsigned char)*bytes, keyboard->now);
        for (int i = 0; i < decoded.count; i++) {
            note(keyboard, decoded.inputs[i]);
        }
        keyboard->answers += decoded.is_answer;
    }
}

static void wait_for(Keyboard *keyboard, int milliseconds)
{
    keyboard->now += MILLISECONDS(milliseconds);
    if (decoder_take_escape(&keyboard->decoder, keyboard->now)) {
        note(keyboard, (Input){.kind = INPUT_KEY, .key = PRESS_ESCAPE});
    }
}

static Keyboard with_gap(const char *first, int milliseconds, const char *second)
{
    Keyboard keyboard = {.now = MILLISECONDS(5000)};
    type(&keyboard, first);
    wait_for(&keyboard, milliseconds);
    type(&keyboard, second);
    return keyboard;
}

static Keyboard at_once(const char *bytes)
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

static void other_sequences_leak_no_letters(void)
{
    CHECK_TEXT(at_once("\033OS\033[15~\033[1;2H\033[3$w").keys, "Other Other Home Delete w");
    CHECK_TEXT(at_once("\033[[A\033[[Dw").keys, "w");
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
    static const char *const reports[] = {"\033[?62;22c",
                                          "\033[>0;95;0c",
                                          "\033[0n",
                                          "\033[12;40R",
                                          "\033[8;24;80t",
                                          "\033[?2004;1$y",
                                          "\033[4;2$y",
                                          "\033[?1u",
                                          "\033[2;1;1;128;128;1;0x",
                                          "\033[0;0;0&w",
                                          "\033[32;5;5M",
                                          "\033[<64;3;4M",
                                          "\033[<1;3;4m",
                                          "\033[Ma!q",
                                          "\033[Ma\303\251q",
                                          "\033[tqr",
                                          "\033[Tqrqrqr",
                                          "\033]11;rgb:1a1a/2b2b/3d3d\033\\",
                                          "\033]10;rgb:ff/ff/ff\a",
                                          "\033]52;c;cXVpdA==\a",
                                          "\033P1$r0m\033\\",
                                          "\033P>|XTerm(379)\033\\",
                                          "\23362;22c",
                                          "\23511;rgb:0/0/0\234",
                                          "\302\23362;22c",
                                          "\302\23511;rgb:0/0/0\302\234"};
    for (int i = 0; i < COUNT_OF(reports); i++) {
        for (int cut = 0; reports[i][cut]; cut++) {
            char first[64] = "";
            APPEND(first, "%.*s", cut, reports[i]);
            Keyboard keyboard = with_gap(first, cut == 1 ? 0 : 500, reports[i] + cut);
            type(&keyboard, "w");
            CHECK_TEXT(keyboard.keys, "w");
        }
    }
    CHECK_TEXT(at_once("\033_Gi=1;OK\033\\\033^q\033\\\033Xq\033\\\033]lмир ќ\033\\w").keys, "w");
    CHECK_TEXT(with_gap("\033", 500, "]11;rgb:0/0/0\aw").keys, "Esc w");
}

static void only_the_answer_to_our_question_counts_as_one(void)
{
    CHECK_INT(at_once("\033[0n\033[3n\033[?0n\033On\033[0n").answers, 2);
    CHECK_TEXT(at_once("\033[\033[0nA\033\033[0n[Dw").keys, "Up Esc w");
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

static void focus_comes_and_goes(void)
{
    CHECK_TEXT(at_once("\033[O\033[Iw").keys, "Lost Gained w");
}

static void a_lone_esc_is_a_key_after_a_moment(void)
{
    Keyboard keyboard = at_once("\033");
    CHECK_INT(decoder_deadline(&keyboard.decoder), keyboard.now + MILLISECONDS(30));
    wait_for(&keyboard, 29);
    CHECK_TEXT(keyboard.keys, "");
    wait_for(&keyboard, 1);
    CHECK_TEXT(keyboard.keys, "Esc");
    CHECK_INT(decoder_deadline(&keyboard.decoder), NEVER);
    wait_for(&keyboard, 100);
    type(&keyboard, "w");
    CHECK_TEXT(keyboard.keys, "Esc w");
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
    Keyboard keyboard = at_once("\033");
    keyboard.now += MILLISECONDS(5000);
    type(&keyboard, "[A");
    CHECK_TEXT(keyboard.keys, "Up");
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
        Keyboard keyboard = {0};
        for (int i = 0; i < 6; i++) {
            const int byte =
                random_below(&random, 4) == 0 ? PRESS_ESCAPE : random_below(&random, 256);
            type(&keyboard, (const char[]){(char)byte, '\0'});
            wait_for(&keyboard, random_below(&random, 40));
        }
        wait_for(&keyboard, 30);
        keyboard.keys[0] = '\0';
        type(&keyboard, "\033[A");
        if (!CHECK_TEXT(keyboard.keys, "Up")) {
            return;
        }
    }
}

int main(void)
{
    RUN(characters_are_themselves);
    RUN(arrows_come_in_every_form);
    RUN(other_sequences_leak_no_letters);
    RUN(a_terminals_report_is_no_key);
    RUN(the_number_pad_types_in_its_application_mode);
    RUN(editing_keys_come_in_every_form);
    RUN(only_the_answer_to_our_question_counts_as_one);
    RUN(keys_that_look_like_the_start_of_a_string_swallow_nothing);
    RUN(a_paste_is_text);
    RUN(a_paste_that_has_lost_its_end_does_not_deafen);
    RUN(the_mouse_reports_in_two_ways);
    RUN(focus_comes_and_goes);
    RUN(a_lone_esc_is_a_key_after_a_moment);
    RUN(esc_and_the_next_key_are_both_kept);
    RUN(a_slow_link_may_pull_a_key_apart);
    RUN(a_late_reader_still_gets_the_arrow);
    RUN(half_a_key_does_not_swallow_the_next);
    RUN(after_any_noise_an_arrow_is_an_arrow);
    return check_report();
}
