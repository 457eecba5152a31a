/* Game-tree search for any game in which two sides move in turn: minimax with alpha-beta pruning,
 * a transposition table and iterative deepening. A ply is one move by one side.
 */
#ifndef BOTS_SEARCH_SEARCH_H
#define BOTS_SEARCH_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SEARCH_MAX_MOVES = 16,
    SEARCH_MAX_PLIES = 64,
    /* A win in n plies scores SEARCH_WIN - n, and a loss the negative of that. */
    SEARCH_WIN = 100000000,
    /* An evaluation must stay within this distance of zero. */
    SEARCH_MAX_ESTIMATE = SEARCH_WIN / 2,
};

/* A game numbers its moves as it likes. */
typedef uint8_t SearchMove;

/* What a move did for the side that made it. */
typedef enum { SEARCH_GOES_ON, SEARCH_WON, SEARCH_LOST, SEARCH_DRAWN } SearchOutcome;

/* The rules of a game, as functions of a position that the search never looks into. */
typedef struct {
    /* Stores the moves of the side to move, and returns how many. There must be at least one. */
    int (*list_moves)(const void *position, SearchMove moves[SEARCH_MAX_MOVES]);
    /* Makes a move and passes the turn, even if the game ends. */
    SearchOutcome (*play)(void *position, SearchMove move);
    /* Takes back the latest move, which was `move`. */
    void (*undo)(void *position, SearchMove move);
    /* What the position is worth to the side to move. It scores a drawn game too. */
    int (*evaluate)(const void *position);
    /* A hash of all that the other functions depend on. Its low bits choose a slot in the table. */
    uint64_t (*key)(const void *position);
    /* Whether the position is too unstable to evaluate, so that the search should go on. It may
     * be NULL if the limits allow no extension. */
    bool (*is_unstable)(const void *position);
    /* Positions are evaluated only after a multiple of this many plies. It is 1 for most games, and
     * 2 where the moves of both sides make up one step. */
    int stride;
} SearchGame;

/* `plies` and `extension` are multiples of the stride, and add up to SEARCH_MAX_PLIES at most. */
typedef struct {
    int plies;     /* the depth of the last iteration */
    int extension; /* how many plies further an unstable line may go */
    int nodes;     /* the most moves to play, over all iterations */
} SearchLimits;

typedef struct {
    SearchMove move;
    int score; /* for the side to move */
    int plies; /* the depth of the last finished iteration; with 0, `move` is the first listed */
    int nodes; /* the moves played, those of an unfinished iteration included */
} SearchResult;

typedef struct Search Search;

/* A searcher whose table has 2^table_bits entries. `game` must outlive it. NULL if memory is
 * short. */
Search *search_new(const SearchGame *game, int table_bits);

/* Frees the searcher; NULL is allowed. */
void search_free(Search *search);

/* Finds the best move of an unfinished game, and leaves the position as it was. */
SearchResult search_run(Search *search, void *position, SearchLimits limits);

/* Whether a score is a forced win. */
static inline bool search_is_win(int score)
{
    return score > SEARCH_MAX_ESTIMATE;
}

/* Whether a score is a forced loss. */
static inline bool search_is_loss(int score)
{
    return score < -SEARCH_MAX_ESTIMATE;
}

#endif
