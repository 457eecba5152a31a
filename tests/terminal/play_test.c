/* A classic game from its first screen to its last, and the pace in between. */
#include "terminal/harness/player.h"

#include <stdlib.h>
#include <string.h>

enum { TICK_MS = 10, MANY_TICKS_MS = 20 * TICK_MS };

static bool has_moved_on(Window *window, const void *bytes_before)
{
    return window->output.length > *(const size_t *)bytes_before;
}

static void await_frames(Window *window, int count)
{
    for (int i = 0; i < count; i++) {
        const size_t before = window->output.length;
        window_await(HERE, window, has_moved_on, &before, "another frame");
    }
}

/* Quits, and learns from the replay how many ticks the game had. */
static long quit_and_count_ticks(Window *window)
{
    QUIT(window);

    Window *check = window_open("snake replay --check --json");
    EXITS(check, 0);
    const char *key = "\"ticks\":";
    const char *found = strstr(buffer_span(&check->output).start, key);
    const long ticks = found ? strtol(found + strlen(key), NULL, 10) : 0;
    CHECK(ticks > 0);
    window_close(check);
    return ticks;
}

static void it_waits_for_a_key(void)
{
    Window *window = READY(window_open(FAST_GAME));
    window_type(window, "a"); /* the reverse key starts nothing */
    window_watch(window, MANY_TICKS_MS);
    SEES(window, "Ready");
    SEES_AT(window, "@", 10, 10);
    window_close(window);
}

static void it_is_played_to_a_score_by_sight(void)
{
    Window *window = READY(window_open(SLOW_GAME));
    SEES_AT(window, "*", 12, 10);
    player_step(window, "dd");
    SEES(window, "Score 1 ");
    SEES_AT(window, "*", 12, 15);
    player_step(window, "sssss");
    SEES_AT(window, "@", 12, 15);
    SEES(window, "Score 2 ");
    SEES(window, "Best 2 ");
    window_close(window);
}

static void it_dies_and_starts_again(void)
{
    Window *window = READY(window_open(FAST_GAME));
    window_type(window, " ");
    SEES(window, "Game over");
    SEES(window, "hit the wall");
    SEES_AT(window, "@", 19, 10);
    window_type(window, "r");
    SEES(window, "Ready");
    SEES(window, "Score 0 ");
    SEES(window, "Best 1 ");
    SEES_AT(window, "@", 10, 10);
    window_close(window);
}

static void a_full_board_wins(void)
{
    /* With no home, the many pauses need not wait for the disk. */
    Window *window = READY(window_open("-u HOME " SLOW_GAME " --size 4x4"));
    for (int lap = 0; lap < 13; lap++) {
        player_step(window, "dsaaawwwdddsaasd");
    }
    SEES(window, "You win");
    SEES(window, "Score 13 ");
    window_close(window);
}

static bool has_head_at(Window *window, const void *wanted)
{
    const Position *at = wanted;
    return window->screen.grid.rows[at->y][at->x].glyph == '@';
}

/* A character is twice as tall as wide. */
static void a_step_is_as_long_down_as_across(void)
{
    Window *window = READY(window_open_sized(200, 60, SLOW_GAME));
    Position start = {0};
    SEES(window, "@");
    grid_find(&window->screen.grid, "@", &start);
    player_step(window, "ds");
    window_await(HERE, window, has_head_at, &(Position){start.x + 4, start.y + 2},
                 "the head four columns and two rows on");
    window_close(window);
}

static bool is_over_despite_a_key(Window *window, const void *key)
{
    window_type(window, key);
    return window_shows(window, "Game over");
}

static void a_held_key_does_not_freeze_the_snake(void)
{
    Window *window = READY(window_open(FAST_GAME));
    window_await(HERE, window, is_over_despite_a_key, "d", "the end of the game");
    window_close(window);
}

static void a_held_key_neither_hurries_nor_flickers(void)
{
    Window *window = READY(window_open(ENDLESS_GAME));
    const int clears = window->screen.clears;
    const int64_t start = milliseconds_now();
    for (int i = 0; i < 20; i++) {
        window_type(window, "dddddddddd");
        await_frames(window, 1);
    }
    CHECK_INT(window->screen.clears, clears);
    const long ticks = quit_and_count_ticks(window);
    CHECK(ticks <= (milliseconds_now() - start) / TICK_MS + 2);
}

static void the_bell_rings_once_for_a_bite(void)
{
    Window *window = READY(window_open(SLOW_GAME " --bell"));
    player_step(window, "dd");
    SEES(window, "Score 1 ");
    player_step(window, "s");
    SEES_AT(window, "@", 12, 11);
    CHECK_INT(window->screen.bells, 1);
    window_close(window);
}

int main(void)
{
    player_prepare("xterm-256color");
    RUN_AT_HOME(it_waits_for_a_key);
    RUN_AT_HOME(it_is_played_to_a_score_by_sight);
    RUN_AT_HOME(it_dies_and_starts_again);
    RUN_AT_HOME(a_full_board_wins);
    RUN_AT_HOME(a_step_is_as_long_down_as_across);
    RUN_AT_HOME(a_held_key_does_not_freeze_the_snake);
    RUN_AT_HOME(a_held_key_neither_hurries_nor_flickers);
    RUN_AT_HOME(the_bell_rings_once_for_a_bite);
    return check_report();
}
