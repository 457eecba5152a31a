/* One type of terminal, named by the argument: its colours, and what it is left with. */
#include "terminal/harness/player.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    Tint body; /* the same green, in the terms that each has */
    bool has_alternate_screen;
} TerminalType;

static const TerminalType types[] = {
    {"xterm-256color", {TINT_INDEXED, 41}, true},
    {"xterm-direct", {TINT_RGB, 0x00D75F}, true},
    {"tmux-256color", {TINT_INDEXED, 41}, true},
    {"screen", {TINT_BASIC, 2}, true},
    {"linux", {TINT_BASIC, 2}, false},
    {"vt100", {TINT_OWN, 0}, false},
};

static const TerminalType *type;

static void it_plays_in_its_own_colours(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    player_step(window, "ddsssss");
    SEES(window, "Score 2 ");
    SEES_AT(window, "@", 12, 15);
    Position corner = {0};
    grid_find(&window->screen.grid, "+ Score", &corner);
    const Spot neck = window->screen.grid.rows[corner.y + 1 + 14][corner.x + 1 + 2 * 12];
    CHECK_INT(neck.glyph, 'o');
    CHECK_INT(neck.pen.ink.kind, type->body.kind);
    CHECK_INT(neck.pen.ink.value, type->body.value);
    CHECK_INT(neck.pen.paper.kind, type->body.kind);
    window_close(window);
}

/* A replay that runs to its end is drawn change by change, and after Ctrl-L all at once. */
static void its_changes_add_up_to_the_whole_picture(void)
{
    PRINTS("snake sim --size 6x6 --bot autopilot --tick 10 --record won.replay", 0, "won");
    Window *window = READY(window_open("snake replay won.replay"));
    Window *model = READY(window_open("snake replay won.replay"));
    window_type(window, "+++");
    window_type(model, "+++");
    SEES(model, "You win");
    window_type(model, "\014");
    SEES_SAME(window, model);
    window_close(model);
    window_close(window);
}

static void its_keys_steer(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    window_type(window, "\033[Ap\033Otp\033[[A\033OBp\033[1;5Bp");
    window_type(window, "\033[M qr\033[<0;5;5Md");
    SEES_AT(window, "@", 10, 11);
    window_close(window);
}

static void check_left_clean(int signal_number, int status)
{
    Window *window = READY(window_open("sh -c 'echo earlier; exec " SLOW_GAME "'"));
    player_step(window, "w");
    SEES(window, "Paused");
    if (signal_number == 0) {
        window_type(window, "q");
    } else {
        window_signal(window, signal_number);
    }
    EXITS(window, status);
    IS_RESTORED(window);
    CHECK_INT(window_shows(window, "earlier"), type->has_alternate_screen);
    CHECK_LACKS(window->output.text, "$<"); /* terminfo's delays are not for the terminal */
    window_close(window);
}

static void it_is_left_clean_however_the_game_ends(void)
{
    check_left_clean(0, 0);
    check_left_clean(SIGTERM, KILLED_BY + SIGTERM);
    check_left_clean(SIGSEGV, KILLED_BY + SIGSEGV);
}

int main(int argc, char *argv[])
{
    for (int i = 0; i < COUNT_OF(types) && argc == 2; i++) {
        type = strcmp(argv[1], types[i].name) == 0 ? &types[i] : type;
    }
    if (!type) {
        return EXIT_FAILURE;
    }
    player_prepare(type->name);
    RUN_AT_HOME(it_plays_in_its_own_colours);
    RUN_AT_HOME(its_changes_add_up_to_the_whole_picture);
    RUN_AT_HOME(its_keys_steer);
    RUN_AT_HOME(it_is_left_clean_however_the_game_ends);
    return check_report();
}
