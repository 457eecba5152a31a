add_library(snake_ui STATIC
  art.c
  canvas.c
  input.c
  key_names.c
  keymap.c
  keys.c
  label.c
  list.c
  messages.c
  palettes.c
  panel.c
  shape.c
  theme.c
)
target_link_libraries(snake_ui PUBLIC snake_core snake_util)
