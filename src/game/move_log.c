#include "game/move_log.h"

#include "util/memory.h"

#include <stdlib.h>

enum { MAX_STRETCH = (1 << 30) - 1 };

/* The masks change nothing. They show the compiler that the values fit their bit fields. */
static Stretch stretch_of(SnakeDirection heading, uint32_t ticks)
{
    return (Stretch){.ticks = ticks & MAX_STRETCH, .heading = heading & 3U};
}

void move_log_add(MoveLog *log, SnakeDirection heading, uint32_t ticks)
{
    log->ticks += ticks;
    if (log->count > 0) {
        Stretch *last = &log->stretches[log->count - 1];
        if (last->heading == heading && last->ticks + ticks <= MAX_STRETCH) {
            *last = stretch_of(heading, last->ticks + ticks);
            return;
        }
    }
    log->stretches = memory_extend(log->stretches, log->count, sizeof *log->stretches);
    log->stretches[log->count++] = stretch_of(heading, ticks);
}

void move_log_cut(MoveLog *log, uint64_t ticks)
{
    while (log->ticks > ticks) {
        log->count--;
        const Stretch last = log->stretches[log->count];
        log->ticks -= last.ticks;
        if (log->ticks < ticks) { /* that took off too much, so put a part of it back */
            move_log_add(log, (SnakeDirection)last.heading, (uint32_t)(ticks - log->ticks));
        }
    }
}

bool move_log_next(const MoveLog *log, MoveCursor *cursor, SnakeDirection *heading)
{
    if (cursor->stretch == log->count) {
        return false;
    }
    const Stretch stretch = log->stretches[cursor->stretch];
    *heading = (SnakeDirection)stretch.heading;
    cursor->ticks_used++;
    if (cursor->ticks_used == stretch.ticks) {
        *cursor = (MoveCursor){.stretch = cursor->stretch + 1};
    }
    return true;
}

void move_log_spell(const MoveLog *log, Buffer *text)
{
    MoveCursor cursor = {0};
    SnakeDirection heading = SNAKE_UP;
    while (move_log_next(log, &cursor, &heading)) {
        const char letter = direction_letter(heading);
        buffer_add(text, (Span){&letter, 1});
    }
}

MoveLog move_log_copy(const MoveLog *log)
{
    MoveLog copy = {0};
    for (int i = 0; i < log->count; i++) {
        move_log_add(&copy, (SnakeDirection)log->stretches[i].heading, log->stretches[i].ticks);
    }
    return copy;
}

void move_log_free(MoveLog *log)
{
    free(log->stretches);
    *log = (MoveLog){0};
}

char direction_letter(SnakeDirection direction)
{
    return "URDL"[direction];
}

bool direction_from_letter(int letter, SnakeDirection *direction)
{
    for (SnakeDirection candidate = SNAKE_UP; candidate <= SNAKE_LEFT; candidate++) {
        const char capital = direction_letter(candidate);
        if (letter == capital || letter == capital - 'A' + 'a') {
            *direction = candidate;
            return true;
        }
    }
    return false;
}
