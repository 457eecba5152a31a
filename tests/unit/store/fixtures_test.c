/* Every file that a release has written must open whole in every later one. */
#include "cli/config.h"
#include "game/mode.h"
#include "store/levels/drafts.h"
#include "store/levels/level_catalog.h"
#include "store/progress.h"
#include "store/replays/replay_file.h"
#include "store/replays/saves.h"
#include "store/score_file.h"
#include "support/picture.h"
#include "support/scratch.h"

#define FORMAT_1 FIXTURES "/format-1/"
#define FORMAT_2 FIXTURES "/format-2/"
#define FORMAT_3 FIXTURES "/format-3/"

/* Opening a store may write to it, so the tests work on a copy. */
static void copy_files(const Path *from, const Path *to)
{
    FileList files = file_list(from->text);
    for (int i = 0; i < files.count; i++) {
        const char *name = files.names[i].text;
        scratch_write(path_join(to, name).text, scratch_read(path_join(from, name).text));
    }
    file_list_free(&files);
}

static void the_replays_of_format_1_play(void)
{
    static const struct {
        const char *path;
        Mode mode;
        int games, score;
        bool finished;
    } replays[] = {
        {FORMAT_1 "classic.replay", MODE_CLASSIC, 1, 3, true},
        {FORMAT_1 "daily.replay", MODE_DAILY, 1, 2, true},
        {FORMAT_1 "level.replay", MODE_CLASSIC, 1, 10, true},
        {FORMAT_1 "campaign.replay", MODE_CAMPAIGN, 3, 7, false},
        {FORMAT_1 "duel.replay", MODE_DUEL, 3, 2, false},
    };
    for (int i = 0; i < COUNT_OF(replays); i++) {
        Record record;
        Problem problem;
        if (CHECK(replay_load(replays[i].path, &record, &problem))) {
            CHECK_INT(record.mode, replays[i].mode);
            CHECK_INT(record.count, replays[i].games);
            CHECK_INT(standing_of(&record).score, replays[i].score);
            CHECK_INT(standing_of(&record).finished, replays[i].finished);
        }
        record_free(&record);
    }
}

/* A new game under the same rules must also land in the same table. */
static void check_entry(const Store *store, const ScoreEntry *entry)
{
    Record record;
    Problem problem;
    if (CHECK(replay_load(score_file_replay_path(store, entry).text, &record, &problem))) {
        CHECK_INT(standing_of(&record).score, entry->score);
        CHECK_TEXT(scores_table_name(&record).text, entry->table.text);
    }
    record_free(&record);
}

static void the_data_folder_of_format_1_opens(void)
{
    Notices notices = {0};
    Store store;
    ScoreBook book = {0};
    home_renew();
    copy_files(&(Path){FORMAT_1 "data"}, &(Path){DATA});
    copy_files(&(Path){FORMAT_1 "data/replays"}, &(Path){DATA "replays"});
    copy_files(&(Path){FORMAT_1 "data/saves"}, &(Path){DATA "saves"});
    store_init(&store, &notices);

    CHECK(score_file_load(&store, &book));
    CHECK_INT(book.count, 4);
    for (int i = 0; i < book.count; i++) {
        check_entry(&store, &book.entries[i]);
    }
    SaveList list = saves_list(&store);
    if (CHECK(list.count > 0)) {
        const Record *save = &list.saves[0].record;
        CHECK_INT(standing_of(save).score, 4);
        CHECK_POINT(save->games[0].result.heads[0], 5, 4);
    }
    CHECK_INT(progress_file_add(&store, &(Progress){0}).reached, 4);
    CHECK_TEXT(notices_text(&notices), "");
    save_list_free(&list);
    scores_free(&book);
}

static void the_level_of_format_1_loads(void)
{
    Level level;
    Problem problem;
    CHECK(level_catalog_load(FORMAT_1 "gate.nsnake", WRAP_UNSAID, &level, &problem));
    CHECK_TEXT(level.name, "Gate");
    CHECK(level.width == 10 && level.height == 4 && level.wrap);
    CHECK_POINT(level.start, 1, 2);
    CHECK_INT(level_fingerprint(&level), 0x09066680);
}

static void the_settings_of_format_1_apply(void)
{
    Options options = options_default();
    const Settings *settings = &options.settings;
    const Rules *rules = &settings->rules[MODE_CLASSIC];
    Notices notices = {0};
    config_apply(span_of(scratch_read(FORMAT_1 "config")), "config", &options, &notices);
    CHECK_TEXT(notices_text(&notices), "");
    CHECK(rules->size.width == 30 && rules->size.height == 20 && rules->tick_ms == 75);
    CHECK(rules->wrap && rules->speed_up && rules->bonus && rules->grace);
    CHECK(settings->has_seed && settings->seed == 7 && settings->rival.bot == BOT_HARD);
    CHECK(settings->theme == THEME_LCD && options.terminal.ascii);
    CHECK_INT(options.terminal.color, COLOR_CHOICE_NEVER);
    CHECK_TEXT(keymap_steering(&settings->keymap, FIRST_PLAYER).text, "zqsd");
    CHECK_TEXT(keymap_keys(&settings->keymap, ACTION_QUIT, BOTH_PLAYERS).text, "x, tab or ctrl-c");
}

static void a_level_with_portals_and_its_replay_open(void)
{
    Level level;
    Record record;
    Problem problem;
    CHECK(level_catalog_load(FORMAT_2 "gap.nsnake", WRAP_UNSAID, &level, &problem));
    CHECK_INT(level_fingerprint(&level), 0x023076F7);
    if (CHECK(replay_load(FORMAT_2 "portals.replay", &record, &problem))) {
        CHECK_INT(level_fingerprint(&record.games[0].rules.level), level_fingerprint(&level));
        CHECK_POINT(record.games[0].result.heads[0], 7, 2);
    }
    record_free(&record);
}

static void the_progress_of_format_2_opens(void)
{
    Notices notices = {0};
    Store store;
    home_renew();
    scratch_write(DATA "progress", scratch_read(FORMAT_2 "data/progress"));
    store_init(&store, &notices);
    const Progress progress = progress_file_add(&store, &(Progress){0});
    CHECK_INT(progress.reached, 5);
    CHECK(progress.stars[1] == 1 && progress.stars[3] == 3 && progress_stars(&progress) == 9);
    CHECK_TEXT(notices_text(&notices), "");
}

static void the_replays_with_more_food_and_more_snakes_play(void)
{
    Record record;
    Problem problem;
    if (CHECK(replay_load(FORMAT_2 "foods.replay", &record, &problem))) {
        CHECK_TEXT(scores_table_name(&record).text, "classic 10x8, speed 5, food 3, wilt");
        CHECK_INT(standing_of(&record).score, 21);
        record_free(&record);
    }
    if (CHECK(replay_load(FORMAT_2 "party.replay", &record, &problem))) {
        CHECK(record.mode == MODE_PARTY && record.games[0].rules.snakes == 4);
        CHECK(record.players[1].kind == PLAYER_PROGRAM && record.players[3].bot == BOT_EASY);
        CHECK_INT(standing_of(&record).rounds[2], 1);
        record_free(&record);
    }
}

static void the_later_settings_and_a_draft_open(void)
{
    Notices notices = {0};
    Options options = options_default();
    config_apply(span_of(scratch_read(FORMAT_2 "config")), "config", &options, &notices);
    const Settings *settings = &options.settings;
    const Rules *rules = &settings->rules[MODE_CLASSIC];
    CHECK(size_equal(rules->size, SIZE_FIT) && rules->food == 5 && rules->wilt);
    CHECK(settings->theme == THEME_NEON && !settings->smooth && settings->emoji && settings->bell);
    CHECK_INT(settings->port, 7000);
    CHECK_TEXT(keymap_keys(&settings->keymap, ACTION_BOOST, BOTH_PLAYERS).text, "#, b or tab");

    Store store;
    Level level;
    home_renew();
    scratch_write(DATA "drafts/1.nsnake", scratch_read(FORMAT_2 "data/drafts/1.nsnake"));
    store_init(&store, &notices);
    if (CHECK(draft_load(&store, &(LevelFile){.origin = "pond"}, &level))) {
        CHECK_POINT(level.portals[0].ends[1], 3, 1);
    }
    CHECK_TEXT(notices_text(&notices), "");
}

static void the_replays_of_format_3_play(void)
{
    static const struct {
        const char *path;
        int snakes, score;
        bool has_twists, is_maze;
    } replays[] = {
        {FORMAT_3 "twists.replay", 1, 14, true, false},
        {FORMAT_3 "level-match.replay", 3, 3, false, false},
        {FORMAT_3 "maze-match.replay", 2, 2, false, true},
    };
    for (int i = 0; i < COUNT_OF(replays); i++) {
        Record record;
        Problem problem;
        if (CHECK(replay_load(replays[i].path, &record, &problem))) {
            const Rules *rules = &record.games[0].rules;
            CHECK_INT(rules->snakes, replays[i].snakes);
            CHECK_INT(standing_of(&record).score, replays[i].score);
            CHECK_INT(rules->rocks && rules->poison && rules->mice, replays[i].has_twists);
            CHECK_INT(rules->maze, replays[i].is_maze);
        }
        record_free(&record);
    }
}

static void the_data_folder_of_version_1_2_opens(void)
{
    Notices notices = {0};
    Store store;
    home_renew();
    copy_files(&(Path){FORMAT_3 "data"}, &(Path){DATA});
    copy_files(&(Path){FORMAT_3 "data/replays"}, &(Path){DATA "replays"});
    copy_files(&(Path){FORMAT_3 "data/drafts"}, &(Path){DATA "drafts"});
    store_init(&store, &notices);

    ScoreBook book = {0};
    if (CHECK(score_file_load(&store, &book)) && CHECK_INT(book.count, 1)) {
        CHECK_INT(book.entries[0].maze, 3);
        check_entry(&store, &book.entries[0]);
    }
    scores_free(&book);

    Level level;
    LevelFile file = {.origin = "pond"};
    if (CHECK(draft_load(&store, &file, &level))) {
        CHECK(level_is_wall(&level, (SnakePoint){15, 5}));
        CHECK_INT(file.base, 3126533971);
    }
    CHECK_TEXT(notices_text(&notices), "");
}

static void the_settings_of_version_1_2_apply(void)
{
    Notices notices = {0};
    Options options = options_default();
    config_apply(span_of(scratch_read(FORMAT_3 "config")), "config", &options, &notices);
    const Settings *settings = &options.settings;
    CHECK(settings->rules[MODE_CLASSIC].wilt && !settings->rules[MODE_DUEL].wilt);
    CHECK(settings->rules[MODE_CLASSIC].rocks && options.maze && !settings->effects);
    CHECK_TEXT(keymap_keys(&settings->keymap, ACTION_PAUSE, BOTH_PLAYERS).text, "ctrl-p, f5 or p");
    CHECK_INT(keymap_lookup(&settings->keymap, 'i', 'i').player, SECOND_PLAYER);
    CHECK_TEXT(notices_text(&notices), "");
}

int main(void)
{
    RUN(the_replays_of_format_1_play);
    RUN(the_data_folder_of_format_1_opens);
    RUN(the_level_of_format_1_loads);
    RUN(the_settings_of_format_1_apply);
    RUN(a_level_with_portals_and_its_replay_open);
    RUN(the_progress_of_format_2_opens);
    RUN(the_replays_with_more_food_and_more_snakes_play);
    RUN(the_later_settings_and_a_draft_open);
    RUN(the_replays_of_format_3_play);
    RUN(the_data_folder_of_version_1_2_opens);
    RUN(the_settings_of_version_1_2_apply);
    return check_report();
}
