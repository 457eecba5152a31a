/* The campaign's progress and saves, and those from when it had twelve levels and no stars. */
#include "game/scores.h"
#include "store/levels/level_catalog.h"
#include "store/progress.h"
#include "store/replays/replay_format.h"
#include "support/check.h"
#include "support/runs.h"
#include "support/scratch.h"

static Notices notices;
static Store store;

static Progress open_progress(const char *text)
{
    home_renew();
    notices = (Notices){0};
    scratch_write(DATA "progress", text);
    store_init(&store, &notices);
    return progress_file_add(&store, &(Progress){0});
}

static void format_1_gives_a_star_for_each_level_cleared_and_is_not_rewritten_by_a_look(void)
{
    static const char old[] = "format = snake progress 1\nreached = 3\nend\n";
    const Progress progress = open_progress(old);
    CHECK(progress.reached == 3 && progress_stars(&progress) == 2);
    CHECK_TEXT(scratch_read(DATA "progress"), old);
    progress_file_add(&store, &(Progress){2, {3}});
    CHECK_TEXT(scratch_read(DATA "progress"),
               "format = snake progress 2\nreached = 3\nstars = 3 1 0\nend\n");
    CHECK_TEXT(notices_text(&notices), "");
}

static void level_12_opens_the_second_chapter_in_format_1_only(void)
{
    const Progress progress = open_progress("format = snake progress 1\nreached = 12\nend\n");
    CHECK(progress.reached == 13 && progress_stars(&progress) == 11);
    CHECK_INT(progress_file_add(&store, &(Progress){2, {2}}).reached, 13);
    CHECK_INT(progress_file_add(&store, &(Progress){0}).reached, 13);
    CHECK_INT(open_progress("format = snake progress 1\nreached = 11\nend\n").reached, 11);
    CHECK_INT(open_progress("format = snake progress 2\nreached = 12\nstars =\nend\n").reached, 12);
    CHECK_TEXT(notices_text(&notices), "");
}

static void stars_only_go_up(void)
{
    open_progress("format = snake progress 2\nreached = 3\nstars = 2 2\nend\n");
    const Progress progress = progress_file_add(&store, &(Progress){2, {1, 3}});
    CHECK(progress.reached == 3 && progress.stars[0] == 2 && progress.stars[1] == 3);
}

static void damaged_stars_are_kept_as_far_as_they_are_sound(void)
{
    const Progress progress =
        open_progress("format = snake progress 2\nreached = 4\nstars = 3 2 9\nend\n");
    CHECK(progress.reached == 4 && progress_stars(&progress) == 5);
    CHECK(file_exists(DATA "progress.damaged-1"));
    CHECK_HAS(scratch_read(DATA "progress"), "stars = 3 2 0 0\n");
}

/* Writes the run's record, checks its format, and reads it back. */
static Record save_and_load(Run *run, const char *format)
{
    Buffer text = {0};
    Record record;
    replay_format(&run->record, &text);
    CHECK_HAS(text.text, format);
    CHECK(replay_parse(buffer_span(&text), &record, &(Problem){0}));
    buffer_free(&text);
    run_free(run);
    return record;
}

static void clear_level(Run *run)
{
    run_seat(run, 0, (Player){.kind = PLAYER_BOT, .bot = BOT_AUTOPILOT});
    run_to_end(run);
}

static void a_save_of_twelve_levels_goes_on_into_the_second_chapter(void)
{
    const Campaign campaign = level_catalog_campaign();
    const Campaign first_chapter = {FIRST_CHAPTER_STAGES, campaign.load};
    Record plan = plan_of(MODE_CAMPAIGN, 1);
    plan.games[0].stage = FIRST_CHAPTER_STAGES;
    Run run;
    run_start(&run, &plan, &first_chapter);
    run_eat(&run, 2);
    Record save = save_and_load(&run, "stages = 12\n");

    run_resume(&run, &save, &campaign);
    CHECK_INT(standing_of(&run.record).score, 2);
    clear_level(&run);
    CHECK(!standing_of(&run.record).finished);
    save = save_and_load(&run, "snake replay 1\n");

    run_resume(&run, &save, &campaign);
    CHECK_TEXT(record_last_game(&run.record)->rules.level.name, "Twins");
    CHECK_TEXT(scores_table_name(&run.record).text, "campaign, speed 5");
    save = save_and_load(&run, "snake replay 2\n");
    record_free(&save);
}

static void every_level_has_an_idea_and_only_the_second_chapter_has_portals(void)
{
    const Campaign campaign = level_catalog_campaign();
    CHECK_INT(campaign.stages, 18);
    for (int stage = 1; stage <= campaign.stages; stage++) {
        Level level;
        campaign.load(stage, &level);
        CHECK(level.idea[0] != '\0');
        CHECK_INT(level.portal_pairs > 0, stage > FIRST_CHAPTER_STAGES);
    }
}

/* Score tables are named by them. */
static void the_levels_keep_their_fingerprints(void)
{
    static const uint32_t fingerprints[] = {
        0x1B07C54C, 0x845486EB, 0x10B24D8F, 0x81D748CA, 0xFC5AE63F, 0xA2EE2664,
        0x99D122FB, 0xA6B23977, 0x000B5070, 0x9AAB4E4C, 0x6F8A74C3, 0xD495E3F8,
        0xC766DAF7, 0xB0879858, 0x90AFAB43, 0x7DFFA5C9, 0x66B50277, 0x16A03EC6};
    for (int i = 0; i < COUNT_OF(fingerprints); i++) {
        Level level;
        level_catalog_campaign().load(i + 1, &level);
        CHECK_INT(level_fingerprint(&level), fingerprints[i]);
    }
}

int main(void)
{
    RUN(format_1_gives_a_star_for_each_level_cleared_and_is_not_rewritten_by_a_look);
    RUN(level_12_opens_the_second_chapter_in_format_1_only);
    RUN(stars_only_go_up);
    RUN(damaged_stars_are_kept_as_far_as_they_are_sound);
    RUN(a_save_of_twelve_levels_goes_on_into_the_second_chapter);
    RUN(every_level_has_an_idea_and_only_the_second_chapter_has_portals);
    RUN(the_levels_keep_their_fingerprints);
    return check_report();
}
