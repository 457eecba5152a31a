#include "game/maze/maze.h"
#include "support/check.h"
#include "support/rig.h"

static const GameRecord *game_of(const Rig *rig)
{
    return record_last_game(&rig_run(rig)->record);
}

static Rig *open_maze(void)
{
    Rig *rig = rig_new();
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Levels > A fresh maze");
    return rig;
}

static void each_restart_has_the_maze_of_its_seed_and_the_same_table(void)
{
    Rig *rig = open_maze();
    const Level first = game_of(rig)->rules.level;
    CHECK(maze_is_of_seed(&first, game_of(rig)->seed));
    rig_eat(rig, 1);
    rig_keys(rig, "pr");
    CHECK(!level_equal(&first, &game_of(rig)->rules.level));
    CHECK(maze_is_of_seed(&game_of(rig)->rules.level, game_of(rig)->seed));
    CHECK_TEXT(rig_table_name(rig), "maze 30x18, speed 5");
    rig_free(rig);
}

static void a_change_of_settings_keeps_to_mazes(void)
{
    Rig *rig = open_maze();
    rig_menu(rig, "Settings");
    rig_keys(rig, "→");
    CHECK_TEXT(rig_table_name(rig), "maze 30x18, speed 6");
    CHECK(maze_is_of_seed(&game_of(rig)->rules.level, game_of(rig)->seed));
    rig_free(rig);
}

static void the_editor_starts_from_the_maze_on_show_and_not_from_a_draft(void)
{
    Rig *rig = rig_new();
    rig->settings.has_seed = true;
    rig->settings.seed = 5;
    rig_play(rig, MODE_CLASSIC);
    rig_menu(rig, "Levels > Draw a new level");
    rig_keys(rig, " ");
    rig_play(rig, MODE_CLASSIC); /* which leaves a draft */
    rig_menu(rig, "Levels");
    rig_select(rig, "A fresh maze");
    rig_keys(rig, "e");
    const Level maze = maze_make(MAZE_SIZE, 5);
    const Level *level = editor_level(rig_editor(rig));
    CHECK_INT(level_fingerprint(level), level_fingerprint(&maze));
    CHECK_TEXT(level->name, "");
    rig_free(rig);
}

int main(void)
{
    RUN(each_restart_has_the_maze_of_its_seed_and_the_same_table);
    RUN(a_change_of_settings_keeps_to_mazes);
    RUN(the_editor_starts_from_the_maze_on_show_and_not_from_a_draft);
    return check_report();
}
