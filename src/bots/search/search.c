/* Minimax in its negamax form: every score is for the side to move, and changes sign each ply. */
#include "bots/search/search.h"

#include <stdlib.h>

/* Pruning often leaves only a bound on a score. An exact score is a bound on both sides. */
typedef enum {
    BOUND_NONE = 0,
    BOUND_LOWER = 1 << 0,
    BOUND_UPPER = 1 << 1,
    BOUND_EXACT = BOUND_LOWER | BOUND_UPPER,
} Bound;

/* An entry of the transposition table: what an earlier search found out about a position. */
typedef struct {
    uint64_t key;
    int32_t score;
    int8_t depth;
    uint8_t bound; /* a Bound, which is BOUND_NONE while the entry is empty */
    SearchMove move;
} TableEntry;

struct Search {
    const SearchGame *game;

    /* The run in progress. */
    void *position;
    SearchLimits limits;
    int nodes;
    bool out_of_nodes;
    SearchMove killers[SEARCH_MAX_PLIES]; /* the latest best move at each ply */

    /* The transposition table. The newest entry always wins its slot, so it is never cleared. */
    size_t mask; /* the number of entries less one, which turns a key into an index */
    TableEntry table[];
};

/* A place in the tree. Only a score between alpha and beta can change the choice at the root. */
typedef struct {
    int ply;   /* from the root */
    int depth; /* plies left to the horizon; negative in an extension */
    int alpha, beta;
} Node;

typedef struct {
    SearchMove move;
    int score;
} ScoredMove;

static ScoredMove search_node(Search *search, Node node);

Search *search_new(const SearchGame *game, int table_bits)
{
    const size_t size = (size_t)1 << table_bits;
    Search *search = calloc(1, sizeof *search + size * sizeof *search->table);
    if (search) {
        search->game = game;
        search->mask = size - 1;
    }
    return search;
}

void search_free(Search *search)
{
    free(search);
}

/* Makes a win or a loss so many plies sooner. The search counts the plies to a win from the root.
 * The table must count them from the position itself, which may come up again at another ply. */
static int bring_end_nearer(int score, int plies)
{
    if (search_is_win(score)) {
        return score + plies;
    }
    return search_is_loss(score) ? score - plies : score;
}

/* Whether the search stops here and evaluates. Past the horizon it goes on only while the position
 * is unstable, and no further than the extension allows. */
static bool is_leaf(const Search *search, Node node)
{
    if (node.depth > 0 || node.depth % search->game->stride != 0) {
        return false;
    }
    return node.depth <= -search->limits.extension || !search->game->is_unstable(search->position);
}

/* Plays a move, scores it for the side that made it, and takes it back. */
static int score_move(Search *search, Node node, SearchMove move)
{
    if (search->nodes >= search->limits.nodes) {
        search->out_of_nodes = true;
        return 0;
    }
    search->nodes++;
    const Node child = {
        .ply = node.ply + 1, .depth = node.depth - 1, .alpha = -node.beta, .beta = -node.alpha};
    int score = 0;
    switch (search->game->play(search->position, move)) {
    case SEARCH_GOES_ON:
        if (is_leaf(search, child)) {
            score = -search->game->evaluate(search->position);
        } else {
            score = -search_node(search, child).score;
        }
        break;
    case SEARCH_WON:
        score = SEARCH_WIN - child.ply;
        break;
    case SEARCH_LOST:
        score = child.ply - SEARCH_WIN;
        break;
    case SEARCH_DRAWN:
        score = -search->game->evaluate(search->position);
        break;
    }
    search->game->undo(search->position, move);
    return score;
}

/* Brings a move to the front of the list, if it is there, and keeps the order of the rest. */
static void try_first(SearchMove moves[], int count, SearchMove favourite)
{
    for (int i = count - 1; i > 0; i--) {
        if (moves[i] == favourite) {
            moves[i] = moves[i - 1];
            moves[i - 1] = favourite;
        }
    }
}

/* Alpha-beta over the moves of one node. The sooner the best move is tried, the more of the others
 * are pruned, so the table's move goes first and the killer move next. */
static ScoredMove search_moves(Search *search, Node node, const TableEntry *known)
{
    SearchMove moves[SEARCH_MAX_MOVES];
    const int count = search->game->list_moves(search->position, moves);
    try_first(moves, count, search->killers[node.ply]);
    if (known) {
        try_first(moves, count, known->move);
    }
    ScoredMove best = {moves[0], -SEARCH_WIN};
    for (int i = 0; i < count && node.alpha < node.beta && !search->out_of_nodes; i++) {
        const int score = score_move(search, node, moves[i]);
        if (score > best.score) {
            best = (ScoredMove){moves[i], score};
        }
        if (score > node.alpha) {
            node.alpha = score;
            search->killers[node.ply] = moves[i];
        }
    }
    return best;
}

/* Whether an entry is deep enough and exact enough to take the place of searching this node. */
static bool entry_is_enough(const TableEntry *known, Node node)
{
    const int score = bring_end_nearer(known->score, -node.ply);
    const bool high_enough = (known->bound & BOUND_LOWER) && score >= node.beta;
    const bool low_enough = (known->bound & BOUND_UPPER) && score <= node.alpha;
    return known->depth >= node.depth && (known->bound == BOUND_EXACT || high_enough || low_enough);
}

static Bound bound_of(int score, Node node)
{
    if (score <= node.alpha) {
        return BOUND_UPPER;
    }
    return score >= node.beta ? BOUND_LOWER : BOUND_EXACT;
}

/* The best move and its score, from the table if it is there. */
static ScoredMove search_node(Search *search, Node node)
{
    const uint64_t key = search->game->key(search->position);
    TableEntry *slot = &search->table[key & search->mask];
    const TableEntry *known = slot->key == key && slot->bound != BOUND_NONE ? slot : NULL;
    if (known && entry_is_enough(known, node)) {
        return (ScoredMove){known->move, bring_end_nearer(known->score, -node.ply)};
    }
    const ScoredMove best = search_moves(search, node, known);
    if (!search->out_of_nodes) {
        *slot = (TableEntry){.key = key,
                             .score = bring_end_nearer(best.score, node.ply),
                             .depth = (int8_t)node.depth,
                             .bound = (uint8_t)bound_of(best.score, node),
                             .move = best.move};
    }
    return best;
}

/* Whether to start another iteration. A win or loss within the depth searched cannot be bettered.
 * Also, an iteration tends to cost twice as much as all those before it, so once a third of the
 * nodes are spent it would not finish. */
static bool worth_deepening(const Search *search, SearchResult result)
{
    const bool solved = abs(result.score) >= SEARCH_WIN - result.plies;
    return !solved && result.plies < search->limits.plies &&
           search->nodes <= search->limits.nodes / 3;
}

SearchResult search_run(Search *search, void *position, SearchLimits limits)
{
    search->position = position;
    search->limits = limits;
    search->nodes = 0;
    search->out_of_nodes = false;

    SearchMove moves[SEARCH_MAX_MOVES];
    search->game->list_moves(position, moves);
    SearchResult result = {.move = moves[0]};
    while (worth_deepening(search, result)) {
        const Node root = {.ply = 0,
                           .depth = result.plies + search->game->stride,
                           .alpha = -SEARCH_WIN,
                           .beta = SEARCH_WIN};
        const ScoredMove best = search_node(search, root);
        if (search->out_of_nodes) {
            break;
        }
        result = (SearchResult){.move = best.move, .score = best.score, .plies = root.depth};
    }
    result.nodes = search->nodes;
    return result;
}
