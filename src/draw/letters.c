#include "draw/letters.h"

#include "util/basics.h"

typedef struct {
    uint32_t head, body;
    uint32_t across, down; /* the links */
} Letters;

static const Letters letters[SKIN_COUNT] = {
    {'@', 'o', '-', '|'},
    {'&', 'x', '=', ':'},
    {'C', 'c', '-', '|'},
    {'Z', 'z', '-', '|'},
    {'N', 'n', '-', '|'},
    {'U', 'u', '-', '|'},
    [SKIN_GHOST] = {'"', '.', ' ', ' '},
};

uint32_t letter_of_body(Skin skin)
{
    return letters[skin].body;
}

/* One column leaves no room for links, so the first two snakes are lines if those can be had. */
static uint32_t letter_of_segment(Look look, Skin skin, const Segment *segment)
{
    static const uint_least32_t lines[][ALL_SIDES + 2] = {U"━┃━┗┃┃┏┣━┛━┻┓┫┳╋", U"═║═╚║║╔╠═╝═╩╗╣╦╬"};
    if (segment->index == 0) {
        return letters[skin].head;
    }
    const bool in_lines = look.glyphs != GLYPHS_ASCII && (int)skin < COUNT_OF(lines);
    return in_lines ? lines[skin][segment->links] : letters[skin].body;
}

void letters_paint(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Letters *own = &letters[figure->skin];
    for (int index = 0; index < figure->length; index++) {
        const Segment segment = figure_segment(figure, index);
        const Rect cell = layout_cell(layout, segment.cell);
        const Role ink = figure->skin == SKIN_GHOST ? role_of_mark(SKIN_GHOST) : segment.role;
        const Role link_ink = index == 0 ? figure_role(figure, 1) : ink;
        canvas_put(canvas, cell.x, cell.y, letter_of_segment(canvas->look, figure->skin, &segment),
                   ink, ROLE_FLOOR);
        for (int x = 1; x < cell.width && segment.links & side_of(SNAKE_RIGHT); x++) {
            canvas_put(canvas, cell.x + x, cell.y, own->across, link_ink, ROLE_FLOOR);
        }
        for (int y = 1; y < cell.height && segment.links & side_of(SNAKE_DOWN); y++) {
            canvas_put(canvas, cell.x, cell.y + y, own->down, link_ink, ROLE_FLOOR);
        }
    }
}
