#include "game/play.h"

enum { BOOST_FACTOR = 3 };

static const Time delay_after_game = MILLISECONDS(500);
static const Time boost_shows_for = MILLISECONDS(350);

/* How long each number of a countdown shows. Before a round the players first have to find their
 * snakes, so it is slower than after a pause. */
static const Time count_before_round = MILLISECONDS(700);
static const Time count_after_pause = MILLISECONDS(300);

void play_start(Play *play, Record *plan, const Campaign *campaign)
{
    play_free(play);
    run_start(&play->run, plan, campaign);
    play->phase = PHASE_READY;
}

void play_resume(Play *play, Record *record, const Campaign *campaign)
{
    play_free(play);
    run_resume(&play->run, record, campaign);
    play->phase = PHASE_PAUSED;
}

void play_free(Play *play)
{
    run_free(&play->run);
    *play = (Play){0};
}

bool play_is_under_way(const Play *play)
{
    return play->phase != PHASE_OVER && record_ticks(&play->run.record) > 0;
}

bool play_end_delay_is_over(const Play *play, Time now)
{
    return now - play->ticked_at >= delay_after_game;
}

void play_go_on(Play *play, Time now)
{
    if (play->phase == PHASE_BETWEEN && play_end_delay_is_over(play, now)) {
        /* A new round begins its countdown. A new level waits, for the player to study it. */
        play_next_game(play);
        if (run_is_at_round_start(&play->run)) {
            play_show_count(play, COUNTDOWN_FROM, now);
        }
    } else if (play->phase == PHASE_READY && !run_is_at_round_start(&play->run)) {
        play_begin_ticks(play, now);
    } else if (play->phase == PHASE_READY || play->phase == PHASE_PAUSED) {
        play_show_count(play, COUNTDOWN_FROM, now);
    }
}

void play_show_count(Play *play, int number, Time now)
{
    const Time length = run_is_at_round_start(&play->run) ? count_before_round : count_after_pause;
    play->phase = PHASE_COUNTDOWN;
    play->countdown = number;
    play->next_step = now + length;
}

void play_begin_ticks(Play *play, Time now)
{
    play->phase = PHASE_PLAYING;
    play->is_skipping = false;
    play->ticked_at = now;
    play->next_step = now;
}

void play_pause(Play *play)
{
    snake_game_clear_turns(play->run.game);
    play->phase = PHASE_PAUSED;
}

void play_next_game(Play *play)
{
    run_next_game(&play->run);
    play->phase = PHASE_READY;
}

/* While a round is skipped, a tick is due as soon as the last is done. Only a program that has not
 * answered yet still gets the usual time for it. */
Time play_deadline(const Play *play)
{
    if (play->phase == PHASE_PLAYING && play->is_skipping && run_is_ready(&play->run)) {
        return play->ticked_at;
    }
    return play_is_running(play) ? play->next_step : NEVER;
}

void play_count_down(Play *play, Time now)
{
    if (play->countdown > 1) {
        play_show_count(play, play->countdown - 1, now);
    } else {
        play_begin_ticks(play, now);
    }
}

void play_tick(Play *play, Time now)
{
    Run *run = &play->run;
    play->events |= run_tick(run);
    play->ticked_at = now;
    /* While a round is skipped, ticks come before they are due. */
    const Time was_due = earlier(play->next_step, now);
    play->next_step = next_deadline(was_due, run_tick_length(run), now);
    if (run_game_has_ended(run)) {
        play->phase = standing_of(&run->record).finished ? PHASE_OVER : PHASE_BETWEEN;
    }
}

void play_boost(Play *play, Time now)
{
    if (play->phase == PHASE_PLAYING && snake_board_players(run_board(&play->run)) == 1) {
        const Time soonest = play->ticked_at + run_tick_length(&play->run) / BOOST_FACTOR;
        play->next_step = earlier(play->next_step, later(now, soonest));
        play->boosted_until = now + boost_shows_for;
    }
}

bool play_is_boosted(const Play *play, Time now)
{
    return play->phase == PHASE_PLAYING && now < play->boosted_until;
}

bool play_can_skip(const Play *play, Set people)
{
    if (play->phase != PHASE_PLAYING) {
        return false;
    }
    const SnakeBoard *board = run_board(&play->run);
    for (int snake = 0; snake < snake_board_players(board); snake++) {
        if ((people & ONLY(snake)) && snake_board_cause(board, snake) == SNAKE_CAUSE_NONE) {
            return false;
        }
    }
    return true;
}

SnakeEvents play_take_events(Play *play)
{
    const SnakeEvents events = play->events;
    play->events = 0;
    return events;
}
