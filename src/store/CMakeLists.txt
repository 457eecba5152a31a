include(embed_levels.cmake)
embed_levels(${PROJECT_SOURCE_DIR}/data/levels ${CMAKE_CURRENT_BINARY_DIR}/built_in_levels.c)

add_library(snake_store STATIC
  config_edit.c drawing.c files.c level_catalog.c level_files.c level_format.c level_write.c lines.c paths.c progress.c
  replay_file.c replay_read.c replay_write.c saves.c score_file.c store.c
  drawing_intent.c recording.c stream.c ${CMAKE_CURRENT_BINARY_DIR}/built_in_levels.c)
target_link_libraries(snake_store PUBLIC snake_game)
