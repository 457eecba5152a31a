/* Records as text, and playing them again. */
#include "game/mode.h"
#include "game/playback.h"
#include "store/levels/level_catalog.h"
#include "store/replays/replay_format.h"
#include "support/check.h"
#include "support/retype.h"
#include "support/runs.h"

static Problem problem;

/* A lost life, a cleared level and the start of the next. */
static Record campaign_record(void)
{
    const Campaign campaign = level_catalog_campaign();
    Record plan = plan_of(MODE_CAMPAIGN, 1);
    Run run;
    run_start(&run, &plan, &campaign);
    run_crash(&run);
    run_next_game(&run);
    run_eat(&run, 6);
    run_next_game(&run);
    run_eat(&run, 1);
    return run_into_record(&run);
}

static Buffer text_of(Record record)
{
    Buffer text = {0};
    replay_format(&record, &text);
    record_free(&record);
    return text;
}

static bool plays(Span text)
{
    Record record;
    const bool sound = replay_parse(text, &record, &problem) && playback_check(&record, &problem);
    record_free(&record);
    return sound;
}

static void check_refusal(const char *old, const char *with, const char *reason)
{
    Buffer text = text_of(finished_record(1));
    Buffer changed = replaced(text.text, old, with);
    if (CHECK(!plays(buffer_span(&changed)))) {
        CHECK_HAS(problem.text, reason);
    }
    buffer_free(&changed);
    buffer_free(&text);
}

static void a_retyped_replay_is_the_same_record(void)
{
    Buffer text = text_of(campaign_record());
    for (Retyping how = WITH_CRLF; how < RETYPINGS; how++) {
        Buffer retyped = retype(text.text, how);
        Record record;
        CHECK(replay_parse(buffer_span(&retyped), &record, &problem));
        Buffer again = text_of(record);
        CHECK_TEXT(again.text, text.text);
        buffer_free(&again);
        buffer_free(&retyped);
    }
    buffer_free(&text);
}

static void a_replay_cut_at_any_byte_is_refused(void)
{
    Buffer text = text_of(campaign_record());
    CHECK(plays(buffer_span(&text)));
    for (size_t length = 0; length < text.length - 1; length++) {
        CHECK(!plays((Span){text.text, length}));
    }
    buffer_free(&text);
}

static void a_false_result_is_refused(void)
{
    check_refusal("score = 1", "score = 9", "does not come to its recorded result");
    check_refusal("seed = 15", "seed = 16", "does not come to its recorded result");
    check_refusal("status = dead", "status = won", "does not come to its recorded result");
    check_refusal("\nstatus", " U\nstatus", "does not come to its recorded result");
}

static void a_huge_claim_or_a_bad_value_is_refused_by_name(void)
{
    check_refusal("moves = ", "moves = R100000001 ", "the limit is 100000000 ticks");
    check_refusal("moves = ", "moves = R99999999 U99999999 ", "the limit is 100000000 ticks");
    check_refusal("size = 20x20", "size = 9999x9", "not a valid value for size");
    check_refusal("wrap = no", "warp = no", "expected `wrap` here");
    check_refusal("replay 1", "replay 4", "newer");
}

static void a_five_minute_game_takes_a_few_kilobytes(void)
{
    Record plan = plan_of(MODE_CLASSIC, 1);
    Run run;
    Bot bot;
    run_start(&run, &plan, NULL);
    bot_init(&bot, BOT_AUTOPILOT, snake_game_board(run.game), 0, 1);
    for (int ms = 0; ms < 5 * 60 * 1000; ms += run.record.games[0].rules.tick_ms) {
        snake_game_turn(run.game, 0, bot_choose(&bot, snake_game_board(run.game)));
        run_tick(&run);
    }
    Buffer text = text_of(run_into_record(&run));
    CHECK(text.length < 4096 && plays(buffer_span(&text)));
    buffer_free(&text);
    bot_free(&bot);
}

static void seeking_back_shows_what_stepping_forward_did(void)
{
    Record record = campaign_record();
    Playback playback;
    Result seen[500];
    uint64_t count = 0;
    playback_init(&playback, &record);
    do {
        seen[count++] = result_of(snake_game_board(playback.run.game));
    } while (count < COUNT_OF(seen) && playback_step(&playback));
    CHECK_INT(playback_length(&playback), count - 1);
    CHECK_INT(playback.index, 2);
    while (count > 0) {
        playback_seek(&playback, --count);
        const Result result = result_of(snake_game_board(playback.run.game));
        CHECK(result_equal(&result, &seen[count]));
    }
    playback_free(&playback);
    record_free(&record);
}

/* A rule that named none would be left out of every replay. */
static void every_rule_names_the_format_that_added_it(void)
{
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        CHECK(rule_specs[rule].format >= 1 && rule_specs[rule].format <= REPLAY_VERSION);
    }
}

int main(void)
{
    RUN(a_retyped_replay_is_the_same_record);
    RUN(a_replay_cut_at_any_byte_is_refused);
    RUN(a_false_result_is_refused);
    RUN(a_huge_claim_or_a_bad_value_is_refused_by_name);
    RUN(a_five_minute_game_takes_a_few_kilobytes);
    RUN(seeking_back_shows_what_stepping_forward_did);
    RUN(every_rule_names_the_format_that_added_it);
    return check_report();
}
