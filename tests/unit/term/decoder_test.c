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
} Keyboard;

static void note(Keyboard *keyboard, Key key)
{
    static const char *const specials[] = {"Up", "Right", "Down", "Left", "Other"};
    char character[UTF8_MAX_BYTES + 1];
    const char *name = character;
    if (key >= PRESS_UP) {
        name = specials[key - PRESS_UP];
    } else if (key == PRESS_ESCAPE || key == PRESS_ENTER) {
        name = key == PRESS_ESCAPE ? "Esc" : "Enter";
    } else {
        utf8_encode(key, character);
    }
    APPEND(keyboard->keys, "%s%s", keyboard->keys[0] ? " " : "", name);
}

static void type(Keyboard *keyboard, const char *bytes)
{
    for (; *bytes; bytes++) {
        Key keys[MAX_KEYS_A_BYTE];
        const int count =
            decoder_feed(&keyboard->decoder, (unsigned char)*bytes, keyboard->now, keys);
        for (int i = 0; i < count; i++) {
            note(keyboard, keys[i]);
        }
    }
}

static void wait_for(Keyboard *keyboard, int milliseconds)
{
    keyboard->now += MILLISECONDS(milliseconds);
    if (decoder_take_escape(&keyboard->decoder, keyboard->now)) {
        note(keyboard, PRESS_ESCAPE);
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
    CHECK_TEXT(at_once("\033OS\033[15~\033[1;2H\033[3$w").keys, "Other Other Other Other w");
    CHECK_TEXT(at_once("\033[[A\033[[Dw").keys, "w");
}

static void a_terminals_report_is_no_key(void)
{
    CHECK_TEXT(at_once("\033[?62;22c\033[>0;95;0c\033[<0;3;4Mw").keys, "w");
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
    RUN(a_lone_esc_is_a_key_after_a_moment);
    RUN(esc_and_the_next_key_are_both_kept);
    RUN(a_slow_link_may_pull_a_key_apart);
    RUN(a_late_reader_still_gets_the_arrow);
    RUN(half_a_key_does_not_swallow_the_next);
    RUN(after_any_noise_an_arrow_is_an_arrow);
    return check_report();
}
