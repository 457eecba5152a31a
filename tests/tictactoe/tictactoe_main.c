/* Play tic-tac-toe against the search at a prompt. */
#include "tictactoe/tictactoe.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TABLE_BITS = 15 };

/* An empty square shows the number that chooses it. */
static void print_grid(const TicTacToe *grid)
{
    putchar('\n');
    for (int square = 0; square < SQUARES; square++) {
        const Mark mark = grid->squares[square];
        const int symbol = mark == MARK_NONE ? '1' + square : " XO"[mark];
        printf(" %c%s", symbol, square % 3 == 2 ? "\n" : " |");
    }
    putchar('\n');
}

/* Asks until a line holds one of `choices` and nothing else. Returns it, or EOF if input ends. */
static int ask(const char *question, const char *choices)
{
    for (;;) {
        printf("%s ", question);
        fflush(stdout);
        int answer = 0;
        int typed = 0;
        int c = getchar();
        for (; c != '\n' && c != EOF; c = getchar()) {
            if (!isspace(c)) {
                answer = toupper(c);
                typed++;
            }
        }
        if (typed == 1 && answer != '\0' && strchr(choices, answer)) {
            return answer;
        }
        if (c == EOF) {
            return EOF;
        }
        printf("Type one of %s.\n", choices);
    }
}

/* False if input ends. */
static bool ask_for_move(const TicTacToe *grid, SearchMove *move)
{
    SearchMove moves[SEARCH_MAX_MOVES];
    char choices[SQUARES + 1] = "";
    const int count = tictactoe_game.list_moves(grid, moves);
    for (int i = 0; i < count; i++) {
        choices[i] = (char)('1' + moves[i]);
    }
    print_grid(grid);
    const int answer = ask("Your square?", choices);
    *move = (SearchMove)(answer - '1');
    return answer != EOF;
}

/* Plays one game and returns its last words, or NULL if input ends first. */
static const char *play_game(Search *search)
{
    const int side = ask("Play X or O? X starts.", "XO");
    if (side == EOF) {
        return NULL;
    }
    const Mark person = side == 'X' ? MARK_X : MARK_O;
    TicTacToe grid = {0};
    SearchOutcome outcome = SEARCH_GOES_ON;
    while (outcome == SEARCH_GOES_ON) {
        SearchMove move = 0;
        if (tictactoe_turn(&grid) != person) {
            move = search_run(search, &grid, tictactoe_limits).move;
            printf("I take %d.\n", move + 1);
        } else if (!ask_for_move(&grid, &move)) {
            return NULL;
        }
        outcome = tictactoe_game.play(&grid, move);
    }
    print_grid(&grid);
    if (outcome == SEARCH_DRAWN) {
        return "A draw.";
    }
    return tictactoe_turn(&grid) == person ? "I win." : "You win.";
}

int main(void)
{
    Search *search = search_new(&tictactoe_game, TABLE_BITS);
    if (!search) {
        fputs("tictactoe: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    const char *last_words = play_game(search);
    puts(last_words ? last_words : "\nGoodbye.");
    search_free(search);
    return EXIT_SUCCESS;
}
