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

/* What an earlier search found out about a position. */
typedef struct {
    uint64_t key;
    int32_t score;
    int8_t depth;
    uint8_t bound; /* a Bound, which is BOUND_NONE while the entry is empty */
    SearchMove move;
} Finding;

struct Search {
    const SearchGame *game;

    /* The run in progress. */
    void *position;
    SearchLimits limits;
    int nodes;
    bool out_of_nodes;
    SearchMove killers[SEARCH_MAX_PLIES]; /* the latest best move at each ply */

    /* The transposition table. The newest entry always wins its slot, so it is never cleared. */
    size_t mask; /* the number of entries less one */
    Finding table[];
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
} Choice;

static Choice recall_or_choose(Search *search, Node node);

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

/* The search counts the plies to a win from the root, and the table from the position itself,
 * which may come up again at another ply. */
static int bring_end_nearer(int score, int plies)
{
    if (search_is_win(score)) {
        return score + plies;
    }
    return search_is_loss(score) ? score - plies : score;
}

static bool is_leaf(const Search *search, Node node)
{
    if (node.depth > 0 || node.depth % search->game->stride != 0) {
        return false;
    }
    return node.depth <= -search->limits.extension || !search->game->is_sharp(search->position);
}

static int score_move(Search *search, Node node, SearchMove move)
{
    if (search->nodes >= search->limits.nodes) {
        search->out_of_nodes = true;
        return 0;
    }
    search->nodes++;
    const Node child = {node.ply + 1, node.depth - 1, -node.beta, -node.alpha};
    int score = 0;
    switch (search->game->play(search->position, move)) {
    case SEARCH_GOES_ON:
        score = is_leaf(search, child) ? -search->game->evaluate(search->position)
                                       : -recall_or_choose(search, child).score;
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

static void try_first(SearchMove moves[], int count, SearchMove favourite)
{
    for (int i = count - 1; i > 0; i--) {
        if (moves[i] == favourite) {
            moves[i] = moves[i - 1];
            moves[i - 1] = favourite;
        }
    }
}

/* The sooner the best move is tried, the more of the others are pruned. */
static Choice choose_move(Search *search, Node node, const Finding *known)
{
    SearchMove moves[SEARCH_MAX_MOVES];
    const int count = search->game->list_moves(search->position, moves);
    try_first(moves, count, search->killers[node.ply]);
    if (known) {
        try_first(moves, count, known->move);
    }
    Choice best = {moves[0], -SEARCH_WIN};
    for (int i = 0; i < count && node.alpha < node.beta && !search->out_of_nodes; i++) {
        const int score = score_move(search, node, moves[i]);
        if (score > best.score) {
            best = (Choice){moves[i], score};
        }
        if (score > node.alpha) {
            node.alpha = score;
            search->killers[node.ply] = moves[i];
        }
    }
    return best;
}

/* Whether a finding says all that this node needs to know. */
static bool settles(const Finding *known, Node node)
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
static Choice recall_or_choose(Search *search, Node node)
{
    const uint64_t key = search->game->key(search->position);
    Finding *slot = &search->table[key & search->mask];
    const Finding *known = slot->key == key && slot->bound != BOUND_NONE ? slot : NULL;
    if (known && settles(known, node)) {
        return (Choice){known->move, bring_end_nearer(known->score, -node.ply)};
    }
    const Choice best = choose_move(search, node, known);
    if (!search->out_of_nodes) {
        *slot = (Finding){.key = key,
                          .score = bring_end_nearer(best.score, node.ply),
                          .depth = (int8_t)node.depth,
                          .bound = (uint8_t)bound_of(best.score, node),
                          .move = best.move};
    }
    return best;
}

/* An end within the depth searched is the soonest there is. And an iteration tends to cost twice as
 * much as all those before it, so with a third of the nodes gone it would only be thrown away. */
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
        const Node root = {0, result.plies + search->game->stride, -SEARCH_WIN, SEARCH_WIN};
        const Choice best = recall_or_choose(search, root);
        if (search->out_of_nodes) {
            break;
        }
        result = (SearchResult){.move = best.move, .score = best.score, .plies = root.depth};
    }
    result.nodes = search->nodes;
    return result;
}
