#include "draw/panel.h"

#include "draw/cover.h"
#include "util/utf8.h"

#include <stdlib.h>

/* What a step away from the best place costs, what it costs to stand off the board, and what each
 * broken line does. They are weighed against the costs of covering. */
enum { COST_ROW = 3, COST_COLUMN = 4, COST_OFF_BOARD = 60, COST_BREAK = 60 };

/* How much of a panel is shown, and in how much room. */
typedef struct {
    int plainness; /* a cost, like those above */
    int art_rows;
    int margin; /* the columns on each side of the text */
    bool has_gaps, has_card;
    int count; /* of lines */
    int width; /* at which they break */
} Form;

typedef struct {
    Form form;
    Rect area;
    int64_t cost;
} Place;

/* clang-format off */
static const Form forms[] = {
    {0,    .art_rows = 5, .has_gaps = true, .margin = 5, .has_card = true},
    {100,  .art_rows = 3, .has_gaps = true, .margin = 3, .has_card = true},
    {200,  .art_rows = 3,                   .margin = 2, .has_card = true},
    {500,                 .has_gaps = true, .margin = 3, .has_card = true},
    {550,                                   .margin = 2, .has_card = true},
    {2000,                                  .margin = 1},
    {3000,                                  .margin = 0},
};
/* clang-format on */

/* Art may take this part of the board's height, or its least size. */
enum { ART_SHARE = 6, LEAST_ART_ROWS = 3 };

Label *panel_line(Panel *panel)
{
    panel->count = smaller(panel->count + 1, MAX_PANEL_LINES);
    return &panel->lines[panel->count - 1];
}

static Rect art_size(const Panel *panel, Form form, Look look)
{
    const Rect words = {0, 0, utf8_width(panel->art.words), panel->art.words[0] != '\0'};
    return form.art_rows > 0 ? art_place(&panel->art, look, (Rect){0, 0, form.width, form.art_rows})
                             : words;
}

/* The least art stands right on the title. Larger art needs a row after it. */
static int art_gap(Form form)
{
    return form.art_rows > LEAST_ART_ROWS;
}

/* Its size in that form and the cost of its breaks, which may not cut a word or the title. */
static Place measure(const Panel *panel, Form form, Look look)
{
    const Rect art = art_size(panel, form, look);
    Place place = {form, {0, 0, art.width, art.height + art_gap(form)}, form.plainness};
    for (int i = 0; i < form.count; i++) {
        Label rest = panel->lines[i];
        place.area.height += !rest.text[0] && form.has_gaps;
        place.cost += (i == 0 ? label_width(&rest) : label_widest_word(&rest)) > form.width
                          ? COVER_FORBIDDEN
                          : 0;
        for (int rows = 0; rest.text[0]; rows++) {
            const Label row = label_take_row(&rest, form.width);
            place.area.width = larger(place.area.width, label_width(&row));
            place.area.height++;
            place.cost += rows > 0 ? COST_BREAK : 0;
        }
    }
    place.cost +=
        form.art_rows > 0 && (art.width == 0 || look.glyphs == GLYPHS_ASCII) ? COVER_FORBIDDEN : 0;
    place.area.width += 2 * form.margin;
    place.area.height += 2 * form.has_card;
    return place;
}

/* The best place is in the middle of the board's upper half, where it is seen at once. */
static void slide(Place shape, const Cover *cover, Rect board, Place *best)
{
    const int best_x = board.x + (board.width - shape.area.width) / 2;
    const int best_y = board.y + larger(board.height / 2 - shape.area.height, 0) / 2;
    for (Rect area = shape.area; area.y + area.height <= cover->height; area.y++) {
        for (area.x = 0; area.x + area.width <= cover->width; area.x++) {
            const bool is_beside =
                area.x >= board.x + board.width || area.x + area.width <= board.x;
            const int off_middle = abs(area.x - best_x) - (is_beside ? board.width / 2 : 0);
            const int distance = COST_ROW * abs(area.y - best_y) + COST_COLUMN * off_middle +
                                 (rect_contains(board, area.x, area.y) ? 0 : COST_OFF_BOARD);
            const int64_t cost = shape.cost + distance + cover_cost(cover, area);
            if (cost < best->cost) {
                *best = (Place){shape.form, area, cost};
            }
        }
    }
}

/* Tries the form with its lines broken for the window, the board, and the room beside the board. */
static void try_form(const Panel *panel, Form form, const Cover *cover, const Layout *layout,
                     Look look, Place *best)
{
    const int widths[] = {cover->width, layout->inside.width, layout->inside.width * 2 / 3,
                          layout->inside.width / 2, layout->frame.x};
    Rect tried = {0};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        form.width = widths[i] - 2 * form.margin;
        const Place shape = measure(panel, form, look);
        if (shape.cost < best->cost && shape.area.width != tried.width) {
            slide(shape, cover, layout->inside, best);
            tried = shape.area;
        }
    }
}

static Place find_place(const Panel *panel, const Cover *cover, const Layout *layout, Look look)
{
    const int most_art_rows = larger(layout->inside.height / ART_SHARE, LEAST_ART_ROWS);
    Place best = {.cost = COVER_FORBIDDEN};
    for (int count = panel->count; count > 0 && best.cost == COVER_FORBIDDEN; count--) {
        for (int i = 0; i < COUNT_OF(forms); i++) {
            Form form = forms[i];
            form.count = count;
            if (form.art_rows <= most_art_rows) {
                try_form(panel, form, cover, layout, look, &best);
            }
        }
    }
    return best;
}

static void paint_at(const Panel *panel, Canvas *canvas, Place place)
{
    const Form form = place.form;
    Rect rest = place.area;
    if (form.has_card) {
        canvas_card(canvas, rest, panel->lines[0].role);
        rest.y++;
    } else {
        canvas_panel(canvas, rest);
    }
    rest.x += form.margin;
    rest.width -= 2 * form.margin;
    const int art_rows = art_size(panel, form, canvas->look).height;
    if (form.art_rows > 0) {
        art_paint(&panel->art, canvas, (Rect){rest.x, rest.y, rest.width, art_rows});
    } else {
        canvas_centred_text(canvas, rest, panel->art.words, ROLE_TITLE);
    }
    rest.y += art_rows + art_gap(form);
    for (int i = 0; i < form.count; i++) {
        rest.y += larger(label_paint_centred(&panel->lines[i], canvas, rest), form.has_gaps);
    }
}

void panel_paint(const Panel *panel, Canvas *canvas, const Layout *layout, const SnakeBoard *board)
{
    Cover cover = cover_new(canvas, layout, board);
    const Place place = find_place(panel, &cover, layout, canvas->look);
    cover_free(&cover);
    if (place.cost < COVER_FORBIDDEN) {
        paint_at(panel, canvas, place);
    } else if (panel->count > 0) {
        const Rect edge = {0, layout->frame.y + layout->frame.height - 1, canvas->width, 1};
        label_paint_centred(&panel->lines[0], canvas, edge);
    }
}
