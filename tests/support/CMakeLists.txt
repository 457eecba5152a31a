add_library(test_support STATIC check.c picture.c)
target_link_libraries(test_support PUBLIC snake_core)
if(BUILD_SHARED_LIBS)
  # Pictures reach into the board, with a function that the shared library keeps to itself.
  target_sources(test_support PRIVATE ${PROJECT_SOURCE_DIR}/src/core/terrain.c)
endif()

add_library(test_games STATIC random_play.c runs.c)
target_link_libraries(test_games PUBLIC snake_game)

add_library(test_easel STATIC easel.c)
target_link_libraries(test_easel PUBLIC snake_draw test_support)

add_library(test_home STATIC home.c)
target_link_libraries(test_home PUBLIC snake_util)

add_library(test_files STATIC retype.c scratch.c)
target_link_libraries(test_files PUBLIC snake_store test_games test_home)

add_library(test_net STATIC memory_net.c table.c)
target_link_libraries(test_net PUBLIC snake_net snake_store)

add_library(test_rig STATIC memory_services.c rig.c)
target_link_libraries(test_rig PUBLIC snake_screens snake_store test_games test_net)
