#include "app/view/head.h"

#include "app/view/body.h"
#include "util/basics.h"

/* A face on one row, by mood and by where it looks. */
static const Emblem faces[MOOD_COUNT][SNAKE_DIRECTIONS] = {
    [MOOD_CALM] = {U"• •", U"  :", U". .", U":  "},
    [MOOD_HUNGRY] = {U"● ●", U": <", U"● ●", U"> :"},
    [MOOD_HAPPY] = {U"^ ^", U"^ ^", U"^ ^", U"^ ^"},
    [MOOD_DEAD] = {U"× ×", U"× ×", U"× ×", U"× ×"},
};

static const uint32_t large_eyes[MOOD_COUNT] = {U'●', U'●', '^', 'X'};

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
    const uint32_t eye = large_eyes[figure->mood];
    const int near_x = room.width / 2 - 1 - (room.width - 3) / 4;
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

static void paint_face(Canvas *canvas, const Figure *figure, Rect box)
{
    const Rect room = box_characters(box);
    if (room.height > 1) {
        paint_large_face(canvas, figure, room);
    } else if (room.height == 1) {
        const Emblem face = faces[figure->mood][figure->gaze];
        put_feature(canvas, figure, room.x, room.y, face[0]);
        put_feature(canvas, figure, room.x + room.width - 1, room.y, face[2]);
    }
}

/* The head as it comes into the box `cell`. Its front glides. Its face needs whole characters, so
 * that stays behind until the next are full, and the head stretches in between. */
static void paint_arrival(Canvas *canvas, const Layout *layout, const Figure *figure, Rect cell,
                          int lag, Rect clip)
{
    const SnakeDirection heading = figure->heading;
    const int grid = heading == SNAKE_UP || heading == SNAKE_DOWN ? ROW : COLUMN;
    const int face_lag = smaller((lag + grid - 1) / grid * grid, cell.width);
    const Rect face = box_moved(cell, heading, -face_lag);
    const Shape head = {box_grown(face, heading, face_lag - lag), body_radius(layout),
                        .clip = clip};
    shape_paint(canvas, head, figure_role(figure, 0));
    paint_face(canvas, figure, face);
}

void head_paint(Canvas *canvas, const Layout *layout, const Figure *figure)
{
    const Rect cell = layout_box(layout, figure_cell(figure, 0));
    const Rect left = layout_box(layout, figure->track.old_head);
    const Rect beyond = box_moved(left, figure->heading, cell.width);
    const int lag = body_lag(layout, figure, figure->track.old_head, figure->track.head);
    if (lag == 0 || (beyond.x == cell.x && beyond.y == cell.y)) {
        paint_arrival(canvas, layout, figure, cell, lag, (Rect){0});
    } else {
        /* Over an edge or through a portal, it is seen both to leave and to arrive. */
        paint_arrival(canvas, layout, figure, beyond, lag, left);
        paint_arrival(canvas, layout, figure, cell, lag, cell);
    }
}
