add_library(snake_term STATIC
  decoder.c flow.c keyboard.c loop.c output.c render.c signals.c terminal.c tty.c)
target_link_libraries(snake_term PUBLIC snake_screens snake_system PRIVATE snake_curses)
