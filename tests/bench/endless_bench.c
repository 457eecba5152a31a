/* How long a run of Endless lasts for a stand-in for a person, and whether its crashes are fair.
 *
 * The stand-in knows its own body, but sees food, rocks and poison as they were 200 ms ago. One
 * turn in twenty comes a tick late, and it takes 200 ms to notice that too. */
#include "core/random.h"
#include "game/run.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 100, REACTION_MS = 200, TURNS_PER_LATE_ONE = 20, POISON_STEPS = 30 };
enum { SIDE = 32, FAR = SIDE * SIDE, VIEWS = 4, MOST_TICKS = 5000 };

/* What there is to see on a board, besides the snake. */
typedef struct {
    bool is_wall[SIDE][SIDE];
    SnakePoint food, poison;
    bool has_poison;
} View;

/* What lies beyond a first step. */
typedef struct {
    int room;
    int food_steps;
} Lookout;

typedef struct {
    SnakeDirection direction;
    bool is_safe; /* there is room that way for the whole snake */
} Choice;

typedef struct {
    Random random;
    View views[VIEWS];        /* of the last ticks, by the tick's number modulo VIEWS */
    int blind_ticks;          /* left until it notices that a turn was late */
    SnakeDirection late_turn; /* the direction that it takes meanwhile */
    bool is_trapped_unfairly; /* a rock took its last safe way before it could see that rock */
} Person;

typedef struct {
    int seconds[RUNS], mazes[RUNS];
    int crashes, unfair_crashes, unfair_ends;
} Totals;

static View view_of(const SnakeBoard *board)
{
    View view = {0};
    for (int y = 0; y < snake_board_height(board); y++) {
        for (int x = 0; x < snake_board_width(board); x++) {
            view.is_wall[y][x] = snake_board_is_wall(board, (SnakePoint){x, y});
        }
    }
    snake_board_food(board, &view.food);
    view.has_poison = snake_board_poison(board, &view.poison);
    return view;
}

static bool is_poison(const View *view, SnakePoint cell)
{
    return view->has_poison && snake_point_equal(cell, view->poison);
}

/* Walks breadth first from the head, with a given first step. A cell of the body is free once the
 * tail has passed it. A way through poison counts as longer than it is. */
static Lookout explore(const View *view, const SnakeBoard *board, SnakeDirection first)
{
    int free_from[SIDE][SIDE] = {0};
    const int length = snake_board_length(board, 0);
    for (int i = 0; i < length; i++) {
        const SnakePoint cell = snake_board_segment(board, 0, i);
        free_from[cell.y][cell.x] = length - i + snake_board_growth(board, 0);
    }
    SnakePoint queue[FAR + 1] = {snake_board_segment(board, 0, 0)};
    int steps[FAR + 1] = {0};
    bool is_poisoned[FAR + 1] = {false};
    int reached = 1;
    Lookout lookout = {0, FAR};
    for (int i = 0; i < reached && (lookout.room <= length || lookout.food_steps == FAR); i++) {
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint next = queue[i];
            if ((i == 0 && direction != first) || !snake_board_step(board, &next, direction) ||
                view->is_wall[next.y][next.x] || free_from[next.y][next.x] > steps[i] + 1) {
                continue;
            }
            free_from[next.y][next.x] = INT_MAX;
            lookout.room++;
            steps[reached] = steps[i] + 1;
            is_poisoned[reached] = is_poisoned[i] || is_poison(view, next);
            if (snake_point_equal(next, view->food)) {
                lookout.food_steps = steps[reached] + (is_poisoned[reached] ? POISON_STEPS : 0);
            }
            queue[reached++] = next;
        }
    }
    return lookout;
}

/* It shuns too little room, and then takes the shortest way with the fewest turns. */
static Choice choose(const View *view, const SnakeBoard *board)
{
    const SnakeDirection heading = snake_board_heading(board, 0);
    const int length = snake_board_length(board, 0);
    Choice best = {heading, false};
    int least = INT_MAX;
    for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
        if (direction == snake_direction_opposite(heading)) {
            continue;
        }
        const Lookout lookout = explore(view, board, direction);
        const int danger = larger(length + 1 - lookout.room, 0);
        const int cost = 2 * (2 * FAR * danger + lookout.food_steps) + (direction != heading);
        if (cost < least) {
            best = (Choice){direction, danger == 0};
            least = cost;
        }
    }
    return best;
}

static const View *view_ago(const Person *person, const SnakeBoard *board, int ticks)
{
    return &person->views[larger((int)snake_board_ticks(board) - ticks, 0) % VIEWS];
}

static SnakeDirection steer(Person *person, const SnakeBoard *board, int tick_ms)
{
    const int lag = (REACTION_MS + tick_ms - 1) / tick_ms;
    const SnakeDirection heading = snake_board_heading(board, 0);
    person->views[snake_board_ticks(board) % VIEWS] = view_of(board);
    if (person->blind_ticks > 0) {
        person->blind_ticks--;
        return person->late_turn;
    }
    const Choice choice = choose(view_ago(person, board, lag), board);
    const View *now = view_ago(person, board, 0);
    const bool has_new_rock =
        memcmp(now->is_wall, view_ago(person, board, lag)->is_wall, sizeof now->is_wall) != 0;
    if (has_new_rock ? choose(now, board).is_safe : choice.is_safe) {
        person->is_trapped_unfairly = false;
    } else if (choice.is_safe) {
        person->is_trapped_unfairly = true;
    }
    if (choice.direction != heading && random_below(&person->random, TURNS_PER_LATE_ONE) == 0) {
        person->late_turn = choice.direction;
        person->blind_ticks = lag - 1;
        return heading;
    }
    return choice.direction;
}

/* Whether the snake has just hit a rock that it could not yet see. */
static bool hit_unseen_rock(const Person *person, const SnakeBoard *board)
{
    SnakePoint cell = snake_board_segment(board, 0, 0);
    return snake_board_step(board, &cell, snake_board_heading(board, 0)) &&
           snake_board_is_wall(board, cell) &&
           !view_ago(person, board, VIEWS)->is_wall[cell.y][cell.x];
}

/* Returns whether the game ended in a crash that was not fair. */
static bool play_game(Run *run, Random *random)
{
    const SnakeBoard *board = run_board(run);
    const int tick_ms = record_last_game(&run->record)->rules.tick_ms;
    Person person = {.random = {random_next(random)}};
    while (!run_game_has_ended(run)) {
        if (snake_board_ticks(board) == MOST_TICKS) {
            fprintf(stderr, "the stand-in cannot reach its food in maze %d\n",
                    record_last_game(&run->record)->stage);
            exit(EXIT_FAILURE);
        }
        snake_game_turn(run->game, 0, steer(&person, board, tick_ms));
        run_tick(run);
    }
    return snake_board_status(board) == SNAKE_DEAD &&
           (person.is_trapped_unfairly || hit_unseen_rock(&person, board));
}

static void play_run(int index, Totals *totals)
{
    const Rules rules = mode_default_rules(MODE_ENDLESS);
    Record plan = record_plan(MODE_ENDLESS, &rules);
    plan.games[0].seed = (uint64_t)index;
    Random random = {~(uint64_t)index};
    Run run;
    run_start(&run, &plan, NULL);
    int milliseconds = 0;
    for (;;) {
        const bool was_unfair = play_game(&run, &random);
        const GameRecord *game = record_last_game(&run.record);
        milliseconds += (int)game->result.ticks * game->rules.tick_ms;
        totals->crashes += game->result.status == SNAKE_DEAD;
        totals->unfair_crashes += was_unfair;
        if (standing_of(&run.record).finished) {
            totals->unfair_ends += was_unfair;
            totals->seconds[index] = milliseconds / 1000;
            totals->mazes[index] = game->stage;
            break;
        }
        run_next_game(&run);
    }
    run_free(&run);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_spread(const char *name, int values[RUNS])
{
    qsort(values, RUNS, sizeof *values, compare_ints);
    printf("%-16s least %4d  tenth %4d  median %4d  ninth tenth %4d  most %4d\n", name, values[0],
           values[RUNS / 10], values[RUNS / 2], values[RUNS - RUNS / 10], values[RUNS - 1]);
}

int main(void)
{
    Totals totals = {0};
    for (int index = 0; index < RUNS; index++) {
        play_run(index, &totals);
    }
    printf("%d runs. Targets: a median of 300 to 600 seconds, and no unfair end.\n", RUNS);
    print_spread("seconds of play", totals.seconds);
    print_spread("mazes reached", totals.mazes);
    printf("%d crashes, of which %d were unfair, and %d of those ended a run\n", totals.crashes,
           totals.unfair_crashes, totals.unfair_ends);
    return EXIT_SUCCESS;
}
