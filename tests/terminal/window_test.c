/* What befalls the window in the middle of a game: a new size, a stop, other programs' output. */
#include "terminal/harness/player.h"

#include <string.h>

/* The screen of an undisturbed game, paused after one move up. */
static void check_paused_after_one_move(Place place, Window *window)
{
    Window *model =
        READY(window_open_sized(window->screen.width, window->screen.height, SLOW_GAME));
    player_step(model, "w");
    SEES(model, "Paused");
    window_sees_same(place, window, model);
    window_close(model);
}

/* Leaves the game running, and its next tick far off. */
static Window *start_game(const char *variables)
{
    Window *window = READY(window_open("%s " SLOW_GAME, variables));
    window_type(window, "w");
    SEES_AT(window, "@", 10, 9);
    return window;
}

static void scribble(Window *window)
{
    emulator_feed(&window->screen, span_of("\033[2;2H\033[1;41mBroadcast message from root"));
}

static void a_resize_pauses_and_leaves_no_garbage(void)
{
    static const Position sizes[] = {{200, 60}, {50, 22}, {30, 40}, {80, 24}};
    Window *window = start_game("");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        window_resize(window, sizes[i].x, sizes[i].y);
        check_paused_after_one_move(HERE, window);
    }
    window_close(window);
}

static void lines_and_columns_do_not_pin_the_size(void)
{
    Window *window = start_game("LINES=10 COLUMNS=10");
    window_resize(window, 100, 50);
    check_paused_after_one_move(HERE, window);
    window_close(window);
}

static void a_window_too_small_says_what_it_needs_and_keeps_the_game(void)
{
    Window *window = start_game("");
    window_resize(window, 21, 10);
    SEES(window, "too small");
    SEES(window, "needs 22x23");
    window_type(window, "a ?"); /* nothing moves out of sight; the help shows that they were read */
    SEES_NO(window, "needs 22x23");
    window_type(window, "?");
    SEES(window, "needs 22x23");
    window_resize(window, 1, 1);
    window_resize(window, 22, 23);
    check_paused_after_one_move(HERE, window);
    window_close(window);
}

static void it_can_start_in_a_window_too_small(void)
{
    Window *window = window_open_sized(20, 5, SLOW_GAME);
    SEES(window, "too small");
    window_resize(window, 80, 24);
    SEES(window, "Ready");
    window_close(window);
}

static void a_serial_line_without_a_size_has_that_of_its_type(void)
{
    Window *window = window_open("sh -c 'stty rows 0 cols 0; exec " SLOW_GAME "'");
    player_step(READY(window), "w");
    check_paused_after_one_move(HERE, window);
    window_close(window);
}

static void the_bottom_right_corner_is_drawn(void)
{
    Window *window = READY(window_open_sized(42, 22, SLOW_GAME));
    SEES(window, "quit -------+");
    SEES_AT(window, "@", 10, 10);
    CHECK_INT(window->screen.grid.rows[21][41].glyph, '+');
    CHECK_INT(window->screen.grid.rows[0][0].glyph, '+'); /* and did not scroll the screen */
    window_close(window);
}

/* The emulator would not scroll, so the bytes must show that the corner was not simply written. */
static void a_corner_that_would_scroll_is_filled_from_beside_it(void)
{
    Window *window = READY(window_open_sized(42, 22, "TERM=scrolling-corner " SLOW_GAME));
    SEES(window, "quit -------+");
    CHECK_HAS(window->output.text, "\033[1@");
    window_close(window);
}

static void a_key_that_changes_nothing_sends_nothing(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    SEES(window, "quit -------+");
    window_watch(window, 100);
    const size_t before = window->output.length;
    window_type(window, "...");
    window_await_reading(window);
    window_watch(window, 100);
    CHECK_INT(window->output.length, before);
    window_close(window);
}

/* The `%` stands for the line of pixels that xterm lets a block spill into a blank beside it. */
static void the_blank_beside_a_block_is_wiped_with_it(void)
{
    Window *window = READY(window_open("snake --seed 15 --tick 2000 --no-smooth --theme terminal"));
    SEES(window, "? keys");
    window_watch(window, 100);
    static const char *const blocks[] = {"▄▀▀▀", "■"}; /* of the title, and the snake's tail */
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        Position block = {0};
        CHECK(grid_find(&window->screen.grid, blocks[i], &block));
        char spill[32] = "";
        APPEND(spill, "\0337\033[%d;%dH%%\0338", block.y + 1, block.x);
        emulator_feed(&window->screen, span_of(spill));
    }
    SEES(window, "%▄");
    SEES(window, "%■");
    window_type(window, "w");
    SEES_NO(window, "%");
    window_close(window);
}

/* A limit of 0 on the size of files stands in for a full disk. */
static void a_full_disk_still_leaves_a_picture(void)
{
    Window *window = READY(window_open("sh -c 'ulimit -f 0; exec " SLOW_GAME "'"));
    player_step(window, "w");
    SEES_AT(window, "@", 10, 9);
    window_close(window);
}

static void ctrl_l_draws_the_screen_again(void)
{
    Window *window = start_game("");
    scribble(window);
    window_type(window, "\014");
    check_paused_after_one_move(HERE, window);
    window_close(window);
}

static void it_comes_back_paused_from_a_stop_that_it_cannot_catch(void)
{
    Window *window = start_game("");
    window_signal(window, SIGSTOP);
    /* As a shell would, on getting the terminal back. */
    scribble(window);
    tcsetattr(window->pty.slave, TCSANOW, &window->modes_before);
    window_signal(window, SIGCONT);
    check_paused_after_one_move(HERE, window);
    QUIT(window);
}

/* Under `ssh -t host snake` no shell could continue it, so the system refuses the stop. */
static void ctrl_z_without_a_shell_only_pauses(void)
{
    Window *window = start_game("");
    window_type(window, "\032");
    check_paused_after_one_move(HERE, window);
    player_step(window, "a");
    SEES_AT(window, "@", 9, 9);
    window_close(window);
}

static void a_laptop_wakes_to_a_paused_game(void)
{
    Window *window = READY(window_open(SLEEPY_SNAKE " --ascii --seed 1 --tick 10 --wrap"));
    window_type(window, "d");
    SEES_NO(window, "Ready");
    CHECK(!window_shows(window, "Paused"));
    home_append("slept", "");
    SEES(window, "Paused");
    window_type(window, "ww");
    SEES_NO(window, "Paused");
    window_close(window);
}

/* After `ESC [ 20 h`, or with PuTTY's implicit CR, a line feed also moves to the left edge. */
static void no_line_feed_moves_the_cursor(void)
{
    Window *window = READY(window_open("snake demo --seed 1 --size 20 --tick 10"));
    SEES(window, "Score 2 ");
    CHECK(!strchr(window->output.text, '\n'));
    window_close(window);
}

static void each_frame_is_shown_whole(void)
{
    static const char show[] = "\033[?2026l";
    Window *window = READY(window_open("snake demo --seed 1 --size 20 --tick 10"));
    SEES(window, "Score 2 ");
    int frames = 0;
    Span rest = buffer_span(&window->output);
    for (; strstr(rest.start, show); frames++) {
        while (span_take_prefix(&rest, "\033[5n")) {
            /* Only questions come between frames. */
        }
        CHECK(span_take_prefix(&rest, "\033[?2026h"));
        rest = span_skip(rest, (size_t)(strstr(rest.start, show) - rest.start) + strlen(show));
    }
    CHECK(frames > 2);
    window_close(window);

    window = start_game("");
    CHECK_LACKS(window->output.text, "?2026"); /* ASCII frames are small */
    window_close(window);
}

static void a_frame_that_was_cut_short_is_not_left_held(void)
{
    Window *window = READY(window_open("snake"));
    SEES(window, "? keys");
    window_watch(window, 50);
    emulator_feed(&window->screen, span_of("\033[?2026h"));
    QUIT(window); /* This checks that every mode is off again. */
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(a_resize_pauses_and_leaves_no_garbage);
    RUN_AT_HOME(lines_and_columns_do_not_pin_the_size);
    RUN_AT_HOME(a_window_too_small_says_what_it_needs_and_keeps_the_game);
    RUN_AT_HOME(it_can_start_in_a_window_too_small);
    RUN_AT_HOME(a_serial_line_without_a_size_has_that_of_its_type);
    RUN_AT_HOME(the_bottom_right_corner_is_drawn);
    RUN_AT_HOME(a_corner_that_would_scroll_is_filled_from_beside_it);
    RUN_AT_HOME(a_key_that_changes_nothing_sends_nothing);
    RUN_AT_HOME(the_blank_beside_a_block_is_wiped_with_it);
    RUN_AT_HOME(a_full_disk_still_leaves_a_picture);
    RUN_AT_HOME(ctrl_l_draws_the_screen_again);
    RUN_AT_HOME(it_comes_back_paused_from_a_stop_that_it_cannot_catch);
    RUN_AT_HOME(ctrl_z_without_a_shell_only_pauses);
    RUN_AT_HOME(a_laptop_wakes_to_a_paused_game);
    RUN_AT_HOME(no_line_feed_moves_the_cursor);
    RUN_AT_HOME(each_frame_is_shown_whole);
    RUN_AT_HOME(a_frame_that_was_cut_short_is_not_left_held);
    return check_report();
}
