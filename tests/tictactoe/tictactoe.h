/* Tic-tac-toe, as the worked example of a game for the search. A move is a square, 0 to 8. */
#ifndef TICTACTOE_TICTACTOE_H
#define TICTACTOE_TICTACTOE_H

#include "bots/search/search.h"

enum { SQUARES = 9 };

typedef enum { MARK_NONE, MARK_X, MARK_O } Mark;

/* All zeros is the empty grid. */
typedef struct {
    Mark squares[SQUARES]; /* in reading order */
    int filled;
} TicTacToe;

/* The rules, for positions of type TicTacToe. */
extern const SearchGame tictactoe_game;

/* Limits under which the search sees every game to its end. */
extern const SearchLimits tictactoe_limits;

/* Whose turn it is. X starts. */
Mark tictactoe_turn(const TicTacToe *grid);

#endif
