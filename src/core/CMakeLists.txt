add_library(snake_core board.c food.c rules.c start.c terrain.c tick.c turns.c)
add_library(snake::snake ALIAS snake_core)
set_target_properties(snake_core PROPERTIES OUTPUT_NAME snake EXPORT_NAME snake
                                            POSITION_INDEPENDENT_CODE ON)
target_include_directories(snake_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(snake_core PRIVATE ..)

if(BUILD_SHARED_LIBS)
  set_target_properties(snake_core PROPERTIES VERSION ${PROJECT_VERSION}
                                              SOVERSION ${PROJECT_VERSION_MAJOR})
  # Only the public names are exported, so that the rest is free to change.
  if(APPLE)
    target_link_options(snake_core PRIVATE "LINKER:-exported_symbol,_snake_*")
  else()
    file(CONFIGURE OUTPUT exports.map CONTENT "{ global: snake_*; local: *; };\n")
    target_link_options(snake_core PRIVATE
                        "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map")
  endif()
endif()
