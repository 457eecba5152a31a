/* The editor on real files: its drafts lose no work, and never offer work that was saved. */
#include "cli/disk_services.h"
#include "core/random.h"
#include "store/levels/level_catalog.h"
#include "store/levels/level_files.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/scratch.h"
#include "util/memory.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SAVE "f"
#define OVERWRITE "↓↓\n"
#define WORK_IS_BACK "Your unsaved work is back"
#define MINE DATA "levels/mine.nsnake"

/* One `snake edit`, with the services that the real program has. */
typedef struct {
    DiskServices disk;
    Rig *rig; /* NULL while it is not running */
} Process;

static Process first, second;

/* `wanted` is the argument on the command line, or NULL. */
static Rig *start(Process *process, const char *wanted)
{
    Opening opening = {.kind = OPEN_EDITOR};
    Problem problem;
    CHECK(wanted ? level_file_open_named(wanted, &opening.level, &problem)
                 : level_file_open(NULL, &opening.level, &problem));
    disk_services_init(&process->disk, "");
    process->rig = rig_new();
    process->rig->memory.services = process->disk.services;
    rig_open(process->rig, &opening);
    return process->rig;
}

static void quit(Process *process)
{
    rig_free(process->rig);
    process->rig = NULL;
}

/* With no data folder the editor can write nothing more on its way out, as after `kill -9`. */
static void kill_now(Process *process)
{
    process->disk.store = (Store){.notices = &process->disk.notices};
    quit(process);
}

static const Level *level_in(const Process *process)
{
    return editor_level(rig_editor(process->rig));
}

static void draw_wall(Process *process, SnakePoint cell)
{
    rig_editor(process->rig)->cursor = cell;
    rig_keys(process->rig, " ");
}

static void leave_draft(const char *wanted, SnakePoint wall)
{
    start(&first, wanted);
    draw_wall(&first, wall);
    quit(&first);
}

static bool offers_work(const char *wanted)
{
    start(&first, wanted);
    const bool is_offered = !editor_is_saved(rig_editor(first.rig));
    quit(&first);
    return is_offered;
}

static void write_level(const char *path, const Level *level)
{
    Buffer text = {0};
    level_rewrite(span_of(""), level, &text);
    scratch_write(path, text.text);
    buffer_free(&text);
}

static void write_mine_with_wall(SnakePoint wall)
{
    Level level = level_blank();
    APPEND(level.name, "mine");
    level_add_wall(&level, wall);
    write_level(MINE, &level);
}

static void saving_a_new_level_or_a_copy_leaves_no_draft(void)
{
    home_renew();
    rig_keys(start(&first, NULL), " " SAVE "abc\n");
    CHECK(scratch_read(DATA "levels/abc.nsnake") != NULL);
    CHECK_HAS(rig_screen(first.rig), "Saved as abc.nsnake in ~/.local/share/snake/levels\n");
    CHECK_INT(scratch_count(DATA "drafts"), 0);
    quit(&first);
    rig_keys(start(&first, "pond"), " " SAVE);
    CHECK(scratch_read(DATA "levels/pond.nsnake") != NULL);
    quit(&first);
    CHECK_INT(scratch_count(DATA "drafts"), 0);
}

static void a_second_draft_comes_back_after_the_first_is_saved(void)
{
    home_renew();
    start(&first, "maze");
    start(&second, "Maze");
    draw_wall(&first, (SnakePoint){1, 1});
    draw_wall(&second, (SnakePoint){2, 1});
    quit(&first);
    quit(&second);

    CHECK_HAS(rig_screen(start(&first, "MAZE")), "another draft");
    CHECK(level_is_wall(level_in(&first), (SnakePoint){1, 1}));
    rig_keys(first.rig, SAVE);
    quit(&first);

    CHECK_HAS(rig_screen(start(&first, "maze")), WORK_IS_BACK);
    CHECK(level_is_wall(level_in(&first), (SnakePoint){2, 1}));
    rig_keys(first.rig, SAVE);
    CHECK_HAS(rig_screen(first.rig), "The file has changed");
    quit(&first);
}

static void a_file_has_one_draft_by_any_path_and_from_any_folder(void)
{
    home_renew();
    scratch_write("other/maze", "not a level");
    leave_draft("./x.nsnake", (SnakePoint){1, 1});
    leave_draft("maze", (SnakePoint){2, 1});
    CHECK(offers_work(path_resolve("x.nsnake").text));
    CHECK(offers_work("other/../x.nsnake"));

    const Level blank = level_blank();
    write_level("other/maze", &blank);
    CHECK(chdir("other") == 0);
    CHECK(offers_work("../x.nsnake"));
    CHECK(!offers_work("./x.nsnake"));
    CHECK(!offers_work("./maze"));
}

static void saving_a_draft_over_a_changed_file_asks_first(void)
{
    home_renew();
    write_mine_with_wall((SnakePoint){1, 1});
    leave_draft("mine", (SnakePoint){2, 1});
    write_mine_with_wall((SnakePoint){3, 1});
    leave_draft("mine", (SnakePoint){4, 1}); /* working on does not make it forget */

    rig_keys(start(&first, "mine"), SAVE);
    CHECK_HAS(rig_screen(first.rig), "The file has changed");
    rig_keys(first.rig, OVERWRITE " " SAVE);
    CHECK_HAS(rig_screen(first.rig), "Saved");
    quit(&first);

    leave_draft("mine", (SnakePoint){5, 1});
    rig_keys(start(&first, "mine"), SAVE);
    CHECK_HAS(rig_screen(first.rig), "Saved");
    quit(&first);
}

static void write_old_draft(const char *path, const char *origin, const Level *level)
{
    Buffer text = {0};
    buffer_format(&text, "draft-of = %s\n", origin);
    level_rewrite(span_of(""), level, &text);
    scratch_write(path, text.text);
    buffer_free(&text);
}

/* Version 1.1 did not note what a draft began from, and left one behind on each first save. */
static void a_draft_of_version_1_1_comes_back_unless_it_was_saved(void)
{
    home_renew();
    write_mine_with_wall((SnakePoint){1, 1});
    Level work = level_blank();
    level_add_wall(&work, (SnakePoint){1, 1});
    write_old_draft(DATA "drafts/1.nsnake", "", &work);
    APPEND(work.name, "mine");
    level_add_wall(&work, (SnakePoint){2, 1});
    write_old_draft(DATA "drafts/2.nsnake", path_resolve(MINE).text, &work);
    write_old_draft(DATA "drafts/3.nsnake", "./x.nsnake", &work);

    CHECK(offers_work("mine"));
    CHECK(!file_exists(DATA "drafts/1.nsnake")); /* before a change to `mine` could hide its save */
    CHECK(!offers_work(NULL));
    CHECK_HAS(rig_screen(start(&first, "x")), "unsaved work on ");
    quit(&first);
    CHECK(offers_work("./x.nsnake"));
    rig_keys(start(&first, "mine"), SAVE);
    CHECK_HAS(rig_screen(first.rig), "The file may have changed");
    quit(&first);
}

/* Random sequences. Each piece of work is a wall on a cell of its own, so it can be looked for. */

static const char *const arguments[] = {
    NULL, "maze", "Maze", "pond", "./x.nsnake", "sub/../x.nsnake", "mine"};
enum { STEPS = 40 };

typedef struct {
    Random random;
    int walls;    /* how many have been drawn */
    Set unwanted; /* the walls that somebody chose to throw away or overwrite */
    int names;    /* how many have been made up */
    int argument; /* the one that was used last */
} Sequence;

/* The cells of the second row and the last but one, which are floor in the pond too. */
static SnakePoint cell_of(int wall)
{
    return (SnakePoint){2 + wall % 24, wall < 24 ? 1 : 16};
}

static Set walls_of(const Level *level)
{
    Set walls = 0;
    for (int wall = 0; wall < STEPS; wall++) {
        if (level_is_wall(level, cell_of(wall))) {
            walls |= ONLY(wall);
        }
    }
    return walls;
}

static Set walls_in_file(const char *path)
{
    Level level;
    Problem problem;
    return level_catalog_load(path, WRAP_UNSAID, &level, &problem) ? walls_of(&level) : 0;
}

static int pick(Sequence *sequence, int count)
{
    return random_below(&sequence->random, count);
}

static void type_new_name(Sequence *sequence, Rig *rig)
{
    Phrase keys = {""};
    APPEND(keys.text, "n%d\n", sequence->names++);
    rig_keys(rig, keys.text);
}

/* Gives a name if one is asked for, and any answer to a question. */
static void save(Sequence *sequence, Process *process)
{
    Rig *rig = process->rig;
    rig_keys(rig, SAVE);
    if (strstr(rig_screen(rig), "Save as")) {
        type_new_name(sequence, rig);
    }
    if (!strstr(rig_screen(rig), "Overwrite it")) {
        return;
    }
    const LevelFile *file = &rig_editor(rig)->file;
    const char *target = file->is_own ? file->origin : level_in(process)->name;
    switch (pick(sequence, 3)) {
    case 0:
        sequence->unwanted |= walls_in_file(target) & ~walls_of(level_in(process));
        rig_choose(rig, "Overwrite it");
        break;
    case 1:
        rig_choose(rig, "Choose another name");
        type_new_name(sequence, rig);
        break;
    default:
        rig_choose(rig, "Go back");
    }
}

static void throw_away(Sequence *sequence, Process *process)
{
    const Editor *editor = rig_editor(process->rig);
    if (!editor_is_saved(editor)) {
        sequence->unwanted |= walls_of(editor_level(editor)) & ~walls_of(&editor->file.level);
        rig_keys(process->rig, "\x1b");
        rig_choose(process->rig, "Throw it away");
    }
    quit(process);
}

static void change_outside(Sequence *sequence)
{
    static const char *const paths[] = {MINE, DATA "levels/maze.nsnake", "./x.nsnake"};
    const char *path = paths[pick(sequence, COUNT_OF(paths))];
    Level level;
    Problem problem;
    if (level_catalog_load(path, WRAP_UNSAID, &level, &problem)) {
        level_add_wall(&level, cell_of(sequence->walls++));
        write_level(path, &level);
    }
}

static void take_step(Sequence *sequence)
{
    /* A step that is listed more than once is taken more often. */
    enum { EDIT, EDIT_MORE, EDIT_STILL, SAVE_IT, SAVE_TOO, QUIT, KILL, THROW_AWAY, OUTSIDE, KINDS };
    Process *process = pick(sequence, 2) ? &first : &second;
    if (!process->rig) {
        /* Most of the trouble comes when both have one level open. */
        if (pick(sequence, 3) == 0) {
            sequence->argument = pick(sequence, COUNT_OF(arguments));
        }
        start(process, arguments[sequence->argument]);
        return;
    }
    switch (pick(sequence, KINDS)) {
    case SAVE_IT:
    case SAVE_TOO:
        save(sequence, process);
        break;
    case QUIT:
        quit(process);
        break;
    case KILL:
        kill_now(process);
        break;
    case THROW_AWAY:
        throw_away(sequence, process);
        break;
    case OUTSIDE:
        change_outside(sequence);
        break;
    default:
        draw_wall(process, cell_of(sequence->walls++));
    }
}

static void list_saved_levels(LevelList *list)
{
    level_catalog_list_own(list);
    list->entries = memory_extend(list->entries, list->count, sizeof *list->entries);
    LevelEntry *outside = &list->entries[list->count++];
    *outside = (LevelEntry){.id = "./x.nsnake"};
    outside->loads = level_catalog_load("./x.nsnake", WRAP_UNSAID, &outside->level, &(Problem){0});
}

static bool is_saved_in(const LevelList *list, const Level *level)
{
    for (int i = 0; i < list->count; i++) {
        if (list->entries[i].loads && level_equal(&list->entries[i].level, level)) {
            return true;
        }
    }
    return false;
}

/* Opens a level again and again, and throws each draft away to get at the next. */
static Set walls_in_drafts_of(const char *wanted, const LevelList *saved)
{
    Set walls = 0;
    for (bool has_draft = true; has_draft;) {
        start(&first, wanted);
        has_draft = !editor_is_saved(rig_editor(first.rig));
        if (has_draft) {
            walls |= walls_of(level_in(&first));
            CHECK(!is_saved_in(saved, level_in(&first)));
            rig_keys(first.rig, "u");
        }
        quit(&first);
    }
    return walls;
}

/* The work that a player can get at, by editing each level that they have named or saved. */
static Set reachable_walls(void)
{
    Set walls = 0;
    LevelList saved;
    list_saved_levels(&saved);
    for (int i = 0; i < COUNT_OF(arguments); i++) {
        walls |= walls_in_drafts_of(arguments[i], &saved);
    }
    for (const LevelEntry *entry = saved.entries; entry < saved.entries + saved.count; entry++) {
        if (entry->loads) {
            walls |= walls_of(&entry->level) | walls_in_drafts_of(entry->id, &saved);
        }
    }
    level_list_free(&saved);
    return walls;
}

/* Looking uses the drafts up, so each seed is checked once, and the seeds differ in length. */
static void no_sequence_in_two_editors_loses_work(void)
{
    enum { SEEDS = 2 * STEPS };
    for (int seed = 0; seed < SEEDS; seed++) {
        home_renew();
        scratch_write("sub/file", "");
        write_mine_with_wall((SnakePoint){0, 0});
        Sequence sequence = {.random = {(uint64_t)seed}};
        for (int step = 0; step <= seed % STEPS; step++) {
            take_step(&sequence);
        }
        Process *const processes[] = {&first, &second};
        for (int i = 0; i < COUNT_OF(processes); i++) {
            if (processes[i]->rig && pick(&sequence, 2)) {
                quit(processes[i]);
            } else if (processes[i]->rig) {
                kill_now(processes[i]);
            }
        }
        const Set lost = ALL_BELOW(sequence.walls) & ~sequence.unwanted & ~reachable_walls();
        if (!CHECK_INT(lost, 0) || !CHECK_INT(scratch_count(DATA "drafts"), 0)) {
            printf("  with seed %d\n", seed);
            return;
        }
    }
}

int main(void)
{
    RUN(saving_a_new_level_or_a_copy_leaves_no_draft);
    RUN(a_second_draft_comes_back_after_the_first_is_saved);
    RUN(a_file_has_one_draft_by_any_path_and_from_any_folder);
    RUN(saving_a_draft_over_a_changed_file_asks_first);
    RUN(a_draft_of_version_1_1_comes_back_unless_it_was_saved);
    RUN(no_sequence_in_two_editors_loses_work);
    return check_report();
}
