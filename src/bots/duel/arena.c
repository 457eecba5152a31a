#include "bots/duel/arena.h"

#include "core/random.h"

/* What a share of the hash stands for. The numbers below these stand for the snakes' bodies. */
enum { KEY_FOOD = SNAKE_MAX_SNAKES, KEY_MEAL, KEY_WINDOW };

/* The hash of a position is the xor of its parts' keys. A segment's key includes the tick on which
 * the head laid it, so the hash tells apart two snakes that cover the same cells in another order.
 */
static uint64_t key_of(int part, SnakePoint point, int tick)
{
    const int place = point.y * SNAKE_MAX_SIDE + point.x;
    Random mixer = {(uint64_t)tick << 24 | (uint64_t)part << 16 | (uint64_t)place};
    return random_next(&mixer);
}

/* Lays a segment on its cell, or lifts it off again. Returns its key. */
static inline uint64_t toggle(Arena *arena, int snake, const Segment *segment)
{
    arena->owners[segment->point.y][segment->point.x] ^= (uint8_t)(snake + 1);
    arena->open.words[segment->bit.word] ^= segment->bit.mask;
    return segment->key;
}

/* The same for the whole body of each snake in a set. */
static uint64_t toggle_bodies(Arena *arena, unsigned snakes)
{
    uint64_t key = 0;
    for (int snake = ME; snakes >> snake; snake++) {
        for (int i = 0; snakes >> snake & 1 && i < arena_length(arena, snake); i++) {
            key ^= toggle(arena, snake, arena_tail(arena, snake) + i);
        }
    }
    return key;
}

static inline Segment segment_at(const Arena *arena, int snake, SnakePoint point, int tick)
{
    return (Segment){point, window_bit(&arena->window, point), key_of(snake, point, tick)};
}

static void load_snake(Arena *arena, const SnakeBoard *board, int player)
{
    const int snake = arena->snakes++;
    const int length = snake_board_length(board, player);
    Trail *trail = &arena->trails[snake];
    trail->tail = trail->segments;
    trail->head = trail->tail + length - 1;
    for (int i = 0; i < length; i++) {
        const SnakePoint point = snake_board_segment(board, player, i);
        trail->head[-i] = segment_at(arena, snake, point, arena_now(arena)->ticks - i);
    }
}

static void load_foods(Arena *arena, const SnakeBoard *board, TickState *now)
{
    arena->foods = snake_board_foods(board);
    for (int food = 0; food < arena->foods; food++) {
        const SnakePoint point = snake_board_food_at(board, food);
        const int life = snake_board_food_life(board, food);
        const int last_tick = life > 0 ? now->ticks + life : INT_MAX;
        arena->morsels[food] = (Morsel){point, window_bit(&arena->window, point), last_tick};
        now->foods |= 1U << food;
        now->key ^= key_of(KEY_FOOD, point, last_tick);
    }
}

void arena_load(Arena *arena, const SnakeBoard *board, int player)
{
    /* Lifting the old bodies is much cheaper than wiping the whole grid. */
    toggle_bodies(arena, arena_now(arena)->living);
    arena->width = snake_board_width(board);
    arena->height = snake_board_height(board);
    arena->wrap = snake_board_wraps(board);
    arena->turns = 0;
    window_place(&arena->window, board, snake_board_segment(board, player, 0));
    arena->open = arena->window.floor;

    TickState *now = &arena->states[0];
    const SnakePoint corner = {arena->window.across.first, arena->window.down.first};
    *now =
        (TickState){.ticks = (int)snake_board_ticks(board), .key = key_of(KEY_WINDOW, corner, 0)};
    load_foods(arena, board, now);
    arena->snakes = 0;
    for (int i = 0; i < snake_board_players(board); i++) {
        const int seat = (player + i) % snake_board_players(board);
        if (snake_board_length(board, seat) > 0) {
            load_snake(arena, board, seat);
        }
    }
    now->living = (1U << arena->snakes) - 1;
    now->key ^= toggle_bodies(arena, now->living);
}

/* Moves `point` one cell. False if that takes it off the board. */
static inline bool step(const Arena *arena, SnakePoint *point, SnakeDirection direction)
{
    static const SnakePoint steps[SNAKE_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    point->x += steps[direction].x;
    point->y += steps[direction].y;
    if ((unsigned)point->x < (unsigned)arena->width &&
        (unsigned)point->y < (unsigned)arena->height) {
        return true;
    }
    point->x -= steps[direction].x * arena->width;
    point->y -= steps[direction].y * arena->height;
    return arena->wrap;
}

/* Whether a body will still be on `point` after a tick in which that set of snakes grows. */
static inline bool blocked(const Arena *arena, SnakePoint point, unsigned growing)
{
    const int owner = arena->owners[point.y][point.x] - 1;
    return owner >= 0 &&
           (growing >> owner & 1 || !snake_point_equal(point, arena_tail(arena, owner)->point));
}

int arena_moves(const Arena *arena, int snake, SnakeDirection moves[SNAKE_DIRECTIONS])
{
    int count = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint target = arena_head(arena, snake)->point;
        if (step(arena, &target, direction) && !blocked(arena, target, 0)) {
            moves[count++] = direction;
        }
    }
    return count;
}

SnakePoint arena_target(const Arena *arena, int snake, SnakeDirection move)
{
    SnakePoint target = arena_head(arena, snake)->point;
    step(arena, &target, move);
    return target;
}

/* The food on `point`, as a set of one or none. */
static inline unsigned food_on(const Arena *arena, SnakePoint point)
{
    unsigned found = 0;
    for (int food = 0; food < arena->foods; food++) {
        found |= (unsigned)snake_point_equal(point, arena->morsels[food].point) << food;
    }
    return found & arena_now(arena)->foods;
}

/* Stores the targets, and who grows. Returns the set of snakes that do not crash. */
static unsigned plan_moves(const Arena *arena, TickState *now, const SnakeDirection moves[],
                           SnakePoint targets[])
{
    unsigned moving = 0;
    for (int snake = ME; snake < arena->snakes; snake++) {
        targets[snake] = arena_head(arena, snake)->point;
        if (arena_lives(arena, snake) && step(arena, &targets[snake], moves[snake])) {
            moving |= 1U << snake;
            now->grew |= (unsigned)(food_on(arena, targets[snake]) != 0) << snake;
        }
    }
    unsigned crashed = 0;
    for (int snake = ME; snake < arena->snakes; snake++) {
        crashed |= (unsigned)blocked(arena, targets[snake], now->grew) << snake;
        for (int other = ME; other < snake; other++) {
            if (snake_point_equal(targets[snake], targets[other]) &&
                moving >> snake & moving >> other & 1) {
                const int lead = arena_length(arena, snake) - arena_length(arena, other);
                crashed |= (unsigned)(lead <= 0) << snake | (unsigned)(lead >= 0) << other;
            }
        }
    }
    return moving & ~crashed;
}

/* Returns the cells that the snakes now cover. Toggling lets a head arrive before a tail leaves. */
static int move_snakes(Arena *arena, TickState *now, const SnakePoint targets[])
{
    int covered = 0;
    for (int snake = ME; snake < arena->snakes; snake++) {
        if (!(now->moved >> snake & 1)) {
            continue;
        }
        Trail *trail = &arena->trails[snake];
        *++trail->head = segment_at(arena, snake, targets[snake], now->ticks);
        now->key ^= toggle(arena, snake, trail->head);
        if (now->grew >> snake & 1) {
            now->foods &= ~food_on(arena, targets[snake]);
            now->meals[snake == ME ? ME : FOE]++;
            now->key ^= key_of(KEY_MEAL, targets[snake], now->ticks);
        } else {
            now->key ^= toggle(arena, snake, trail->tail++);
        }
        covered += arena_length(arena, snake);
    }
    return covered;
}

static ArenaOutcome outcome_by_length(const Arena *arena)
{
    const int lead = arena_overall_lead(arena);
    if (lead == 0) {
        return ARENA_DRAWN;
    }
    return lead > 0 ? ARENA_WON : ARENA_LOST;
}

ArenaOutcome arena_play(Arena *arena, const SnakeDirection moves[])
{
    TickState *now = &arena->states[++arena->turns];
    *now = now[-1];
    now->ticks++;
    now->moved = now->grew = 0;
    now->fed_ticks[ME] += now->meals[ME];
    now->fed_ticks[FOE] += now->meals[FOE];

    SnakePoint targets[SNAKE_MAX_SNAKES];
    const unsigned survivors = plan_moves(arena, now, moves, targets);
    if (!(survivors >> ME & 1)) {
        now->outcome = survivors ? ARENA_LOST : ARENA_DRAWN;
    } else if (survivors == 1U << ME) {
        now->outcome = ARENA_WON;
    } else {
        now->key ^= toggle_bodies(arena, now->living & ~survivors);
        now->living = now->moved = survivors;
        const int covered = move_snakes(arena, now, targets);
        for (int food = 0; food < arena->foods && arena->morsels[food].last_tick <= now->ticks;
             food++) {
            now->foods &= ~(1U << food);
        }
        if (now->ticks == SNAKE_DUEL_TICKS || covered == arena->width * arena->height) {
            now->outcome = outcome_by_length(arena);
        }
    }
    return now->outcome;
}

void arena_undo(Arena *arena)
{
    const TickState *undone = &arena->states[arena->turns--];
    for (int snake = ME; snake < arena->snakes; snake++) {
        if (undone->moved >> snake & 1) {
            toggle(arena, snake, arena->trails[snake].head--);
            if (!(undone->grew >> snake & 1)) {
                toggle(arena, snake, --arena->trails[snake].tail);
            }
        }
    }
    toggle_bodies(arena, arena_now(arena)->living & ~undone->living);
}

int arena_overall_lead(const Arena *arena)
{
    int lead = INT_MAX;
    for (int foe = FOE; foe < arena->snakes; foe++) {
        lead = arena_lives(arena, foe) ? smaller(lead, arena_lead(arena, foe)) : lead;
    }
    return lead;
}
