#include "draw/overlay.h"

#include "util/basics.h"

/* The head and the two cells behind it, which are the whole of a new snake. */
enum { FRONT_CELLS = 3 };

/* As much of the way ahead as a player needs to see before going on. */
enum { CELLS_AHEAD = 6 };

/* Which pieces an overlay leaves in sight. Each value takes in those before it. */
typedef enum {
    SHOW_HEADS,   /* and the cell ahead of each, where a crash is marked */
    SHOW_FOOD,    /* with the bonus and the poison */
    SHOW_PORTALS, /* and rocks */
    SHOW_WAYS,    /* each snake's neck, and its way ahead */
    SHOW_WALLS,
} Sight;

/* What an overlay must keep clear of. Pieces are looked up on the board and not in its picture, so
 * that no animation moves an overlay. */
typedef struct {
    const Canvas *canvas;
    const Layout *layout;
    const SnakeBoard *board; /* may be NULL */
    Sight sight;
} Obstacles;

static bool covers(const Obstacles *obstacles, Rect area, SnakePoint point)
{
    return rect_common(area, layout_cell(obstacles->layout, point)).width > 0;
}

static bool covers_snake(const Obstacles *obstacles, Rect area, int player)
{
    const SnakeBoard *board = obstacles->board;
    const int cells = obstacles->sight >= SHOW_WAYS ? FRONT_CELLS : 1;
    for (int i = 0; i < smaller(cells, snake_board_length(board, player)); i++) {
        if (covers(obstacles, area, snake_board_segment(board, player, i))) {
            return true;
        }
    }
    SnakePoint ahead = snake_board_segment(board, player, 0);
    /* At the start of an open board there is nothing ahead to see, but a level has its walls. Only
     * on a level does a snake begin as one cell. */
    const bool starts_level = snake_board_length(board, player) == 1;
    const bool needs_view = (snake_board_ticks(board) > 0 || starts_level) &&
                            snake_board_status(board) == SNAKE_PLAYING;
    const int cells_ahead = obstacles->sight >= SHOW_WAYS && needs_view ? CELLS_AHEAD : 1;
    for (int i = 0; i < cells_ahead; i++) {
        if (!snake_board_step(board, &ahead, snake_board_heading(board, player))) {
            return false;
        }
        if (covers(obstacles, area, ahead)) {
            return true;
        }
    }
    return false;
}

static bool covers_food(const Obstacles *obstacles, Rect area)
{
    const SnakeBoard *board = obstacles->board;
    SnakePoint place;
    if ((snake_board_bonus(board, &place) > 0 && covers(obstacles, area, place)) ||
        (snake_board_poison(board, &place) && covers(obstacles, area, place))) {
        return true;
    }
    for (int i = 0; i < snake_board_foods(board); i++) {
        if (covers(obstacles, area, snake_board_food_at(board, i))) {
            return true;
        }
    }
    return false;
}

static bool covers_portal(const Obstacles *obstacles, Rect area)
{
    for (int pair = 0; pair < snake_board_portals(obstacles->board); pair++) {
        if (covers(obstacles, area, snake_board_portal(obstacles->board, pair, 0)) ||
            covers(obstacles, area, snake_board_portal(obstacles->board, pair, 1))) {
            return true;
        }
    }
    return false;
}

/* Where two cells share a character, layout_point gives the upper one. So that the lower is not
 * missed, the search goes on to the character below the area. */
static bool covers_any(const Obstacles *obstacles, Rect area,
                       bool (*is_sought)(const SnakeBoard *board, SnakePoint point))
{
    const Layout *layout = obstacles->layout;
    const SnakePoint first = layout_point(layout, area.x, area.y);
    const SnakePoint last = layout_point(layout, area.x + area.width, area.y + area.height);
    for (SnakePoint point = first; point.y <= last.y; point.y++) {
        for (point.x = first.x; point.x <= last.x; point.x++) {
            if (is_sought(obstacles->board, point) && covers(obstacles, area, point)) {
                return true;
            }
        }
    }
    return false;
}

static bool covers_piece(const Obstacles *obstacles, Rect area)
{
    for (int player = 0; player < snake_board_players(obstacles->board); player++) {
        if (snake_board_length(obstacles->board, player) > 0 &&
            covers_snake(obstacles, area, player)) {
            return true;
        }
    }
    return (obstacles->sight >= SHOW_FOOD && covers_food(obstacles, area)) ||
           (obstacles->sight >= SHOW_PORTALS &&
            (covers_portal(obstacles, area) || covers_any(obstacles, area, snake_board_is_rock))) ||
           (obstacles->sight >= SHOW_WALLS && covers_any(obstacles, area, snake_board_is_wall));
}

/* Whether a character is off the canvas, or holds the border, a caption or an earlier overlay. */
static bool is_taken(const Obstacles *obstacles, int x, int y)
{
    const CanvasCell cell = canvas_get(obstacles->canvas, x, y);
    if (!canvas_contains(obstacles->canvas, x, y)) {
        return true;
    }
    if (rect_contains(obstacles->layout->inside, x, y)) {
        return cell.paper == ROLE_PANEL || role_kind(cell.paper) == KIND_TEXT;
    }
    return rect_contains(obstacles->layout->frame, x, y) || cell.glyph != ' ' ||
           cell.paper != ROLE_PAGE;
}

static bool is_clear(const Obstacles *obstacles, Rect area)
{
    if (obstacles->board && covers_piece(obstacles, area)) {
        return false;
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (is_taken(obstacles, x, y)) {
                return false;
            }
        }
    }
    return true;
}

/* Tries three columns of a region, and five heights in each. The middle of the upper half comes
 * first, as a panel there is seen at once. Returns an empty area if no place is clear. */
static Rect place_in_region(const Obstacles *obstacles, Rect region, Rect size)
{
    const int spare_x = region.width - size.width;
    const int spare_y = region.height - size.height;
    if (size.width == 0 || spare_y < 0) {
        return (Rect){0};
    }
    const int upper_y = larger(region.height / 2 - size.height, 0) / 2;
    const int columns[] = {spare_x / 2, 0, spare_x};
    const int rows[] = {upper_y, spare_y - upper_y, spare_y / 2, 0, spare_y};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        for (int j = 0; j < COUNT_OF(rows); j++) {
            const Rect area = {region.x + columns[i], region.y + rows[j], size.width, size.height};
            if (is_clear(obstacles, area)) {
                return area;
            }
        }
    }
    return (Rect){0};
}

/* From the richest to the plainest. The last two have no card. */
static const PanelStyle styles[] = {
    {.art_rows = LARGE_ART_ROWS, .margin = 5, .has_gaps = true, .has_card = true},
    {.art_rows = SMALL_ART_ROWS, .margin = 3, .has_gaps = true, .has_card = true},
    {.art_rows = SMALL_ART_ROWS, .margin = 2, .has_card = true},
    {.margin = 3, .has_gaps = true, .has_card = true},
    {.margin = 2, .has_card = true},
    {.margin = 1},
    {.margin = 0},
};

typedef enum { WITH_CARD, WITHOUT_CARD } CardChoice;

static Rect place_with_sight(Obstacles obstacles, Sight sight, Rect region, Rect size)
{
    obstacles.sight = sight;
    return place_in_region(&obstacles, region, size);
}

/* Prefers a place that leaves the walls in sight too, and then one that leaves the ways ahead. */
static Rect best_place(const Obstacles *obstacles, Rect region, Rect size)
{
    Rect area = place_with_sight(*obstacles, SHOW_WALLS, region, size);
    if (area.width == 0) {
        area = place_with_sight(*obstacles, SHOW_WAYS, region, size);
    }
    /* Last comes what the caller asked for, unless that has just been tried. */
    if (area.width == 0 && obstacles->sight < SHOW_WAYS) {
        area = place_in_region(obstacles, region, size);
    }
    return area;
}

/* Paints the panel in a region, in the richest style that has a clear place there. */
static bool try_region(const Panel *panel, Canvas *canvas, const Obstacles *obstacles, Rect region,
                       CardChoice card)
{
    /* Large art may take no more than a sixth of the board's height. */
    const int most_art_rows = larger(obstacles->layout->inside.height / 6, SMALL_ART_ROWS);
    for (int i = 0; i < COUNT_OF(styles); i++) {
        if (styles[i].has_card != (card == WITH_CARD) || styles[i].art_rows > most_art_rows) {
            continue;
        }
        const Rect size = panel_measure(panel, styles[i], canvas->look, region.width);
        const Rect area = best_place(obstacles, region, size);
        if (area.width > 0) {
            panel_paint_at(panel, styles[i], canvas, area);
            return true;
        }
    }
    return false;
}

/* A panel stays on the board if it can, but would rather leave the board than lose its card. */
static bool try_panel(const Panel *panel, Canvas *canvas, const Obstacles *obstacles)
{
    const Rect board = obstacles->layout->inside;
    const Rect frame = obstacles->layout->frame;
    const int right = frame.x + frame.width;
    const int half = board.width / 2;
    const Rect regions[] = {
        board,
        {0, 0, frame.x, canvas->height},                             /* left of the frame */
        {right, 0, canvas->width - right, canvas->height},           /* right of the frame */
        {0, 0, canvas->width, obstacles->layout->status.y},          /* above the status line */
        {board.x, board.y, half, board.height},                      /* the board's left half */
        {board.x + board.width - half, board.y, half, board.height}, /* the board's right half */
    };
    for (CardChoice card = WITH_CARD; card <= WITHOUT_CARD; card++) {
        for (int i = 0; i < COUNT_OF(regions); i++) {
            if (try_region(panel, canvas, obstacles, regions[i], card)) {
                return true;
            }
        }
    }
    return false;
}

/* Until the game has ended the player is planning a way, so a panel must leave the portals in
 * sight, and the ways ahead if it can. A result need only leave the heads and the food. If its
 * table does not fit that way, it may cover food, and as a last resort break its title. */
static bool try_by_priority(Panel panel, Canvas *canvas, const Layout *layout,
                            const SnakeBoard *board)
{
    if (!panel.is_result) {
        return try_panel(&panel, canvas, &(Obstacles){canvas, layout, board, SHOW_WAYS}) ||
               try_panel(&panel, canvas, &(Obstacles){canvas, layout, board, SHOW_PORTALS});
    }
    if (try_panel(&panel, canvas, &(Obstacles){canvas, layout, board, SHOW_FOOD})) {
        return true;
    }
    if (panel.table_start == 0) {
        return false;
    }
    const Obstacles heads = {canvas, layout, board, SHOW_HEADS};
    if (try_panel(&panel, canvas, &heads)) {
        return true;
    }
    panel.may_break_title = true;
    return try_panel(&panel, canvas, &heads);
}

static void paint_in_border(const Label *label, Canvas *canvas, int y)
{
    label_paint_centred(label, canvas, (Rect){0, y, canvas->width, 1});
}

void overlay_paint_panel(const Panel *panel, Canvas *canvas, const Layout *layout,
                         const SnakeBoard *board)
{
    const Rect frame = layout->frame;
    for (Panel shown = *panel; shown.count > 0; panel_shorten(&shown)) {
        const bool has_lost_keys = shown.count == 1 && panel->count > 1;
        if (has_lost_keys && layout->status.y < frame.y) {
            paint_in_border(&panel->lines[panel->count - 1], canvas, frame.y);
        }
        if (try_by_priority(shown, canvas, layout, board)) {
            return;
        }
    }
    paint_in_border(&panel->lines[0], canvas, frame.y + frame.height - 1);
}

/* A tag is a space, the arrow, a space, the name and another space. */
enum { TAG_ARROW_COLUMN = 1, TAG_NAME_COLUMN = 3, TAG_PADDING = 4 };

static void paint_tag_at(const Tag *tag, Canvas *canvas, Rect area, const char *arrow)
{
    const Role role = role_of_name(tag->snake);
    canvas_panel(canvas, area);
    canvas_text(canvas, area.x + TAG_ARROW_COLUMN, area.y, 1, arrow, role);
    label_paint(&tag->label, canvas, area.x + TAG_NAME_COLUMN, area.y, area.width);
    if (tag->stands_out) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas_put(canvas, x, area.y, canvas_get(canvas, x, area.y).glyph, ROLE_PAGE, role);
        }
    }
}

/* Tries each side of the head, and then the nearer side of the frame. */
static bool try_tag(const Tag *tag, Canvas *canvas, Obstacles obstacles)
{
    const Layout *layout = obstacles.layout;
    const Rect head = layout_cell(layout, snake_board_segment(obstacles.board, tag->snake, 0));
    const Rect board = layout->inside;
    const Rect frame = layout->frame;
    const int width = label_width(&tag->label) + TAG_PADDING;
    const int x = clamp(head.x - TAG_ARROW_COLUMN, board.x, board.x + board.width - width);
    const bool is_left = 2 * (head.x - board.x) < board.width;
    const struct {
        int x, y;
        const char *arrow;
    } places[] = {
        {x, head.y - 1, "▼"},
        {x, head.y + head.height, "▲"},
        {head.x + 2 * head.width, head.y, "◀"},
        {head.x - head.width - width, head.y, "▶"},
        {is_left ? frame.x - width : frame.x + frame.width, head.y, is_left ? "▶" : "◀"},
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        const Rect area = {places[i].x, places[i].y, width, 1};
        if (is_clear(&obstacles, area)) {
            paint_tag_at(tag, canvas, area, places[i].arrow);
            return true;
        }
    }
    return false;
}

void overlay_paint_tag(const Tag *tag, Canvas *canvas, const Layout *layout,
                       const SnakeBoard *board)
{
    if (!try_tag(tag, canvas, (Obstacles){canvas, layout, board, SHOW_WAYS})) {
        try_tag(tag, canvas, (Obstacles){canvas, layout, board, SHOW_FOOD});
    }
}
