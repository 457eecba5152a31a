#include "screens/game_panels.h"

#include "draw/counters.h"

enum { TABLE_NAME_WIDTH = 12 };

/* In the middle of a game the number is small, as the player is studying the board. */
Panel game_countdown_panel(const Play *play)
{
    Panel panel = {0};
    if (run_is_at_round_start(&play->run)) {
        panel.art = art_of_number(play->countdown, ROLE_TITLE);
        APPEND(panel.art.words, "%d", play->countdown);
        label_set(panel_line(&panel), ROLE_ACCENT, "Round %d", play->run.record.count);
    } else {
        label_set(panel_line(&panel), ROLE_ACCENT, "%d", play->countdown);
    }
    return panel;
}

static bool faces_rock(const SnakeBoard *board, int snake)
{
    if (snake_board_rocks(board) == 0) {
        return false; /* as in any match, where the snake may have vanished and have no head */
    }
    SnakePoint ahead = snake_board_segment(board, snake, 0);
    snake_board_step(board, &ahead, snake_board_heading(board, snake));
    return snake_board_is_rock(board, ahead);
}

void game_add_crash(Panel *panel, const SnakeBoard *board, const Roster *roster, int snake)
{
    const SnakeCause cause = snake_board_cause(board, snake);
    if (cause == SNAKE_CAUSE_NONE) {
        return;
    }
    const int snakes = snake_board_players(board);
    const char *const crashes[] = {
        [SNAKE_CAUSE_WALL] = faces_rock(board, snake) ? "hit a rock" : "hit the wall",
        [SNAKE_CAUSE_SELF] = roster_is_you(roster, snake) ? "bit yourself" : "bit itself",
        [SNAKE_CAUSE_RIVAL] = snakes > 2 ? "hit another snake" : "hit the other snake",
        [SNAKE_CAUSE_HEAD_ON] = "crashed head-on",
    };
    Label *line = panel_line(panel);
    roster_add_name(roster, snake, ROSTER_NAME_CAPACITY, line);
    label_add(line, ROLE_PLAIN, " %s", crashes[cause]);
    if (snakes == 1) {
        label_recolor(line, ROLE_PLAIN);
    }
}

/* A duel tells of both snakes' crashes, and a larger match only of yours. If two or more snakes are
 * left, the round was decided by their lengths. */
static void add_round_reason(Panel *panel, const SnakeBoard *board, const Roster *roster)
{
    const int snakes = snake_board_players(board);
    int living = 0;
    int longest = 0;
    for (int snake = 0; snake < snakes; snake++) {
        if (snake_board_cause(board, snake) == SNAKE_CAUSE_NONE) {
            living++;
            longest = larger(longest, snake_board_length(board, snake));
        } else if (snakes == 2 || (roster->yours & ONLY(snake))) {
            game_add_crash(panel, board, roster, snake);
        }
    }
    if (living < 2) {
        return;
    }
    Label *line = panel_line(panel);
    const bool timed_out = snake_board_ticks(board) == SNAKE_DUEL_TICKS;
    label_set(line, ROLE_PLAIN, "%s: length %d", timed_out ? "Time is up" : "Board full", longest);
    if (snakes == 2) {
        APPEND(line->text, " to %d",
               smaller(snake_board_length(board, 0), snake_board_length(board, 1)));
    }
}

static void add_winner(Panel *panel, const Roster *roster, int winner, const char *prize)
{
    Label *line = panel_line(panel);
    if (winner == SNAKE_NOBODY) {
        label_set(line, ROLE_TITLE, "A draw");
        return;
    }
    const bool is_you = roster_is_you(roster, winner);
    const bool beat_you = roster->yours && !(roster->yours & ONLY(winner));
    roster_add_name(roster, winner, ROSTER_NAME_CAPACITY, line);
    label_add(line, ROLE_PLAIN, " %s the %s", is_you ? "win" : "wins", prize);
    if (is_you) {
        label_recolor(line, ROLE_GOOD);
    } else {
        label_recolor(line, beat_you ? ROLE_BAD : role_of_name(winner));
    }
}

/* A line for each snake with the rounds that it has won, the leader first. */
static void add_table(Panel *panel, const Roster *roster, const Standing *standing, int snakes,
                      Look look)
{
    Label names[SNAKE_MAX_SNAKES] = {0};
    int widest = 0;
    for (int snake = 0; snake < snakes; snake++) {
        label_add_mark(&names[snake], snake, look);
        label_add(&names[snake], ROLE_PLAIN, " ");
        roster_add_name(roster, snake, TABLE_NAME_WIDTH, &names[snake]);
        widest = larger(widest, label_width(&names[snake]));
    }
    panel->table_start = panel->count;
    for (int won = ROUNDS_TO_WIN; won >= 0; won--) {
        for (int snake = 0; snake < snakes; snake++) {
            if (standing->rounds[snake] == won) {
                Label *line = panel_line(panel);
                *line = names[snake];
                label_add(line, ROLE_PLAIN, "%*s", widest + 1 - label_width(line), "");
                label_add_rounds(line, snake, won, look);
            }
        }
    }
}

/* The one snake that has won the most rounds, or SNAKE_NOBODY. */
static int leader_of(const Standing *standing)
{
    int leader = SNAKE_NOBODY;
    int most = 0;
    for (int snake = 0; snake < COUNT_OF(standing->rounds); snake++) {
        if (standing->rounds[snake] > most) {
            leader = snake;
            most = standing->rounds[snake];
        } else if (standing->rounds[snake] == most) {
            leader = SNAKE_NOBODY;
        }
    }
    return leader;
}

Panel game_round_panel(const Play *play, const Roster *roster, Look look)
{
    const Record *record = &play->run.record;
    const SnakeBoard *board = run_board(&play->run);
    const Standing standing = standing_of(record);
    const int winner =
        standing.finished ? leader_of(&standing) : record_last_game(record)->result.winner;
    const bool winner_is_yours = winner != SNAKE_NOBODY && (roster->yours & ONLY(winner));
    Panel panel = {.is_result = true};
    if (standing.finished && roster->yours && !winner_is_yours) {
        label_set(panel_line(&panel), ROLE_BAD, "Game over");
    }
    add_winner(&panel, roster, winner, standing.finished ? "match" : "round");
    add_round_reason(&panel, board, roster);

    /* For two snakes, the status line already shows the rounds. */
    if (snake_board_players(board) > 2) {
        panel_line(&panel);
        add_table(&panel, roster, &standing, snake_board_players(board), look);
    }
    return panel;
}
