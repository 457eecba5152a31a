add_library(snake_core STATIC board.c food.c rules.c start.c terrain.c tick.c)
add_library(snake::snake ALIAS snake_core)
set_target_properties(snake_core PROPERTIES OUTPUT_NAME snake EXPORT_NAME snake
                                            POSITION_INDEPENDENT_CODE ON)
target_include_directories(snake_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

install(TARGETS snake_core EXPORT snake)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/snake TYPE INCLUDE)
