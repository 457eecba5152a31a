#include "draw/letters.h"

#include <stddef.h>

typedef struct {
    uint32_t head, body;
    uint32_t link_right, link_down; /* these fill a cell that is larger than one character */
    const uint_least32_t *lines;    /* may be NULL; see letter_of_part */
} Letters;

static const Letters letters_of_skin[SKIN_COUNT] = {
    {'@', 'o', '-', '|', .lines = U"━┃━┗┃┃┏┣━┛━┻┓┫┳╋"},
    {'&', 'x', '=', ':', .lines = U"═║═╚║║╔╠═╝═╩╗╣╦╬"},
    {'C', 'c', '-', '|', .lines = NULL},
    {'Z', 'z', '-', '|', .lines = NULL},
    {'N', 'n', '-', '|', .lines = NULL},
    {'U', 'u', '-', '|', .lines = NULL},
    [SKIN_GHOST] = {'"', '.', ' ', ' ', .lines = NULL},
};

uint32_t letter_of_body(Skin skin)
{
    return letters_of_skin[skin].body;
}

uint32_t letter_of_boost(SnakeDirection direction)
{
    return U"^>v<"[direction];
}

/* A terminal that has more than ASCII gets letters only when a cell is one character, with no room
 * for links. A line glyph shows the links instead: `lines` has one for each set of sides. */
static uint32_t letter_of_part(const Sprite *sprite, const BodyPart *part, Look look)
{
    const Letters *letters = &letters_of_skin[sprite->skin];
    /* The head keeps its letter in a boost, unless it is the whole snake. */
    if (sprite_shows_boost(sprite, part->index) && (part->index > 0 || sprite->length == 1)) {
        return letter_of_boost(part->forward);
    }
    if (part->index == 0) {
        return letters->head;
    }
    if (letters->lines && look.glyphs != GLYPHS_ASCII) {
        return letters->lines[part->links];
    }
    return letters->body;
}

/* Draws the links that lead right and down from a part. Those that lead left and up lie in the
 * neighbour's cell, which draws them. */
static void paint_links(Canvas *canvas, Rect cell, const Letters *letters, Sides links, Role ink)
{
    if (links & side_bit(SNAKE_RIGHT)) {
        for (int x = cell.x + 1; x < cell.x + cell.width; x++) {
            canvas_put(canvas, x, cell.y, letters->link_right, ink, ROLE_FLOOR);
        }
    }
    if (links & side_bit(SNAKE_DOWN)) {
        for (int y = cell.y + 1; y < cell.y + cell.height; y++) {
            canvas_put(canvas, cell.x, y, letters->link_down, ink, ROLE_FLOOR);
        }
    }
}

void letters_paint(Canvas *canvas, const Layout *layout, const Sprite *sprite)
{
    const Letters *letters = &letters_of_skin[sprite->skin];
    for (int index = 0; index < sprite->length; index++) {
        const BodyPart part = sprite_part(sprite, index);
        const Rect cell = layout_cell(layout, part.cell);
        const uint32_t letter = letter_of_part(sprite, &part, canvas->look);
        /* The ghost's own colour is too faint for letters. */
        const Role ink = sprite->skin == SKIN_GHOST ? role_of_mark(SKIN_GHOST) : part.role;
        canvas_put(canvas, cell.x, cell.y, letter, ink, ROLE_FLOOR);
        /* A link from the head has the colour of the neck. */
        paint_links(canvas, cell, letters, part.links, index == 0 ? sprite_role(sprite, 1) : ink);
    }
}
