#include "draw/head.h"

#include "draw/body.h"
#include "util/basics.h"

/* A face on one row: two or three columns wide, by mood, and by where it looks. */
static const uint_least32_t *const faces[2][MOOD_COUNT][SNAKE_DIRECTIONS] = {
    {
        [MOOD_CALM] = {U"••", U" :", U"..", U": "},
        [MOOD_HUNGRY] = {U"●●", U":<", U"●●", U">:"},
        [MOOD_HAPPY] = {U"^^", U"^^", U"^^", U"^^"},
        [MOOD_DEAD] = {U"××", U"××", U"××", U"××"},
        [MOOD_GHOSTLY] = {U"°°", U"°°", U"°°", U"°°"},
    },
    {
        [MOOD_CALM] = {U"• •", U" ••", U"▪ ▪", U"•• "},
        [MOOD_HUNGRY] = {U"•o•", U" •<", U"•o•", U">• "},
        [MOOD_HAPPY] = {U"^_^", U"^_^", U"^_^", U"^_^"},
        [MOOD_DEAD] = {U"×_×", U"×_×", U"×_×", U"×_×"},
        [MOOD_GHOSTLY] = {U"° °", U"° °", U"° °", U"° °"},
    },
};

static const uint32_t large_eyes[MOOD_COUNT] = {U'●', U'◉', '^', 'X', 'o'};

/* Only on the head itself, part of which may be beyond an edge or a portal. */
static void put_feature(Canvas *canvas, const Figure *figure, int x, int y, uint32_t glyph)
{
    const CanvasCell old = canvas_get(canvas, x, y);
    const Role ink = figure->skin == SKIN_GHOST ? role_of_mark(SKIN_GHOST) : ROLE_EYE;
    const Role head = figure_role(figure, 0);
    if (glyph != ' ' && (old.paper == head || old.ink == head)) {
        canvas_put(canvas, x, y, glyph, ink, head);
    }
}

/* With two rows or more, the eyes sit towards the side that they look at. */
static void paint_large_face(Canvas *canvas, const Figure *figure, Rect room)
{
    const SnakeDirection gaze = figure->gaze;
    const bool lacks_glyph = canvas->look.glyphs == GLYPHS_CONSOLE && figure->mood == MOOD_HUNGRY;
    const uint32_t eye = large_eyes[lacks_glyph ? MOOD_CALM : figure->mood];
    const int near_x = room.width / 2 - 1 - (room.width - 2) / 4;
    const int near_y = (room.height - 1) / 3;
    const int far_x = room.width - 1 - near_x;
    const int far_y = room.height - 1 - near_y;
    for (int i = 0; i < 2; i++) {
        const bool upright = gaze == SNAKE_UP || gaze == SNAKE_DOWN;
        const bool right = upright ? i == 1 : gaze == SNAKE_RIGHT;
        const bool lower = upright ? gaze == SNAKE_DOWN : i == 1;
        put_feature(canvas, figure, room.x + (right ? far_x : near_x),
                    room.y + (lower ? far_y : near_y), eye);
    }
}

/* The face takes the whole characters nearest to the front, as many as fit in a cell. */
static void paint_face(Canvas *canvas, const Layout *layout, const Figure *figure, Rect head)
{
    Rect room = box_characters(head);
    const int spare = room.height - layout->scale.half_rows / 2;
    room = box_grown(room, snake_direction_opposite(figure->heading), -larger(spare, 0));
    if (layout->scale.columns > 3) {
        paint_large_face(canvas, figure, room);
    } else if (layout->scale.columns > 1) {
        const uint_least32_t *face = faces[layout->scale.columns - 2][figure->mood][figure->gaze];
        for (int i = 0; face[i] != 0; i++) {
            put_feature(canvas, figure, room.x + i, room.y, face[i]);
        }
    }
}

/* The dots from one side of a box out to the next line between characters. */
static int dots_to_line(Rect box, SnakeDirection side)
{
    const int past[SNAKE_DIRECTIONS] = {box.y, -(box.x + box.width), -(box.y + box.height), box.x};
    const int grid = side == SNAKE_UP || side == SNAKE_DOWN ? ROW : COLUMN;
    return (past[side] % grid + grid) % grid;
}

/* The head as it comes into the box `cell`. Only its front glides. Its back moves by whole
 * characters, so that there are always enough of them for the face. */
static void paint_arrival(Canvas *canvas, const Layout *layout, const Figure *figure, Rect cell,
                          int lag, Rect clip)
{
    const SnakeDirection back = snake_direction_opposite(figure->heading);
    Rect head = box_moved(cell, back, lag);
    if (layout->scale.columns > 1 && figure->mood != MOOD_DEAD && (lag > 0 || figure->length > 1)) {
        head = box_grown(head, back, dots_to_line(head, back));
    }
    shape_paint(canvas, (Shape){head, body_radius(layout) * 4 / 3, .clip = clip},
                figure_role(figure, 0));
    paint_face(canvas, layout, figure, head);
}

void head_paint(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Rect cell = layout_box(layout, figure_segment(figure, 0).cell);
    const Rect left = layout_box(layout, figure->track.old_head);
    const Rect beyond = box_moved(left, figure->heading, cell.width);
    const int lag = body_lag(layout, figure, figure->track.old_head, figure->track.head);
    if (beyond.x == cell.x && beyond.y == cell.y) {
        paint_arrival(canvas, layout, figure, cell, lag, (Rect){0});
    } else {
        /* Over an edge or through a portal, it is seen both to leave and to arrive. */
        if (lag > 0) {
            paint_arrival(canvas, layout, figure, beyond, lag, left);
        }
        paint_arrival(canvas, layout, figure, cell, lag, cell);
    }
}
