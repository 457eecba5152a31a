#include "cli/commands.h"

#include "store/level_catalog.h"
#include "util/buffer.h"
#include "util/utf8.h"

#include <stdio.h>

enum { ID_COLUMNS = 20 };

static void print_level(const LevelEntry *entry)
{
    static const char *const sources[] = {
        [LEVEL_BUILT_IN] = "built in", [LEVEL_OWN] = "yours", [LEVEL_NSNAKE] = "nSnake"};
    const Level *level = &entry->level;
    char size[32] = "";
    APPEND(size, "%dx%d", level->width, level->height);
    printf("%s%*s %7s  %-4s  %-8s  %s\n", entry->id, larger(ID_COLUMNS - utf8_width(entry->id), 0),
           "", size, level->wrap ? "wrap" : "", sources[entry->source], level->name);
}

Status command_levels(void)
{
    LevelList list;
    level_catalog_list(&list);
    for (int i = 0; i < list.count; i++) {
        if (list.entries[i].loads) {
            print_level(&list.entries[i]);
        } else {
            report_line(list.entries[i].problem.text);
        }
    }
    level_list_free(&list);
    return STATUS_OK;
}
