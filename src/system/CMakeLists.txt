add_library(snake_system STATIC
  child.c
  clock.c
  interfaces.c
  links.c
  lookup.c
  machine.c
  tcp.c
)
target_link_libraries(snake_system PUBLIC snake_util PRIVATE snake_core)
