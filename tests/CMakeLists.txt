include_directories(${PROJECT_SOURCE_DIR}/src .)

add_subdirectory(support)
add_subdirectory(examples)
add_subdirectory(unit)
add_subdirectory(fuzz)
if(SNAKE_BENCH)
  add_subdirectory(bench)
endif()
