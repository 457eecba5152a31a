/* A board is painted whole for every frame, from back to front. */
#include "draw/board_view.h"

#include "draw/effects.h"
#include "draw/food.h"
#include "draw/hazards.h"
#include "draw/letters.h"
#include "draw/markers.h"
#include "draw/snake_shapes.h"
#include "draw/terrain.h"

static void paint_ghost(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    const Sprite ghost = sprite_of_ghost(scene);
    /* Without faint colours, a ghost in shapes would look like a real snake. */
    const bool would_look_real = !look_has_shades(canvas->look) && layout->scale.columns > 1;
    if (layout->lettered || would_look_real) {
        letters_paint(canvas, layout, &ghost);
    } else {
        shapes_paint_body(canvas, layout, &ghost);
        shapes_paint_head(canvas, layout, &ghost);
    }
}

static void paint_snakes(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    Sprite sprites[SNAKE_MAX_SNAKES];
    int count = 0;
    for (int player = 0; player < snake_board_players(scene->board); player++) {
        if (snake_board_length(scene->board, player) > 0) {
            sprites[count++] = sprite_of_player(scene, player);
        }
    }
    if (layout->lettered) {
        for (int i = 0; i < count; i++) {
            letters_paint(canvas, layout, &sprites[i]);
        }
        return;
    }
    for (int i = 0; i < count; i++) {
        shapes_paint_body(canvas, layout, &sprites[i]);
    }
    /* The heads come last, as one may glide into the cell that another's tail is leaving. */
    for (int i = 0; i < count; i++) {
        shapes_paint_head(canvas, layout, &sprites[i]);
    }
}

void board_view_paint_pieces(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    terrain_paint(canvas, layout, scene->board, role_of_wall(scene->tint), effects_border(scene));
    markers_paint_path(canvas, layout, scene);
    if (scene->ghost) {
        paint_ghost(canvas, layout, scene);
    }
    hazards_paint(canvas, layout, scene);
    if (!scene->is_cleared) {
        food_paint(canvas, layout, scene);
    }
    paint_snakes(canvas, layout, scene);
    markers_paint_portals(canvas, layout, scene->board);
}

void board_view_paint(Canvas *canvas, const Layout *layout, const Scene *scene)
{
    board_view_paint_pieces(canvas, layout, scene);
    markers_paint_snakes(canvas, layout, scene);
    effects_paint(canvas, layout, scene);
}
