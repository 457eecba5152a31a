/* Which runs are kept, which save goes, and what the player is told. */
#include "screens/saving.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/runs.h"

static MemoryServices memory;
static const Services *const services = &memory.services;

static void renew_services(void)
{
    memory_services_free(&memory);
    memory_services_init(&memory);
}

static void leave_game(int score, Leaving how)
{
    Record record = unfinished_record(score);
    saving_leave(services, &record, how);
    record_free(&record);
}

/* The scores of the saves, newest first. One that was given up is in brackets. */
static const char *saves_of(const Services *owner)
{
    static char text[100];
    SaveList list = owner->list_saves(owner->self);
    text[0] = '\0';
    for (int i = 0; i < list.count; i++) {
        APPEND(text, list.saves[i].given_up ? "(%d) " : "%d ",
               standing_of(&list.saves[i].record).score);
    }
    save_list_free(&list);
    return text;
}

static void resume(int index, const Record *current)
{
    Problem problem;
    SaveList list = services->list_saves(services->self);
    CHECK(saving_resume(services, &list.saves[index], current, &problem));
    save_list_free(&list);
}

static void leave_ten_games(void)
{
    static const int scores[MAX_SAVES] = {9, 2, 8, 2, 7, 6, 5, 4, 3, 9};
    for (int i = 0; i < MAX_SAVES; i++) {
        leave_game(scores[i], LEAVE_FOR_NOW);
    }
}

static void the_least_valuable_save_goes_but_never_the_newest(void)
{
    renew_services();
    leave_ten_games();
    CHECK_INT(memory.notices.count, 0);
    leave_game(1, LEAVE_FOR_NOW);
    CHECK_TEXT(saves_of(services), "1 9 3 4 5 6 7 2 8 9 ");
    CHECK_HAS(memory.notices.text[0], "the classic game with score 2 was dropped");
    leave_game(5, LEAVE_FOR_NOW);
    CHECK_TEXT(saves_of(services), "5 9 3 4 5 6 7 2 8 9 ");
    CHECK_INT(memory.notices.count, 2);
}

static void a_level_cleared_or_a_round_decided_is_worth_ten_points(void)
{
    Run run;
    renew_services();
    Record plan = plan_of(MODE_CAMPAIGN, 15);
    plan.games[0].stage = 1;
    run_start(&run, &plan, &services->campaign);
    run_eat(&run, 99);
    Save save = {.record = run_into_record(&run)};
    CHECK_INT(save_value(&save), standing_of(&save.record).score + 10);
    record_free(&save.record);

    plan = plan_of(MODE_DUEL, 15);
    run_start(&run, &plan, NULL);
    snake_game_turn(run.game, 0, SNAKE_UP);
    run_to_end(&run);
    saving_leave(services, &run.record, LEAVE_FOR_NOW);
    run_free(&run);
    leave_ten_games();
    CHECK_TEXT(saves_of(services), "9 3 4 5 6 7 2 8 9 0 ");
}

static void games_given_up_share_one_place_and_push_nothing_out(void)
{
    renew_services();
    leave_ten_games();
    for (int restart = 0; restart < 12; restart++) {
        leave_game(restart % 3 + 1, LEAVE_GIVING_UP);
    }
    leave_game(0, LEAVE_GIVING_UP);
    CHECK_TEXT(saves_of(services), "(3) 9 3 4 5 6 7 2 8 2 9 ");
    CHECK_INT(memory.notices.count, 0);
}

static void a_game_that_was_once_kept_stays_kept_when_it_is_restarted(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_eat(rig, 8);
    rig_play(rig, MODE_CLASSIC);
    rig_keys(rig, "c");
    rig_eat(rig, 9);
    rig_keys(rig, "pr");
    rig_eat(rig, 1);
    rig_keys(rig, "prc");
    rig_eat(rig, 2);
    rig_keys(rig, "pr");
    CHECK_TEXT(saves_of(&rig->memory.services), "(2) 9 ");
    rig_free(rig);
}

static void changing_games_does_not_drop_the_one_chosen(void)
{
    Record current = unfinished_record(12);
    renew_services();
    leave_ten_games();
    resume(8, &current);
    CHECK_TEXT(saves_of(services), "12 9 3 4 5 6 7 2 8 9 ");
    CHECK_INT(memory.notices.count, 0);
    record_free(&current);
}

static void every_game_that_is_not_saved_is_reported(void)
{
    Record finished = finished_record(4);
    renew_services();
    memory.is_full = true;
    for (int game = 0; game < 2 * MAX_NOTICES; game++) {
        memory.notices.seen = memory.notices.count;
        leave_game(3, LEAVE_FOR_NOW);
        if (CHECK_INT(memory.notices.count, memory.notices.seen + 1)) {
            CHECK_TEXT(memory.notices.text[memory.notices.seen],
                       "the classic game with score 3 was not saved: the disk is full");
        }
    }
    CHECK(!memory.exit_report.left_a_save);
    CHECK_INT(saving_finish(services, &finished), 0);
    CHECK_HAS(memory.notices.text[memory.notices.seen], "score 4 was not saved");
    record_free(&finished);
}

int main(void)
{
    RUN(the_least_valuable_save_goes_but_never_the_newest);
    RUN(a_level_cleared_or_a_round_decided_is_worth_ten_points);
    RUN(games_given_up_share_one_place_and_push_nothing_out);
    RUN(a_game_that_was_once_kept_stays_kept_when_it_is_restarted);
    RUN(changing_games_does_not_drop_the_one_chosen);
    RUN(every_game_that_is_not_saved_is_reported);
    return check_report();
}
