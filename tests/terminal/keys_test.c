/* The bytes that terminals send for keys, and where they take the snake. */
#include "terminal/harness/player.h"

#include <string.h>

/* Types the keys at the start of a game, and checks where the snake then meets the wall. */
#define ENDS_AT(keys, x, y) ends_at(HERE, (keys), (Position){(x), (y)})

static void ends_at(Place place, const char *keys, Position cell)
{
    Window *window = READY(window_open(FAST_GAME));
    window_type(window, keys);
    window_sees(place, window, "hit the wall");
    player_sees_at(place, window, "@", cell);
    window_close(window);
}

static void every_form_of_a_key_steers(void)
{
    static const char *const up_left_down_right[][4] = {
        {"w", "a", "s", "d"},
        {"W", "A", "S", "D"},
        {"k", "h", "j", "l"},
        {"K", "H", "J", "L"},
        {"\033[A", "\033[D", "\033[B", "\033[C"},
        {"\033OA", "\033OD", "\033OB", "\033OC"},
        {"\033[1;2A", "\033[1;2D", "\033[1;5B", "\033[1;5C"}, /* with Shift, with Ctrl */
        {"\033[1;3A", "\033O5D", "\033O2B", "\033[1;3C"},     /* with Alt, and in older xterms */
        {"\033[a", "\033Od", "\033[b", "\033Oc"},             /* rxvt */
        {"8", "4", "2", "6"},                                 /* the number pad, in its two modes */
        {"\033Ox", "\033Ot", "\033Or", "\033Ov"},
        {"ц", "ф", "ы", "в"}, /* Russian */
        {"Л", "Р", "О", "Д"},
        {"Ц", "Ф", "І", "В"}, /* Ukrainian */
        {"ς", "α", "σ", "δ"}, /* Greek */
        {"Κ", "Η", "Ξ", "Λ"},
    };
    static const Position square[] = {{10, 9}, {9, 9}, {9, 10}, {10, 10}};
    Window *window = READY(window_open(SLOW_GAME));
    for (int form = 0; form < COUNT_OF(up_left_down_right); form++) {
        for (int side = 0; side < COUNT_OF(square); side++) {
            char keys[16] = "";
            APPEND(keys, "%s ", up_left_down_right[form][side]);
            window_type(window, keys);
            SEES_AT(window, "@", square[side].x, square[side].y);
        }
    }
    window_close(window);
}

static void two_turns_in_one_tick_make_a_u_turn(void)
{
    ENDS_AT("dwa", 0, 9);
}

static void the_reverse_key_does_not_kill(void)
{
    ENDS_AT("da", 19, 10);
}

static void a_turn_does_not_wait_behind_a_held_key(void)
{
    char keys[200] = "";
    memset(keys, 'd', sizeof keys - 2);
    APPEND(keys, "w");
    ENDS_AT(keys, 11, 0);
}

static void function_keys_do_not_steer(void)
{
    ENDS_AT("w\033[[A\033[[D\033OS\033[15~\033[3$", 10, 0);
}

static void ctrl_s_does_not_freeze_the_screen(void)
{
    ENDS_AT("\023w", 10, 0);
}

static void esc_pauses_and_the_late_rest_of_an_arrow_does_not_steer(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    window_type(window, "w\033");
    SEES(window, "Paused");
    window_type(window, "OAd "); /* were `A` taken for a letter, it would go left */
    SEES_AT(window, "@", 11, 9);
    window_type(window, "d\033");
    SEES_AT(window, "@", 12, 9);
    SEES(window, "Paused");
    window_type(window, "[1;5Bw "); /* were the late arrow obeyed, it would go down */
    SEES_AT(window, "@", 12, 8);
    window_close(window);
}

static void a_long_paste_is_read_to_its_end(void)
{
    char keys[1000] = "";
    memset(keys, '.', sizeof keys - 2);
    APPEND(keys, "q");
    Window *window = READY(window_open(SLOW_GAME));
    window_type(window, keys);
    EXITS(window, 0);
    window_close(window);
}

/* Were any of the bytes obeyed, the snake would not be one cell up and one to the left. */
#define CHANGES_NOTHING(bytes) changes_nothing(HERE, (bytes))

static void changes_nothing(Place place, const char *bytes)
{
    Window *window = READY(window_open(SLOW_GAME));
    player_step(window, "w");
    window_sees(place, window, "Paused");
    window_type(window, bytes);
    player_step(window, "a");
    player_sees_at(place, window, "@", (Position){9, 9});
    player_quit(place, window);
}

static void a_paste_is_not_obeyed(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    SWITCHES(window, SWITCH_BRACKETED_PASTE, true);
    window_close(window);
    CHANGES_NOTHING("\033[200~hello world\r\033[Aquit\033[201~");
}

static void reports_and_replies_are_not_obeyed(void)
{
    CHANGES_NOTHING("\033[M qr\033[M#wd\033[<0;5;5M\033[32;5;5M");
    CHANGES_NOTHING("\033]11;rgb:dddd/dddd/dddd\033\\\033]lquit\a\033P>|wezterm\033\\");
}

static void the_wheel_never_steers(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    SWITCHES(window, SWITCH_STILL_WHEEL, true);
    SWITCHES(window, SWITCH_MOUSE_CLICKS, true); /* for the terminals that lack that switch */
    CHECK(!window->screen.is_on[SWITCH_MOUSE_DRAGS]);
    QUIT(window);
    CHANGES_NOTHING("\033[<64;5;5M\033[<65;5;5M\033[Maww");
    CHANGES_NOTHING("\033[<0;40;12M\033[<0;40;12m\033[<2;40;12M\033[<2;40;12m");
}

/* It would then hold Esc back, and so not pause the game. */
static void gnu_screen_is_not_asked_for_clicks(void)
{
    Window *window = READY(window_open("TERM=screen " SLOW_GAME));
    CHECK(!window->screen.is_on[SWITCH_MOUSE_CLICKS]);
    QUIT(window);
    window = READY(window_open("TERM=screen TMUX=socket,1,0 " SLOW_GAME));
    SWITCHES(window, SWITCH_MOUSE_CLICKS, true);
    QUIT(window);
}

static void losing_focus_pauses_and_gaining_it_does_not_resume(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    SWITCHES(window, SWITCH_FOCUS_REPORTS, true);
    window_type(window, "w\033[O\033[I");
    SEES(window, "Paused");
    QUIT(window);
}

static void the_shell_gets_nothing_that_was_typed_after_q(void)
{
    enum { PIECES = 20 }; /* more than one read takes */
    char piece[500] = "";
    memset(piece, '.', sizeof piece - 1);
    Buffer keys = {0};
    for (int i = 0; i < PIECES; i++) {
        buffer_format(&keys, "%s%s\n", i == 0 ? "q" : "", piece);
    }
    Window *window = READY(window_open("sh -c '" SLOW_GAME "; echo next; read a; echo \"[$a]\"'"));
    window_type(window, keys.text);
    SEES(window, "next");
    window_type(window, "mine\n");
    SEES(window, "[mine]");
    window_close(window);
    buffer_free(&keys);
}

static void q_quits_on_other_layouts(void)
{
    static const char *const keys[] = {"й", "Й", ";", "α;", "Α:"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Window *window = READY(window_open(SLOW_GAME));
        window_type(window, keys[i]);
        EXITS(window, 0);
        window_close(window);
    }
    CHANGES_NOTHING(";:,"); /* after a Latin letter, these are what they seem */
}

static void a_letter_of_several_bytes_can_be_bound(void)
{
    home_append(".config/snake/config", "key.down = ц\n");
    ENDS_AT("ц", 10, 19);
}

static void ctrl_c_quits_whatever_is_bound(void)
{
    home_append(".config/snake/config", "key.up = z\nkey.left = q\n");
    Window *window = READY(window_open(SLOW_GAME));
    player_step(window, "zq");
    SEES_AT(window, "@", 9, 9);
    window_type(window, "\003");
    EXITS(window, KILLED_BY + SIGINT);
    window_close(window);
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(every_form_of_a_key_steers);
    RUN_AT_HOME(two_turns_in_one_tick_make_a_u_turn);
    RUN_AT_HOME(the_reverse_key_does_not_kill);
    RUN_AT_HOME(a_turn_does_not_wait_behind_a_held_key);
    RUN_AT_HOME(function_keys_do_not_steer);
    RUN_AT_HOME(ctrl_s_does_not_freeze_the_screen);
    RUN_AT_HOME(esc_pauses_and_the_late_rest_of_an_arrow_does_not_steer);
    RUN_AT_HOME(a_long_paste_is_read_to_its_end);
    RUN_AT_HOME(a_paste_is_not_obeyed);
    RUN_AT_HOME(reports_and_replies_are_not_obeyed);
    RUN_AT_HOME(the_wheel_never_steers);
    RUN_AT_HOME(gnu_screen_is_not_asked_for_clicks);
    RUN_AT_HOME(losing_focus_pauses_and_gaining_it_does_not_resume);
    RUN_AT_HOME(the_shell_gets_nothing_that_was_typed_after_q);
    RUN_AT_HOME(q_quits_on_other_layouts);
    RUN_AT_HOME(a_letter_of_several_bytes_can_be_bound);
    RUN_AT_HOME(ctrl_c_quits_whatever_is_bound);
    return check_report();
}
