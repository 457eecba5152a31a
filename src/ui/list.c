#include "ui/list.h"

#include "util/utf8.h"

#include <stdlib.h>

/* The columns between the box's edge and the text, and between any two things side by side. */
enum { INDENT = 4, GUTTER = 2 };

enum {
    LEAST_PICTURE_WIDTH = 22,
    LEAST_PICTURE_HEIGHT = 6,
    MOST_PICTURE_WIDTH = 66,
    MOST_PICTURE_HEIGHT = 22,
    MOST_ABOUT_ROWS = 3,
    LOST_TO_BREAKS = 6, /* the columns of a row that breaking at words may leave empty */
    EDGE_ROWS = 2,      /* the top and the bottom of the box */
};

/* The room that the rows need together. Each row and each heading takes a line. */
typedef struct {
    int name_width, box_width, about_width;
    int lines, selected_line;
    bool selected_has_heading;
} Extent;

/* Where the parts of the picture in list.h go. A part that has no room is empty. */
typedef struct {
    Rect box, picture, about, hint;
} Parts;

void list_row_set_choice(ListRow *row, Role role, const char *value)
{
    row->is_choice = true;
    label_set(&row->detail, role, row->is_selected ? "◀ %-10.20s ▶" : "  %-10.20s  ", value);
}

/* Typing happens at the end of a text, so that is the part to show of a long one. */
void list_row_set_typed(ListRow *row, const char *text, int width)
{
    Span tail = span_of(text);
    int room = width - utf8_width(text);
    while (room < 1 && tail.length > 0) {
        room += utf8_char_width(utf8_take(&tail));
    }
    label_set(&row->detail, ROLE_ACCENT, "%s%-*s", tail.start, room, row->is_selected ? "_" : "");
}

static ListRow row_at(const List *list, int index)
{
    ListRow row = {.is_selected = index == list->selected && !list->read_only};
    list->describe(list->context, index, &row);
    return row;
}

static Extent measure(const List *list)
{
    Extent extent = {0};
    int detail_width = 0;
    int widest = utf8_width(list->title);
    for (int i = 0; i < list->count; i++) {
        const ListRow row = row_at(list, i);
        extent.name_width = larger(extent.name_width, label_width(&row.name));
        extent.about_width = larger(extent.about_width, label_width(&row.about));
        detail_width = larger(detail_width, label_width(&row.detail));
        widest = larger(widest, row.heading ? utf8_width(row.heading) : 0);
        extent.lines += row.heading ? 2 : 1;
        if (i == list->selected) {
            extent.selected_line = extent.lines - 1;
            extent.selected_has_heading = row.heading != NULL;
        }
    }
    const int columns = extent.name_width + (detail_width > 0 ? GUTTER + detail_width : 0);
    extent.box_width = larger(widest, columns) + 2 * INDENT;
    return extent;
}

/* The box needs a line round it, unless it can have a background of another shade. */
static bool has_outline(Look look)
{
    return !look_has_shades(look) || look.glyphs != GLYPHS_UNICODE;
}

/* The blank rows to add inside the box if there is room: one above the lines and one below. A box
 * with no outline ends in a blank row already. */
static int padding_rows(Look look)
{
    return has_outline(look) ? 2 : 1;
}

/* The rows kept for the text about the selected row. They suit the longest such text, so that
 * nothing jumps as the selection moves. */
static int about_rows(const Extent *extent, int width)
{
    if (extent->about_width <= width) {
        return extent->about_width > 0 ? 1 : 0;
    }
    return smaller(extent->about_width / larger(width - LOST_TO_BREAKS, 1) + 1, MOST_ABOUT_ROWS);
}

/* Returns 0 if a picture has no room beside the box. */
static int picture_width(const List *list, const Extent *extent, int width)
{
    const int room = width - extent->box_width - 3 * GUTTER;
    return list->picture && room >= LEAST_PICTURE_WIDTH ? smaller(room, MOST_PICTURE_WIDTH) : 0;
}

int list_height(const List *list, int width)
{
    const Extent extent = measure(list);
    const bool is_beside = picture_width(list, &extent, width) > 0;
    return extent.lines + EDGE_ROWS + 1 /* for the hint */ +
           (is_beside ? 0 : about_rows(&extent, width - GUTTER));
}

/* Centres a body of this size together with the hint, and returns where the body goes. The hint is
 * below it, after a blank row if there is one to spare. The lowest windows have no hint. */
static Rect place_body(Parts *parts, Rect area, int width, int height)
{
    int hint_rows = area.height > EDGE_ROWS + 1 ? 1 : 0;
    if (area.height - height > 2) {
        hint_rows = 2;
    }
    Rect body = rect_centre(area, width, height + hint_rows);
    if (area.height - body.height == 1) {
        body.y++; /* a single spare row looks better above the title */
    }
    body.height -= hint_rows;
    parts->hint =
        (Rect){area.x, body.y + body.height + hint_rows - 1, area.width, smaller(hint_rows, 1)};
    return body;
}

/* The picture is about a third as high as it is wide, and leaves a few rows free if it can. */
static Parts arrange_beside(const Extent *extent, Rect area, int side_width)
{
    Parts parts;
    const int about = about_rows(extent, side_width);
    const int height = clamp(smaller(area.height - 4, side_width / 3 + about),
                             extent->lines + EDGE_ROWS, MOST_PICTURE_HEIGHT + about);
    const Rect body = place_body(&parts, area, extent->box_width + GUTTER + side_width, height);
    const int x = body.x + extent->box_width + GUTTER;
    parts.box = (Rect){body.x, body.y, extent->box_width, body.height};
    parts.picture = (Rect){x, body.y, side_width, body.height - about};
    parts.about = (Rect){x, body.y + parts.picture.height, side_width, about};
    return parts;
}

static Parts arrange_alone(const Extent *extent, Rect area, Look look)
{
    enum {
        LEAST_HEIGHT = 6,      /* for three lines in their box, and the hint */
        PADDED_EXTRA_ROWS = 6, /* two for the box, two for its padding and two for the hint */
    };
    Parts parts = {0};
    const int about = clamp(area.height - LEAST_HEIGHT, 0, about_rows(extent, area.width - GUTTER));
    const bool has_room_to_pad = extent->lines + about + PADDED_EXTRA_ROWS <= area.height;
    const int padding = has_room_to_pad ? padding_rows(look) : 0;
    parts.box =
        place_body(&parts, area, extent->box_width, extent->lines + EDGE_ROWS + padding + about);
    parts.box.height -= about;
    parts.about = (Rect){area.x + 1, parts.box.y + parts.box.height, area.width - GUTTER, about};
    return parts;
}

static Parts arrange(const List *list, const Extent *extent, Rect area, Look look)
{
    const int side_width = picture_width(list, extent, area.width);
    const bool has_picture =
        side_width > 0 && area.height > LEAST_PICTURE_HEIGHT + about_rows(extent, side_width);
    return has_picture ? arrange_beside(extent, area, side_width)
                       : arrange_alone(extent, area, look);
}

/* The list scrolls only when the selection leaves the view, so that a row stays under the mouse
 * that has clicked on it. It opens with the selection in the middle. */
static int first_line_to_show(const List *list, const Extent *extent, int shown)
{
    const int selected = extent->selected_line;
    if (list->read_only) {
        return list->selected;
    }
    if (list->view.area.height == 0) {
        return selected - shown / 2;
    }
    if (selected < list->view.first_line) {
        return extent->selected_has_heading && shown > 1 ? selected - 1 : selected;
    }
    return larger(list->view.first_line, selected - shown + 1);
}

static ListView view_in_box(const List *list, const Extent *extent, Rect box, Look look)
{
    const int shown = clamp(box.height - EDGE_ROWS, 1, extent->lines);
    const bool is_padded = shown + EDGE_ROWS + padding_rows(look) <= box.height;
    const int first = first_line_to_show(list, extent, shown);
    return (ListView){.area = {box.x, box.y + (is_padded ? 2 : 1), box.width, shown},
                      .first_line = clamp(first, 0, extent->lines - shown)};
}

static int indent_for(const Extent *extent, int box_width)
{
    const bool is_squeezed = box_width <= extent->box_width - INDENT;
    return is_squeezed ? GUTTER : INDENT;
}

int list_lines_shown(const List *list, const Canvas *canvas)
{
    const Extent extent = measure(list);
    const Parts parts = arrange(list, &extent, canvas_bounds(canvas), canvas->look);
    return view_in_box(list, &extent, parts.box, canvas->look).area.height;
}

int list_row_lines_away(const List *list, int lines)
{
    const int step = lines < 0 ? -1 : 1;
    int index = list->selected;
    int lines_left = abs(lines);
    while (lines_left > 0 && index + step >= 0 && index + step < list->count) {
        const int lower_row = larger(index, index + step);
        lines_left -= row_at(list, lower_row).heading ? 2 : 1;
        index += step;
    }
    return index;
}

/* The column on each side of an arrow counts as the arrow, which is a small thing to aim at. */
static ListHitKind part_of_row(const List *list, const ListRow *row, int x)
{
    if (!row->is_selected || !row->is_choice) {
        return HIT_ROW;
    }
    const Extent extent = measure(list);
    const Rect area = list->view.area;
    const int left = area.x + indent_for(&extent, area.width) + extent.name_width + GUTTER;
    const int right = left + label_width(&row->detail) - 1;
    if (abs(x - left) <= 1) {
        return HIT_LEFT_ARROW;
    }
    return abs(x - right) <= 1 ? HIT_RIGHT_ARROW : HIT_ROW;
}

ListHit list_hit(const List *list, int x, int y)
{
    const ListView view = list->view;
    if (list->read_only || !rect_contains(view.area, x, y)) {
        return (ListHit){.kind = HIT_NOTHING};
    }
    int row_y = view.area.y - view.first_line;
    for (int i = 0; i < list->count; i++, row_y++) {
        const ListRow row = row_at(list, i);
        if (row.heading) {
            row_y++;
        }
        if (row_y == y) {
            return (ListHit){part_of_row(list, &row, x), i};
        }
    }
    return (ListHit){.kind = HIT_NOTHING};
}

static void paint_row(Canvas *canvas, Rect line, ListRow row, const Extent *extent)
{
    const int indent = indent_for(extent, line.width);
    const int x = line.x + indent;
    const int room = line.width - indent - 1;
    const int column = extent->name_width + GUTTER;
    if (row.is_selected) {
        canvas_fill(canvas, (Rect){line.x + 1, line.y, line.width - 2, 1}, ' ', ROLE_SELECTED);
        canvas_text(canvas, line.x + indent / 2, line.y, 1, "▶", ROLE_SELECTED);
        label_recolor(&row.name, ROLE_SELECTED);
        label_recolor(&row.detail, ROLE_SELECTED);
        canvas->cursor = (Cursor){true, x, line.y};
    }
    label_paint(&row.name, canvas, x, line.y, room);
    label_paint(&row.detail, canvas, x + column, line.y, room - column);
}

static void paint_lines(const List *list, const Extent *extent, Canvas *canvas, ListView view)
{
    const Rect area = view.area;
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    Rect line = {area.x, area.y - view.first_line, area.width, 1};
    for (int i = 0; i < list->count && line.y <= bottom; i++, line.y++) {
        const ListRow row = row_at(list, i);
        if (row.heading) {
            if (rect_contains(area, line.x, line.y)) {
                canvas_text(canvas, line.x + 2, line.y, line.width - 3, row.heading, ROLE_ACCENT);
            }
            line.y++;
        }
        if (rect_contains(area, line.x, line.y)) {
            paint_row(canvas, line, row, extent);
        }
    }
    if (view.first_line > 0) {
        canvas_text(canvas, right, area.y, 1, "↑", ROLE_KEY);
    }
    if (view.first_line + area.height < extent->lines) {
        canvas_text(canvas, right, bottom, 1, "↓", ROLE_KEY);
    }
}

static void paint_box(Canvas *canvas, Rect box, const char *title)
{
    canvas_panel(canvas, box);
    if (has_outline(canvas->look)) {
        canvas_box(canvas, box, ROLE_FRAME);
    } else {
        canvas_fill(canvas, (Rect){box.x + 1, box.y, box.width - 2, 1}, U'─', ROLE_FRAME);
    }
    Label padded;
    label_set(&padded, ROLE_TITLE, " %s ", title);
    const bool has_room_to_indent = box.width >= label_width(&padded) + 5;
    label_paint(&padded, canvas, box.x + (has_room_to_indent ? 3 : 1), box.y, box.width - 2);
}

/* A picture need not fill its area, and the text below it then moves up to meet it. If the
 * whole area is blank, the text goes in the middle. */
static int blank_rows_at_bottom(const Canvas *canvas, Rect area)
{
    for (int rows = 0; rows < area.height; rows++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const CanvasCell cell = canvas_get(canvas, x, area.y + area.height - 1 - rows);
            if (cell.glyph != ' ' || cell.paper != ROLE_PAGE) {
                return rows;
            }
        }
    }
    return area.height / 2;
}

ListView list_paint(const List *list, Canvas *canvas, Rect area)
{
    const Extent extent = measure(list);
    Parts parts = arrange(list, &extent, area, canvas->look);
    const ListView view = view_in_box(list, &extent, parts.box, canvas->look);

    paint_box(canvas, parts.box, list->title);
    canvas->cursor = (Cursor){true, view.area.x, view.area.y}; /* unless a row is selected */
    paint_lines(list, &extent, canvas, view);
    if (list->count > 0 && parts.picture.width > 0) {
        list->picture(list->context, canvas, parts.picture);
        parts.about.y -= larger(blank_rows_at_bottom(canvas, parts.picture) - 1, 0);
    }
    if (list->count > 0 && !list->read_only) {
        const ListRow row = row_at(list, list->selected);
        label_paint_centred(&row.about, canvas, parts.about);
    }
    const Label hint = label_items_that_fit(&list->hint, area.width);
    label_paint_centred(&hint, canvas, parts.hint);
    return view;
}
