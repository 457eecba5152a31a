# All that differs from one system to the next. No source file defines a feature macro of its own.

# Strict C17 hides POSIX from glibc and musl. The BSDs show everything unless asked for a standard,
# and asking hides flock, SIGWINCH and dirfd.
if(APPLE)
  add_compile_definitions(_DARWIN_C_SOURCE)
  # The system's own ncurses is too old, and Homebrew keeps its newer one off the search path.
  list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/ncurses /usr/local/opt/ncurses)
elseif(NOT CMAKE_SYSTEM_NAME MATCHES "BSD|DragonFly")
  add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE)
endif()

# Without these, a 32-bit glibc fails on large inode numbers now, and on the date in 2038.
add_compile_definitions(_FILE_OFFSET_BITS=64 _TIME_BITS=64)

# Most systems keep wide ncurses in a library of its own, and some have it in the plain one.
find_library(CURSES_LIBRARY NAMES ncursesw ncurses)
if(CURSES_LIBRARY)
  # Its other half and its header come from the same place: the halves of two builds crash together.
  cmake_path(GET CURSES_LIBRARY PARENT_PATH curses_folder)
  find_library(curses_tinfo NAMES tinfow tinfo PATHS ${curses_folder} NO_DEFAULT_PATH NO_CACHE)
  find_path(CURSES_INCLUDE_DIR curses.h PATH_SUFFIXES ncursesw
            HINTS ${curses_folder}/../include ${curses_folder}/../../include
            NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_SYSTEM_ENVIRONMENT_PATH)
endif()
if(NOT CURSES_LIBRARY OR NOT CURSES_INCLUDE_DIR)
  message(FATAL_ERROR "ncurses was not found. Install libncurses-dev or ncurses-devel, "
                      "or build the library alone with -DSNAKE_GAME=OFF.")
endif()

# Direct colour and init_extended_pair came with ncurses 6.1.
file(STRINGS ${CURSES_INCLUDE_DIR}/curses.h curses_version REGEX "^#define NCURSES_VERSION +\"")
string(REGEX MATCH "[0-9.]+" curses_version "${curses_version}")
if(NOT curses_version VERSION_GREATER_EQUAL 6.1)
  message(FATAL_ERROR "The game needs ncurses 6.1 or later, and ${CURSES_INCLUDE_DIR}/curses.h is "
                      "not that. On macOS, run `brew install ncurses`, and use a new build folder.")
endif()

add_library(snake_curses INTERFACE)
target_compile_definitions(snake_curses INTERFACE NCURSES_WIDECHAR=1)
target_include_directories(snake_curses SYSTEM INTERFACE ${CURSES_INCLUDE_DIR})
target_link_libraries(snake_curses INTERFACE ${CURSES_LIBRARY})
if(curses_tinfo)
  target_link_libraries(snake_curses INTERFACE ${curses_tinfo})
endif()
