/* The search, on tic-tac-toe, where plain minimax can give every answer. */
#include "support/check.h"
#include "tictactoe/tictactoe.h"

enum { GRIDS = 19683 /* 3 to the 9th */, ROOMY_TABLE_BITS = 15, CROWDED_TABLE_BITS = 4 };

static const SearchGame *const game = &tictactoe_game;

/* All that plain minimax finds from the empty grid. The arrays go by a grid's key. */
typedef struct {
    int nodes, games;
    bool reached[GRIDS];
    bool unfinished[GRIDS];
    TicTacToe grids[GRIDS];
    int move_scores[GRIDS][SQUARES];
    int scores[GRIDS];
} Solution;

static Solution solution;

/* The score of a move that leaves the other side with `reply`, one ply nearer to the end. */
static int score_before(int reply)
{
    if (reply == 0) {
        return 0;
    }
    return reply > 0 ? 1 - reply : -1 - reply;
}

/* No pruning, no table, no deepening. */
static int minimax(TicTacToe *grid, SearchOutcome last_outcome)
{
    const uint64_t key = game->key(grid);
    solution.nodes++;
    solution.reached[key] = true;
    if (last_outcome != SEARCH_GOES_ON) {
        solution.games++;
        return last_outcome == SEARCH_WON ? -SEARCH_WIN : 0;
    }
    SearchMove moves[SEARCH_MAX_MOVES];
    const int count = game->list_moves(grid, moves);
    int best = -SEARCH_WIN;
    for (int i = 0; i < count; i++) {
        const int score = score_before(minimax(grid, game->play(grid, moves[i])));
        game->undo(grid, moves[i]);
        solution.move_scores[key][moves[i]] = score;
        best = score > best ? score : best;
    }
    solution.unfinished[key] = true;
    solution.grids[key] = *grid;
    solution.scores[key] = best;
    return best;
}

static TicTacToe grid_after(const char *squares)
{
    TicTacToe grid = {0};
    for (; *squares; squares++) {
        game->play(&grid, (SearchMove)(*squares - '1'));
    }
    return grid;
}

static SearchResult search_afresh(const SearchGame *rules, const char *squares, SearchLimits limits)
{
    TicTacToe grid = grid_after(squares);
    const uint64_t key = game->key(&grid);
    Search *search = search_new(rules, ROOMY_TABLE_BITS);
    const SearchResult result = search_run(search, &grid, limits);
    search_free(search);
    CHECK_INT(game->key(&grid), key);
    return result;
}

static void the_full_tree_has_its_known_size(void)
{
    int positions = 0;
    for (int key = 0; key < GRIDS; key++) {
        positions += solution.reached[key];
    }
    CHECK_INT(solution.nodes, 549946);
    CHECK_INT(solution.games, 255168);
    CHECK_INT(positions, 5478);
}

/* Scores count the plies to the end, so this also demands the fastest win and the slowest loss. */
static bool agrees_with_minimax(Search *search, int key)
{
    if (!solution.unfinished[key]) {
        return true;
    }
    const SearchResult result = search_run(search, &solution.grids[key], tictactoe_limits);
    return CHECK_INT(result.score, solution.scores[key]) &&
           CHECK_INT(solution.grids[key].squares[result.move], MARK_NONE) &&
           CHECK_INT(solution.move_scores[key][result.move], solution.scores[key]);
}

static void it_agrees_with_minimax_when_entries_keep_pushing_each_other_out(void)
{
    Search *search = search_new(game, CROWDED_TABLE_BITS);
    for (int key = 0; key < GRIDS && agrees_with_minimax(search, key); key++) {
    }
    search_free(search);
}

static void it_agrees_with_minimax_when_the_table_remembers_other_searches(void)
{
    Search *search = search_new(game, ROOMY_TABLE_BITS);
    for (int key = 0; key < GRIDS && agrees_with_minimax(search, key); key++) {
    }
    for (int key = GRIDS - 1; key >= 0 && agrees_with_minimax(search, key); key--) {
    }
    search_free(search);
}

/* Plays `side` by the search, and the other side in every possible way. */
static int count_losses(Search *search, TicTacToe *grid, Mark side)
{
    SearchMove moves[SEARCH_MAX_MOVES];
    int count = 1;
    const bool own_turn = tictactoe_turn(grid) == side;
    if (own_turn) {
        moves[0] = search_run(search, grid, tictactoe_limits).move;
    } else {
        count = game->list_moves(grid, moves);
    }
    int losses = 0;
    for (int i = 0; i < count; i++) {
        const SearchOutcome outcome = game->play(grid, moves[i]);
        losses += outcome == SEARCH_GOES_ON ? count_losses(search, grid, side)
                                            : outcome == SEARCH_WON && !own_turn;
        game->undo(grid, moves[i]);
    }
    return losses;
}

static void it_never_loses_as_either_side(void)
{
    Search *search = search_new(game, ROOMY_TABLE_BITS);
    TicTacToe grid = {0};
    CHECK_INT(count_losses(search, &grid, MARK_X), 0);
    CHECK_INT(count_losses(search, &grid, MARK_O), 0);
    search_free(search);
}

/* X has 5 and 9 against 2 and 3. Square 1 wins now, and is a block as well. */
static void it_stops_at_the_fastest_win(void)
{
    const SearchResult result = search_afresh(game, "5293", tictactoe_limits);
    CHECK_INT(result.move + 1, 1);
    CHECK_INT(result.score, SEARCH_WIN - 1);
    CHECK_INT(result.plies, 1);
}

/* O is lost whatever it does, but blocking on 9 lasts two plies longer. */
static void it_puts_off_a_loss(void)
{
    const SearchResult result = search_afresh(game, "125", tictactoe_limits);
    CHECK_INT(result.move + 1, 9);
    CHECK_INT(result.score, 4 - SEARCH_WIN);
}

static void all_its_iterations_take_a_fiftieth_of_the_full_tree(void)
{
    const SearchResult result = search_afresh(game, "", tictactoe_limits);
    CHECK_INT(result.plies, SQUARES);
    CHECK(result.nodes < solution.nodes / 50);
}

static void an_unfinished_iteration_is_thrown_away(void)
{
    int cut_short = 0;
    for (int budget = 0; budget < 400; budget++) {
        const SearchResult result = search_afresh(game, "12", (SearchLimits){SQUARES, 0, budget});
        SearchLimits as_deep = tictactoe_limits;
        as_deep.plies = result.plies;
        const SearchResult finished = search_afresh(game, "12", as_deep);
        CHECK(result.nodes <= budget);
        CHECK_INT(result.move, finished.move);
        CHECK_INT(result.score, finished.score);
        cut_short += result.nodes > finished.nodes;
    }
    CHECK(cut_short > 0);
}

static bool always(const void *position)
{
    (void)position;
    return true;
}

/* After 1 and 2, X wins in five plies. */
static void a_sharp_line_is_followed_as_far_as_the_extension(void)
{
    SearchGame sharp = *game;
    sharp.is_unstable = always;
    CHECK_INT(search_afresh(&sharp, "12", (SearchLimits){1, 3, 10000}).score, 0);
    CHECK_INT(search_afresh(&sharp, "12", (SearchLimits){1, 4, 10000}).score, SEARCH_WIN - 5);
}

int main(void)
{
    TicTacToe empty = {0};
    minimax(&empty, SEARCH_GOES_ON);

    RUN(the_full_tree_has_its_known_size);
    RUN(it_agrees_with_minimax_when_entries_keep_pushing_each_other_out);
    RUN(it_agrees_with_minimax_when_the_table_remembers_other_searches);
    RUN(it_never_loses_as_either_side);
    RUN(it_stops_at_the_fastest_win);
    RUN(it_puts_off_a_loss);
    RUN(all_its_iterations_take_a_fiftieth_of_the_full_tree);
    RUN(an_unfinished_iteration_is_thrown_away);
    RUN(a_sharp_line_is_followed_as_far_as_the_extension);
    return check_report();
}
