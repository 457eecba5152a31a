/* The menu as a terminal sees it: the cursor, and the bytes of the paging keys and the mouse. */
#include "terminal/harness/player.h"

#include <stdio.h>

static bool is_at_cursor(Window *window, const void *text)
{
    const Position cursor = window->screen.cursor;
    Position found;
    return grid_find(&window->screen.grid, text, &found) && found.x == cursor.x &&
           found.y == cursor.y;
}

#define CURSOR_IS_ON(window, text) window_await(HERE, (window), is_at_cursor, (text), (text))

static Window *open_menu(void)
{
    Window *window = READY(window_open("snake"));
    window_type(window, "m");
    CURSOR_IS_ON(window, "Classic");
    return window;
}

static void the_cursor_follows_the_selection(void)
{
    Window *window = open_menu();
    window_type(window, "s");
    CURSOR_IS_ON(window, "Campaign");
    window_type(window, "\033[6~");
    CURSOR_IS_ON(window, "Settings");
    window_type(window, "\r\033OF");
    CURSOR_IS_ON(window, "Controls");
    window_resize(window, 40, 14);
    SEES_NO(window, "Rules");
    CURSOR_IS_ON(window, "Controls");
    window_type(window, "\033OH");
    CURSOR_IS_ON(window, "Speed ");
    QUIT(window);
}

static void the_wheel_and_a_click_choose_a_row(void)
{
    Window *window = open_menu();
    const Position classic = window->screen.cursor;
    window_type(window, "\033[<64;1;1M");
    CURSOR_IS_ON(window, "Continue");

    /* The terminal counts from 1, so this is the row below Classic. */
    char click[32];
    snprintf(click, sizeof click, "\033[<0;%d;%dM", classic.x + 1, classic.y + 2);
    window_watch(window, 300); /* Any sooner, it would be the end of a double click. */
    window_type(window, click);
    CURSOR_IS_ON(window, " 1 Pond");
    QUIT(window);
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(the_cursor_follows_the_selection);
    RUN_AT_HOME(the_wheel_and_a_click_choose_a_row);
    return check_report();
}
