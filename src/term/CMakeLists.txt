add_library(snake_term STATIC
  decoder.c encoder.c flow.c loop.c signals.c terminal.c terminfo.c tty.c)
target_link_libraries(snake_term PUBLIC snake_screens snake_system PRIVATE snake_curses)
