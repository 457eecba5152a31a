/* A family draws the top half or the top left quarter of its walls, and builder_fill adds the
 * images. In the loops, `i` counts along a row and `j` down a column. The numbers were chosen by
 * eye. */
#include "game/maze/families.h"

#include "game/maze/pillars.h"
#include "util/basics.h"

/* The horizontal walls of a grid of rooms. A door is in the middle of its wall, or at one end of a
 * short one, and a few walls are left out. With `may_close`, every other inner one has no door. */
static void draw_room_walls(Builder *builder, Spacing along, Spacing across, bool may_close)
{
    for (int j = 1; j <= spacing_half(across); j++) {
        const Band row = spacing_band(across, j);
        const bool has_end_doors = builder_one_in(builder, 3);
        for (int i = 0; 2 * i <= along.count; i++) {
            const Band room = spacing_gap(along, i);
            const bool is_short = room.last - room.first < builder->door + 2;
            const bool is_outer = i == 0;
            const bool is_middle = 2 * i == along.count;
            builder_fill(builder, spacing_band(along, i), row); /* where two walls cross */
            if (may_close && !is_outer && (i + j) % 2 == 0) {
                builder_fill(builder, room, row);
            } else if ((has_end_doors || is_short) && !is_middle) {
                builder_fill(builder, (Band){room.first + builder->door, room.last}, row);
            } else if (!is_short && (is_outer || !builder_one_in(builder, 6))) {
                builder_wall(builder, room, row, 1);
            }
        }
    }
}

/* The walls that divide a length into rooms of about this size. */
static Spacing room_walls(int length, int room)
{
    const int rooms = (length + room / 2) / (room + 1);
    return (Spacing){.length = length, .thickness = 1, .count = larger(1, rooms - 1)};
}

static void draw_rooms(Builder *builder)
{
    Spacing columns = room_walls(builder->width, builder->aisle + builder_roll(builder, 2, 8));
    const Spacing rows = room_walls(builder->height, builder->aisle + builder_roll(builder, 1, 5));
    columns.inset = builder_roll(builder, 0, 1);
    builder->door = builder->aisle > 5 ? 3 : 2;
    builder->jamb = 0;
    draw_room_walls(builder, columns, rows, builder_one_in(builder, 2));
    builder_transpose(builder);
    draw_room_walls(builder, rows, columns, false);
}

/* Parallel walls, laid like bricks: the doors of one face the middles of the next one's pieces. */
static void draw_lanes(Builder *builder)
{
    const int thickness = builder_one_in(builder, 3) ? 2 : 1;
    const Spacing rows = builder_spacing(builder, builder->height, thickness, builder->aisle);
    const int doors = larger(1, builder->width / builder_roll(builder, 8, 18));
    const int parity = builder_roll(builder, 0, 1);
    const int right = builder->width - 1;
    /* Every other wall runs past both edges, which puts its doors between those of the next. */
    const int overhang = (builder->width / doors - builder->door) / 2;
    const int margin = builder->door + builder_roll(builder, 0, 2);
    for (int j = 1; j <= spacing_half(rows); j++) {
        const Band row = spacing_band(rows, j);
        if (j % 2 == parity) {
            builder_wall(builder, (Band){-overhang, right + overhang}, row, doors);
        } else {
            builder_wall(builder, (Band){margin, right - margin}, row, doors - 1);
        }
    }
}

/* Walls that reach in from opposite sides by turns, and may end in a crossbar. A wide board has
 * several such zigzags side by side, so that no way round is long. */
static void draw_zigzag(Builder *builder)
{
    builder->symmetry = SYMMETRY_HALF_TURN;
    const int bar = builder_roll(builder, 0, 2);
    const int thickness = bar > 0 ? 1 : 2;
    Spacing rows = builder_spacing(builder, builder->height, thickness, builder->aisle + bar);
    rows.count = larger(2, rows.count - rows.count % 2);
    const int gap = builder->door + builder_roll(builder, 1, 4);
    const int parity = builder_roll(builder, 0, 1);
    /* These bands have no thickness: they only divide the width into an odd number of zigzags. */
    const Spacing columns = {.length = builder->width, .count = builder->width / 40 * 2};
    for (int j = 1; j <= rows.count / 2; j++) {
        const Band row = spacing_band(rows, j);
        for (int i = 0; i <= columns.count; i++) {
            const Band lane = spacing_gap(columns, i);
            const bool is_from_left = (i + j) % 2 == parity;
            const int tip = is_from_left ? lane.last - gap : lane.first + gap;
            builder_fill(builder, is_from_left ? (Band){lane.first, tip} : (Band){tip, lane.last},
                         row);
            builder_fill(builder, (Band){tip, tip}, (Band){row.first - bar, row.last + bar});
        }
    }
}

/* The top and bottom of a ring. A long side has more doors, so that one is always near. */
static void draw_ring_sides(Builder *builder, int inset, Band row, int doors)
{
    const int length = builder->width - 2 * inset;
    if (doors == 2 && length < 5 * builder->door) {
        doors = 0; /* two would leave little of the wall */
    }
    const int extra_doors = length / 32 * 2;
    builder_wall(builder, (Band){inset, inset + length - 1}, row, doors + extra_doors);
}

/* Rings inside each other, round a bar or a court. Their doors alternate between two designs. */
static void draw_rings(Builder *builder)
{
    const int side_aisle = builder->aisle + builder_roll(builder, 0, 2);
    const Spacing columns = builder_spacing(builder, builder->width, 1, side_aisle);
    Spacing rows = builder_spacing(builder, builder->height, 1, larger(3, builder->aisle - 1));
    rows.count = larger(2, rows.count);
    const int rings = smaller(columns.count, rows.count) / 2;
    int doors_across[2];
    int doors_down[2];
    for (int i = 0; i < 2; i++) {
        doors_across[i] = builder_roll(builder, 0, 2);
        doors_down[i] = builder_roll(builder, 0, 1);
    }
    for (int ring = 1; ring <= rings; ring++) {
        const Band column = spacing_band(columns, ring);
        const Band row = spacing_band(rows, ring);
        /* A ring with no door in its sides is open at the corners. */
        const int cut = doors_across[ring % 2] + doors_down[ring % 2] == 0 ? 3 : 0;
        draw_ring_sides(builder, column.first + cut, row, doors_across[ring % 2]);
        builder_transpose(builder);
        draw_ring_sides(builder, row.first + cut, column, doors_down[ring % 2]);
        builder_transpose(builder);
    }
    /* An odd row is left over in the middle, and becomes the bar. */
    if (rows.count % 2 == 1 && columns.count >= rows.count) {
        draw_ring_sides(builder, spacing_band(columns, rings + 1).first,
                        spacing_band(rows, rings + 1), builder_roll(builder, 0, 1));
    }
}

/* Slanted walls, which the mirrors make into diamonds, or into rays from the middle. Each is a
 * staircase of `steps` rows, with `tread` cells of wall in each row. */
static void draw_slants(Builder *builder)
{
    const bool is_rising = !builder_one_in(builder, 3);
    const int tread = builder_roll(builder, 2, 3);
    const int steps = builder_roll(builder, 3, 6);
    const Spacing rows =
        builder_spacing(builder, builder->height, steps, builder_roll(builder, 2, 3));
    const int pitch = builder->aisle + tread;
    const int breadth = steps - 1 + tread;
    const int nearest = builder->width / 2 - builder_roll(builder, 1, 2) - breadth;
    for (int j = 1; j <= spacing_half(rows); j++) {
        const int top = spacing_band(rows, j).first;
        for (int left = nearest; left >= 2; left -= pitch) {
            for (int y = top; y < top + steps && 2 * y < builder->height; y++) {
                const int x = left + (is_rising ? top + steps - 1 - y : y - top);
                builder_fill(builder, (Band){x, x + tread - 1}, (Band){y, y});
            }
        }
    }
}

/* Whether square (i, j) of the grid has walls on three sides. */
static bool is_dead_end(const Builder *builder, Spacing columns, Spacing rows, int i, int j)
{
    const Band across = spacing_gap(columns, i);
    const Band down = spacing_gap(rows, j);
    const int walls = builder_is_wall(builder, across.first - 1, down.first) +
                      builder_is_wall(builder, across.last + 1, down.first) +
                      builder_is_wall(builder, across.first, down.first - 1) +
                      builder_is_wall(builder, across.first, down.last + 1);
    return walls >= 3;
}

/* A post is where a band of columns crosses a band of rows. This draws a wall from a post to the
 * next one, and takes it back if the square on either side of it has become a dead end. */
static bool try_wall(Builder *builder, Spacing columns, Spacing rows, SnakePoint post,
                     SnakeDirection way)
{
    static const SnakePoint steps[SNAKE_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const SnakePoint next = {post.x + steps[way].x, post.y + steps[way].y};
    /* From a post on an axis, a wall and its image would join two others, and might close a ring.
     */
    if ((next.x != post.x && 2 * post.x == columns.count + 1) ||
        (next.y != post.y && 2 * post.y == rows.count + 1)) {
        return false;
    }
    const SnakePoint low = {smaller(post.x, next.x), smaller(post.y, next.y)};
    const SnakePoint high = {larger(post.x, next.x), larger(post.y, next.y)};
    const Level before = builder->level;
    builder_fill(builder,
                 (Band){spacing_band(columns, low.x).first, spacing_band(columns, high.x).last},
                 (Band){spacing_band(rows, low.y).first, spacing_band(rows, high.y).last});
    if (is_dead_end(builder, columns, rows, low.x, low.y) ||
        is_dead_end(builder, columns, rows, high.x - 1, high.y - 1)) {
        builder->level = before;
        return false;
    }
    return true;
}

/* Winding passages with no dead ends. A wall only ever starts from a post that has none
 * yet, so the walls never form a ring, and shut nothing in. */
static void draw_labyrinth(Builder *builder)
{
    builder->symmetry = builder_one_in(builder, 3) ? SYMMETRY_HALF_TURN : SYMMETRY_MIRRORS;
    const int aisle = larger(3, builder->aisle - 1);
    const Spacing columns = builder_spacing(builder, builder->width, 1, aisle);
    const Spacing rows = builder_spacing(builder, builder->height, 1, aisle);
    for (SnakePoint post = {1, 1}; post.y <= rows.count; post.y++) {
        for (post.x = 1; post.x <= columns.count; post.x++) {
            bool has_wall = builder_is_wall(builder, spacing_band(columns, post.x).first,
                                            spacing_band(rows, post.y).first);
            const int first_way = builder_roll(builder, SNAKE_UP, SNAKE_LEFT);
            for (int turn = 0; turn < SNAKE_DIRECTIONS && !has_wall; turn++) {
                const SnakeDirection way = (SnakeDirection)((first_way + turn) % SNAKE_DIRECTIONS);
                has_wall = try_wall(builder, columns, rows, post, way);
            }
        }
    }
}

const Family families[FAMILY_COUNT] = {
    {"Pillars, and aisles between them", pillars_draw_rows, {4, 3, 3, 3, 2}},
    {"Rooms, and doors between them", draw_rooms, {0, 2, 3, 3, 3}},
    {"Lanes, with gaps to change between them", draw_lanes, {2, 2, 2, 2, 1}},
    {"To and fro, round the ends of the walls", draw_zigzag, {0, 1, 1, 1, 1}},
    {"Rings, with ways into the middle", draw_rings, {2, 3, 3, 3, 2}},
    {"Slanted walls, where no straight line lasts", draw_slants, {1, 2, 2, 1, 0}},
    {"Winding passages, and no dead ends", draw_labyrinth, {0, 1, 2, 4, 5}},
};
