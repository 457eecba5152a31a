#include "draw/cover.h"

#include "util/basics.h"
#include "util/memory.h"

#include <stdlib.h>

enum {
    COST_WALL = 1,
    COST_CRAMPED = 1,
    COST_BODY = 4,
    COST_NECK = 100,
    COST_NEAR_FOOD = 4,
    COST_NEAR_HEAD = 12,
    COST_PORTAL = 80,
    COST_UNSEEN_PORTAL = 2000, /* before the first move, while the player plans a way */
    COST_STEM = 1000
};

/* All of a new snake. */
enum { NECK_CELLS = 3 };

static int64_t *sum_at(const Cover *cover, int x, int y)
{
    return &cover->sums[y * (cover->width + 1) + x];
}

/* Until they are summed, each character's own cost stands at its lower right corner. */
static void charge(Cover *cover, Rect area, int64_t cost)
{
    area = rect_common(area, (Rect){0, 0, cover->width, cover->height});
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            *sum_at(cover, x + 1, y + 1) += cost;
        }
    }
}

/* The player needs to see round it as well. */
static void protect(Cover *cover, const Layout *layout, SnakePoint point, int near_cost)
{
    const Rect cell = layout_cell(layout, point);
    charge(cover, cell, COVER_FORBIDDEN);
    charge(cover, (Rect){cell.x - 2, cell.y - 1, cell.width + 4, cell.height + 2}, near_cost);
}

static void charge_snake(Cover *cover, const Layout *layout, const SnakeBoard *board, int player)
{
    for (int i = 1; i < snake_board_length(board, player); i++) {
        charge(cover, layout_cell(layout, snake_board_segment(board, player, i)),
               i < NECK_CELLS ? COST_NECK : COST_BODY);
    }
    SnakePoint point = snake_board_segment(board, player, 0);
    protect(cover, layout, point, COST_NEAR_HEAD);
    if (snake_board_step(board, &point, snake_board_heading(board, player))) {
        protect(cover, layout, point, COST_NEAR_HEAD);
    }
}

static void charge_board(Cover *cover, const Layout *layout, const SnakeBoard *board)
{
    const int portal_cost = snake_board_ticks(board) == 0 ? COST_UNSEEN_PORTAL : COST_PORTAL;
    SnakePoint point;
    for (point.y = 0; point.y < snake_board_height(board); point.y++) {
        for (point.x = 0; point.x < snake_board_width(board); point.x++) {
            if (snake_board_is_wall(board, point)) {
                charge(cover, layout_cell(layout, point), COST_WALL);
            } else if (snake_board_portal_at(board, point) >= 0) {
                charge(cover, layout_cell(layout, point), portal_cost);
            }
        }
    }
    for (int i = 0; i < snake_board_foods(board); i++) {
        point = snake_board_food_at(board, i);
        protect(cover, layout, point, COST_NEAR_FOOD);
        const Rect cell = layout_cell(layout, point);
        charge(cover, (Rect){cell.x, cell.y - 1, cell.width, 1}, layout->lettered ? 0 : COST_STEM);
    }
    if (snake_board_bonus(board, &point) > 0) {
        protect(cover, layout, point, COST_NEAR_FOOD);
    }
    for (int player = 0; player < snake_board_players(board); player++) {
        if (snake_board_length(board, player) > 0) {
            charge_snake(cover, layout, board, player);
        }
    }
}

/* The border, captions, and whatever else has been laid on the board. */
static bool is_taken(const Canvas *canvas, const Layout *layout, int x, int y)
{
    const CanvasCell cell = canvas_get(canvas, x, y);
    if (rect_contains(layout->inside, x, y)) {
        return cell.paper == ROLE_PANEL || role_kind(cell.paper) == KIND_TEXT;
    }
    return rect_contains(layout->frame, x, y) || cell.glyph != ' ' || cell.paper != ROLE_PAGE;
}

/* Next to the border, on either side of it. */
static bool is_at_edge(const Layout *layout, int x, int y)
{
    const Rect in = layout->inside;
    const Rect out = layout->frame;
    return rect_contains((Rect){out.x - 1, out.y, out.width + 2, out.height}, x, y) &&
           !rect_contains((Rect){in.x + 1, in.y + 1, in.width - 2, in.height - 2}, x, y);
}

Cover cover_new(const Canvas *canvas, const Layout *layout, const SnakeBoard *board)
{
    Cover cover = {canvas->width, canvas->height, NULL};
    const size_t count = (size_t)(cover.width + 1) * (size_t)(cover.height + 1);
    cover.sums = memory_require(calloc(count, sizeof *cover.sums));
    if (board) {
        charge_board(&cover, layout, board);
    }
    for (int y = 0; y < cover.height; y++) {
        int64_t row = 0;
        for (int x = 0; x < cover.width; x++) {
            int64_t *sum = sum_at(&cover, x + 1, y + 1);
            row += *sum + (is_at_edge(layout, x, y) ? COST_CRAMPED : 0) +
                   (is_taken(canvas, layout, x, y) ? COVER_FORBIDDEN : 0);
            *sum = row + *sum_at(&cover, x + 1, y);
        }
    }
    return cover;
}

void cover_free(Cover *cover)
{
    free(cover->sums);
}

int64_t cover_cost(const Cover *cover, Rect area)
{
    const int right = area.x + area.width;
    const int bottom = area.y + area.height;
    return *sum_at(cover, right, bottom) - *sum_at(cover, area.x, bottom) -
           *sum_at(cover, right, area.y) + *sum_at(cover, area.x, area.y);
}
