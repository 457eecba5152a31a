/* Deleting high scores. */
#include "support/check.h"
#include "support/rig.h"

/* The scores are 3, 2 and 1, and the game that has just ended made the 2. */
static Rig *open_three_scores(void)
{
    static const int scores[] = {1, 3, 2};
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    for (int i = 0; i < COUNT_OF(scores); i++) {
        rig_keys(rig, "r");
        rig_eat(rig, scores[i]);
        rig_crash(rig);
    }
    rig_keys(rig, "t");
    return rig;
}

static void a_score_is_deleted_only_after_a_question(void)
{
    Rig *rig = open_three_scores();
    rig_select(rig, " 1.");
    rig_keys(rig, "x");
    CHECK_HAS(rig_screen(rig), "Delete the score 3 of 2026-01-02?");
    rig_keys(rig, "\nx");
    rig_select(rig, "Delete it");
    rig_keys(rig, "\x1b");
    CHECK_INT(rig->memory.book.count, 3);
    rig_keys(rig, "x");
    rig_choose(rig, "Delete it, and");
    CHECK_HAS(rig_screen(rig), " 1.     2  2026-01-02  ← new");
    CHECK_HAS(rig_screen(rig), " 2.     1");
    CHECK_INT(rig_best(rig), 1);
    rig_keys(rig, "\x1br");
    CHECK_HAS(rig_screen(rig), "Best 2");
    rig_free(rig);
}

static void a_whole_table_goes_and_the_others_stay(void)
{
    Rig *rig = open_three_scores();
    rig_play(rig, MODE_DAILY);
    rig_eat(rig, 1);
    rig_crash(rig);
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "tx");
    rig_choose(rig, "Delete the whole table");
    CHECK_HAS(rig_screen(rig), "No scores yet");
    CHECK_INT(rig->memory.book.count, 1);
    rig_keys(rig, "x\x1b");
    CHECK_HAS(rig_screen(rig), "Best 0");
    rig_free(rig);
}

int main(void)
{
    RUN(a_score_is_deleted_only_after_a_question);
    RUN(a_whole_table_goes_and_the_others_stay);
    return check_report();
}
