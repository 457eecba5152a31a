#include "game/level_choice.h"

LevelChoice level_choice_of(const Rules *rules)
{
    if (rules->maze) {
        return (LevelChoice){ON_MAZES, .maze_size = rules->size};
    }
    if (!rules->on_level) {
        return (LevelChoice){.kind = ON_OPEN_BOARD};
    }
    LevelChoice choice = {ON_LEVEL, .level = rules->level};
    choice.level.wrap = rules->wrap;
    return choice;
}

void level_choice_apply(const LevelChoice *choice, Rules *rules)
{
    rules->on_level = false;
    rules->maze = choice->kind == ON_MAZES;
    if (choice->kind == ON_MAZES) {
        rules->size = choice->maze_size;
    } else if (choice->kind == ON_LEVEL) {
        rules_use_level(rules, &choice->level);
    }
}

const char *level_choice_name(const LevelChoice *choice)
{
    if (choice->kind == ON_LEVEL) {
        return choice->level.name;
    }
    return choice->kind == ON_MAZES ? "New mazes" : "Open board";
}
