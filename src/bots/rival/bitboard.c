#include "bots/rival/bitboard.h"

enum { WORD_BITS = 64 };

static AxisRange range_around(int side, bool wrap, int centre)
{
    if (side <= BITBOARD_MAX_SIDE) {
        return (AxisRange){.first = 0, .size = side, .wraps = wrap};
    }
    int first = centre - BITBOARD_MAX_SIDE / 2;
    if (first < 0) {
        first = wrap ? first + side : 0;
    } else if (!wrap && first > side - BITBOARD_MAX_SIDE) {
        first = side - BITBOARD_MAX_SIDE;
    }
    return (AxisRange){.first = first, .size = BITBOARD_MAX_SIDE};
}

static bool is_in_middle(int place, int side)
{
    const int rim = (side + 1) / 4;
    return place >= rim && place < side - rim;
}

static void lay_floor(BitboardLayout *layout, const BoardMap *map)
{
    for (int y = 0; y < layout->down.size; y++) {
        for (int x = 0; x < layout->across.size; x++) {
            const SnakePoint point = {(layout->across.first + x) % map->width,
                                      (layout->down.first + y) % map->height};
            if (board_map_is_floor(map, point)) {
                const CellBit bit = bitboard_cell(layout, point);
                layout->floor.words[bit.word] |= bit.mask;
                layout->floor_cells++;
            }
        }
    }
}

static void list_portal_steps(BitboardLayout *layout, const BoardMap *map)
{
    for (int end = 0; end < map->portal_ends; end++) {
        for (SnakeDirection direction = SNAKE_UP; direction <= SNAKE_LEFT; direction++) {
            SnakePoint from = map->portals[end];
            board_map_step(map, &from, snake_direction_opposite(direction));
            SnakePoint to = from;
            board_map_step(map, &to, direction);
            layout->portal_steps[layout->portal_step_count++] =
                (PortalStep){bitboard_cell(layout, from), bitboard_cell(layout, to)};
        }
    }
}

void bitboard_lay_out(BitboardLayout *layout, const BoardMap *map, SnakePoint centre)
{
    const int width = map->width;
    const int height = map->height;
    const AxisRange across = range_around(width, map->wrap, centre.x);
    const AxisRange down = range_around(height, map->wrap, centre.y);
    *layout = (BitboardLayout){.across = across, .down = down};
    layout->is_whole = across.size == width && down.size == height;

    /* A row that wraps needs a spare bit of its own at each end, for a copy of the other end. */
    const int margin = across.wraps ? 1 : 0;
    layout->pitch = margin + across.size + 1;
    const int rows_per_word = WORD_BITS / layout->pitch;
    layout->words = (down.size + rows_per_word - 1) / rows_per_word;

    uint64_t middle_row = 0;
    for (int x = 0; x < across.size; x++) {
        const uint64_t bit = UINT64_C(1) << (margin + x);
        layout->column_bits[(across.first + x) % width] = bit;
        if (is_in_middle(x, across.size)) {
            middle_row |= bit;
        }
    }
    for (int y = 0; y < down.size; y++) {
        const int word = y % layout->words;
        const int shift = y / layout->words * layout->pitch;
        layout->row_starts[(down.first + y) % height] = (CellBit){UINT64_C(1) << shift, word};
        if (is_in_middle(y, down.size)) {
            layout->middle.words[word] |= middle_row << shift;
        }
        layout->left_column |= UINT64_C(1) << (shift + margin);
        layout->last_row_word = word;
        layout->last_row_shift = shift;
    }
    lay_floor(layout, map);
    list_portal_steps(layout, map);
}
