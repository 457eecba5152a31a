#include "bots/duel/duelist.h"

#include "bots/duel/rival.h"
#include "bots/duel/simple.h"

#include <stdlib.h>

struct Duelist {
    DuelistStyle style;
    int player;
    Random random;
    Pathfinder *pathfinder; /* for the greedy style */
    Rival *rival;           /* for the styles that search */
};

/* Allocates what the style needs. False if memory is short. */
static bool equip(Duelist *duelist, const SnakeBoard *board)
{
    switch (duelist->style) {
    case DUELIST_RANDOM:
        return true;
    case DUELIST_GREEDY:
        duelist->pathfinder = pathfinder_new(board);
        return duelist->pathfinder != NULL;
    default:
        duelist->rival = rival_new(duelist->style, duelist->player);
        return duelist->rival != NULL;
    }
}

Duelist *duelist_new(DuelistStyle style, const SnakeBoard *board, int player, uint64_t seed)
{
    Duelist *duelist = malloc(sizeof *duelist);
    if (!duelist) {
        return NULL;
    }
    *duelist = (Duelist){.style = style, .player = player, .random = {seed}};
    if (!equip(duelist, board)) {
        free(duelist);
        return NULL;
    }
    return duelist;
}

void duelist_free(Duelist *duelist)
{
    if (duelist) {
        pathfinder_free(duelist->pathfinder);
        rival_free(duelist->rival);
        free(duelist);
    }
}

SnakeDirection duelist_choose(Duelist *duelist, const SnakeBoard *board)
{
    SnakePoint food;
    if (snake_board_status(board) != SNAKE_PLAYING || !snake_board_food(board, &food)) {
        return snake_board_heading(board, duelist->player);
    }
    switch (duelist->style) {
    case DUELIST_RANDOM:
        return simple_wander(board, duelist->player, &duelist->random);
    case DUELIST_GREEDY:
        return simple_seek(duelist->pathfinder, board, duelist->player, food, &duelist->random);
    default:
        return rival_think(duelist->rival, board).direction;
    }
}
