/* A maze is drawn by one of the families and then finished. If it is too loose or too tight, or
 * breaks a rule, another is drawn. */
#include "game/maze/maze.h"

#include "game/maze/families.h"
#include "game/maze/finish.h"
#include "game/maze/pillars.h"
#include "util/basics.h"

#include <string.h>

enum { TRIES_PER_FAMILY = 12, TRIES_PER_LEEWAY = 6, MOST_TRIES = 240 };

static const char maze_name[] = "Maze";

/* Mixed into the seed, so that a maze has nothing to do with its food. It spells "MAZE". */
static const uint64_t maze_stream = UINT64_C(0x4D415A45);

typedef struct {
    int aisle, door; /* each may be a cell wider */
    int least, most; /* of percent_beside_wall */
} Tightness;

static const Tightness tightnesses[MAZE_TIGHTEST + 1] = {
    {.aisle = 6, .door = 5, .least = 7, .most = 15},
    {.aisle = 5, .door = 4, .least = 14, .most = 25},
    {.aisle = 4, .door = 3, .least = 22, .most = 34},
    {.aisle = 3, .door = 3, .least = 30, .most = 45},
    {.aisle = 3, .door = 2, .least = 40, .most = 60},
};

/* How much of the floor lies beside a wall, leaving out the edges. A thick wall is no more in the
 * way than a thin one, so this says more than a count of the walls. */
static int percent_beside_wall(const Builder *builder)
{
    int floor = 0;
    int beside = 0;
    for (int y = 1; y < builder->height - 1; y++) {
        for (int x = 1; x < builder->width - 1; x++) {
            if (builder_is_wall(builder, x, y)) {
                continue;
            }
            floor++;
            if (!builder_is_clear(builder, band_around(x, 1), (Band){y, y}) ||
                !builder_is_clear(builder, (Band){x, x}, band_around(y, 1))) {
                beside++;
            }
        }
    }
    return 100 * beside / larger(floor, 1);
}

static const Family *choose_family(Random *random, int tightness)
{
    int total = 0;
    for (int i = 0; i < FAMILY_COUNT; i++) {
        total += families[i].odds[tightness];
    }
    int roll = random_below(random, total);
    int chosen = 0;
    while (roll >= families[chosen].odds[tightness]) {
        roll -= families[chosen].odds[tightness];
        chosen++;
    }
    return &families[chosen];
}

/* A third of the mazes wrap. Some of those have a frame, and can be left only by its gates. */
static void draw_walls(Builder *builder, const Family *family, int tightness)
{
    builder->level.wrap = builder_one_in(builder, 3);
    builder->has_frame = builder->level.wrap && tightness > 1 && builder_one_in(builder, 3);
    builder->width = builder->level.width - (builder->has_frame ? 2 : 0);
    builder->height = builder->level.height - (builder->has_frame ? 2 : 0);
    builder->aisle = tightnesses[tightness].aisle + builder_roll(builder, 0, 1);
    builder->door = tightnesses[tightness].door + builder_roll(builder, 0, 1);
    builder->jamb = builder->aisle > 3 && builder_one_in(builder, 3) ? 1 : 0;
    if (builder_one_in(builder, 2)) {
        builder_transpose(builder);
    }
    family->draw(builder);
    if (builder->symmetry == SYMMETRY_MIRRORS && builder_one_in(builder, 2)) {
        pillars_furnish(builder);
    }
}

static Level make_maze(Size size, Random random, int tightness)
{
    size = (Size){larger(size.width, MAZE_MIN_SIDE), larger(size.height, MAZE_MIN_SIDE)};
    Level open = {.width = size.width, .height = size.height, .start = {1, size.height / 2}};
    APPEND(open.name, "%s", maze_name);
    const bool wants_portals = tightness > 0 && random_below(&random, 5) < 3;
    const Family *family = NULL;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (tries % TRIES_PER_FAMILY == 0) {
            family = choose_family(&random, tightness);
        }
        Builder builder = {.level = open, .random = {random_next(&random)}};
        draw_walls(&builder, family, tightness);

        /* A small board has few mazes to choose from, so the limits widen as the tries go on. */
        const int leeway = tries / TRIES_PER_LEEWAY;
        const int percent = percent_beside_wall(&builder);
        if (percent >= larger(1, tightnesses[tightness].least - leeway) &&
            percent <= tightnesses[tightness].most + leeway &&
            finish_maze(&builder, wants_portals)) {
            APPEND(builder.level.idea, "%s", family->idea);
            return builder.level;
        }
    }
    return open; /* a board with no walls keeps every rule */
}

Level maze_make_tight(Size size, uint64_t seed, int tightness)
{
    return make_maze(size, (Random){seed ^ maze_stream}, tightness);
}

Level maze_make(Size size, uint64_t seed)
{
    Random random = {seed ^ maze_stream};
    const int tightness = 1 + random_below(&random, MAZE_TIGHTEST);
    return make_maze(size, random, tightness);
}

bool maze_is_of_seed(const Level *level, uint64_t seed)
{
    if (strcmp(level->name, maze_name) != 0) {
        return false;
    }
    const Level maze = maze_make((Size){level->width, level->height}, seed);
    return level_equal(level, &maze);
}

void maze_fill_file(LevelFile *file, const Level *maze)
{
    Level level = *maze;
    memcpy(level.name, file->level.name, sizeof level.name);
    file->level = level;
    file->base = level_hash(&level);
    file->is_maze = true;
}
