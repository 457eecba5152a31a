#include "draw/stars.h"

#include "game/campaign.h"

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

/* One that is not earned is a dot, so that it differs without colour too. */
Art art_of_stars(int earned)
{
    /* clang-format off */
    static const char *const rows[][2] = {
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
            APPEND(art.rows[y], "%s%s", star > 0 ? "  " : "", rows[y][star < earned]);
        }
    }
    return art;
}
