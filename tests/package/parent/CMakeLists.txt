# A project that has Snake as a subdirectory, and must get the library and nothing else.
cmake_minimum_required(VERSION 3.21)
project(parent LANGUAGES C)

add_subdirectory(../../.. snake)
add_executable(consumer ../../../examples/library/main.c)
target_link_libraries(consumer PRIVATE snake::snake)

foreach(setting CMAKE_BUILD_TYPE CMAKE_EXPORT_COMPILE_COMMANDS BUILD_TESTING CURSES_LIBRARY)
  if(${setting})
    message(FATAL_ERROR "Snake has set ${setting}")
  endif()
endforeach()
