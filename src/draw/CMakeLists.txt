add_library(snake_draw STATIC
  board_view.c
  body.c
  captions.c
  cover.c
  effects.c
  figure.c
  food.c
  frame.c
  head.c
  layout.c
  letters.c
  level_view.c
  messages.c
  motion.c
  panel.c
  roster.c
  sidebar.c
  stars.c
  tag.c
  terrain.c
)
target_link_libraries(snake_draw PUBLIC snake_ui snake_game)
