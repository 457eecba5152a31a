/* The level editor in the real game, with a terminal's mouse reports. */
#include "terminal/harness/player.h"

/* In this window the board of a new level has its cell (0,0) at column 2 and row 2, from 1. */
static Window *open_editor(void)
{
    Window *window = window_open_sized(62, 22, "snake edit --ascii");
    SEES(window, "ctrl-s save");
    return window;
}

static void report_mouse(Window *window, int button, int x, int y, char end)
{
    char report[32] = "";
    APPEND(report, "\033[<%d;%d;%d%c", button, 2 + 2 * x, 2 + y, end);
    window_type(window, report);
}

static void what_is_drawn_and_saved_loads_as_the_same_level(void)
{
    Window *window = open_editor();
    SWITCHES(window, SWITCH_MOUSE_DRAGS, true);
    report_mouse(window, 0, 2, 3, 'M');
    report_mouse(window, 64, 2, 3, 'M'); /* The wheel does not end the stroke. */
    report_mouse(window, 32, 5, 3, 'M');
    report_mouse(window, 0, 5, 3, 'm');
    report_mouse(window, 2, 4, 3, 'M');
    report_mouse(window, 2, 4, 3, 'm');
    window_type(window, "ssspddpsssb\023");
    SEES(window, "Save as");
    SWITCHES(window, SWITCH_MOUSE_DRAGS, false);
    SWITCHES(window, SWITCH_MOUSE_CLICKS, true);
    window_type(window, "q/quay\r");
    SEES(window, "Saved as q-quay.nsnake");
    QUIT(window);
    PRINTS("snake sim --level q-quay --json --record run.replay", 0, "\"body\":[[6,9]]");
    PRINTS("sh -c 'snake sim --level q-quay --json | sed s/.*walls//'", 0,
           ":[[2,3],[3,3],[5,3]],\"portals\":[[[4,6],[6,6]]]}");
}

/* A terminal that cannot report in decimal sends bytes, and does not say which button came up. */
static void the_old_mouse_reports_draw_and_erase_too(void)
{
    Window *window = open_editor();
    window_type(window, "\033[M &%\033[M@");
    window_await_reading(window);
    window_type(window, ",%\033[M#,%\033[M\"*%\033[M#*%");
    window_type(window, "\033[MC(%\033[<35;8;5M"); /* A move with no button down does nothing. */
    window_type(window, "\033[<16;20;5M\033[<16;20;5m"); /* Ctrl counts for nothing. */
    window_type(window, "sssb\023old\r");
    SEES(window, "Saved as old.nsnake");
    QUIT(window);
    PRINTS("snake sim --level old --json", 0, "\"walls\":[[2,3],[3,3],[5,3],[9,3]]");
}

static void unsaved_work_outlives_a_signal(void)
{
    static const int signals[] = {SIGINT, SIGHUP};
    static const char *const walls[] = {"#  <", "# #<"};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Window *window = open_editor();
        window_type(window, i == 0 ? " d" : "d ");
        SEES(window, walls[i]);
        window_signal(window, signals[i]);
        EXITS(window, 128 + signals[i]);
        IS_RESTORED(window);
        window_close(window);
    }
    Window *window = open_editor();
    SEES(window, "Your unsaved work is back");
    SEES(window, "#<#");
    QUIT(window);
    PRINTS("ls .local/share/snake/drafts", 0, "1.nsnake");
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(what_is_drawn_and_saved_loads_as_the_same_level);
    RUN_AT_HOME(the_old_mouse_reports_draw_and_erase_too);
    RUN_AT_HOME(unsaved_work_outlives_a_signal);
    return check_report();
}
