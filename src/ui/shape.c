#include "ui/shape.h"

#include "util/basics.h"
#include "util/bits.h"

#include <limits.h>

/* A part of a character, as 8x8 bits. The lowest byte is the top line, and the lowest bit of a byte
 * is its left end. */
typedef uint64_t Mask;

/* The whole character, and so many eighths of it at the bottom or at the left. The product in LEFT
 * copies one line into all eight bytes. */
#define FULL (~(Mask)0)
#define LOWER(eighths) (FULL << 8 * (8 - (eighths)))
#define LEFT(eighths) (UINT64_C(0x0101010101010101) * ((1U << (eighths)) - 1))

/* A block glyph, and the part of the character that it fills with ink. */
typedef struct {
    uint32_t glyph;
    Mask mask;
} Block;

/* Unicode has few blocks that stand at the top or the right. Those shapes come from swapping the
 * ink and the paper of a block at the bottom or the left. */
static const Block blocks[] = {
    {' ', 0},
    {U'▄', LOWER(4)},
    {U'▌', LEFT(4)},
    {U'▀', ~LOWER(4)},
    {U'▐', ~LEFT(4)},
    {U'▁', LOWER(1)},
    {U'▂', LOWER(2)},
    {U'▃', LOWER(3)},
    {U'▅', LOWER(5)},
    {U'▆', LOWER(6)},
    {U'▇', LOWER(7)},
    {U'▏', LEFT(1)},
    {U'▎', LEFT(2)},
    {U'▍', LEFT(3)},
    {U'▋', LEFT(5)},
    {U'▊', LEFT(6)},
    {U'▉', LEFT(7)},
    {U'▖', LOWER(4) & LEFT(4)},
    {U'▗', LOWER(4) & ~LEFT(4)},
    {U'▘', ~LOWER(4) & LEFT(4)},
    {U'▝', ~LOWER(4) & ~LEFT(4)},
};

/* The part of a character that has one colour. */
typedef struct {
    Mask mask;
    Role role;
} Patch;

/* A block, and the number of bits that it would show in the wrong colour. */
typedef struct {
    uint32_t glyph;
    int errors;
} BlockFit;

/* Any glyph that is not a block counts as all paper. */
static Mask mask_of_glyph(uint32_t glyph)
{
    for (int i = 0; i < COUNT_OF(blocks); i++) {
        if (blocks[i].glyph == glyph) {
            return blocks[i].mask;
        }
    }
    return 0;
}

static bool is_vertical_bar(Mask mask)
{
    const Mask top_line = mask & 0xFF;
    const Mask bottom_line = mask >> 56;
    return mask != 0 && top_line == bottom_line;
}

/* Bits that are in neither mask may show in either colour. Without Unicode the only block is the
 * first, which is a blank. */
static BlockFit nearest_block(Look look, Mask ink, Mask paper, bool allows_vertical_bar)
{
    const int count = look.glyphs == GLYPHS_UNICODE ? COUNT_OF(blocks) : 1;
    BlockFit best = {.errors = INT_MAX};
    for (int i = 0; i < count && best.errors > 0; i++) {
        const int errors = count_bits((ink & ~blocks[i].mask) | (paper & blocks[i].mask));
        if (errors < best.errors && (allows_vertical_bar || !is_vertical_bar(blocks[i].mask))) {
            best = (BlockFit){blocks[i].glyph, errors};
        }
    }
    return best;
}

/* A blank shows no ink. It takes the paper as its ink, so that all blanks on one paper are equal
 * and the canvas sees no change between them. */
static void put_glyph(Canvas *canvas, int x, int y, uint32_t glyph, Role ink, Role paper)
{
    canvas_put(canvas, x, y, glyph, glyph == ' ' ? paper : ink, paper);
}

/* Shows two patches in one character. The front one is the ink unless swapping them fits better.
 * A font's blocks may stop short of the character's edge, and the gap then has the back colour. */
static void put_patches(Canvas *canvas, int x, int y, Patch front, Patch back)
{
    /* A curve that crosses the whole character looks smoother in horizontal steps. */
    const bool crosses = (front.mask & LEFT(1)) && (front.mask & ~LEFT(7));
    const BlockFit direct = nearest_block(canvas->look, front.mask, back.mask, !crosses);
    if (direct.errors > 0) {
        const BlockFit swapped = nearest_block(canvas->look, back.mask, front.mask, !crosses);
        if (swapped.errors < direct.errors) {
            put_glyph(canvas, x, y, swapped.glyph, back.role, front.role);
            return;
        }
    }
    put_glyph(canvas, x, y, direct.glyph, front.role, back.role);
}

/* Whether one colour can stand in for the other. The floor's two colours can, and so can two bands
 * of one snake. Without colour, everything but the ground looks the same. */
static bool are_alike(Look look, Role a, Role b)
{
    if (role_kind(a) == KIND_GROUND || role_kind(b) == KIND_GROUND) {
        return role_kind(a) == role_kind(b);
    }
    return a == b || look.colors == COLORS_NONE || roles_are_bands_of_one_skin(a, b);
}

/* Lays a patch over a character. That may make three colours, so two that are alike are merged. If
 * no two are alike, the smallest patch is dropped. */
static void lay_patch(Canvas *canvas, int x, int y, Patch patch)
{
    const CanvasCell old = canvas_get(canvas, x, y);
    const Mask inked = mask_of_glyph(old.glyph);
    const Patch old_ink = {inked & ~patch.mask, old.ink};
    const Patch old_paper = {~inked & ~patch.mask, old.paper};
    const bool is_mostly_ink = count_bits(old_ink.mask) > count_bits(old_paper.mask);
    const Patch minor = is_mostly_ink ? old_paper : old_ink;
    Patch major = is_mostly_ink ? old_ink : old_paper;
    if (are_alike(canvas->look, major.role, patch.role)) {
        patch.mask |= major.mask;
        major = minor;
    } else if (are_alike(canvas->look, minor.role, patch.role)) {
        patch.mask |= minor.mask;
    } else if (are_alike(canvas->look, minor.role, major.role)) {
        major.mask |= minor.mask;
    } else if (count_bits(patch.mask) < count_bits(minor.mask)) {
        return;
    }
    put_patches(canvas, x, y, patch, major);
}

/* How far the shape's round corners lie in from its sides, on the line of dots at `y`. */
static int corner_inset(const Shape *shape, int y)
{
    const int radius = shape->radius;
    int depth = radius; /* how far the line is from a round top or bottom */
    if (!(shape->joined & side_bit(SNAKE_UP))) {
        depth = smaller(depth, y - shape->box.y);
    }
    if (!(shape->joined & side_bit(SNAKE_DOWN))) {
        depth = smaller(depth, shape->box.y + shape->box.height - y);
    }
    /* This finds the longest `run` that keeps the point (run, rise) within the corner's circle. The
     * test is for run - 1/2, whose square is about run * run - run, so it rounds to the nearest
     * dot. */
    const int rise = radius - depth;
    int run = radius;
    while (run * run - run + rise * rise > radius * radius) {
        run--;
    }
    return radius - run;
}

/* The bits that the shape covers of eight dots, from (x, y) to the right. */
static Mask line_bits(const Shape *shape, int x, int y)
{
    const Rect box = shape->box;
    const Rect clip = shape->clip;
    const int inset = corner_inset(shape, y);
    const int left = box.x + (shape->joined & side_bit(SNAKE_LEFT) ? 0 : inset);
    const int right = box.x + box.width - (shape->joined & side_bit(SNAKE_RIGHT) ? 0 : inset);
    const int first = clamp(larger(left, clip.x) - x, 0, COLUMN_DOTS);
    const int end = clamp(smaller(right, clip.x + clip.width) - x, first, COLUMN_DOTS);
    return (1U << end) - (1U << first); /* the bits from `first` up to but not including `end` */
}

/* The part of a character that the shape covers. A line of a mask is two dots high. */
static Mask mask_at(const Shape *shape, int column, int row)
{
    Mask mask = 0;
    for (int line = 0; line < 8; line++) {
        const int y = row * ROW_DOTS + 2 * line + 1;
        if (y >= shape->clip.y && y < shape->clip.y + shape->clip.height) {
            mask |= line_bits(shape, column * COLUMN_DOTS, y) << 8 * line;
        }
    }
    return mask;
}

void shape_paint(Canvas *canvas, Shape shape, Role role)
{
    const Rect whole_canvas = {0, 0, canvas->width * COLUMN_DOTS, canvas->height * ROW_DOTS};
    Rect clip = rect_common(shape.box, whole_canvas);
    if (shape.clip.width > 0) {
        clip = rect_common(clip, shape.clip);
    }
    shape.clip = clip;
    /* Without round corners, a character that is wholly inside needs no mask worked out. */
    const bool is_square = shape.radius == 0 || sides_are_opposite(shape.joined);
    const Rect solid = is_square ? box_characters(clip) : (Rect){0};
    for (int y = clip.y / ROW_DOTS; y * ROW_DOTS < clip.y + clip.height; y++) {
        for (int x = clip.x / COLUMN_DOTS; x * COLUMN_DOTS < clip.x + clip.width; x++) {
            const Mask mask = rect_contains(solid, x, y) ? FULL : mask_at(&shape, x, y);
            if (mask == FULL) {
                canvas_put(canvas, x, y, ' ', role, role);
            } else if (mask != 0) {
                lay_patch(canvas, x, y, (Patch){mask, role});
            }
        }
    }
}

void box_paint(Canvas *canvas, Rect box, Role role)
{
    shape_paint(canvas, (Shape){.box = box}, role);
}

bool sides_are_opposite(Sides sides)
{
    const Sides vertical = side_bit(SNAKE_UP) | side_bit(SNAKE_DOWN);
    const Sides horizontal = side_bit(SNAKE_LEFT) | side_bit(SNAKE_RIGHT);
    return (sides & vertical) == vertical || (sides & horizontal) == horizontal;
}

Rect box_characters(Rect box)
{
    const int left = (box.x + COLUMN_DOTS - 1) / COLUMN_DOTS;
    const int top = (box.y + ROW_DOTS - 1) / ROW_DOTS;
    const int right = (box.x + box.width) / COLUMN_DOTS;
    const int bottom = (box.y + box.height) / ROW_DOTS;
    return (Rect){left, top, right - left, bottom - top};
}

Rect box_grown(Rect box, SnakeDirection side, int dots)
{
    if (direction_is_vertical(side)) {
        box.height += dots;
    } else {
        box.width += dots;
    }
    if (side == SNAKE_UP) {
        box.y -= dots;
    } else if (side == SNAKE_LEFT) {
        box.x -= dots;
    }
    return box;
}

Rect box_moved(Rect box, SnakeDirection direction, int dots)
{
    return box_grown(box_grown(box, direction, dots), snake_direction_opposite(direction), -dots);
}

void symbol_paint(Canvas *canvas, Rect box, Symbol symbol, Role ink, Role paper)
{
    const Rect room = box_characters(box);
    if (room.width <= 0 || room.height <= 0) {
        return;
    }
    const int middle = room.x + room.width / 2;
    for (int y = room.y + (room.height - 1) / 2; y <= room.y + room.height / 2; y++) {
        if (room.width == 1) {
            put_glyph(canvas, middle, y, symbol[1], ink, paper);
        } else if (room.width % 2 == 0) {
            put_glyph(canvas, middle - 1, y, symbol[0], ink, paper);
            put_glyph(canvas, middle, y, symbol[2], ink, paper);
        } else {
            put_glyph(canvas, middle - 1, y, symbol[0], ink, paper);
            put_glyph(canvas, middle, y, symbol[1], ink, paper);
            put_glyph(canvas, middle + 1, y, symbol[2], ink, paper);
        }
    }
}

void symbol_paint_tall(Canvas *canvas, Rect box, const TallSymbol *symbol, Role ink, Role paper)
{
    const Rect room = box_characters(box);
    if (room.height % 2 == 1) {
        symbol_paint(canvas, box, symbol->whole, ink, paper);
    } else if (room.height > 0) {
        const Rect lower = {box.x, (room.y + room.height / 2) * ROW_DOTS, box.width, ROW_DOTS};
        symbol_paint(canvas, box_moved(lower, SNAKE_UP, ROW_DOTS), symbol->upper, ink, paper);
        symbol_paint(canvas, lower, symbol->lower, ink, paper);
    }
}
