/* What the editor reads and writes: level files and drafts. */
#include "screens/editor/sketch.h"
#include "store/levels/drafts.h"
#include "store/levels/level_catalog.h"
#include "store/levels/level_files.h"
#include "support/check.h"
#include "support/scratch.h"

#include <string.h>

#define FRAMED "start\n######\n#@   #\n#    #\n#    #\n#    #\n######\nend\n"

static Notices notices;
static Store store;
static Problem problem;

static void start_afresh(void)
{
    home_renew();
    notices = (Notices){0};
    store_init(&store, &notices);
}

static LevelFile open_named(const char *wanted)
{
    LevelFile file;
    CHECK(level_file_open_named(wanted, &file, &problem));
    return file;
}

static Level with_wall(const LevelFile *file)
{
    Level level = file->level;
    level_add_wall(&level, (SnakePoint){3, 3});
    return level;
}

static bool save_as(const char *name)
{
    LevelFile file = {.level = level_blank()};
    Level level = file.level;
    APPEND(level.name, "%s", name);
    Level loaded;
    const bool saved = level_file_save(&store, &file, &level, false, &problem);
    if (saved && CHECK(level_catalog_load(file.origin, WRAP_UNSAID, &loaded, &problem))) {
        CHECK_TEXT(loaded.name, name);
    }
    buffer_free(&file.text);
    return saved;
}

static void a_save_keeps_comments_other_keys_and_line_ends(void)
{
    start_afresh();
    scratch_write("maze.txt", "# Mine\r\nauthor = Me\r\nName=Old\r\nwall = X ; why\r\n\r\nstart\r\n"
                              "XXXXXX\r\nX@.X.X\r\nX....X\r\nX....X\r\nX....X\r\nXXXXXX\r\nend\r\n"
                              "wrap = yes # open\r\n; the end");
    LevelFile file = open_named("maze.txt");
    Level level = with_wall(&file);
    APPEND(level.name, " #2");
    CHECK(level_file_save(&store, &file, &level, false, &problem));
    CHECK_TEXT(scratch_read("maze.txt"),
               "# Mine\r\nauthor = Me\r\nname = Old #2\r\n; why\r\n\r\nwrap = yes\r\nstart\r\n"
               "######\r\n#@ # #\r\n#    #\r\n#    #\r\n#   ##\r\n######\r\nend\r\n"
               "# open\r\n; the end\r\n");
    buffer_free(&file.text);
}

static void every_level_at_hand_is_the_same_after_a_save_and_is_saved_as_a_copy(void)
{
    start_afresh();
    scratch_write(".local/share/nsnake/levels/theirs.nsnake", "author = Them\n" FRAMED);
    LevelList list;
    level_catalog_list(&list);
    for (const LevelEntry *entry = list.entries; entry < list.entries + list.count; entry++) {
        if (strncmp(entry->path, "/usr/share/games/", strlen("/usr/share/games/")) == 0) {
            continue; /* The machine's own levels may be anything. */
        }
        LevelFile file;
        Level loaded;
        CHECK(level_file_open(entry, &file, &problem) && !file.is_own);
        CHECK(level_file_save(&store, &file, &entry->level, true, &problem));
        CHECK_HAS(file.origin, DATA "levels/");
        CHECK(level_catalog_load(file.origin, WRAP_UNSAID, &loaded, &problem));
        CHECK(level_equal(&loaded, &entry->level) && !problem.text[0]);
        buffer_free(&file.text);
    }
    level_list_free(&list);
    CHECK_HAS(scratch_read(DATA "levels/theirs.nsnake"), "author = Them\n");
    LevelFile file = open_named(".local/share/nsnake/levels/theirs.nsnake");
    CHECK(!file.is_own);
    buffer_free(&file.text);
}

static void no_name_is_a_path_and_each_reads_back(void)
{
    start_afresh();
    CHECK(save_as("../../Up") && scratch_read(DATA "levels/up.nsnake"));
    CHECK(save_as("/tmp/A b") && scratch_read(DATA "levels/tmp-a-b.nsnake"));
    CHECK(save_as("..") && scratch_read(DATA "levels/level.nsnake"));
    CHECK(save_as("\"Змея\"") && scratch_read(DATA "levels/Змея.nsnake"));
    CHECK(save_as("# = end") && scratch_read(DATA "levels/end.nsnake"));
    CHECK_INT(scratch_count(DATA "levels"), 5);
    CHECK(!save_as("UP") && problem.kind == PROBLEM_TAKEN);
}

static void a_file_that_has_changed_is_replaced_only_when_told(void)
{
    start_afresh();
    scratch_write(DATA "levels/mine.nsnake", FRAMED);
    LevelFile file = open_named("mine");
    const Level level = with_wall(&file);
    scratch_write(DATA "levels/mine.nsnake", "; newer\n" FRAMED);
    CHECK(!level_file_save(&store, &file, &level, false, &problem) &&
          problem.kind == PROBLEM_TAKEN);
    CHECK_TEXT(scratch_read(DATA "levels/mine.nsnake"), "; newer\n" FRAMED);
    CHECK(level_file_save(&store, &file, &level, true, &problem));
    CHECK(level_file_save(&store, &file, &level, false, &problem));
    CHECK_INT(scratch_count(DATA "levels"), 1);
    buffer_free(&file.text);
}

static void a_full_disk_leaves_the_original_whole(void)
{
    start_afresh();
    scratch_write("mine.nsnake", FRAMED);
    LevelFile file = open_named("mine.nsnake");
    const Level level = with_wall(&file);
    scratch_limit_files(20);
    const bool saved = level_file_save(&store, &file, &level, false, &problem);
    scratch_limit_files(-1);
    CHECK(!saved && !level_equal(&file.level, &level));
    CHECK_TEXT(scratch_read("mine.nsnake"), FRAMED);
    buffer_free(&file.text);
}

static void each_level_has_a_draft_of_its_own(void)
{
    start_afresh();
    LevelFile pond = open_named("pond");
    LevelFile fresh = open_named("fresh");
    Level work = with_wall(&pond);
    CHECK(sketch_add_portal(&work, (SnakePoint){9, 1}, &problem));
    CHECK(draft_keep(&store, &pond, &work, &problem) && draft_keep(&store, &pond, &work, &problem));
    CHECK(draft_keep(&store, &fresh, &fresh.level, &problem));
    CHECK_INT(scratch_count(DATA "drafts"), 2);

    Level found;
    pond.draft = 0;
    CHECK(draft_load(&store, &pond, &found) && level_equal(&found, &work));
    CHECK(draft_keep(&store, &pond, NULL, &problem) && !draft_load(&store, &pond, &found));
    CHECK(!draft_load(&store, &(LevelFile){0}, &found));
    CHECK_TEXT(notices_text(&notices),
               "there is unsaved work on fresh: edit that level to go on\n");
    buffer_free(&pond.text);
}

/* As when a connection hangs, and its editor ends only after the player has come back. */
static void two_editors_of_one_level_leave_each_others_work_alone(void)
{
    for (int discards = 0; discards < 2; discards++) {
        start_afresh();
        LevelFile hung = open_named("fresh");
        LevelFile again = open_named("fresh");
        const Level older = with_wall(&hung);
        Level newer;
        CHECK(draft_keep(&store, &hung, &older, &problem) && draft_load(&store, &again, &newer));
        CHECK(sketch_add_portal(&newer, (SnakePoint){9, 1}, &problem));
        CHECK(draft_keep(&store, &again, &newer, &problem));
        CHECK(draft_keep(&store, &hung, discards ? NULL : &older, &problem));
        CHECK_INT(scratch_count(DATA "drafts"), discards ? 1 : 2);

        Level found;
        LevelFile later = open_named("fresh");
        CHECK(draft_load(&store, &later, &found) && level_equal(&found, &newer));
        CHECK(draft_keep(&store, &later, NULL, &problem));
        CHECK(discards || (draft_load(&store, &later, &found) && level_equal(&found, &older)));
    }
}

static void an_unplayable_level_opens_but_one_that_cannot_be_read_does_not(void)
{
    start_afresh();
    scratch_write("shut.nsnake",
                  "wrap = no\nstart\n######\n#@#  #\n##   #\n#    #\n#    #\n######\nend\n");
    LevelFile file = open_named("shut.nsnake");
    CHECK(!sketch_check(&file.level, &problem));
    buffer_free(&file.text);
    scratch_write("bad.nsnake", "wrap = maybe\n" FRAMED);
    CHECK(!level_file_open_named("bad.nsnake", &file, &problem));
    CHECK_HAS(problem.text, "bad.nsnake:1: wrap must be yes or no");
    CHECK(!level_file_open_named("no/such/folder.nsnake", &file, &problem));
}

int main(void)
{
    RUN(a_save_keeps_comments_other_keys_and_line_ends);
    RUN(every_level_at_hand_is_the_same_after_a_save_and_is_saved_as_a_copy);
    RUN(no_name_is_a_path_and_each_reads_back);
    RUN(a_file_that_has_changed_is_replaced_only_when_told);
    RUN(a_full_disk_leaves_the_original_whole);
    RUN(each_level_has_a_draft_of_its_own);
    RUN(two_editors_of_one_level_leave_each_others_work_alone);
    RUN(an_unplayable_level_opens_but_one_that_cannot_be_read_does_not);
    return check_report();
}
