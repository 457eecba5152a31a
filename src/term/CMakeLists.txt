# Linux keeps wide curses in a library of its own; macOS and the BSDs have it in the plain one.
find_library(CURSES_LIBRARY NAMES ncursesw ncurses)
find_library(TINFO_LIBRARY NAMES tinfow tinfo)
find_path(CURSES_INCLUDE_DIR curses.h PATH_SUFFIXES ncursesw)
if(NOT CURSES_LIBRARY OR NOT CURSES_INCLUDE_DIR)
  message(FATAL_ERROR "ncurses was not found. Install libncurses-dev or ncurses-devel.")
endif()

add_library(snake_curses INTERFACE)
target_compile_definitions(snake_curses INTERFACE NCURSES_WIDECHAR=1)
target_include_directories(snake_curses SYSTEM INTERFACE ${CURSES_INCLUDE_DIR})
target_link_libraries(snake_curses INTERFACE ${CURSES_LIBRARY})
if(TINFO_LIBRARY)
  target_link_libraries(snake_curses INTERFACE ${TINFO_LIBRARY})
endif()

add_library(snake_term STATIC clock.c decoder.c loop.c signals.c terminal.c tty.c)
target_compile_definitions(snake_term PRIVATE ${SNAKE_POSIX})
target_link_libraries(snake_term PUBLIC snake_app PRIVATE snake_curses)
