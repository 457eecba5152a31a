#include "bots/duel/arena.h"

#include "core/random.h"

#include <stdlib.h>

/* What a share of the hash stands for. */
typedef enum { PART_MY_BODY = ME, PART_FOES_BODY = FOE, PART_FOOD, PART_MEAL, PART_WINDOW } KeyPart;

/* The hash of a position is the xor of its parts' keys. A segment's key includes the tick on which
 * the head laid it, so the hash tells apart two snakes that cover the same cells in another order.
 */
static uint64_t key_of(KeyPart part, SnakePoint point, int tick)
{
    const int place = point.y * SNAKE_MAX_SIDE + point.x;
    Random mixer = {(uint64_t)tick << 24 | (uint64_t)part << 16 | (uint64_t)place};
    return random_next(&mixer);
}

static inline void set_taken(Arena *arena, const Segment *segment, bool taken)
{
    arena->taken[segment->point.y][segment->point.x] = taken;
    arena->open.words[segment->bit.word] ^= segment->bit.mask;
}

/* Returns the new segment's key. */
static inline uint64_t push_head(Arena *arena, Side side, SnakePoint point, int tick)
{
    Trail *trail = &arena->trails[side];
    Segment *head = &trail->segments[++trail->head];
    *head = (Segment){point, window_bit(&arena->window, point), key_of((KeyPart)side, point, tick)};
    set_taken(arena, head, true);
    return head->key;
}

/* Returns the old segment's key. */
static inline uint64_t pop_tail(Arena *arena, Side side)
{
    const Segment *tail = arena_tail(arena, side);
    set_taken(arena, tail, false);
    arena->trails[side].tail++;
    return tail->key;
}

/* Lifting the old bodies is much cheaper than wiping the whole grid. */
static void clear_bodies(Arena *arena)
{
    for (Side side = ME; side <= FOE; side++) {
        Trail *trail = &arena->trails[side];
        while (trail->tail <= trail->head) {
            pop_tail(arena, side);
        }
        trail->tail = 0;
        trail->head = -1;
    }
}

void arena_load(Arena *arena, const SnakeBoard *board, int player)
{
    clear_bodies(arena);
    arena->width = snake_board_width(board);
    arena->height = snake_board_height(board);
    arena->wrap = snake_board_wraps(board);
    arena->turns = 0;
    window_place(&arena->window, board, snake_board_segment(board, player, 0));
    arena->open = arena->window.floor;

    TickState *now = &arena->states[0];
    *now = (TickState){.outcome = ARENA_GOES_ON, .ticks = (int)snake_board_ticks(board)};
    now->has_food = snake_board_food(board, &arena->food);
    const SnakePoint corner = {arena->window.across.first, arena->window.down.first};
    now->key = key_of(PART_FOOD, arena->food, 0) ^ key_of(PART_WINDOW, corner, 0);
    for (Side side = ME; side <= FOE; side++) {
        const int owner = side == ME ? player : 1 - player;
        for (int i = snake_board_length(board, owner) - 1; i >= 0; i--) {
            const SnakePoint point = snake_board_segment(board, owner, i);
            now->key ^= push_head(arena, side, point, now->ticks - i);
        }
    }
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
    point->x = (point->x + arena->width) % arena->width;
    point->y = (point->y + arena->height) % arena->height;
    return arena->wrap;
}

/* Whether a body will still be on `point` after a tick in which the given snakes eat. */
static inline bool blocked(const Arena *arena, SnakePoint point, const bool eats[SIDES])
{
    return arena->taken[point.y][point.x] &&
           (eats[ME] || !snake_point_equal(point, arena_tail(arena, ME)->point)) &&
           (eats[FOE] || !snake_point_equal(point, arena_tail(arena, FOE)->point));
}

int arena_moves(const Arena *arena, Side side, SnakeDirection moves[SNAKE_DIRECTIONS])
{
    static const bool nobody_eats[SIDES] = {false, false};
    int count = 0;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        SnakePoint target = arena_head(arena, side)->point;
        if (step(arena, &target, direction) && !blocked(arena, target, nobody_eats)) {
            moves[count++] = direction;
        }
    }
    return count;
}

static ArenaOutcome outcome_of(int my_advantage)
{
    return (ArenaOutcome)((my_advantage > 0) - (my_advantage < 0));
}

/* Both tails leave before either head arrives, as a head may take the cell of either. */
static void move_snakes(Arena *arena, TickState *now, const SnakePoint targets[SIDES],
                        const bool eats[SIDES])
{
    for (Side side = ME; side <= FOE; side++) {
        if (eats[side]) {
            now->has_food = false;
            now->eater = side;
            now->eaten_at = now->ticks;
            now->key ^= key_of(PART_MEAL, arena->food, now->ticks);
        } else {
            now->key ^= pop_tail(arena, side);
        }
    }
    for (Side side = ME; side <= FOE; side++) {
        now->key ^= push_head(arena, side, targets[side], now->ticks);
    }
}

ArenaOutcome arena_play(Arena *arena, SnakeDirection mine, SnakeDirection foes)
{
    TickState *now = &arena->states[++arena->turns];
    *now = now[-1];
    now->ticks++;

    SnakePoint targets[SIDES] = {arena_head(arena, ME)->point, arena_head(arena, FOE)->point};
    const bool on_board[SIDES] = {step(arena, &targets[ME], mine),
                                  step(arena, &targets[FOE], foes)};
    bool eats[SIDES];
    for (Side side = ME; side <= FOE; side++) {
        eats[side] =
            on_board[side] && now->has_food && snake_point_equal(targets[side], arena->food);
    }
    const bool i_survive = on_board[ME] && !blocked(arena, targets[ME], eats);
    const bool foe_survives = on_board[FOE] && !blocked(arena, targets[FOE], eats);

    if (!i_survive || !foe_survives) {
        now->crashed = true;
        now->outcome = outcome_of(i_survive - foe_survives);
    } else if (snake_point_equal(targets[ME], targets[FOE])) {
        now->crashed = true;
        now->outcome = outcome_of(arena_lead(arena));
    } else {
        move_snakes(arena, now, targets, eats);
        const int covered = arena_length(arena, ME) + arena_length(arena, FOE);
        if (now->ticks == SNAKE_DUEL_TICKS || covered == arena->width * arena->height) {
            now->outcome = outcome_of(arena_lead(arena));
        }
    }
    return now->outcome;
}

void arena_undo(Arena *arena)
{
    const TickState *undone = &arena->states[arena->turns--];
    if (undone->crashed) {
        return;
    }
    for (Side side = ME; side <= FOE; side++) {
        set_taken(arena, arena_head(arena, side), false);
        arena->trails[side].head--;
    }
    const bool was_meal = arena_now(arena)->has_food && !undone->has_food;
    for (Side side = ME; side <= FOE; side++) {
        if (!was_meal || undone->eater != side) {
            arena->trails[side].tail--;
            set_taken(arena, arena_tail(arena, side), true);
        }
    }
}

static int distance_along(int from, int to, int side, bool wrap)
{
    const int direct = abs(from - to);
    return wrap && side - direct < direct ? side - direct : direct;
}

int arena_distance(const Arena *arena, SnakePoint from, SnakePoint to)
{
    return distance_along(from.x, to.x, arena->width, arena->wrap) +
           distance_along(from.y, to.y, arena->height, arena->wrap);
}
