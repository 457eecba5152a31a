#include "ui/panel.h"

#include "util/utf8.h"

Label *panel_line(Panel *panel)
{
    panel->count = smaller(panel->count + 1, MAX_PANEL_LINES);
    return &panel->lines[panel->count - 1];
}

void panel_shorten(Panel *panel)
{
    if (panel->count <= 2) {
        panel->count--;
        return;
    }
    const int first_dropped = panel->table_start > 0 ? panel->table_start : panel->count - 2;
    panel->lines[first_dropped] = panel->lines[panel->count - 1];
    panel->count = first_dropped + 1;
    panel->table_start = 0;
}

/* The size of the art, or of the words that stand in for it. Large art has a blank row below it. */
static Rect measure_art(const Art *art, PanelStyle style, Look look, int width)
{
    if (style.art_rows == 0) {
        return (Rect){.width = utf8_width(art->words), .height = art->words[0] ? 1 : 0};
    }
    const Rect size = art_place(art, look, (Rect){.width = width, .height = style.art_rows});
    const int gap = style.art_rows == LARGE_ART_ROWS ? 1 : 0;
    return (Rect){.width = size.width, .height = size.height + gap};
}

/* The rows of a table are never broken, and are all as wide as the first. */
static bool text_fits(const Panel *panel, int width)
{
    for (int i = 0; i < panel->count; i++) {
        if (label_widest_word(&panel->lines[i]) > width) {
            return false;
        }
    }
    if (panel->table_start > 0 && label_width(&panel->lines[panel->table_start]) > width) {
        return false;
    }
    return panel->may_break_title || label_width(&panel->lines[0]) <= width;
}

Rect panel_measure(const Panel *panel, PanelStyle style, Look look, int max_width)
{
    const int width = max_width - 2 * style.margin;
    Rect size = measure_art(&panel->art, style, look, width);
    const bool lacks_art = style.art_rows > 0 && (size.width == 0 || look.glyphs == GLYPHS_ASCII);
    if (lacks_art || !text_fits(panel, width)) {
        return (Rect){0};
    }
    int breaks = 0;
    for (int i = 0; i < panel->count; i++) {
        Label rest = panel->lines[i];
        if (!rest.text[0] && style.has_gaps) {
            size.height++;
        }
        while (rest.text[0]) {
            const Label row = label_take_row(&rest, width);
            size.width = larger(size.width, label_width(&row));
            size.height++;
            breaks += rest.text[0] ? 1 : 0;
        }
    }
    if (breaks > panel->count) { /* a thin column of single words is hard to read */
        return (Rect){0};
    }
    size.width += 2 * style.margin;
    if (style.has_card) {
        size.height += 2;
    }
    return size;
}

void panel_paint_at(const Panel *panel, PanelStyle style, Canvas *canvas, Rect area)
{
    Rect rest = {area.x + style.margin, area.y, area.width - 2 * style.margin, area.height};
    if (style.has_card) {
        canvas_card(canvas, area, panel->lines[0].role);
        rest.y++;
    } else {
        canvas_panel(canvas, area);
    }
    const int art_rows = measure_art(&panel->art, style, canvas->look, rest.width).height;
    if (style.art_rows > 0) {
        const Rect room = {rest.x, rest.y, rest.width, smaller(art_rows, style.art_rows)};
        art_paint(&panel->art, canvas, room);
    } else {
        canvas_centred_text(canvas, rest, panel->art.words, ROLE_TITLE);
    }
    rest.y += art_rows;
    for (int i = 0; i < panel->count; i++) {
        if (panel->lines[i].text[0]) {
            rest.y += label_paint_centred(&panel->lines[i], canvas, rest);
        } else if (style.has_gaps) {
            rest.y++;
        }
    }
}
