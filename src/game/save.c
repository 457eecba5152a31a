#include "game/save.h"

#include "game/mode.h"
#include "util/memory.h"

#include <stdlib.h>

/* What a level or a round is worth. It is about the food eaten in one, so that saves of different
 * modes can be compared. */
enum { MILESTONE_VALUE = 10 };

int save_value(const Save *save)
{
    int value = standing_of(&save->record).score;
    for (int i = 0; i < save->record.count; i++) {
        const GameRecord *game = &save->record.games[i];
        if (game_is_cleared(game, &game->result) || game->result.winner != SNAKE_NOBODY) {
            value += MILESTONE_VALUE;
        }
    }
    return value;
}

bool save_equal(const Save *a, const Save *b)
{
    const GameRecord *game_a = record_last_game(&a->record);
    const GameRecord *game_b = record_last_game(&b->record);
    return a->record.mode == b->record.mode && game_a->seed == game_b->seed &&
           result_equal(&game_a->result, &game_b->result);
}

void save_list_add(SaveList *list, const Save *save)
{
    list->saves = memory_extend(list->saves, list->count, sizeof *list->saves);
    list->saves[list->count++] = *save;
}

Save *save_list_find(const SaveList *list, Mode mode)
{
    for (int i = 0; i < list->count; i++) {
        if (list->saves[i].record.mode == mode) {
            return &list->saves[i];
        }
    }
    return NULL;
}

void save_list_free(SaveList *list)
{
    for (int i = 0; i < list->count; i++) {
        record_free(&list->saves[i].record);
    }
    free(list->saves);
    *list = (SaveList){0};
}
