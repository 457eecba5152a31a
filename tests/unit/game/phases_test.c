/* The machine of phases, by itself: no screen, no host and no clock. */
#include "game/play.h"
#include "support/check.h"
#include "support/runs.h"

static const Time start = MILLISECONDS(5000);

static Play new_play(Mode mode)
{
    Play play = {0};
    Record plan = plan_of(mode, 15);
    play_start(&play, &plan, NULL);
    return play;
}

/* Meets each deadline until the phase changes, and returns the time at which it did. */
static Time finish_phase(Play *play)
{
    const Phase phase = play->phase;
    Time now = 0;
    while (play->phase == phase) {
        now = play_deadline(play);
        if (play->phase == PHASE_COUNTDOWN) {
            play_count_down(play, now);
        } else {
            play_tick(play, now);
        }
    }
    return now;
}

static void a_lone_snake_starts_at_once_and_comes_back_through_a_countdown(void)
{
    Play play = new_play(MODE_CLASSIC);
    CHECK(play.phase == PHASE_READY && play_deadline(&play) == NEVER);
    play_go_on(&play, start);
    CHECK_INT(play.phase, PHASE_PLAYING);
    CHECK_INT(play_deadline(&play), start);
    play_tick(&play, start);
    CHECK_INT(play_deadline(&play), start + MILLISECONDS(120));

    snake_game_turn(play.run.game, 0, SNAKE_UP);
    play_pause(&play);
    CHECK(play_deadline(&play) == NEVER);
    CHECK_INT(snake_game_queued(play.run.game, 0), 0);
    play_go_on(&play, start);
    CHECK_INT(play.countdown, 3);
    CHECK_INT(finish_phase(&play), start + MILLISECONDS(900));
    finish_phase(&play);
    CHECK_INT(play.phase, PHASE_OVER);
    CHECK(play_take_events(&play) & SNAKE_EVENT_CRASHED);
    CHECK_INT(play_take_events(&play), 0);
    play_free(&play);
}

static void a_round_counts_in_and_the_next_waits_half_a_second(void)
{
    Play play = new_play(MODE_DUEL);
    play_go_on(&play, start);
    CHECK_INT(finish_phase(&play), start + MILLISECONDS(2100));
    const Time end = finish_phase(&play);
    play_go_on(&play, end + MILLISECONDS(499));
    CHECK_INT(play.phase, PHASE_BETWEEN);
    play_go_on(&play, end + MILLISECONDS(500));
    CHECK_INT(play.phase, PHASE_COUNTDOWN);
    CHECK_INT(play.run.record.count, 2);
    play_free(&play);
}

static void a_round_can_be_skipped_only_when_no_person_is_left(void)
{
    Play play = new_play(MODE_DUEL);
    CHECK(!play_can_skip(&play, 0));
    play_begin_ticks(&play, start);
    play_tick(&play, start);
    CHECK(!play_can_skip(&play, ONLY(1)));
    CHECK(play_can_skip(&play, 0));
    play.is_skipping = true;
    CHECK_INT(finish_phase(&play), start);
    play_free(&play);
}

int main(void)
{
    RUN(a_lone_snake_starts_at_once_and_comes_back_through_a_countdown);
    RUN(a_round_counts_in_and_the_next_waits_half_a_second);
    RUN(a_round_can_be_skipped_only_when_no_person_is_left);
    return check_report();
}
