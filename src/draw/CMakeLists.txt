add_library(snake_draw STATIC
  board_view.c
  captions.c
  counters.c
  effects.c
  food.c
  frame.c
  hazards.c
  item.c
  layout.c
  letters.c
  level_view.c
  markers.c
  motion.c
  overlay.c
  roster.c
  sidebar.c
  snake_shapes.c
  sprite.c
  terrain.c
)
target_link_libraries(snake_draw PUBLIC snake_ui snake_game)
