/* Finding a moment in a replay. The one here has 24 moves. */
#include "support/check.h"
#include "support/rig.h"
#include "support/runs.h"

static Rig *open_replay(void)
{
    Rig *rig = rig_new();
    rig_open(rig, &(Opening){.kind = OPEN_REPLAY, .record = finished_record(3)});
    return rig;
}

static void a_digit_jumps_by_tenths_even_if_it_steers_in_play(void)
{
    static const char *const counts[] = {" 0/24", " 2/24", " 4/24", " 7/24", " 9/24",
                                         "12/24", "14/24", "16/24", "19/24", "21/24"};
    Rig *rig = open_replay();
    for (int digit = 9; digit >= 0; digit--) {
        rig_key(rig, '0' + (Key)digit);
        CHECK_HAS(rig_screen(rig), counts[digit]);
        CHECK(!rig_is_idle(rig));
    }
    rig_keys(rig, " 5");
    rig_wait(rig, 2000);
    CHECK_HAS(rig_screen(rig), "12/24");
    rig_free(rig);
}

static void home_and_end_jump_to_the_start_and_the_end(void)
{
    Rig *rig = open_replay();
    rig_key(rig, PRESS_END);
    CHECK_HAS(rig_screen(rig), "24/24");
    CHECK_INT(rig_ink(rig, "Game over"), ROLE_BAD);
    rig_wait(rig, 5000);
    rig_key(rig, PRESS_HOME);
    CHECK_HAS(rig_screen(rig), " 0/24");
    rig_wait(rig, 120);
    CHECK_HAS(rig_screen(rig), " 1/24");
    rig_free(rig);
}

static void the_captions_follow_the_state_and_the_speed(void)
{
    Rig *rig = open_replay();
    CHECK_HAS(rig_screen(rig), "/24 · space pause");
    CHECK_LACKS(rig_screen(rig), "esc back");
    rig_keys(rig, "↑↑↑↓");
    CHECK_HAS(rig_screen(rig), "Replay x4");
    rig_keys(rig, " ");
    CHECK_HAS(rig_screen(rig), "Paused x4");
    CHECK_HAS(rig_screen(rig), "space go on");
    rig_keys(rig, "5");
    CHECK_HAS(rig_screen(rig), " ━━━━━━━━━━━━━───────────── 12/24");
    rig_key(rig, PRESS_END);
    CHECK_HAS(rig_screen(rig), "space again");
    app_resize(rig->app, 80, 30, rig->now);
    CHECK_HAS(rig_screen(rig), "  space again · ? keys · ←→ step · 0-9 jump · ↑↓ speed");
    rig_keys(rig, "?");
    CHECK_HAS(rig_screen(rig), "jump, by tenths");
    rig_free(rig);
}

int main(void)
{
    RUN(a_digit_jumps_by_tenths_even_if_it_steers_in_play);
    RUN(home_and_end_jump_to_the_start_and_the_end);
    RUN(the_captions_follow_the_state_and_the_speed);
    return check_report();
}
