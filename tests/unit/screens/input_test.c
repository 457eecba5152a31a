/* The way from the terminal to a screen: who sees input first, and what a key's place means. */
#include "support/check.h"
#include "support/rig.h"
#include "support/runs.h"
#include "util/utf8.h"

static char typed[32];

static void ignore_key(void *self, Binding binding)
{
    (void)self, (void)binding;
}

static bool take_letters(void *self, Input input)
{
    (void)self;
    char character[UTF8_MAX_BYTES + 1];
    utf8_encode(input.kind == INPUT_MOUSE ? '*' : input.key, character);
    APPEND(typed, "%s", character);
    return input.key != 'q';
}

static Rig *start_game(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "w");
    return rig;
}

static void the_top_screen_sees_input_first_and_as_it_was_typed(void)
{
    static const ScreenOps field = {.key = ignore_key, .intercept = take_letters};
    Rig *rig = start_game();
    screen_open(rig->app, &field, 1);
    rig_keys(rig, "QЙ");
    rig_input(rig, (Input){.kind = INPUT_TEXT, .key = 'q'});
    rig_input(rig, (Input){.kind = INPUT_MOUSE});
    CHECK_TEXT(typed, "QЙq*");
    CHECK(!app_is_done(rig->app));
    rig_keys(rig, "q");
    CHECK(app_is_done(rig->app));
    CHECK_INT(app_mouse_reports(rig->app), REPORT_CLICKS);
    rig_free(rig);
}

static void losing_focus_pauses_a_game_but_not_the_demo(void)
{
    Rig *rig = start_game();
    rig_input(rig, (Input){.kind = INPUT_FOCUS_GAINED});
    CHECK_LACKS(rig_screen(rig), "Paused");
    rig_input(rig, (Input){.kind = INPUT_FOCUS_LOST});
    CHECK_HAS(rig_screen(rig), "Paused");

    rig_open(rig, &(Opening){.kind = OPEN_DEMO, .record = plan_of(MODE_DEMO, 0)});
    rig_input(rig, (Input){.kind = INPUT_FOCUS_LOST});
    CHECK(!rig_is_idle(rig));
    rig_free(rig);
}

static void check_places(const char *keys, const char *expected)
{
    char places[64] = "";
    Alphabet alphabet = ALPHABET_UNKNOWN;
    for (Span rest = span_of(keys); rest.length > 0;) {
        APPEND(places, "%c", (char)key_place(utf8_take(&rest), &alphabet));
    }
    CHECK_TEXT(places, expected);
}

static void every_letter_has_its_place_in_either_case(void)
{
    const char *qwerty = "qwertyuiop[] asdfghjkl;' zxcvbnm,.";
    check_places("йцукенгшщзхъ фывапролджэ ячсмитьбю", qwerty);
    check_places("ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ", qwerty);
    check_places("йцукенгшщзхї фівапролджє ячсмитьбю", qwerty);
    check_places("ЙЦУКЕНГШЩЗХЇ ФІВАПРОЛДЖЄ ЯЧСМИТЬБЮ", qwerty);
    check_places(";ςερτυθιοπ ασδφγηξκλ ζχψωβνμ", "qwertyuiop asdfghjkl zxcvbnm");
    check_places(":ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ", "qertyuiop asdfghjkl zxcvbnm");
}

static void a_sign_goes_by_the_last_letter(void)
{
    check_places(";, a;, ф;, α;,", "q? a;, a;? aq,");
}

static void a_binding_wins_over_a_place_and_works_from_its_own(void)
{
    Keymap keymap = {0};
    Problem problem;
    CHECK(keymap_bind(&keymap, ACTION_PAUSE, FIRST_PLAYER, span_of("ц z"), &problem));
    CHECK_INT(keymap_lookup(&keymap, U'Ц', 'w').action, ACTION_PAUSE);
    CHECK_INT(keymap_lookup(&keymap, U'я', 'z').action, ACTION_PAUSE);
    CHECK_INT(keymap_lookup(&keymap, U'ς', 'w').action, ACTION_UP);
}

int main(void)
{
    RUN(the_top_screen_sees_input_first_and_as_it_was_typed);
    RUN(losing_focus_pauses_a_game_but_not_the_demo);
    RUN(every_letter_has_its_place_in_either_case);
    RUN(a_sign_goes_by_the_last_letter);
    RUN(a_binding_wins_over_a_place_and_works_from_its_own);
    return check_report();
}
