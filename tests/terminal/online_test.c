/* Real hosts and guests on loopback, through a relay that adds delay. */
#include "terminal/harness/player.h"
#include "terminal/harness/relay.h"

#include <string.h>

#define HOST "snake host --ascii --port 0 --code k --name Hal "

static int port_of(Window *host)
{
    static const char address[] = "127.0.0.1:";
    Position at = {0};
    if (!SEES(host, "--code k") || !grid_find(&host->screen.grid, address, &at)) {
        return 1;
    }
    int port = 0;
    const Spot *spot = &host->screen.grid.rows[at.y][at.x + (int)strlen(address)];
    for (; spot->glyph >= '0' && spot->glyph <= '9'; spot++) {
        port = port * 10 + (int)(spot->glyph - '0');
    }
    return port;
}

static Window *join(int port, const char *more)
{
    return window_open("snake join 127.0.0.1:%d --ascii --name Ann %s", port, more);
}

static void ends_with(Window *window, int status, const char *words)
{
    EXITS(window, status);
    SEES(window, words);
    IS_RESTORED(window);
    window_close(window);
}

static void each_end_is_killed_in_turn(void)
{
    Window *host = window_open(HOST "--wrap --seed 1 --tick 50");
    const Relay relay = relay_start(port_of(host), 100);
    SEES(host, "Waiting");
    Window *guest = join(relay.port, "--code k");
    SEES(guest, "Hal starts the match");
    SEES_NO(host, "Waiting");
    CHECK(!host->screen.is_on[SWITCH_MOUSE_CLICKS]); /* so that the line can be copied */
    window_type(host, " ");
    SEES(guest, "Slowed by Ann's link");
    SWITCHES(host, SWITCH_MOUSE_CLICKS, true);
    SWITCHES(guest, SWITCH_MOUSE_CLICKS, true);
    window_type(guest, "p");
    SEES(host, "Paused by Ann");

    window_signal(guest, SIGKILL);
    SEES(host, "Ann has left");
    window_close(guest);
    window_type(host, "b");
    SEES(host, "A bot plays for Ann");
    guest = join(relay.port, "--code k --record $HOME/kept");
    SEES(guest, "Paused");
    SEES(host, "Ann is here");

    window_signal(host, SIGKILL);
    ends_with(guest, 1, "the host has gone");
    window_close(host);
    relay_stop(relay);
    PRINTS("snake replay $HOME/kept --check --json", 0, "\"seed\":1,");
}

static void a_host_stalled_in_the_middle_of_a_frame_holds_up_no_guest(void)
{
    Window *host = window_open(CLOGGING_TERM HOST "--seed 1 --tick 50");
    const int port = port_of(host);
    window_clog(host);

    Window *guest = join(port, "--code k");
    SEES(guest, "Hal starts the match");
    window_type(host, " ");
    SEES(guest, "Hal hit the wall");

    window_unclog(host);
    SEES(host, "You hit the wall");
    window_close(guest);
    window_close(host);
}

/* So it is when an ssh client is cut off. With the game paused, no frame is there to show it. */
static void a_guest_whose_terminal_stops_answering_is_silent_and_can_come_back(void)
{
    Window *host = window_open(HOST "--wrap --seed 1");
    const int port = port_of(host);
    Window *lost = join(port, "--code k");
    SEES(lost, "Hal starts the match");
    window_type(host, " p");
    SEES(lost, "Paused by Hal");
    lost->is_mute = true;
    SEES(host, "Ann is silent");
    Window *guest = join(port, "--code k");
    SEES(guest, "Paused by Hal");
    SEES_NO(host, "Ann is silent");
    window_close(lost);
    window_close(guest);
    window_close(host);
}

static void each_refusal_is_one_line(void)
{
    Window *host = window_open(HOST "--player human --player guest --player 'run=yes .'");
    const int port = port_of(host);
    Window *wrong = join(port, "--code K");
    ends_with(window_open("snake host --port %d", port), 1, "is in use");
    Window *guest = join(port, "--code k");
    SEES(guest, "program");
    ends_with(join(port, "--code k"), 1, "is full");
    ends_with(wrong, 1, "wrong code");
    QUIT(host);
    ends_with(guest, 0, "the host has left the game");
    ends_with(join(port, "--code k"), 1, "nobody is listening");
    PRINTS("snake join 127.0.0.1", 2, "--code CODE");
    PRINTS("snake party --player human --player guest", 2, "`guest` is not allowed");
}

static void a_kiosk_cannot_be_stopped_and_leaves_its_home_empty(void)
{
    Window *host = window_open("SNAKE_CODE=k snake host --ascii --port 0 --name Hal --tick 10");
    const int port = port_of(host);
    PRINTS("sh -c 'cd; mkdir -p kiosk/snake; echo junk >kiosk/snake/config'", 0, "");
    Window *kiosk =
        window_open("SNAKE_CODE=k XDG_CONFIG_HOME=$HOME/kiosk XDG_DATA_HOME=$HOME/kiosk/data "
                    "snake join 127.0.0.1:%d --ascii --kiosk",
                    port);
    SEES(kiosk, "Your name");
    window_type(kiosk, "\x1a\x1c"); /* Ctrl-Z and Ctrl-backslash */
    window_type(kiosk, "Zed\r");
    SEES(host, "Zed");
    window_type(host, " ");
    SEES(kiosk, "hit the wall");
    QUIT(host);
    EXITS(kiosk, 0);
    CHECK(!strstr(kiosk->output.text, "junk"));
    window_close(kiosk);
    PRINTS("test -e $HOME/kiosk/data", 1, "");
    PRINTS("SNAKE_CODE='a b' snake host", 2, "SNAKE_CODE is not a code");
    PRINTS("SNAKE_CODE='a b' snake join 127.0.0.1 --kiosk --record x", 2,
           "cannot be used together");
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(each_end_is_killed_in_turn);
    RUN_AT_HOME(a_host_stalled_in_the_middle_of_a_frame_holds_up_no_guest);
    RUN_AT_HOME(a_guest_whose_terminal_stops_answering_is_silent_and_can_come_back);
    RUN_AT_HOME(each_refusal_is_one_line);
    RUN_AT_HOME(a_kiosk_cannot_be_stopped_and_leaves_its_home_empty);
    return check_report();
}
