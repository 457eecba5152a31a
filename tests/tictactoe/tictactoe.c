#include "tictactoe/tictactoe.h"

#include <limits.h>

enum { LINES = 8 };

static const int lines[LINES][3] = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, /* rows */
    {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, /* columns */
    {0, 4, 8}, {2, 4, 6},            /* diagonals */
};

Mark tictactoe_turn(const TicTacToe *grid)
{
    return grid->filled % 2 == 0 ? MARK_X : MARK_O;
}

static bool has_line(const TicTacToe *grid, Mark mark)
{
    for (int i = 0; i < LINES; i++) {
        if (grid->squares[lines[i][0]] == mark && grid->squares[lines[i][1]] == mark &&
            grid->squares[lines[i][2]] == mark) {
            return true;
        }
    }
    return false;
}

static int list_moves(const void *position, SearchMove moves[SEARCH_MAX_MOVES])
{
    const TicTacToe *grid = position;
    int count = 0;
    for (int square = 0; square < SQUARES; square++) {
        if (grid->squares[square] == MARK_NONE) {
            moves[count++] = (SearchMove)square;
        }
    }
    return count;
}

static SearchOutcome play(void *position, SearchMove move)
{
    TicTacToe *grid = position;
    const Mark mark = tictactoe_turn(grid);
    grid->squares[move] = mark;
    grid->filled++;
    if (has_line(grid, mark)) {
        return SEARCH_WON;
    }
    return grid->filled == SQUARES ? SEARCH_DRAWN : SEARCH_GOES_ON;
}

static void undo(void *position, SearchMove move)
{
    TicTacToe *grid = position;
    grid->squares[move] = MARK_NONE;
    grid->filled--;
}

/* The game is small enough to search to its end, so it needs no opinion on the way there. */
static int evaluate(const void *position)
{
    (void)position;
    return 0;
}

/* The grid read as a number in base 3. */
static uint64_t key(const void *position)
{
    const TicTacToe *grid = position;
    uint64_t number = 0;
    for (int square = 0; square < SQUARES; square++) {
        number = number * 3 + grid->squares[square];
    }
    return number;
}

const SearchGame tictactoe_game = {
    .list_moves = list_moves,
    .play = play,
    .undo = undo,
    .evaluate = evaluate,
    .key = key,
    .stride = 1,
};

const SearchLimits tictactoe_limits = {.plies = SQUARES, .nodes = INT_MAX};
