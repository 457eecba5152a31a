#include "bots/autopilot/draft.h"

#include <string.h>

enum {
    HUG_REWARD = 33,  /* for each side of a step that lies against the edge or the body */
    ISLAND_COST = 25, /* for each move after the meal that free cells stay cut off */
    WORD_BITS = 64,
};

static bool has_mark(const Draft *draft, int mark)
{
    return (draft->marks[(unsigned)mark / WORD_BITS] >> ((unsigned)mark % WORD_BITS)) & 1U;
}

static void set_mark(Draft *draft, int mark)
{
    draft->marks[(unsigned)mark / WORD_BITS] |= UINT64_C(1) << ((unsigned)mark % WORD_BITS);
}

/* The marks of the loops follow those of the cells. */
static int loop_mark(const Sheet *sheet, int loop)
{
    return sheet->streets->floor->spots + loop;
}

bool sheet_init(Sheet *sheet, Pool *pool, const Streets *streets)
{
    *sheet = (Sheet){
        .streets = streets,
        .loop_opens = pool_array(pool, streets->loops, sizeof *sheet->loop_opens),
        .mark_words = (streets->floor->spots + streets->loops) / WORD_BITS + 1,
    };
    return sheet->loop_opens != NULL;
}

Draft draft_begin(Sheet *sheet, const Timetable *table, uint64_t *marks)
{
    sheet->table = table;
    memset(sheet->loop_opens, 0, (size_t)sheet->streets->loops * sizeof *sheet->loop_opens);
    for (int i = 0; i < table->length; i++) {
        const Street *street = &sheet->streets->at[table->body[i]];
        sheet->loop_opens[street->loops[ACROSS]] = i + 1;
        sheet->loop_opens[street->loops[ROUND]] = i + 1;
    }
    memset(marks, 0, (size_t)sheet->mark_words * sizeof *marks);
    Draft draft = {.marks = marks, .spot = timetable_head(table)};
    /* The timetable knows nothing of a draft's own steps. One that came back to a fork where it
     * began could eat on one twin with its tail on the other. */
    set_mark(&draft, draft.spot);
    return draft;
}

bool draft_can_extend(const Sheet *sheet, const Draft *draft, Exit exit)
{
    const Spot to = sheet->streets->at[draft->spot].exits[exit];
    return !has_mark(draft, to) &&
           streets_allow(sheet->streets, sheet->table, to, draft->moves + 1);
}

/* Hugging keeps the free cells together. Body that is gone by the meal does not count. */
static int sides_hugged(const Sheet *sheet, const Draft *draft, Spot to, int arrival)
{
    int sides = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        const Spot beside = sheet->streets->floor->ways[to].to[direction];
        sides += (beside != draft->spot) &
                 (has_mark(draft, beside) | (sheet->table->opens[beside] > arrival));
    }
    return sides;
}

/* A step stays on one loop and joins another. If the snake is on that one already, and the step
 * passes up a free exit, the snake closes a ring with free cells on both sides. They stay apart
 * until the tail leaves that loop. Returns how long that is after the meal. */
static int island_moves(const Sheet *sheet, const Draft *draft, Exit exit, int arrival)
{
    const Exit other = exit == ACROSS ? ROUND : ACROSS;
    const Street *streets = sheet->streets->at;
    const Spot passed_up = streets[draft->spot].exits[other];
    if (sheet->table->opens[passed_up] > draft->moves + 1 || has_mark(draft, passed_up)) {
        return 0;
    }
    const int loop = streets[streets[draft->spot].exits[exit]].loops[other];
    const int opens = has_mark(draft, loop_mark(sheet, loop)) ? draft->moves + sheet->table->length
                                                              : sheet->loop_opens[loop];
    return opens > arrival ? opens - arrival : 0;
}

Draft draft_extend(const Sheet *sheet, const Draft *draft, Exit exit, int arrival)
{
    const Spot to = sheet->streets->at[draft->spot].exits[exit];
    const int moves = draft->moves + 1;
    const int cost = draft->cost + MOVE_COST -
                     HUG_REWARD * sides_hugged(sheet, draft, to, arrival) +
                     ISLAND_COST * island_moves(sheet, draft, exit, arrival);
    return (Draft){
        .before = draft,
        .spot = to,
        .moves = moves,
        .cost = cost,
        .promise = cost + MOVE_COST * (arrival - moves),
    };
}

void draft_mark(const Sheet *sheet, Draft *draft, uint64_t *marks)
{
    const Street *street = &sheet->streets->at[draft->spot];
    draft->marks = memcpy(marks, draft->before->marks, (size_t)sheet->mark_words * sizeof *marks);
    set_mark(draft, draft->spot);
    set_mark(draft, loop_mark(sheet, street->loops[ACROSS]));
    set_mark(draft, loop_mark(sheet, street->loops[ROUND]));
}

void draft_trace(const Draft *draft, Route *route)
{
    route->length = draft->moves;
    for (; draft->moves > 0; draft = draft->before) {
        route->steps[draft->moves - 1] = draft->spot;
    }
}
