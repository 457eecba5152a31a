# Everything but main is a library, so that tests and fuzzers can link it.
add_library(snake_cli STATIC
  arguments.c
  config.c
  disk_services.c
  help.c
  kiosk.c
  lists.c
  options.c
  output.c
  play.c
  remember.c
  repeat.c
  replay.c
  serve.c
  sim.c
  tally.c
)
target_link_libraries(snake_cli PUBLIC snake_term snake_store m)

add_executable(snake main.c)
target_link_libraries(snake PRIVATE snake_cli)
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
