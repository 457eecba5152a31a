#include "bots/duel/window.h"

enum { WORD_SIZE = 64 };

static Extent place_extent(int side, bool wrap, int centre)
{
    if (side <= WINDOW_MAX_SIDE) {
        return (Extent){0, side, wrap};
    }
    int first = centre - WINDOW_MAX_SIDE / 2;
    if (first < 0) {
        first = wrap ? first + side : 0;
    } else if (!wrap && first > side - WINDOW_MAX_SIDE) {
        first = side - WINDOW_MAX_SIDE;
    }
    return (Extent){first, WINDOW_MAX_SIDE, false};
}

static bool is_in_middle(int place, int side)
{
    const int rim = (side + 1) / 4;
    return place >= rim && place < side - rim;
}

void window_place(Window *window, const SnakeBoard *board, SnakePoint centre)
{
    const int width = snake_board_width(board);
    const int height = snake_board_height(board);
    const bool wrap = snake_board_wraps(board);
    const Extent across = place_extent(width, wrap, centre.x);
    const Extent down = place_extent(height, wrap, centre.y);
    *window = (Window){.across = across, .down = down};
    window->is_whole = across.size == width && down.size == height;

    /* A row that loops needs a spare bit of its own at each end, for a copy of the other end. */
    const int margin = across.loops ? 1 : 0;
    window->pitch = margin + across.size + 1;
    const int rows_per_word = WORD_SIZE / window->pitch;
    window->words = (down.size + rows_per_word - 1) / rows_per_word;

    uint64_t row = 0;
    uint64_t middle_row = 0;
    for (int x = 0; x < across.size; x++) {
        const uint64_t bit = UINT64_C(1) << (margin + x);
        window->column_bits[(across.first + x) % width] = bit;
        row |= bit;
        middle_row |= is_in_middle(x, across.size) ? bit : 0;
    }
    for (int y = 0; y < down.size; y++) {
        const int word = y % window->words;
        const int shift = y / window->words * window->pitch;
        window->row_starts[(down.first + y) % height] = (CellBit){UINT64_C(1) << shift, word};
        window->floor.words[word] |= row << shift;
        window->middle.words[word] |= is_in_middle(y, down.size) ? middle_row << shift : 0;
        window->left_column |= UINT64_C(1) << (shift + margin);
        window->last_row_word = word;
        window->last_row_shift = shift;
    }
}
