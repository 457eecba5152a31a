include(levels/embed_levels.cmake)
embed_levels(${PROJECT_SOURCE_DIR}/data/levels ${CMAKE_CURRENT_BINARY_DIR}/built_in_levels.c)

add_library(snake_store STATIC
  config_edit.c
  progress.c
  score_file.c
  store.c
  io/files.c
  io/lines.c
  io/paths.c
  io/stream.c
  levels/drafts.c
  levels/drawing.c
  levels/drawing_guess.c
  levels/drawing_text.c
  levels/drawing_warn.c
  levels/level_catalog.c
  levels/level_files.c
  levels/level_format.c
  replays/recording.c
  replays/replay_file.c
  replays/replay_format.c
  replays/saves.c
  ${CMAKE_CURRENT_BINARY_DIR}/built_in_levels.c
)
target_link_libraries(snake_store PUBLIC snake_game)
