add_library(snake_core board.c food.c rules.c start.c terrain.c tick.c turns.c twists.c)
add_library(snake::snake ALIAS snake_core)
set_target_properties(snake_core PROPERTIES OUTPUT_NAME snake EXPORT_NAME snake
                                            POSITION_INDEPENDENT_CODE ON)
target_include_directories(snake_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(snake_core PRIVATE ..)

if(BUILD_SHARED_LIBS)
  set_target_properties(snake_core PROPERTIES VERSION ${PROJECT_VERSION}
                                              SOVERSION ${PROJECT_VERSION_MAJOR})
  # Only what the public headers declare is exported, so that the rest is free to change.
  set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.h)
  file(CONFIGURE OUTPUT ${exports} CONTENT [[
#pragma GCC visibility push(default)
#include "snake/snake.h"
#pragma GCC visibility pop
]])
  target_compile_options(snake_core PRIVATE -fvisibility=hidden -include ${exports})
endif()
