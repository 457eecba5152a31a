#include "screens/editor/undo.h"

#include "util/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 1024 };

void undo_list_add(UndoList *list, const Level *level)
{
    /* The level may be one of the steps that are about to move, so it is copied first. */
    const Level step = *level;
    int count = list->count > 0 ? list->current + 1 : 0;
    if (count == MAX_STEPS) {
        count--;
        memmove(list->steps, list->steps + 1, (size_t)count * sizeof step);
    }
    list->steps = memory_extend(list->steps, count, sizeof step);
    list->steps[count] = step;
    list->current = count;
    list->count = count + 1;
}

bool undo_list_back(UndoList *list)
{
    if (list->current == 0) {
        return false;
    }
    list->current--;
    return true;
}

bool undo_list_forward(UndoList *list)
{
    if (list->current + 1 >= list->count) {
        return false;
    }
    list->current++;
    return true;
}

void undo_list_free(UndoList *list)
{
    free(list->steps);
    *list = (UndoList){0};
}
