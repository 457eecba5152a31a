#include "app/view/panel.h"

#include "util/utf8.h"

#include <limits.h>
#include <stdlib.h>

/* What it costs to cover one character, against 1 for each row away from the best place. */
enum { COST_MINOR = 2, COST_SNAKE = 5, COST_TEXT = 40, COST_PRIZE = 300, COST_VITAL = 100000 };

/* What it costs to leave the middle: for the space beside the frame, or to lie across its side. */
enum { COST_BESIDE = 25, COST_ACROSS = 2000 };

typedef struct {
    Rect area;
    int cost;
} Place;

Label *panel_line(Panel *panel)
{
    return &panel->lines[panel->count++];
}

static int cost_of_role(Role role)
{
    static const int costs[] = {
        [KIND_SCENERY] = COST_MINOR, [KIND_BODY] = COST_SNAKE,  [KIND_TEXT] = COST_TEXT,
        [KIND_PRIZE] = COST_PRIZE,   [KIND_VITAL] = COST_VITAL,
    };
    return role == ROLE_NOTICE ? COST_PRIZE : costs[role_kind(role)];
}

static int cost_of_cell(CanvasCell cell)
{
    const int ink = cell.glyph == ' ' && cell.ink == ROLE_PLAIN ? 0 : cost_of_role(cell.ink);
    return larger(ink, cost_of_role(cell.paper));
}

/* A player needs to see round the head as well, so coming close to it has a price too. */
static int cost_of_covering(const Canvas *canvas, Rect area)
{
    enum { NEAR_COLUMNS = 4, NEAR_ROWS = 2 };
    int cost = 0;
    for (int y = -NEAR_ROWS; y < area.height + NEAR_ROWS; y++) {
        for (int x = -NEAR_COLUMNS; x < area.width + NEAR_COLUMNS; x++) {
            const int here = cost_of_cell(canvas_get(canvas, area.x + x, area.y + y));
            if (x >= 0 && x < area.width && y >= 0 && y < area.height) {
                cost += here;
            } else if (here == COST_VITAL) {
                cost += COST_TEXT;
            }
        }
    }
    return cost;
}

static Place find_place(const Canvas *canvas, Rect frame, int width, int height)
{
    const int columns[] = {(canvas->width - width) / 2, frame.x + frame.width + 1,
                           frame.x - width - 1};
    const int best_row = frame.y + frame.height / 4 - height / 2;
    Place best = {.cost = INT_MAX};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        const int x = clamp(columns[i], 0, canvas->width - width);
        const int off_centre_cost = x == columns[i] ? COST_BESIDE : COST_ACROSS;
        const int column_cost = i == 0 ? 0 : off_centre_cost;
        for (int y = 0; y + height <= canvas->height; y++) {
            const Rect area = {x, y, width, height};
            const int cost = cost_of_covering(canvas, area) + abs(y - best_row) + column_cost;
            if (cost < best.cost) {
                best = (Place){area, cost};
            }
        }
    }
    return best;
}

/* Paints the first `count` lines, unless they have no good place and `insist` is false. */
static bool try_to_paint(const Panel *panel, int count, bool boxed, bool insist, Canvas *canvas,
                         Rect frame)
{
    int width = 0;
    for (int i = 0; i < count; i++) {
        width = larger(width, utf8_width(panel->lines[i].text));
    }
    const int border = boxed ? 1 : 0;
    width += 2 + 2 * border;
    const Place place = find_place(canvas, frame, width, count + 2 * border);
    if (!insist && (width > canvas->width || place.cost >= COST_VITAL)) {
        return false;
    }
    canvas_panel(canvas, place.area);
    if (boxed) {
        canvas_box(canvas, place.area, ROLE_FRAME);
    }
    for (int i = 0; i < count; i++) {
        const Rect row = {place.area.x, place.area.y + border + i, width, 1};
        canvas_centred_text(canvas, row, panel->lines[i].text, panel->lines[i].role);
    }
    return true;
}

void panel_paint(const Panel *panel, Canvas *canvas, Rect frame)
{
    bool done = panel->count == 0 || try_to_paint(panel, panel->count, true, false, canvas, frame);
    for (int count = panel->count; !done; count--) {
        done = try_to_paint(panel, count, false, count == 1, canvas, frame);
    }
}
