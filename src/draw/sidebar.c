#include "draw/sidebar.h"

#include "ui/label.h"
#include "util/utf8.h"

enum { WIDTH = 18, GAP = 3, LEAST_HEIGHT = TABLE_SIZE + 3 };

/* Each of the next three functions paints a row, and moves `row` down to the next. */

static void paint_heading(Canvas *canvas, Rect *row, const char *heading)
{
    canvas_fill(canvas, *row, U'─', ROLE_FRAME);
    const int used = canvas_text(canvas, row->x, row->y, row->width, heading, ROLE_ACCENT);
    canvas_text(canvas, row->x + used, row->y, 1, " ", ROLE_PLAIN);
    row->y++;
}

static void paint_entry(Canvas *canvas, Rect *row, const char *name, const char *value, Role role)
{
    canvas_text(canvas, row->x, row->y, row->width, name, role == ROLE_PLAIN ? ROLE_DIM : role);
    canvas_text(canvas, row->x + row->width - utf8_width(value), row->y, row->width, value, role);
    row->y++;
}

static void paint_number(Canvas *canvas, Rect *row, const char *name, int number, Role role)
{
    char value[16] = "";
    APPEND(value, "%d", number);
    paint_entry(canvas, row, name, value, role);
}

/* Lists the length, the speed and the size, and any other rule that is not the standard. */
static void paint_game(Canvas *canvas, Rect row, const SnakeBoard *board, const Rules *rules)
{
    paint_heading(canvas, &row, "This game");
    paint_number(canvas, &row, "Length", snake_board_length(board, 0), ROLE_PLAIN);
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        const RuleSpec *spec = &rule_specs[rule];
        if (spec->label &&
            (rule == RULE_SPEED || rule == RULE_SIZE || !rules_is_standard(rules, rule))) {
            paint_entry(canvas, &row, spec->label, rules_text(rules, rule).text, ROLE_PLAIN);
        }
    }
}

/* A game that misses the table is shown below it, with no rank. */
static void paint_current_score(Canvas *canvas, Rect *row, int place, int score)
{
    char name[16] = "";
    if (place < TABLE_SIZE) {
        APPEND(name, "%2d. now", place + 1);
    } else {
        APPEND(name, "    now");
    }
    paint_number(canvas, row, name, score, place == 0 && score > 0 ? ROLE_BEST : ROLE_TITLE);
}

static void paint_past_score(Canvas *canvas, Rect *row, int place, int score)
{
    char name[16] = "";
    APPEND(name, "%2d.", place + 1);
    paint_number(canvas, row, name, score, ROLE_PLAIN);
}

/* Paints the table as it would be if this game ended now. A tie goes to the earlier game. */
static void paint_high_scores(Canvas *canvas, Rect row, const HighScores *high_scores, int score)
{
    paint_heading(canvas, &row, "High scores");
    int place = 0;
    while (place < high_scores->count && high_scores->scores[place] >= score) {
        paint_past_score(canvas, &row, place, high_scores->scores[place]);
        place++;
    }
    paint_current_score(canvas, &row, place, score);
    for (int i = place; i < high_scores->count && i + 1 < TABLE_SIZE; i++) {
        paint_past_score(canvas, &row, i + 1, high_scores->scores[i]);
    }
}

void sidebars_paint(Canvas *canvas, const Layout *layout, const SnakeBoard *board,
                    const Rules *rules, const HighScores *high_scores, int score)
{
    const Rect frame = layout->frame;
    if (frame.x >= WIDTH + 2 * GAP && frame.height >= LEAST_HEIGHT) {
        const int y = layout->inside.y;
        paint_game(canvas, (Rect){frame.x - GAP - WIDTH, y, WIDTH, 1}, board, rules);
        paint_high_scores(canvas, (Rect){frame.x + frame.width + GAP, y, WIDTH, 1}, high_scores,
                          score);
    }
}
