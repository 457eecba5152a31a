#include "draw/counters.h"

#include "draw/snake_shapes.h"
#include "game/campaign.h"
#include "game/mode.h"
#include "util/utf8.h"

void label_add_mark(Label *label, int snake, Look look)
{
    char mark[UTF8_MAX_BYTES + 1];
    utf8_encode(glyph_of_snake(look, snake), mark);
    label_add(label, role_of_name(snake), "%s", mark);
}

void label_add_rounds(Label *label, int snake, int won, Look look)
{
    static const struct {
        const char *filled, *empty;
    } dots[] = {
        [GLYPHS_ASCII] = {"*", "."}, [GLYPHS_CONSOLE] = {"●", "·"}, [GLYPHS_UNICODE] = {"●", "○"}};
    for (int round = 0; round < ROUNDS_TO_WIN; round++) {
        if (round < won) {
            label_add(label, role_of_name(snake), "%s", dots[look.glyphs].filled);
        } else {
            label_add(label, ROLE_DIM, "%s", dots[look.glyphs].empty);
        }
    }
}

void label_add_lives(Label *label, int lives, Look look)
{
    if (look.glyphs != GLYPHS_UNICODE || lives <= 0) {
        label_add(label, ROLE_PLAIN, "lives %d", lives);
        return;
    }
    for (int life = 0; life < lives; life++) {
        label_add(label, ROLE_BAD, "♥");
    }
}

void label_add_stars(Label *label, int earned, Look look)
{
    const bool has_stars = look.glyphs == GLYPHS_UNICODE;
    for (int star = 0; star < MAX_STARS; star++) {
        if (star < earned) {
            label_add(label, ROLE_BEST, has_stars ? "★" : "*");
        } else {
            label_add(label, ROLE_DIM, has_stars ? "☆" : ".");
        }
    }
}

/* A star that is not earned is drawn as a dot, so that the two differ without colour too. */
Art art_of_stars(int earned)
{
    /* clang-format off */
    static const struct {
        const char *dot, *star;
    } rows[] = {
        {"       ", "   G   "},
        {"   #   ", "  GGG  "},
        {"  ###  ", "GGGGGGG"},
        {"   #   ", "  GGG  "},
        {"       ", " GG GG "},
        {"       ", " G   G "},
    };
    /* clang-format on */
    Art art = {.ink = ROLE_DIM};
    for (int y = 0; y < COUNT_OF(rows); y++) {
        for (int star = 0; star < MAX_STARS; star++) {
            APPEND(art.rows[y], "%s%s", star > 0 ? "  " : "",
                   star < earned ? rows[y].star : rows[y].dot);
        }
    }
    return art;
}
