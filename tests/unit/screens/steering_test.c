/* Steering with two keys, and the boost. */
#include "support/check.h"
#include "support/picture.h"
#include "support/rig.h"

static Rig *open_wrapped(Mode mode)
{
    Rig *rig = rig_new();
    rig->settings.rules[mode].wrap = true;
    rig_play(rig, mode);
    return rig;
}

static uint64_t ticks_of(const Rig *rig)
{
    return snake_board_ticks(rig_board(rig));
}

static void two_keys_turn_from_the_last_queued_heading(void)
{
    Rig *rig = open_wrapped(MODE_CLASSIC);
    rig_keys(rig, "[");
    CHECK_POINT(snake_board_segment(rig_board(rig), 0, 0), 10, 9);
    rig_keys(rig, "[хъ");
    rig_wait(rig, 3 * 120);
    CHECK_POINT(snake_board_segment(rig_board(rig), 0, 2), 9, 9);
    CHECK_POINT(snake_board_segment(rig_board(rig), 0, 1), 9, 10);
    CHECK_POINT(snake_board_segment(rig_board(rig), 0, 0), 8, 10);
    rig_keys(rig, "↓]");
    rig_wait(rig, 2 * 120);
    CHECK_POINT(snake_board_segment(rig_board(rig), 0, 0), 7, 11);
    rig_free(rig);
}

static void a_boost_brings_one_tick_forward_but_not_below_a_third(void)
{
    Rig *rig = open_wrapped(MODE_CLASSIC);
    rig_keys(rig, "↑bbb");
    rig_wait(rig, 39);
    CHECK_INT(ticks_of(rig), 1);
    rig_wait(rig, 1);
    CHECK_INT(ticks_of(rig), 2);
    rig_wait(rig, 119);
    CHECK_INT(ticks_of(rig), 2);
    rig_wait(rig, 1 + 50);
    rig_keys(rig, "\t");
    CHECK_INT(ticks_of(rig), 4);
    rig_free(rig);
}

static uint64_t ticks_while_held(Rig *rig, const char *key)
{
    const uint64_t before = ticks_of(rig);
    for (int repeat = 0; repeat < 40; repeat++) {
        rig_keys(rig, key);
        rig_wait(rig, 30);
    }
    return ticks_of(rig) - before;
}

static void only_the_boost_hurries_and_only_a_lone_snake(void)
{
    Rig *rig = open_wrapped(MODE_CLASSIC);
    rig_keys(rig, "b");
    CHECK_HAS(rig_screen(rig), "Ready");
    rig_keys(rig, "↑");
    CHECK_INT(ticks_while_held(rig, "↑"), 10);
    CHECK_INT(ticks_while_held(rig, "b"), 30);
    rig_free(rig);

    rig = open_wrapped(MODE_DUEL);
    rig_keys(rig, " ");
    rig_wait(rig, 3 * 700);
    CHECK_INT(ticks_while_held(rig, "b"), 10);
    rig_free(rig);
}

static void the_russian_key_for_the_help_does_not_turn(void)
{
    Rig *rig = open_wrapped(MODE_CLASSIC);
    rig_keys(rig, "ц,");
    CHECK_HAS(rig_screen(rig), "turn left");
    rig_free(rig);
}

int main(void)
{
    RUN(two_keys_turn_from_the_last_queued_heading);
    RUN(a_boost_brings_one_tick_forward_but_not_below_a_third);
    RUN(only_the_boost_hurries_and_only_a_lone_snake);
    RUN(the_russian_key_for_the_help_does_not_turn);
    return check_report();
}
